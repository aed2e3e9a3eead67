"""The rules that an event illustrates. An event names one rule, but may involve several."""

from game.content.models import Level
from game.world import events as told


def rules_shown(event: told.Event, level: Level) -> tuple[str, ...]:
    """The rules' ids, in the order in which to explain them."""
    if isinstance(event, told.Began | told.RoundBegan | told.VolleyLanded):
        # They announce a rule that the next events show better.
        return ()
    if isinstance(event, told.StanceTaken | told.Shifted):
        # Wait until everyone is in place.
        return ()
    first: tuple[str, ...] = ("F1",) if isinstance(event, told.FateRolled) else ()
    if isinstance(event, told.OrderSet):
        first = ("G2", "B2" if level.rules == "brawl" else "F7")
    then = _related_rules(event, level)
    if getattr(event, "quality", None) in ("superior", "extraordinary"):
        then.append("F2")
    return tuple(dict.fromkeys((*first, event.rule, *then)))


def _related_rules(event: told.Event, level: Level) -> list[str]:
    match event:
        case told.AttackDeclared(kind="close"):
            return ["G3"]
        case told.MoveDeclared():
            skirmish = ["S4" if event.as_answer else "S3"] * (level.rules == "skirmish")
            return ["M3", *skirmish]
        case told.AttackJudged():
            return ["M1"] * bool(event.grade) + ["M4"] * (event.outcome in ("move", "answer"))
    return []
