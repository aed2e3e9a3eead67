"""The rulebook, searchable, with the source's rules and our rulings told apart."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.content.models import Level
from game.text import rulebook as book
from game.ui.app import App, Scene
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, inset, left, right, top
from game.ui.kit.controls import Control
from game.ui.kit.lists import Scroll, last_start, scrollbar
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, dialog, plate, text_field
from game.ui.screens.print_menu import PrintMenu
from game.ui.screens.rule_pictures import rule_picture

_TAG = 96
_PROSE = theme.Style(16)


class Block(NamedTuple):
    height: float
    lay_out: Callable[[Box], None]


class RulePages(Scene):
    overlay = True

    def __init__(self, app: App, level: Level | None = None, rule: str = "F1") -> None:
        super().__init__(app)
        self._book = book.rulebook(app.say, level.rule_table if level else None)
        self._level = level
        self._query = ""
        self._index = Scroll("index")
        self._open(rule)
        self._index.first = max([page.id for page in self._book.pages].index(rule) - 5, 0)

    def _open(self, rule: str) -> None:
        self._rule, self._first_block = rule, 0

    def _search(self, query: str) -> None:
        self._query, self._index.first = query, 0
        if found := self._book.search(query):
            self._open(found[0].id)

    def lay_out(self, page: Page) -> None:
        room = dialog(page, 1240, 700, self.say("menu-rulebook"))
        index = left(room, 330, 20)
        search = top(index, page.em(34), 8)
        text_field(page, "search", search, self._query, self._search, self.say("menu-search"))
        close = bottom(index, page.em(36), 8)
        found = self._book.search(self._query)
        for each, row in self._index.rows(page, index, found, page.em(30), 2):
            self._entry(page, row, each)
        button(page, "close", left(close, close.w / 2 - 4, 8), self.say("menu-back"), self.back)
        button(page, "print", close, self.say("print-button"), self._print)
        if (shown := self._book.page(self._rule)) and found:
            self._page(page, room, shown)
        else:
            page.text(self.say("menu-not-found"), room, theme.BODY, "centre")
        page.first_focus = "search"

    def _print(self) -> None:
        self.app.push(PrintMenu(self.app, self._level))

    def _entry(self, page: Page, row: Box, entry: book.RulebookPage) -> None:
        control = Control(f"page:{entry.id}", page.pixels(row), partial(self._open, entry.id))
        plate(page, control, "chosen" if entry.id == self._rule else "plain")
        room = inset(row, 8, 0)
        page.text(entry.id, left(room, page.em(38)), theme.STRONG.inked(theme.GOLD))
        page.text(entry.title, room)

    def _page(self, page: Page, box: Box, shown: book.RulebookPage) -> None:
        header = top(box, 104, 8)
        if picture := rule_picture(shown.id):
            page.picture(picture, right(header, min(picture.width * 2 + 8, header.w * 0.55), 8))
        chapter = next(each for each in self._book.chapters if shown in each.pages)
        heading = theme.HEADING._replace(size=24)
        page.text(f"{shown.id} · {shown.title}", top(header, header.h * 0.62), heading)
        page.text(chapter.used_in, header, theme.NOTE, from_top=True)
        blocks = list(self._blocks(page, box.w - ICON - 10, shown))
        end = last_start([block.height for block in blocks], box.h)
        self._first_block = first = max(min(self._first_block, end), 0)
        room, last = box.copy(), first
        room.w -= ICON + 10
        while last < len(blocks) and (last == first or blocks[last].height <= room.h):
            blocks[last].lay_out(top(room, min(blocks[last].height, room.h)))
            last += 1
        if first or last < len(blocks):
            scrollbar(page, "text", box, range(first, last), len(blocks), self._scroll)

    def _scroll(self, step: int) -> None:
        self._first_block += step

    def _blocks(self, page: Page, width: float, shown: book.RulebookPage) -> Iterator[Block]:
        for passage in shown.passages:
            height = page.height(passage.text, width - page.em(_TAG) - 12, _PROSE)
            yield Block(max(height, page.em(22)) + 12, partial(self._passage, page, passage))
        for table in shown.tables:
            label = self._book.ruling_label if table.ruling else self._book.rule_label
            yield Block(page.em(22) + 4, partial(self._tag, page, label, table.ruling))
            widths = _widths(page, table, width)
            for number, row in enumerate((table.header, *table.rows)):
                pairs = zip(row, widths, strict=True)
                height = max(page.height(cell, each - 10, _cell(number)) for cell, each in pairs)
                yield Block(height + 8, partial(_row, page, row, widths, number))

    def _passage(self, page: Page, passage: book.Passage, box: Box) -> None:
        label = self._book.ruling_label if passage.ruling else self._book.rule_label
        self._tag(page, label, passage.ruling, left(box, page.em(_TAG), 12))
        page.text(passage.text, box, _PROSE, from_top=True)

    def _tag(self, page: Page, label: str, ruling: bool, box: Box) -> None:
        tag, colour = Box(box.x, box.y, page.em(_TAG), page.em(22)), theme.SIDES[ruling]
        page.outline(tag, colour)
        page.text(label, inset(tag, 3, 0), theme.SMALL.inked(colour), "centre")


def _cell(row: int) -> theme.Style:
    return theme.SMALL.inked(theme.TEXT) if row else theme.Style(13, theme.GOLD, bold=True)


def _widths(page: Page, table: book.RulebookTable, width: float) -> list[float]:
    """Each column gets its longest word, and what is left goes by length of text."""
    columns = list(zip(table.header, *table.rows, strict=True))
    words = [[word for cell in column for word in cell.split(" ")] for column in columns]
    least = [max(page.width(word, _cell(0)) for word in each) + 12 for each in words]
    wanted = [max(page.width(cell, _cell(0)) for cell in column) + 12 for column in columns]
    share = min((width - sum(least)) / max(sum(wanted) - sum(least), 1), 1)
    return [low + (high - low) * share for low, high in zip(least, wanted, strict=True)]


def _row(page: Page, cells: tuple[str, ...], widths: list[float], number: int, box: Box) -> None:
    if number % 2:
        page.fill(Box(box.x, box.y, sum(widths), box.h), theme.RAISED)
    for cell, width in zip(cells, widths, strict=True):
        page.text(cell, inset(left(box, width), 4, 0), _cell(number))
