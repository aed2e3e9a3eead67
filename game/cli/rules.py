"""`millet rules`: the rulebook, whole or in part, on the terminal or in a file."""

import re
import shutil
from collections.abc import Sequence

from game.cli import console, parameters
from game.cli.options import open_level, refusal, user_language
from game.cli.outputs import check_outputs, output_path
from game.cli.parameters import argument, option
from game.content.parsing.spelling import shown
from game.messages import nearest
from game.storage.writing import write_atomically
from game.text import rulebook_layouts as layouts
from game.text.rulebook import Rulebook, RulebookPage, rulebook

_WIDEST = 100


@argument("words", "ID|WORD", "rulebook-help-words", nargs=-1)
@option("--html", metavar="FILE", help="rulebook-help-html")
@option("--markdown", metavar="FILE", help="rulebook-help-markdown")
@option("--level", metavar="LEVEL", default="mill-race", help="rulebook-help-level")
@parameters.changes
def rules(
    words: Sequence[str], html: str | None, markdown: str | None, level: str, changes: Sequence[str]
) -> None:
    book = rulebook(user_language(), open_level(level, None, changes).rule_table)
    check_outputs((html, markdown), [] if level is None else [level])
    pages = _pages(book, words)
    asked = ((html, layouts.as_html), (markdown, layouts.as_markdown))
    files = {file: layout for file, layout in asked if file is not None}
    # All are written before any is told of: the reader of a pipe may leave.
    for file, layout in files.items():
        write_atomically(output_path(file), layout(book, pages))
    for file in files:
        console.out(user_language()("rulebook-written", file=file))
    if not files:
        width = max(min(shutil.get_terminal_size().columns - 1, _WIDEST), 20)
        for line in layouts.as_lines(book, pages, width):
            console.out(line)


def _pages(book: Rulebook, words: Sequence[str]) -> list[RulebookPage]:
    named = [page for word in words if (page := book.page(word))]
    if named and len(named) == len(words):
        return named
    query = " ".join(words)
    if found := book.search(query):
        return found
    text = " ".join(page.text for page in book.pages).lower()
    known = [page.id for page in book.pages] + re.findall(r"\w{4,}", text)
    raise refusal("rulebook-not-found", query=shown(query), nearest=nearest(query, known))
