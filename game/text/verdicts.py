"""How an attack ended, as one verdict."""

from collections.abc import Sequence

from game.text.level_language import LevelLanguage
from game.world.events import AttackJudged, Event, MoveDeclared


def attack_verdict(end: AttackJudged, earlier: Sequence[Event], say: LevelLanguage) -> str:
    """`earlier` must go back to the declaring of the move, which holds its threshold."""
    if not say.has_margin(end):
        quality = end.quality if end.outcome == "hit" else "failure"
        return say("plain-verdict-quality", quality=quality or "success")
    if end.outcome == "fended":
        return say("plain-verdict-fended", margin=end.margin, needed=end.reach)
    if end.outcome == "miss":
        return say("plain-verdict-miss", short=-end.margin)
    if end.outcome == "answer":
        answer = say.move(end.answer or "", end.target)
        return say("plain-verdict-answer", move=answer, short=-end.margin)
    move = say.move(end.move, end.fighter) if end.move else ""
    if end.outcome == "move":
        return say("plain-verdict-move", move=move, margin=end.margin)
    if end.margin < end.reach:
        return say("plain-verdict-star")
    declared = (each for each in reversed(earlier) if isinstance(each, MoveDeclared))
    needed = next((each.threshold for each in declared if not each.as_answer), None)
    if move and needed is not None:
        return say("plain-verdict-short", move=move, margin=end.margin, needed=needed)
    return say("plain-verdict-hit", quality=end.quality or "success", margin=end.margin)
