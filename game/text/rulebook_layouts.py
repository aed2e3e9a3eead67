"""The rulebook laid out for a terminal, as Markdown, and as a printable page."""

from collections.abc import Iterator, Sequence
from html import escape
from textwrap import wrap

from game.text import html
from game.text.rulebook import Passage, Rulebook, RulebookChapter, RulebookPage, RulebookTable

MAKE_DOCS = "millet rules --lang en --markdown docs/rulebook.md"


def as_lines(book: Rulebook, pages: Sequence[RulebookPage], width: int) -> Iterator[str]:
    for page in pages:
        yield f"{page.id}  {page.title}"
        for passage in page.passages:
            yield from _wrapped(f"[{_label(book, passage)}] {passage.text}", width, "  ")
        for table in page.tables:
            yield f"  [{_label(book, table)}]"
            yield from _table_lines(table, width)
        yield ""


def as_markdown(book: Rulebook, pages: Sequence[RulebookPage]) -> str:
    blocks = [f"<!-- From assets/rulebook/, by: {MAKE_DOCS} -->", f"# {book.title}", book.preface]
    for chapter in _chapters(book, pages):
        blocks += [f"## {chapter.title}", chapter.used_in]
        for page in chapter.pages:
            blocks.append(f"### {page.id}. {page.title}")
            blocks += [f"**{_label(book, each)}.** {each.text}" for each in page.passages]
            for table in page.tables:
                rows = [table.header, ("---",) * len(table.header), *table.rows]
                cells = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in rows)
                blocks.append("\n".join(f"| {row} |" for row in cells))
    return "\n\n".join(blocks) + "\n"


def as_html(book: Rulebook, pages: Sequence[RulebookPage]) -> str:
    parts = [html.tag("h1", book.title), html.tag("p", book.preface)]
    for chapter in _chapters(book, pages):
        parts += [html.tag("h2", chapter.title), html.tag("p", chapter.used_in)]
        for page in chapter.pages:
            parts.append(f'<h3 id="{page.id}">{page.id}. {escape(page.title)}</h3>')
            parts += [_html_passage(book, passage) for passage in page.passages]
            parts += map(html.table, page.tables)
    return html.document(book.language, book.title, "sheet.css", parts)


def _label(book: Rulebook, part: Passage | RulebookTable) -> str:
    return book.ruling_label if part.ruling else book.rule_label


def _chapters(book: Rulebook, pages: Sequence[RulebookPage]) -> Iterator[RulebookChapter]:
    for chapter in book.chapters:
        if wanted := tuple(page for page in chapter.pages if page in pages):
            yield chapter._replace(pages=wanted)


def _wrapped(text: str, width: int, indent: str) -> list[str]:
    return wrap(text, width, initial_indent=indent, subsequent_indent=indent + "  ")


def _table_lines(table: RulebookTable, width: int) -> Iterator[str]:
    """In columns if they fit, or else a row at a time with each cell under its heading's name."""
    rows = [table.header, *table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    if 2 + sum(widths) + 2 * len(widths) <= width:
        yield from (f"    {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in rows)
        return
    for name, *cells in table.rows:
        named = zip(table.header[1:], cells, strict=True)
        told = " | ".join(f"{heading} = {cell}" for heading, cell in named if cell)
        yield from _wrapped(f"{name} | {told}", width, "    ")


def _html_passage(book: Rulebook, passage: Passage) -> str:
    if not passage.ruling:
        return html.tag("p", passage.text)
    label = html.tag("i", f"{book.ruling_label}.")
    return html.around("p", [label, " ", escape(passage.text)], "ruling")
