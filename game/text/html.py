"""The pieces of a printable page. Each takes plain text and escapes it, so a name stays text."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from game.storage.folders import bundled, home
from game.text.rulebook import RulebookTable


def usual_path(name: str, code: str) -> Path:
    """Where a page goes unless it is given a file. The next of its kind replaces it."""
    return home() / "print" / f"{name}-{code}.html"


def document(code: str, title: str, style_sheet: str, body: Iterable[str]) -> str:
    """A page that needs no other file. `body` is markup, and the style is in assets/rulebook."""
    style = bundled("assets", "rulebook", style_sheet).read_text(encoding="utf-8")
    head = [
        f'<!DOCTYPE html>\n<html lang="{code}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        tag("title", title),
        f"<style>\n{style}</style>",
    ]
    return "\n".join([*head, *body, "</html>\n"])


def tag(name: str, text: str, look: str = "") -> str:
    return around(name, [escape(text)], look)


def around(name: str, markup: Iterable[str], look: str = "") -> str:
    opening = f'{name} class="{look}"' if look else name
    return f"<{opening}>{''.join(markup)}</{name}>"


def table(content: RulebookTable) -> str:
    rows = [[tag("th", cell) for cell in content.header]]
    rows += [[tag("td", cell) for cell in row] for row in content.rows]
    lines = (f"\n{around('tr', row)}" for row in rows)
    return around("table", lines, "ruling" if content.ruling else "rule")
