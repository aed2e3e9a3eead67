"""A battle in words: its events, their workings, its options and the reasons for choices."""

from collections.abc import Collection, Sequence

from game.battle.choices import Chosen
from game.content.models import Level
from game.messages import Message
from game.rules.effects import SURPRISED
from game.rules.types import Terms
from game.text.effects import capitalised
from game.text.event_lines import line
from game.text.language import Language
from game.text.level_language import LevelLanguage
from game.text.move_descriptions import describe_move
from game.text.numbers import signed
from game.text.workings import effects_explained, working
from game.world import events as told
from game.world.decisions import NO_ANSWER, PASS, PLAIN, DecisionKind, Option


class Narrator:
    """Keeps no state, so events may be told in any order, or again."""

    def __init__(self, level: Level, language: Language, hidden: Collection[str] = ()) -> None:
        self.level = level
        self.language = language
        self._say = LevelLanguage(level, language, hidden)

    def tell(self, event: told.Event) -> str:
        return line(event, self._say)

    def minor(self, event: told.Event) -> bool:
        """Whether it is bookkeeping, which a compact log may leave out."""
        match event:
            case told.StanceTaken():
                return not self._say.is_kept(event)
            case told.TurnBegan() | told.Spent() | told.OrderSet():
                return True
            case told.Shifted(shift=0) | told.Unmarked(mark=SURPRISED.name):
                return True
            case told.ProtectionJudged(wound=True) | told.Triggered():
                # The event that follows tells the wound, or what the trigger does.
                return True
            case told.Unmarked(cause="time"):
                # One that never outlasts its round ends as plainly as the round does.
                return self.level.rule_table.effects[event.mark].rounds == 0
        return False

    def working(self, event: told.Event, earlier: Sequence[told.Event] = ()) -> list[str]:
        """The sums behind an event. An outcome's margin and thresholds need `earlier`."""
        return [*working(event, self._say, earlier), *effects_explained(event, self._say)]

    def sum_of(self, terms: Terms) -> str:
        return self._say.sum_of(terms)

    def option(self, kind: DecisionKind, fighter: str, option: Option) -> str:
        match kind:
            case "stance":
                return self.language.word("stance", self._say.stance_key(option.name, fighter))
            case "move" | "answer":
                return self.move_name(option.name, fighter)
            case "weapon":
                return capitalised(self._say.weapon(option.name))
            case "warn":
                key = "option-warn"
            case "bonus-die" if option.target:
                key = "option-bonus-die-given"
            case "shift":
                shift = int(option.name)
                pace = "hurry" if shift > 0 else "delay" if shift else "steady"
                return self._say(f"option-{pace}", shift=signed(shift))
            case "volley":
                key = "option-hold-fire" if option == PASS else "option-shoot"
            case "action":
                key = "option-tend-self" if option.target == fighter else f"option-{option.name}"
            case _:
                key = f"option-{kind}-{option.name}"
        return self._say(key, target=option.target or "")

    def reason(self, chosen: Chosen) -> str:
        reason = chosen.reason
        if not isinstance(reason, Message):
            return reason or ""
        args = {"fighter": chosen.fighter, **reason.args}
        if "move" in args:
            args["move"] = self.move_name(str(args["move"]), chosen.fighter)
        if "stance" in args:
            args["stance"] = self.language.word("stance", str(args["stance"]))
        if (effect := args.get("effect")) in self.level.rule_table.effects:
            return self._say.about_effect(reason.key, str(effect), **args)
        return self._say(reason.key, **args)

    def move_name(self, move: str, fighter: str) -> str:
        return self._say.move(move, fighter)

    def move_effect(self, move: str, as_answer: bool = False) -> str:
        if move in (PLAIN.name, NO_ANSWER.name):
            return self.language(f"effect-{move}")
        known = self.level.rule_table.moves[move]
        as_answer = as_answer or known.as_move is None
        return describe_move(
            known, self.level.rule_table, self.level.rules, as_answer, self.language
        )
