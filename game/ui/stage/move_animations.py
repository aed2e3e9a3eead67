"""How the two bodies move in each special move. What is drawn around them is in move_effects.py."""

from typing import NamedTuple

from game.ui.stage.puppet import Beat

# The brief stop on impact.
STOP = 0.07
# How long a place's prop takes to reach its victim.
PROP_FLIGHT = 0.45


class MoveAnimation(NamedTuple):
    # Held while the dice roll.
    ready: Beat
    # Up to the impact, and from it. The last beat is held until the harm is told.
    swing: tuple[Beat, ...]
    follow: tuple[Beat, ...]
    # The victim's, from the impact.
    reel: tuple[Beat, ...]
    part: str = "chest"
    jolt: int = 2
    # How long the impact is left to sink in before the number comes.
    linger: float = STOP
    # For a move made with the body: how far into the victim it carries, whatever the weapon.
    into: int | None = None
    # A sight hangs on the victim's `part` while the dice roll.
    aimed: bool = False
    # A handful flies, whether or not the move works.
    throws: bool = False
    # As an answer, it meets the attacker's blade instead of dodging it.
    parries: bool = False
    uses_prop: bool = False

    @property
    def lead(self) -> float:
        return sum(beat.seconds for beat in self.swing)

    def across(self, gap: float) -> "MoveAnimation":
        """Stretched to reach a victim whose body is `gap` from the user's."""
        if self.into is None:
            return self
        stretch = max(gap + self.into, 1) / self.swing[-1].ahead

        def stretched(beats: tuple[Beat, ...]) -> tuple[Beat, ...]:
            return tuple(b._replace(ahead=b.ahead * stretch) if b.ahead > 0 else b for b in beats)

        return self._replace(swing=stretched(self.swing), follow=stretched(self.follow))


WIND_UP = Beat(0.1, "wind-up", 1, -2)
GUARD = Beat(0.1, "guard", 0, -1)
STRUCK = Beat(STOP, "hurt", 0, -2, flash=True)
_REELING = Beat(0.14, "hurt", 1, -5)
LUNGE = (Beat(0.07, "wind-up", 1, -5), Beat(0.05, "strike", 0, 7, blur=True))
_FOLLOW = (Beat(STOP, "strike", 0, 7), Beat(0.1, "strike", 1, 6))
FLINCH = (STRUCK, Beat(0.09, "hurt", 0, -7), _REELING)
DODGE = (Beat(0.09, "guard", 0, -15, 6, blur=True), Beat(0.09, "guard", 0, -19))

MOVE_ROUTINES = {
    "plain": MoveAnimation(WIND_UP, LUNGE, _FOLLOW, FLINCH, jolt=1),
    "pierce": MoveAnimation(
        Beat(0.15, "wind-up", 0, -10),
        (Beat(0.18, "wind-up", 0, -24), Beat(0.06, "strike", 0, 14, blur=True)),
        (Beat(0.25, "strike", 0, 14),),
        (STRUCK, Beat(0.16, "hurt", 0, -4, 4), Beat(0.1, "hurt", 1, -6)),
        linger=0.16,
    ),
    "power": MoveAnimation(
        Beat(0.15, "wind-up", 1, -7),
        (
            Beat(0.08, "guard", 0, -8),
            Beat(0.2, "wind-up", 1, -2, 24, 15),
            Beat(0.08, "strike", 0, 8, 0, -15, blur=True),
        ),
        (Beat(0.25, "strike", 1, 8),),
        (STRUCK._replace(seconds=0.11), Beat(0.16, "hurt", 0, -16), Beat(0.1, "hurt", 1, -14)),
        jolt=4,
        linger=0.14,
    ),
    "stun": MoveAnimation(
        WIND_UP,
        (Beat(0.14, "wind-up", 1, 4, 14), Beat(0.05, "strike", 1, 10, 11)),
        (Beat(STOP, "strike", 1, 10, 11), Beat(0.16, "guard", 0, 0)),
        (
            STRUCK,
            *(Beat(0.13, "hurt", 1, -way * 3, 0, way * 15) for way in (1, -1, 1, -1)),
            Beat(0.1, "hurt", 1),
        ),
        part="head",
        linger=0.4,
    ),
    "aim-head": MoveAnimation(
        Beat(0.1, "wind-up", 0, -4),
        (Beat(0.12, "wind-up", 0, -7), Beat(0.09, "strike", 0, 8, 10, 15, blur=True)),
        (Beat(0.11, "strike", 0, 8, 10, 15), Beat(0.12, "strike", 1, 5)),
        (STRUCK, Beat(0.12, "hurt", 0, -9, 4, 45), Beat(0.16, "hurt", 1, -7)),
        part="head",
        linger=0.16,
        aimed=True,
    ),
    "aim-arm": MoveAnimation(
        Beat(0.1, "wind-up", 0, -4),
        (Beat(0.12, "strike", 1, -4), Beat(0.06, "strike", 0, 3, blur=True)),
        (Beat(STOP, "strike", 0, 3), Beat(0.1, "victory", 1, 3, 4), Beat(0.12, "guard", 0, 1)),
        (STRUCK, *(Beat(0.05, "hurt", step % 2, -3 - step) for step in range(4))),
        part="hand",
        aimed=True,
    ),
    "aim-legs": MoveAnimation(
        Beat(0.1, "guard", 0, -8),
        (Beat(0.1, "guard", 0, -16), Beat(0.12, "prone", 0, 12, blur=True)),
        (Beat(0.2, "prone", 0, 14), Beat(0.12, "strike", 1, 3)),
        (
            STRUCK,
            Beat(0.11, "hurt", 0, -4, 10, -30),
            Beat(0.1, "hurt", 1, -6),
            Beat(0.08, "hurt", 0, -8, 4),
            Beat(0.08, "hurt", 1, -9),
        ),
        part="legs",
        into=-4,
        aimed=True,
        linger=0.2,
    ),
    "grapple": MoveAnimation(
        Beat(0.1, "guard", 0, -6, bare=True),
        (
            Beat(0.1, "guard", 0, -10, bare=True),
            Beat(0.13, "throw", 1, 10, 10, -30, bare=True),
            Beat(0.06, "guard", 0, 16, bare=True),
        ),
        tuple(Beat(0.09, "guard", 0, ahead, bare=True) for ahead in (16, 11, 17, 13)),
        (STRUCK, Beat(0.1, "held", 0, 3, 6), Beat(0.09, "held", 2, -2, 4), Beat(0.1, "held")),
        linger=0.3,
        into=0,
    ),
    "knockdown": MoveAnimation(
        Beat(0.12, "guard", 0, -10),
        (Beat(0.16, "walk", None, -26), Beat(0.1, "guard", 0, 17, 0, -30, blur=True)),
        (Beat(STOP, "guard", 0, 17, 0, -30), Beat(0.15, "guard", 0, 9)),
        (
            STRUCK,
            Beat(0.07, "hurt", 0, -10, 10, 45),
            Beat(0.08, "hurt", 0, -15, -5, 90),
            Beat(0.1, "prone", 0, -16, 2, 30),
            Beat(0.1, "prone", None, -16),
        ),
        jolt=3,
        linger=0.3,
        into=3,
    ),
    "double": MoveAnimation(
        WIND_UP,
        LUNGE,
        (
            Beat(0.05, "strike", 1, 7),
            Beat(0.06, "wind-up", 1, 2, 4, turned=True, blur=True),
            Beat(0.05, "strike", 0, 10, 2, blur=True),
            Beat(0.1, "strike", 1, 8),
        ),
        (STRUCK, Beat(0.08, "hurt", 1, -4), Beat(0.05, "hurt", 0, -8), _REELING),
        linger=0.24,
    ),
    "counter": MoveAnimation(
        GUARD,
        (Beat(0.05, "guard", 0, 4),),
        (
            Beat(0.1, "guard", 0, 4),
            Beat(0.09, "wind-up", 0, 0, 5, turned=True, blur=True),
            Beat(0.09, "wind-up", 1, -2),
        ),
        (Beat(0.1, "strike", 0, 5), Beat(0.14, "hurt", 0, -6, 2, 15), Beat(0.1, "hurt", 1, -4)),
        part="hand",
        linger=0.35,
        parries=True,
    ),
    "trick": MoveAnimation(
        Beat(0.14, "throw", 0, -14),
        (Beat(0.2, "throw", 0, -32, 5), Beat(0.05, "throw", 1, -22), Beat(0.1, "throw", 1, -20)),
        (Beat(0.55, "throw", 1, -20),),
        (
            Beat(0.12, "hurt", 0, -4),
            Beat(0.16, "blinded", None, -9),
            Beat(0.16, "blinded", None, -4),
            Beat(0.16, "blinded", None, -7),
        ),
        part="head",
        jolt=1,
        linger=0.65,
        throws=True,
    ),
    "throat": MoveAnimation(
        Beat(0.15, "wind-up", 0, -8),
        (Beat(0.22, "guard", 0, -14), Beat(0.07, "strike", 0, 66, blur=True)),
        (Beat(0.4, "strike", 1, 70),),
        (STRUCK, Beat(0.18, "hurt", 0, -2), Beat(0.14, "hurt", 1, 2, 0, -15)),
        part="neck",
        linger=0.32,
        into=60,
        aimed=True,
    ),
    "fell": MoveAnimation(
        Beat(0.15, "wind-up", 1, -12),
        (
            Beat(0.1, "guard", 0, -14),
            Beat(0.14, "guard", 0, -8, 28, -170),
            Beat(0.14, "wind-up", 1, 0, 36, -350),
            Beat(0.08, "strike", 0, 9, 0, -15, blur=True),
        ),
        (Beat(0.45, "strike", 1, 9),),
        (
            STRUCK._replace(seconds=0.11),
            Beat(0.16, "hurt", 0, -14, 30, 170),
            Beat(0.14, "hurt", 0, -24, -4, -90),
            Beat(0.2, "down", 0, -25),
            Beat(0.12, "prone", None, -22),
        ),
        jolt=5,
        linger=0.48,
    ),
}
