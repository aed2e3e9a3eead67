"""“Something else…”: the game master names a move, sets its threshold and says what it does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args

from game.content.effect_models import MOST_PARTS
from game.content.improvisations import MOST_CHANGE, MOST_THRESHOLD, Changed, Improvisation
from game.content.parsing.spelling import LONGEST_NAME, plain_spaces
from game.messages import BadInput, escaped
from game.rules.moves import GRADES
from game.systems.game_master.validate import conditions_to_rule
from game.table.house_rules import forget_house_rule, keep_house_rule, own_house_rules
from game.text.effects import capitalised
from game.text.faults import explain
from game.text.move_descriptions import explain_move
from game.text.numbers import signed
from game.ui.app import Scene
from game.ui.battle.context import BattleContext
from game.ui.battle.prompt import brief
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.lists import Scroll, two_line_row
from game.ui.kit.number_field import number_field
from game.ui.kit.page import Page
from game.ui.kit.widgets import Emphasis, button, button_width, dialog, text_field
from game.ui.screens.notice import tell_faults
from game.ui.screens.setup import labelled
from game.ui.table.captions import captioned
from game.ui.table.improvised_odds import ImprovisedOdds, improvised_odds
from game.ui.table.match import TableMatch
from game.world.rulings import ImpossibleRuling, Improvise

_CHANGES = range(-MOST_CHANGE, MOST_CHANGE + 1)
_ROUNDS = (0, 1, 2, 3, 4, 5, None)
_ACROSS = 6


class ImproviseDialog(Scene):
    overlay = True

    def __init__(self, show: BattleContext, match: TableMatch, ruled: Callable[[], None]) -> None:
        super().__init__(show.app)
        assert match.live.decision is not None
        self._show, self._match, self._ruled = show, match, ruled
        self._decision, self._level = match.live.decision, match.live.view.level
        self._answering = self._decision.kind == "answer"
        # The name is empty until she types one.
        self._form: dict[str, Any] = dict(Improvisation(name="-", threshold=3)) | {"name": ""}
        self._scrolls = {key: Scroll(key) for key in ("earlier", "like", "conditions")}
        self._forecast: tuple[Improvisation, ImprovisedOdds | None, str] | None = None
        self._read_house_rules()

    def _read_house_rules(self) -> None:
        self._kept: Sequence[Improvisation] = ()
        self._unreadable = ""
        try:
            self._kept = own_house_rules()
        except BadInput as error:
            self._unreadable = explain(error.faults[0], self.say)

    @property
    def _idea(self) -> Improvisation:
        """One that she has not named goes by what it does."""
        form = self._form
        parts = [self._label(key, name) for key in ("like", "conditions") for name in form[key]]
        name = escaped(plain_spaces(form["name"])).strip() or " + ".join(parts)
        name = name[:LONGEST_NAME].strip() or self.say("table-improvisation")
        return Improvisation(**form | {"name": name})

    def _odds(self) -> tuple[ImprovisedOdds | None, str]:
        """Or else why it cannot be declared."""
        idea = self._idea
        if self._forecast is None or self._forecast[0] != idea:
            try:
                odds = improvised_odds(self._match.live.view, self._decision, idea, self.say)
                self._forecast = idea, odds, ""
            except ImpossibleRuling as refused:
                self._forecast = idea, None, self.say.say(refused.cause)
        return self._forecast[1:]

    def lay_out(self, page: Page) -> None:
        room = dialog(page, 1240, 696, self.say("table-improvise"))
        self._buttons(page, bottom(room, page.em(36), 8))
        self._chances(page, bottom(room, page.em(92), 8))
        self._earlier(page, left(room, 236, 16))
        self._name_and_threshold(page, top(room, page.em(52), 6))
        self._numbers(page, bottom(room, page.em(52), 6))
        self._parts(page, top(room, room.h * 0.38, 4), "like", self._moves())
        conditions = [each for each in conditions_to_rule(self._level) if self._is_offered(each)]
        self._parts(page, room, "conditions", conditions)
        page.first_focus = "name"

    def _is_offered(self, condition: str) -> bool:
        """Not a state of the rules, nor the bonus or penalty of an earlier improvisation."""
        move = self._level.moves.get(condition)
        return condition in self._level.conditions and not (move and move.label)

    def _moves(self) -> list[str]:
        """A trick is only its condition, which the other list has."""
        return [
            name
            for name, move in self._level.moves.items()
            if not move.trick and (move.as_answer if self._answering else move.as_move) is not None
        ]

    def _name_and_threshold(self, page: Page, box: Box) -> None:
        say, form, attack = self._show.say, self._form, self._decision.attack
        assert attack is not None
        foe = attack.attacker if self._answering else attack.target
        parties = {"fighter": brief(self._decision.fighter), "foe": brief(foe)}
        thresholds = captioned(page, right(box, 390, 14), say("table-threshold"))
        place = captioned(page, box, say(f"table-tries-{self._decision.kind}", **parties))
        rename = partial(form.__setitem__, "name")
        text_field(page, "name", place, form["name"], rename, self._idea.name, submit=self._declare)
        change = partial(form.__setitem__, "threshold")
        for margin, grade in sorted(GRADES):
            look: Emphasis = "chosen" if form["threshold"] == margin else "plain"
            tip = partial(Tip, signed(margin), capitalised(self.say.word("grade", grade)))
            cell, pick = left(thresholds, 76, 4), partial(change, margin)
            button(page, f"threshold:{margin}", cell, signed(margin), pick, look=look, tip=tip)
        values = range(self._answering, MOST_THRESHOLD + 1)
        number_field(page, "threshold", thresholds, values, form["threshold"], signed, change)

    def _label(self, key: str, name: str) -> str:
        """With no user, a trick is not called millet."""
        say = self._show.say
        if key == "like":
            return say.move(name, "")
        return capitalised(say.effect(name)) if name in self._level.conditions else name

    def _about(self, key: str, name: str) -> Tip:
        table = self._level.rule_table
        if name not in (self._level.moves if key == "like" else self._level.conditions):
            return Tip(name, self.say("table-refused-rules"))
        if key == "like":
            about = explain_move(table.moves[name], table, table.rules, self._answering, self.say)
            return Tip(self._label(key, name), about)
        return Tip(self._label(key, name), self._show.say.describe(name))

    def _parts(self, page: Page, box: Box, key: str, names: list[str]) -> None:
        page.text(self.say(f"table-{key}"), top(box, page.em(20)), theme.SMALL)
        # A house rule may have a part that is not offered here, and it can still be taken out.
        names = list(dict.fromkeys([*names, *self._form[key]]))
        lines = [names[at : at + _ACROSS] for at in range(0, len(names), _ACROSS)]
        for line, row in self._scrolls[key].rows(page, box, lines, page.em(32), 3):
            for name, cell in zip(line, columns(row, _ACROSS, 3), strict=False):
                on = name in self._form[key]
                button(
                    page,
                    f"{key}:{name}",
                    cell,
                    self._label(key, name),
                    partial(self._toggle, key, name),
                    icon="check" if on else None,
                    look="chosen" if on else "plain",
                    tip=partial(self._about, key, name),
                )

    def _toggle(self, key: str, name: str) -> None:
        picked = self._form[key]
        others = tuple(each for each in picked if each != name)
        self._form[key] = others if name in picked else (*others, name)[:MOST_PARTS]

    def _numbers(self, page: Page, box: Box) -> None:
        say, form = self.say, self._form
        # An answer does no damage of its own (M4).
        for key in ("change",) if self._answering else ("damage", "change"):
            place = captioned(page, left(box, 140, 8), say(f"table-{key}"))
            number_field(
                page, key, place, _CHANGES, form[key], signed, partial(form.__setitem__, key)
            )
        if not form["change"]:
            return
        brawl = self._level.rules == "brawl"
        choices: dict[str, Sequence[Any]] = {
            "to": [each for each in get_args(Changed) if not (brawl and each == "protection")],
            "on": ("foe", "self"),
            "rounds": _ROUNDS,
        }
        for (key, values), cell in zip(choices.items(), columns(box, 3, 6), strict=True):
            word, change = partial(self._word, key), partial(form.__setitem__, key)
            labelled(page, key, cell, say(f"table-change-{key}"), values, form[key], word, change)

    def _word(self, key: str, value: str | int | None) -> str:
        if key != "rounds":
            return self.say(f"table-{key}-{value}")
        return self.say("table-all-battle") if value is None else self.say("table-rounds", n=value)

    def _earlier(self, page: Page, box: Box) -> None:
        """Her house rules, after what she has made up in this battle."""
        say = self.say
        page.text(say("table-house-rules"), top(box, page.em(20)), theme.SMALL)
        made = [each.ruling for each in self._match.live.rulings[::-1]]
        ideas = [each.idea for each in made if isinstance(each, Improvise)]
        ideas = [*(each for each in dict.fromkeys(ideas) if each not in self._kept), *self._kept]
        if self._unreadable:
            page.text(self._unreadable, bottom(box, box.h / 2), theme.SMALL.inked(theme.BAD))
        elif not ideas:
            page.text(say("table-no-house-rules"), box, theme.NOTE, from_top=True)
        for idea, row in self._scrolls["earlier"].rows(page, box, ideas, page.em(44)):
            note = signed(idea.threshold)
            if idea in self._kept:
                forget = partial(self._forget, idea)
                tip, place = partial(Tip, idea.name, say("table-forget")), right(row, 34, 2)
                button(page, f"forget:{idea.name}", place, "", forget, icon="cross", tip=tip)
            else:
                note += f" · {say('table-this-battle')}"
            take, name = partial(self._form.update, dict(idea)), f"idea:{ideas.index(idea)}"
            two_line_row(page, name, row, idea.name, note, take, idea == self._idea)

    def _chances(self, page: Page, box: Box) -> None:
        odds, refusal = self._odds()
        page.fill(box, theme.INK)
        room = inset(box, 12, 4)
        if odds is None:
            page.text(refusal, room, theme.STRONG.inked(theme.BAD), "centre")
            return
        cells = columns(right(room, 130 * len(odds.chances), 12), len(odds.chances), 6)
        for index, ((label, chance), cell) in enumerate(zip(odds.chances, cells, strict=True)):
            style = theme.Style(24, theme.TEXT if index else theme.GOLD, bold=True)
            page.text(self.say.percent(chance), top(cell, cell.h / 2), style, "centre")
            page.text(label, cell, theme.SMALL, "centre", from_top=True)
        page.text(odds.words, room)

    def _buttons(self, page: Page, box: Box) -> None:
        say, idea = self.say, self._idea
        declare = self._declare if self._odds()[0] else None
        button(page, "declare", right(box, 240, 8), say("table-declare"), declare, look="primary")
        keep = None if idea in self._kept else partial(self._write, partial(keep_house_rule, idea))
        replaces = any(each.name.casefold() == idea.name.casefold() for each in self._kept)
        label = say("table-kept" if not keep else "table-replace" if replaces else "table-keep")
        button(page, "keep", right(box, button_width(page, label) + 24), label, keep)
        button(page, "close", left(box, 180), say("menu-back"), self.back)

    def _forget(self, idea: Improvisation) -> None:
        """It is left in the form, so that one click keeps it again after a slip."""
        self._form.update(idea)
        self._write(partial(forget_house_rule, idea.name))

    def _write(self, change: Callable[[], None]) -> None:
        try:
            change()
        except BadInput as error:
            tell_faults(self.app, error.faults)
        self._read_house_rules()

    def _declare(self) -> None:
        if self._odds()[0] is None:
            self.app.sound.play("refuse")
            return
        self._match.rule(Improvise(self._idea))
        self._match.go_on()
        self._ruled()
