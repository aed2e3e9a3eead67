"""A rule set on one printed page, from assets/rulebook/aids/CODE.toml and a level's rule table."""

import tomllib
from collections.abc import Mapping
from html import escape
from typing import Any

from game.rules.table import RuleTable
from game.storage.folders import bundled
from game.text import html
from game.text.language import Language
from game.text.rulebook import Rulebook, level_numbers, moves_in_play, passages_under, rulebook

STYLE = "aids/page.css"


def rule_aid(table: RuleTable, language: Language) -> str:
    """The page for the table's rule set, with its moves, its numbers and its options."""
    book = rulebook(language, table)
    path = bundled("assets", "rulebook", "aids", f"{language.code}.toml")
    in_play = {
        page.id for each in book.chapters if table.rules in each.rules for page in each.pages
    }
    sections = tomllib.loads(path.read_text(encoding="utf-8"))["sections"]
    narrow: list[str] = []
    wide: list[str] = []
    for section in (each for each in sections if in_play.issuperset(each["pages"])):
        (wide if section.get("wide") else narrow).append(_section(section, book, table, language))
    title = language("print-aid-title", rules=language.word("rules", table.rules))
    parts = [
        html.around("header", [html.tag("h1", title), html.tag("p", "Millet & Steel")]),
        html.around("div", narrow, "columns"),
        html.around("div", wide, "wide"),
        html.tag("footer", language("print-aid-key")),
    ]
    return html.document(language.code, title, STYLE, [html.around("article", parts, table.rules)])


def _section(
    section: Mapping[str, Any], book: Rulebook, table: RuleTable, language: Language
) -> str:
    heading = [escape(section["title"]), html.tag("small", " ".join(section["pages"]))]
    parts, numbers = [html.around("h2", heading)], level_numbers(table)
    lines = [
        line for line in section.get("lines", ()) if line.get("only", table.rules) == table.rules
    ]
    for line in passages_under(table.options, lines):
        parts += [html.tag("p", text.format_map(numbers), kind) for kind, text in line.items()]
    if page := book.page(section.get("table", "")):
        parts += map(html.table, page.tables[:1])
    if section.get("moves"):
        # Only a few fighters know each trick, so those are on their sheets.
        common = [move for move in table.moves.values() if not move.trick]
        parts.append(html.table(moves_in_play(common, table, language)))
    return html.around("section", parts) + "\n"
