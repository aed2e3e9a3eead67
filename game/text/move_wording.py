"""A move or an answer as a player is offered it: what it needs, what it does, what it costs."""

from game.rules.moves import PLAIN_HIT, Move
from game.text.effects import capitalised
from game.text.level_language import LevelLanguage
from game.text.plain_words import condition_words


class MoveWording:
    """`harm` is the move's damage in words, and is empty for an answer, which does none."""

    def __init__(self, say: LevelLanguage, move: Move, user: str, foe: str, harm: str) -> None:
        self._say, self._move, self._harm = say, move, harm
        effects, effect = say.level.rule_table.effects, move.effect
        # Each at several lengths, the longest first.
        given = [(name, foe) for name in effect.conditions]
        given += [(name, user) for name in effect.own_conditions]
        named = bool(effect.own_conditions)
        self._conditions = [condition_words(effects[name], who, say, named) for name, who in given]
        extra = say("plain-double" if harm else "plain-counter")
        self._extra = [capitalised(extra)] * effect.extra_attack

    @property
    def gives_conditions(self) -> bool:
        return bool(self._conditions)

    def in_full(self, needs: str, handfuls: int) -> str:
        falling_short = self._say("plain-still-hits") if self._harm else ""
        return _sentences([needs, *self._does(0), *self._costs(handfuls), falling_short])

    def summary(self, needs: str) -> str:
        """Without its cost, or the least of a condition's parts."""
        return _sentences([needs, *self._does(1)])

    def _does(self, length: int) -> list[str]:
        return [self._harm, *(each[length] for each in self._conditions), *self._extra]

    def notes(self, needs: str, handfuls: int) -> list[str]:
        """What tells it from the plain blow, at several lengths from the longest."""
        bare = self._move.effect._replace(conditions=(), own_conditions=(), extra_attack=False)
        harm = [self._harm] if self._harm and bare != PLAIN_HIT else []
        lengths = [
            [*harm, *told, *self._extra] for told in [*zip(*self._conditions, strict=True)] or [()]
        ]
        costed = [*lengths[max(len(lengths) - 2, 0)], *self._costs(handfuls)]
        parts = [costed, *lengths] if self._costs(handfuls) else lengths
        notes = [" · ".join([needs, *each]) for each in parts]
        # In the narrowest row, what it does matters more than what it needs.
        return [*notes, *(" · ".join(lengths[-1][n:]) for n in range(len(lengths[-1])))]

    def _costs(self, handfuls: int) -> list[str]:
        handful = [self._say("plain-handful", left=handfuls)] * self._move.spends_handful
        return handful + [self._say("plain-once")] * bool(self._move.place)


def _sentences(parts: list[str]) -> str:
    return " ".join(f"{capitalised(part)}." for part in parts if part)
