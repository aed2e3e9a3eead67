"""`millet rules`: the rulebook, whole or in part, on the terminal or in a file."""

import re
import shutil
from typing import Annotated

import typer

from game.cli import console
from game.cli.options import Changes, open_level, refusal, spoken
from game.content.spelling import shown
from game.messages import nearest
from game.storage.writing import write_atomically
from game.text import rulebook_layouts as layouts
from game.text.rulebook import Page, Rulebook, rulebook

_WIDEST = 100


def rules(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="ID|WORD", help="rulebook-help-words")
    ] = None,
    html: Annotated[str | None, typer.Option(metavar="FILE", help="rulebook-help-html")] = None,
    markdown: Annotated[
        str | None, typer.Option(metavar="FILE", help="rulebook-help-markdown")
    ] = None,
    level: Annotated[
        str, typer.Option("--level", metavar="LEVEL", help="rulebook-help-level")
    ] = "mill-race",
    changes: Changes = None,
) -> None:
    book = rulebook(spoken(), open_level(level, None, changes).move_table)
    pages = _pages(book, words or [])
    for file, layout in ((html, layouts.as_html), (markdown, layouts.as_markdown)):
        if file is not None:
            write_atomically(file, layout(book, pages))
            console.out(spoken()("rulebook-written", file=file))
    if html is None and markdown is None:
        width = max(min(shutil.get_terminal_size().columns - 1, _WIDEST), 20)
        for line in layouts.as_lines(book, pages, width):
            console.out(line)


def _pages(book: Rulebook, words: list[str]) -> list[Page]:
    named = [page for word in words if (page := book.page(word))]
    if named and len(named) == len(words):
        return named
    query = " ".join(words)
    if found := book.search(query):
        return found
    text = " ".join(page.text for page in book.pages).lower()
    known = [page.id for page in book.pages] + re.findall(r"\w{4,}", text)
    raise refusal("rulebook-not-found", query=shown(query), nearest=nearest(query, known))
