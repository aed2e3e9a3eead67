"""Pause, single step, speed, and a timeline to scrub, with falls and wounds marked."""

from functools import partial

import pygame

from game.ui.battle.context import BattleContext
from game.ui.battle.playhead import PACES
from game.ui.kit import theme
from game.ui.kit.boxes import Box, centred, inset, left, right
from game.ui.kit.controls import Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, stepper
from game.world import events as told

HEIGHT = 34
_MARKED = frozenset({told.RoundBegan, told.Harmed, told.Fell})


def lay_out_timeline(page: Page, box: Box, show: BattleContext) -> None:
    head, say, app = show.head, show.say, show.app
    page.fill(box, theme.INK)
    room = inset(box, 6, 3)
    pausing = "play" if head.paused else "pause"
    for name, icon, action, key in (
        ("back", "back", head.step_back, pygame.K_b),
        ("pause", pausing, head.toggle, pygame.K_p),
        ("step", "step", head.step, pygame.K_n),
    ):
        tip = partial(Tip, say(f"window-{icon}"), say("window-key", key=chr(key).upper()))
        button(page, name, left(room, 40, 4), "", action, icon=icon, tip=tip)
    stepper(
        page,
        "speed",
        right(room, page.em(150), 16),
        tuple(PACES),
        app.settings.speed,
        lambda speed: say(f"setting-speed-{speed}"),
        lambda speed: app.change(speed=speed),
        lambda: Tip(say("setting-speed"), say("window-speed-about")),
        wraps=False,
    )
    left(room, 12)
    _track(page, room, show)


def add_keys(page: Page, show: BattleContext) -> None:
    """They work while the strip is put away, and pausing brings it out."""
    head = show.head
    page.shortcuts |= {pygame.K_b: head.step_back, pygame.K_p: head.toggle, pygame.K_n: head.step}


def _track(page: Page, box: Box, show: BattleContext) -> None:
    head, events = show.head, show.match.events
    # While a live battle plays, the marks of what is still to come would give its end away.
    known = len(events) if head.paused or show.match.battle is None else head.position
    length = max(len(events), 1)

    def scrub(share: float) -> None:
        head.paused = True
        head.seek(round(share * length))

    def nudge(step: int) -> None:
        if step < 0:
            head.step_back()
        else:
            head.step()
            head.skip()

    tip = partial(Tip, show.say("window-timeline"), show.say("window-timeline-about"))
    page.add(Control("timeline", page.pixels(box), tip=tip, nudge=nudge, slide=scrub))
    line = centred(box, box.w, 6)
    page.fill(line, theme.LIT)
    page.fill(left(line.copy(), line.w * head.position / length), theme.BRASS)
    marked = [(at, each) for at, each in enumerate(events[:known]) if type(each) in _MARKED]

    def mark_all() -> None:
        for at, event in marked:
            _mark(page, Box(box.x + box.w * at / length, box.y, 0, box.h), show, event)

    show.section(page, "marks", (tuple(box), length, marked, len(show.field.fighters)), mark_all)
    knob = Box(box.x + box.w * head.position / length - 3, box.y + 1, 6, box.h - 2)
    page.fill(knob.inflate(2, 2), theme.INK)
    page.fill(knob, theme.TEXT)


def _mark(page: Page, spot: Box, show: BattleContext, event: told.Event) -> None:
    if isinstance(event, told.RoundBegan):
        page.fill(centred(spot, 2, 14), theme.EDGE)
    elif isinstance(event, told.Fell) and event.state != "gone":
        page.icon("skull", centred(spot, ICON, ICON))
        under = Box(spot.x - 9, spot.bottom - 2, 18, 3)
        # One who has yet to join the battle has no side.
        sheet = show.field.fighters.get(event.fighter)
        page.fill(under, theme.SIDES[sheet.side] if sheet else theme.EDGE)
    elif isinstance(event, told.Harmed) and event.wound:
        page.icon("wounded", centred(spot, ICON, ICON))
