"""Where an event's numbers come from, each as the sum of its named parts."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from functools import singledispatch
from itertools import takewhile
from typing import Any

from game.rules import fate
from game.rules.moves import lands
from game.rules.types import Terms
from game.text.effects import has_own_description
from game.text.level_language import LevelLanguage
from game.text.numbers import d6s, discounted, signed
from game.world import events as told

Earlier = Sequence[told.Event]


@singledispatch
def working(event: told.Event, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    yield from ()


def effects_explained(event: Any, say: LevelLanguage) -> Iterator[str]:
    """Describes each effect that an event names, but those that the rulebook's own text covers."""
    names = [getattr(event, "effect", None), getattr(event, "mark", None)]
    for field in fields(event):
        if isinstance(terms := getattr(event, field.name), dict):
            names += terms
    for name in dict.fromkeys(filter(None, names)):
        effect = say.level.rule_table.effects.get(name)
        if effect and not has_own_description(effect, say.language):
            yield say("working-effect", effect=say.effect(name), description=say.describe(name))


def _sum(say: LevelLanguage, what: str, total: int, terms: Terms) -> str:
    return say(f"working-{what}", sum=say.equation(total, terms))


def _dice(
    event: told.FateRolled, say: LevelLanguage, bonus: bool = False, penalties: Terms | None = None
) -> Iterator[str]:
    first, mastery = event.faces[0], event.faces[1:]
    values = [fate.mastery_value(face, event.weary) for face in mastery]
    extra = values.pop() if bonus else 0
    terms = {"fate-die": fate.fate_value(first), "mastery-dice": sum(values), "bonus-die": extra}
    yield _sum(say, "roll", event.total, terms | (penalties or {}))
    if first == fate.SKULL:
        yield say("working-skull")
    if first == fate.STAR:
        opposed = isinstance(event, told.InitiativeRolled)
        yield say("working-star-opposed" if opposed else "working-star")
    if lost := discounted(mastery, event.weary):
        yield say("working-weary", dice=d6s(lost, weary=True), count=len(lost))


def _sixes(event: told.FateRolled, say: LevelLanguage) -> Iterator[str]:
    if sixes := fate.read(event.faces, event.weary).sixes:
        yield say("working-sixes", sixes=sixes)


@working.register
def _initiative(
    event: told.InitiativeRolled, say: LevelLanguage, earlier: Earlier
) -> Iterator[str]:
    yield from _dice(event, say)


@working.register
def _test(
    event: told.AmbushTested | told.BattleTested, say: LevelLanguage, earlier: Earlier
) -> Iterator[str]:
    if event.ruled:
        yield _sum(
            say, "tn", event.tn, {"threshold": event.tn - event.ruled, "ruling": event.ruled}
        )
    yield from _dice(event, say)
    if event.quality != "failure":
        yield from _sixes(event, say)


@working.register
def _attack(event: told.AttackRolled, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    yield _sum(say, "tn", event.tn, event.tn_terms)
    yield from _dice(event, say, event.bonus, event.penalties)
    if event.total >= event.tn or event.faces[0] == fate.STAR:
        yield from _sixes(event, say)
    elif fate.read(event.faces, event.weary).sixes:
        yield say("working-sixes-wasted")


@working.register
def _protection(
    event: told.ProtectionRolled, say: LevelLanguage, earlier: Earlier
) -> Iterator[str]:
    yield _sum(say, "tn", event.tn, event.tn_terms)
    yield from _dice(event, say, event.bonus, event.modifiers)


@working.register
def _exchange(event: told.ExchangeRolled, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    for what, fighter, faces, terms, total in (
        ("attack", event.fighter, event.faces, event.terms, event.total),
        ("defence", event.target, event.defence_faces, event.defence_terms, event.defence),
    ):
        rerolled = len(faces) > 1
        yield _sum(say, what, total, {"dice" if rerolled else "die": sum(faces), **terms})
        if rerolled:
            yield say("working-reroll", fighter=fighter, dice=d6s(faces))


@working.register
def _shift(event: told.Shifted, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    unshifted = event.reaction - event.shift - sum(event.modifiers.values())
    terms = {"unshifted": unshifted, "shift": event.shift, **event.modifiers}
    yield _sum(say, "reaction", event.reaction, terms)


@working.register
def _stance(event: told.StanceTaken, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    if say.is_kept(event) and event.stance == "open":
        yield say("working-first-stance")


@working.register
def _threshold(event: told.MoveDeclared, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    yield _sum(say, "threshold", event.threshold, event.terms)


@working.register
def _outcome(event: told.AttackJudged, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    this_attack = list(takewhile(lambda e: not isinstance(e, told.AttackJudged), reversed(earlier)))
    if not say.has_margin(event):
        yield from _hit_or_miss(event, say, this_attack)
        return
    for each in this_attack:
        if (terms := _margin_terms(event, each)) and event.margin < 0:
            reverse = {name: -value for name, value in reversed(terms.items())}
            yield _sum(say, "margin-defender", -event.margin, reverse)
        elif terms:
            yield _sum(say, "margin", event.margin, terms)
    if event.reach_terms:
        yield _sum(say, "reach-terms", event.reach, event.reach_terms)
    key = "working-reach" if event.reach else "working-hits"
    key = "working-misses" if event.margin < 0 else key
    yield say(key, margin=signed(event.margin), reach=event.reach)
    hit = lands(event.outcome)
    if hit and event.margin < event.reach:
        yield say("working-reach-star")
    thresholds = {
        each.as_answer: f" ({signed(each.threshold)})"
        # A ruling has a threshold told again, and the last word counts.
        for each in reversed(this_attack)
        if isinstance(each, told.MoveDeclared)
    }
    if event.move and hit:
        key = "working-move-works" if event.outcome == "move" else "working-move-fails"
        move = say.move(event.move, event.fighter)
        yield say(key, margin=signed(event.margin), move=move, threshold=thresholds.get(False, ""))
    if event.answer and event.margin < 0:
        key = "working-answer-works" if event.outcome == "answer" else "working-answer-fails"
        move = say.move(event.answer, event.target)
        yield say(key, margin=signed(-event.margin), move=move, threshold=thresholds.get(True, ""))


def _hit_or_miss(event: told.AttackJudged, say: LevelLanguage, attack: Earlier) -> Iterator[str]:
    for each in attack:
        if isinstance(each, told.AttackRolled) and event.hope:
            terms = {"roll": each.total, "hope": event.hope}
            yield _sum(say, "roll", each.total + event.hope, terms)
    yield say("working-tn-reached" if lands(event.outcome) else "working-tn-missed")


def _margin_terms(judged: told.AttackJudged, roll: told.Event) -> Terms | None:
    if isinstance(roll, told.ExchangeRolled):
        return {"attack": roll.total, "defence": -roll.defence}
    if not isinstance(roll, told.AttackRolled):
        return None
    terms = {"roll": roll.total, "hope": judged.hope, "tn": -roll.tn}
    # A Star lifts a margin that would be below 0 (S2).
    return {**terms, "star": judged.margin - sum(terms.values())}


@working.register
def _knockback(event: told.KnockedBack, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    yield say("working-knockback", loss=event.loss, halved=event.halved)


@working.register
def _harm(event: told.Harmed, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    yield _sum(say, "loss", event.loss, event.terms)


@working.register
def _damage(event: told.Battered, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    yield _sum(say, "life", event.life_loss, event.life_terms)
    yield _sum(say, "breath", event.breath_loss, event.breath_terms)


@working.register
def _struggle(event: told.Struggled, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    strength = "force" if say.level.rules == "brawl" else "body"
    for what, face, total in (
        ("struggle", event.face, event.total),
        ("hold", event.holder_face, event.holder_total),
    ):
        yield _sum(say, what, total, {"die": face, strength: total - face})


@working.register
def _skill_test(event: told.SkillTested, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    yield from _dice(event, say, penalties=event.penalties)
    if event.quality != "failure":
        yield from _sixes(event, say)


@working.register
def _brawl_test(event: told.BrawlTested, say: LevelLanguage, earlier: Earlier) -> Iterator[str]:
    dice = {"dice" if event.faces[1:] else "die": sum(event.faces)}
    yield _sum(say, "roll", event.total, dice | event.terms)
