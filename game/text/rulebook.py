"""The rulebook as data, from assets/rulebook/CODE.toml and a level's rule table."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from game.content.levels import load_level
from game.content.parsing.spelling import unaccented
from game.content.rule_table import is_bundled
from game.rules.moves import Move
from game.rules.options import RuleOptions
from game.rules.table import RuleTable
from game.rules.types import Rules
from game.storage.folders import bundled
from game.text.effects import describe_effect, effect_label, has_own_description
from game.text.language import Language
from game.text.level_language import move_with_aliases
from game.text.move_descriptions import describe_move, explain_move
from game.text.numbers import signed

_USED_IN: dict[str, tuple[Rules, ...]] = {
    "G": ("fate", "brawl", "skirmish"),
    "F": ("fate", "skirmish"),
    "B": ("brawl",),
    "M": ("brawl", "skirmish"),
    "S": ("skirmish",),
    "E": ("fate", "brawl", "skirmish"),
    "O": ("fate", "brawl", "skirmish"),
}
_NOTES = ("as_shot", "needs_point", "spends_handful", "harder_on_large")


class Passage(NamedTuple):
    text: str
    # Ours, where the tabletop rules are silent.
    ruling: bool


class RulebookTable(NamedTuple):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    ruling: bool


class RulebookPage(NamedTuple):
    id: str
    title: str
    # The page in a sentence or two, short enough for a caption.
    summary: str
    passages: tuple[Passage, ...]
    tables: tuple[RulebookTable, ...]

    @property
    def text(self) -> str:
        cells = [cell for table in self.tables for row in table.rows for cell in row]
        return " ".join([self.title, *(passage.text for passage in self.passages), *cells])


class RulebookChapter(NamedTuple):
    letter: str
    title: str
    rules: tuple[Rules, ...]
    # The same, as a sentence.
    used_in: str
    pages: tuple[RulebookPage, ...]


@dataclass(frozen=True, slots=True)
class Rulebook:
    language: str
    title: str
    preface: str
    rule_label: str
    ruling_label: str
    chapters: tuple[RulebookChapter, ...]
    # For a word that readers use, those that the pages use.
    synonyms: Mapping[str, str]

    @property
    def pages(self) -> tuple[RulebookPage, ...]:
        return tuple(page for chapter in self.chapters for page in chapter.pages)

    def page(self, rule: str) -> RulebookPage | None:
        return next((page for page in self.pages if page.id == rule.strip().upper()), None)

    def search(self, query: str) -> list[RulebookPage]:
        """A rule by its id, a chapter by its letter, or the pages with every word, titles first."""
        if page := self.page(query):
            return [page]
        for chapter in self.chapters:
            if chapter.letter == query.strip().upper():
                return list(chapter.pages)
        words = _plain(query).split()

        def has_all(text: str) -> bool:
            plain = _plain(text)
            return all(word in plain or self.synonyms.get(word, word) in plain for word in words)

        found = [page for page in self.pages if has_all(page.text)]
        return sorted(found, key=lambda page: not has_all(page.title))


def rulebook(language: Language, table: RuleTable | None = None) -> Rulebook:
    """With a level's `rule_table`, or else the bundled numbers, which mill-race leaves alone."""
    table = table or load_level("mill-race").rule_table
    source = _source(language.code)
    labels, numbers = source["labels"], level_numbers(table)
    made = {
        "moves": _move_table(table, labels, language),
        "tricks": _trick_table(table, labels, language),
        "conditions": _effect_table(table, labels, language, traits=False),
        "traits": _effect_table(table, labels, language, traits=True),
        "options": _option_table(table, labels, language),
    }
    pages = [
        _page(rule, _under(table.options, entry), numbers, made)
        for rule, entry in source["pages"].items()
    ]
    chapters = []
    for letter, title in source["chapters"].items():
        rules = _USED_IN[letter]
        names = ", ".join(language.word("rules", each) for each in rules)
        own = tuple(page for page in pages if page.id.startswith(letter))
        chapters.append(
            RulebookChapter(letter, title, rules, labels["used-in"].format(rules=names), own)
        )
    heading = source["title"], source["preface"], labels["rule"], labels["ruling"]
    return Rulebook(language.code, *heading, tuple(chapters), source["synonyms"])


class OptionWords(NamedTuple):
    title: str
    ruled: str
    written: str


def option_words(option: str, language: Language) -> OptionWords:
    return OptionWords(*_source(language.code)["options"][option])


def rule_ids() -> list[str]:
    return list(_source("en")["pages"])


def is_all_ruling(rule: str) -> bool:
    """Whether a page, with the usual options, owes nothing to the tabletop rules."""
    passages = _under(RuleOptions(), _source("en")["pages"][rule])["passages"]
    return all("ruling" in each for each in passages)


@cache
def _source(code: str) -> dict[str, Any]:
    return tomllib.loads(bundled("assets", "rulebook", f"{code}.toml").read_text(encoding="utf-8"))


def _plain(text: str) -> str:
    return unaccented(text.replace("’", "'")).casefold().replace("-", " ")


def level_numbers(table: RuleTable) -> dict[str, str]:
    numbers = {"awkward": table.awkward, "large": table.large, "forward": table.forward}
    for effect in table.effects.values():
        for to in ("attack", "defence") if is_bundled(effect) else ():
            numbers[f"{effect.name}_{to}"] = sum(
                each.add for each in effect.modifiers if each.to == to
            )
    return {name: signed(value) for name, value in numbers.items()}


def passages_under(
    options: RuleOptions, passages: Iterable[Mapping[str, str]]
) -> list[dict[str, str]]:
    """Those that hold under these options, each as its kind and its text."""
    off = {name for name, on in options._asdict().items() if not on}
    return [
        {kind: each[kind] for kind in ("rule", "ruling") if kind in each}
        for each in passages
        if each.get("with") not in off and each.get("without") in (None, *off)
    ]


def _under(options: RuleOptions, entry: Mapping[str, Any]) -> dict[str, Any]:
    """A page's entry with the passages and the summary that hold under these options."""
    off = {name for name, on in options._asdict().items() if not on}
    passages = passages_under(options, entry["passages"])
    summaries = (text for name, text in entry.get("summary_without", {}).items() if name in off)
    return {**entry, "passages": passages, "summary": next(summaries, entry["summary"])}


def _option_table(table: RuleTable, labels: Mapping[str, str], language: Language) -> RulebookTable:
    header = tuple(labels[key] for key in ("option", "ruling", "as-written", "in-play"))
    rows = tuple(
        (*option_words(name, language), labels["ruling" if on else "as-written"])
        for name, on in table.options._asdict().items()
    )
    return RulebookTable(header, rows, ruling=True)


def _page(
    rule: str,
    entry: Mapping[str, Any],
    numbers: Mapping[str, str],
    made: Mapping[str, RulebookTable],
) -> RulebookPage:
    passages = tuple(
        Passage(text.format_map(numbers), kind == "ruling")
        for passage in entry["passages"]
        for kind, text in passage.items()
    )
    tables = tuple(
        RulebookTable(
            tuple(table["header"]),
            tuple(filter(None, (_row(row, numbers) for row in table["rows"]))),
            table["ruling"],
        )
        for table in entry.get("tables", ())
    )
    heading = rule, entry["title"], entry["summary"].format_map(numbers)
    tables += tuple(made[key] for key in made if entry.get(f"with_{key}"))
    return RulebookPage(*heading, passages, tuple(table for table in tables if table.rows))


def _row(cells: list[str], numbers: Mapping[str, str]) -> tuple[str, ...] | None:
    """None for the row of a condition that the level has rewritten, which has no numbers here."""
    try:
        return tuple(cell.format_map(numbers) for cell in cells)
    except KeyError:
        return None


def _effect_table(
    table: RuleTable, labels: Mapping[str, str], language: Language, traits: bool
) -> RulebookTable:
    """The traits, or the conditions that no written table describes."""
    rows = [
        (effect_label(effect, language), describe_effect(effect, table, language))
        for effect in table.effects.values()
        if effect.trait == traits and (traits or not has_own_description(effect, language))
    ]
    return RulebookTable(
        (labels["trait" if traits else "condition"], labels["effect"]), tuple(rows), True
    )


def _move_table(table: RuleTable, labels: Mapping[str, str], language: Language) -> RulebookTable:
    effects = [language.word("rules", rules) for rules in _USED_IN["M"]]
    header = labels["move"], labels["as-move"], labels["as-answer"], *effects, labels["notes"]
    moves = [move for move in table.moves.values() if not move.trick]
    rows = tuple(tuple(_move_row(move, table, labels, language)) for move in moves)
    return RulebookTable(header, rows, ruling=True)


def _trick_table(table: RuleTable, labels: Mapping[str, str], language: Language) -> RulebookTable:
    header = tuple(labels[key] for key in ("trick", "as-move", "as-answer", "effect", "notes"))
    tricks = [move for move in table.moves.values() if move.trick]
    rows = tuple(tuple(_move_row(move, table, labels, language)) for move in tricks)
    return RulebookTable(header, rows, ruling=True)


def moves_in_play(moves: Iterable[Move], table: RuleTable, language: Language) -> RulebookTable:
    """These moves, with what they do under the table's own rule set alone."""
    labels = _source(language.code)["labels"]
    header = tuple(labels[key] for key in ("move", "as-move", "as-answer", "effect", "notes"))
    rows = tuple(tuple(_move_row(move, table, labels, language, [table.rules])) for move in moves)
    return RulebookTable(header, rows, ruling=True)


def _move_row(
    move: Move,
    table: RuleTable,
    labels: Mapping[str, str],
    language: Language,
    rule_sets: Sequence[Rules] = _USED_IN["M"],
) -> Iterator[str]:
    yield move.label or move_with_aliases(move.name, language)
    for threshold in (move.as_move, move.as_answer):
        yield "" if threshold is None else signed(threshold)
    if move.trick:
        yield explain_move(move, table, rule_sets[-1], move.as_move is None, language)
    else:
        for rules in rule_sets:
            yield describe_move(move, table, rules, move.as_move is None, language)
    notes = [labels[note.replace("_", "-")] for note in _NOTES if getattr(move, note)]
    if "skirmish" not in rule_sets and move.as_shot:
        # Nobody shoots in a brawl.
        notes.remove(labels["as-shot"])
    if move.place:
        notes.append(labels["place"].format(place=language.word("place", move.place)))
    yield ", ".join(notes)
