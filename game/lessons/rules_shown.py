"""The rules that an event illustrates. An event names one rule, but may involve several."""

from game.content.models import Level
from game.world import events as told

# The fields in which an event names what went into its numbers.
_TERMS = ("terms", "tn_terms", "penalties")


def spoils_a_blow(event: told.Event) -> bool:
    """Whether the other side has stopped or turned a blow, which a fallen target has not."""
    if isinstance(event, told.Lapsed):
        return event.target is not None and event.why in ("no-action", "screened", "ignored")
    return isinstance(event, told.Turned) and not event.by_cover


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
    terms = [name for field in _TERMS for name in getattr(event, field, None) or ()]
    if any(name in level.traits for name in terms):
        then += ["E1", "E2"]
    if getattr(event, "quality", None) in ("superior", "extraordinary"):
        then.append("F2")
    return tuple(dict.fromkeys((*first, event.rule, *then)))


def _related_rules(event: told.Event, level: Level) -> list[str]:
    match event:
        case told.AttackDeclared(kind="close"):
            return ["G3"]
        case told.MoveDeclared():
            skirmish = ["S4" if event.as_answer else "S3"] * (level.rules == "skirmish")
            return ["M3", *skirmish] + ["S6"] * level.rule_table.moves[event.move].trick
        case told.Triggered():
            return ["E1"]
        case told.AttackJudged():
            return ["M1"] * bool(event.grade) + ["M4"] * (event.outcome in ("move", "answer"))
    return []
