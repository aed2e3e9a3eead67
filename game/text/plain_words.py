"""What a condition or a blow does, in a player's words and not in the rules' own terms."""

from collections.abc import Iterator
from fractions import Fraction

from game.battle.forecast import Odds, Result
from game.rules.effects import Effect, Flag, Modified
from game.rules.moves import lands
from game.text.effects import capitalised, effect_parts
from game.text.level_language import LevelLanguage
from game.text.numbers import signed

# These flags decide what the bearer does next, so they are told before any number.
_LEADING_FLAGS: tuple[Flag, ...] = ("no-action", "attacks-giver", "ignored", "no-weapon")
_LIKELY, _POSSIBLE = Fraction(1, 2), Fraction(1, 4)


def condition_words(
    effect: Effect, bearer: str | None, say: LevelLanguage, named: bool = False
) -> list[str]:
    """The same condition at several lengths, from all of it down to its label alone.

    `named` names the bearer, for a move whose conditions are not all its victim's.
    """
    label, parts = say.effect(effect.name, bearer), list(_parts(effect, say))
    label = capitalised(
        say("plain-bearer", fighter=bearer or "", condition=label) if named else label
    )
    lasting = f"{label} {_duration(effect, say)}".strip()
    lengths = [(lasting, parts), (lasting, parts[:2]), (lasting, parts[:1])]
    lengths += [(label, parts[:2]), (label, parts[:1]), (label, [])]
    return [
        say.language("plain-condition", label=name, parts=", ".join(told)) if told else name
        for name, told in lengths
    ]


def _duration(effect: Effect, say: LevelLanguage) -> str:
    if effect.rounds is not None:
        return say("plain-rounds", rounds=effect.rounds)
    return say("plain-all-battle") if effect.lasting else ""


def _parts(effect: Effect, say: LevelLanguage) -> Iterator[str]:
    flags = effect.flags - {"no-action"} if effect.takes_action else effect.flags
    if effect.takes_action:
        yield say("plain-takes-action")
    yield from (say(f"plain-flag-{flag}") for flag in _LEADING_FLAGS if flag in flags)
    yield from _modifiers(effect, say)
    points = say("stat-breath" if say.level.rules == "brawl" else "stat-endurance")
    drains = [
        each
        for each in effect.triggers
        if each.on.startswith("round") and each.to == "self" and not (each.when or each.give)
    ]
    for each in drains:
        yield say("plain-each-round", change=signed(each.gain - each.lose), points=points)
    # What holds only sometimes has no shorter wording than the rulebook's.
    rest = Effect(
        effect.name,
        effect.rule,
        modifiers=tuple(each for each in effect.modifiers if each.when),
        triggers=tuple(each for each in effect.triggers if each not in drains),
        covers=effect.covers,
    )
    for sentence in effect_parts(rest, say.level.rule_table, say.language):
        yield sentence[:1].lower() + sentence[1:].removesuffix(".")
    yield from (say(f"plain-flag-{flag}") for flag in sorted(flags.difference(_LEADING_FLAGS)))


def _modifiers(effect: Effect, say: LevelLanguage) -> Iterator[str]:
    totals: dict[Modified, int] = {}
    for each in effect.modifiers:
        if not each.when:
            totals[each.to] = totals.get(each.to, 0) + each.add
    if totals.get("attack") and totals["attack"] == totals.get("defence"):
        del totals["defence"]
        yield say("plain-to-both", change=signed(totals.pop("attack")))
    largest_first = sorted(totals.items(), key=lambda total: -abs(total[1]))
    yield from (say(f"plain-to-{to}", change=signed(add)) for to, add in largest_first if add)


def hits_of(odds: Odds) -> list[Result]:
    """The results on which the declared move works, or failing any, the plain hits."""
    hits = [result for result in odds.results if lands(result.outcome)]
    return [result for result in hits if result.outcome == "move"] or hits


def harm_words(odds: Odds, say: LevelLanguage, overall: bool = False) -> str:
    """What the blow does if it goes as intended, such as "7 damage, and a likely wound".

    With `overall` the misses count too, as they do in a chance of wounding shown beside it.
    """
    hits = hits_of(odds)
    if not hits:
        return say("plain-hopeless")
    if odds.tn is None:
        return _brawl_harm(hits[0].life_loss, hits[0].loss, say)
    least, most = min(each.loss for each in hits), max(each.loss for each in hits)
    damage = say("plain-damage" if least == most else "plain-damage-range", least=least, most=most)
    wound = Fraction(sum(each.ways for each in hits if each.wound), sum(each.ways for each in hits))
    wound = odds.wound if overall else wound
    if wound < _POSSIBLE:
        return damage
    return say("plain-likely-wound" if wound >= _LIKELY else "plain-maybe-wound", damage=damage)


def _brawl_harm(life: int, breath: int, say: LevelLanguage) -> str:
    if life and breath:
        return say("plain-brawl-damage", life=life, breath=breath)
    if life:
        return say("plain-brawl-life", life=life)
    return say("plain-brawl-breath", breath=breath) if breath else say("plain-brawl-harmless")
