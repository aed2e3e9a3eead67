"""One fighter on the field: where it is going, and what its body is doing."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import Rect, Vector2

from game.rules.effects import HOLDING, Effect
from game.ui.art.figures import Look, is_beast, one_frame
from game.ui.stage.gauges import Gauge, badges
from game.ui.stage.layout import UNDERFOOT, facing
from game.ui.stage.pictures import Finish, Picture, figure, girth, gritted, stature
from game.world.sheet import Sheet

WALK_SECONDS = 0.5
_RETURN_SECONDS = 0.3
_LOOP_RATES = {"idle": 4.0, "walk": 16.0, "blinded": 7.0, "held": 6.0, "victory": 7.0, "prone": 1.5}
# The first of these that a fighter's conditions ask for is its pose, with a frame unless it loops.
_CONDITION_POSES = {"held": None, "prone": None, "hold": 0, "blinded": None, "hurt": 1}


class Beat(NamedTuple):
    """A pose, kept while the body moves to `ahead`, `lift` and `spin`. No pose: as it was."""

    seconds: float
    pose: str | None = None
    frame: int | None = None
    ahead: float = 0
    lift: float = 0
    spin: float = 0
    turned: bool = False
    flash: bool = False
    blur: bool = False
    bare: bool = False


_AT_EASE = Beat(0)
_EASING = Beat(0.1)


@dataclass(slots=True)
class _Trip:
    start: Vector2
    end: Vector2
    seconds: float
    age: float = 0


class Puppet:
    def __init__(self, sheet: Sheet, look: Look, phase: float) -> None:
        self.sheet = sheet
        self.kit = self.look = look
        self.facing = facing(sheet.side)
        self.height, self.girth = stature(look), girth(look)
        self.gauge = Gauge(sheet)
        self.home, self.at = Vector2(), Vector2()
        # Where it stays instead of at home, and how, for as long as an attack lasts.
        self.post: Vector2 | None = None
        self.poise: Beat | None = None
        self.cheering = False
        self.conditions: list[Effect] = []
        self._poses: set[str | None] = set()
        # What shows in its eyes while it is blinded.
        self.grit = "millet"
        # Its pose and frame when nothing is happening to it, and how high it then reaches.
        self.resting: tuple[str, int | None] = ("idle", None)
        self.crown = self.height
        self._phase = phase
        self._trip: _Trip | None = None
        self._hurried = False
        self._beats: deque[Beat] = deque()
        self._age = 0.0
        # Ahead, lift and spin: now, and when the present beat began.
        self._sway = self._swayed = (0.0, 0.0, 0.0)

    def dress(self, effects: Mapping[str, Effect], aiming: bool) -> None:
        """Brings its gear and its bearing into line with its sheet."""
        self.conditions = [effects[name] for name in self.sheet.marks]
        self._poses = {"hold" if each is HOLDING else each.pose for each in self.conditions}
        self.resting = self._bearing()
        self.crown = round(self.height * {"down": 0.42, "prone": 0.8}.get(self.resting[0], 1))
        stats = self.sheet.profile.stats
        if stats.carried_weapons and not is_beast(self.kit):
            name, skill = stats.close_weapon[:2] if stats.close_weapon else (None, "")
            self.kit = replace(self.kit, weapon=name, weapon_skill=skill)
        weapon = None if self.disarmed else self.kit.weapon
        self.look = replace(self.kit, weapon=weapon, aiming=aiming and bool(self.kit.ranged))

    @property
    def disarmed(self) -> bool:
        return any(each.disarms for each in self.conditions)

    @property
    def goal(self) -> Vector2:
        return self.home if self.post is None else self.post

    @property
    def moving(self) -> bool:
        return bool(self._beats or self._trip) or self.at != self.goal or self.gauge.moving

    @property
    def busy(self) -> bool:
        """Whether it has a part in what is happening."""
        return bool(self._beats or self.poise or self._hurried)

    def go(self, place: Vector2, seconds: float) -> None:
        self._trip, self._hurried = _Trip(self.at, place, seconds), True

    def play(self, *beats: Beat, keep: bool = False) -> None:
        """With `keep`, the last beat is held until `release`."""
        self._beats, self._age, self._swayed = deque(beats), 0.0, self._sway
        self.poise = beats[-1]._replace(flash=False, blur=False) if keep else None
        if not keep:
            self._beats.append(_EASING)

    def release(self, after: float = 0) -> None:
        """Lets it finish what it is doing, then go home."""
        self.post = None
        if self.poise:
            self.play(*self._unplayed(), self.poise._replace(seconds=after))

    def _unplayed(self) -> list[Beat]:
        beats = list(self._beats)
        return (
            [beats[0]._replace(seconds=beats[0].seconds - self._age), *beats[1:]] if beats else []
        )

    def update(self, seconds: float) -> None:
        self.gauge.update(self.sheet, seconds)
        if self._beats:
            self._act(seconds)
        if not (self._beats or self.post):
            self.facing = facing(self.sheet.side)
        if not self._beats and self.goal != (self._trip.end if self._trip else self.at):
            pace = _RETURN_SECONDS if self._hurried else WALK_SECONDS
            far = min(1.0, 0.4 + self.at.distance_to(self.goal) / 80)
            self._trip = _Trip(self.at, self.goal, pace * far)
        if trip := self._trip:
            trip.age += seconds
            if trip.age < trip.seconds:
                self.at = trip.start.smoothstep(trip.end, trip.age / trip.seconds)
            else:
                self.at, self._trip = trip.end, None
        elif self.at == self.home:
            self._hurried = False

    def _act(self, seconds: float) -> None:
        self._age += seconds
        while self._beats and self._age >= self._beats[0].seconds:
            done = self._beats.popleft()
            self._age -= done.seconds
            self._sway = self._swayed = (done.ahead, done.lift, (done.spin + 180) % 360 - 180)
        if self._beats and self._beats[0] is _EASING and self.at != self.goal and not self._trip:
            # It has somewhere to go, so it sets off from where its lunge has left it.
            self.at = Vector2(self.ground)
            self._sway = self._swayed = (0.0, 0.0, 0.0)
            self._beats.clear()
        if self._beats:
            beat, (ahead, lift, spin) = self._beats[0], self._swayed
            part = self._age / beat.seconds
            eased = 1 - (1 - part) ** 2
            self._sway = (
                ahead + (beat.ahead - ahead) * eased,
                # Up it slows and down it gathers speed, as under gravity.
                lift + (beat.lift - lift) * (eased if beat.lift > lift else part**2),
                spin + (beat.spin - spin) * part,
            )

    @property
    def beat(self) -> Beat:
        return self._beats[0] if self._beats else self.poise or _AT_EASE

    def _bearing(self) -> tuple[str, int | None]:
        sheet = self.sheet
        if not sheet.standing:
            return "down", 0
        if self.cheering:
            return "victory", None
        if any(each.pose == "prone" and "ignored" in each.flags for each in self.conditions):
            # One whom its foes take for dead had better look it.
            return "down", 0
        poses = (each for each in _CONDITION_POSES.items() if each[0] in self._poses)
        return next(poses, ("idle", None))

    @property
    def floored(self) -> bool:
        """Whether it is on the ground, or on its way there."""
        return ((self.poise and self.poise.pose) or self.resting[0]) in ("prone", "down")

    def picture(self, clock: float, finish: Finish) -> Picture:
        beat, trip, way = self.beat, self._trip, self.facing
        pose, frame = (beat.pose, beat.frame) if beat.pose else self.resting
        if trip and not beat.pose and pose in ("idle", "victory"):
            pose, frame = "walk", int(trip.age * 16) % 4
            way = -way if (trip.end.x - trip.start.x) * way < -24 else way
        if frame is None:
            rate = _LOOP_RATES[pose] / (2 if pose == "idle" and self.sheet.weary else 1)
            frame = int(clock * rate + self._phase) % 4
        look = replace(self.look, weapon=None, aiming=False) if beat.bare else self.look
        if pose == "blinded" or (pose != "down" and "blinded" in self._poses):
            look = gritted(look, self.grit)
        spin = 0 if pose == "down" else round(self._sway[2] / 15) * 15 % 360
        return figure(look, pose, frame, -way if beat.turned else way, spin, finish)

    @property
    def ground(self) -> tuple[int, int]:
        """The point under its body."""
        return round(self.at.x + self._sway[0] * self.facing), round(self.at.y)

    @property
    def bar(self) -> Rect:
        """It follows an attacker, but stays still while a victim reels, so that it can be read."""
        return self.gauge.rect(*self.at if self.at == self.home else self.ground)

    @property
    def lift(self) -> int:
        return round(self._sway[1])

    def box(self, feet: Vector2) -> Rect:
        if not self.sheet.standing:
            return Rect(0, 0, self.height * 5 // 4, self.crown + 2).move_to(
                midbottom=(feet.x, feet.y + 2)
            )
        return Rect(
            feet.x - self.girth - 2, feet.y - self.crown, 2 * self.girth + 5, self.crown + 2
        )

    def room(self, feet: Vector2) -> Rect:
        """Its box with what goes with it: a bar and a name, or a tail and a dropped weapon."""
        if not self.sheet.standing:
            return self.box(feet).inflate(24, 2)
        return self.box(feet).union((feet.x - 21, feet.y, 42, UNDERFOOT - 2))

    @property
    def essentials(self) -> list[Rect]:
        """What no sign should hide while it is at home: its face, its bar, its name, its icons."""
        bar = self.gauge.rect(*self.home)
        eye = self.spot("head") - self.goal + self.home
        face = Rect(0, 0, self.girth + 8, 12).move_to(center=eye + Vector2(0, 2))
        icons = [place for _, place in badges(self.sheet, bar)]
        # The face, the bar and the icons count double, and the numbers far more.
        return [face, face, bar, bar, *self.gauge.numbers(bar) * 6, bar.move(0, bar.h), *icons * 2]

    def spot(self, part: str) -> Vector2:
        """Where a part of it will be once it has arrived."""
        sprite = one_frame(self.look, "prone" if "prone" in self._poses else "idle")
        eye, hand = Vector2(sprite.head) - sprite.feet, Vector2(sprite.hand) - sprite.feet
        x, y = {
            "head": eye,
            "neck": (eye.x - 2, eye.y * 0.76),
            "chest": (3, eye.y * 0.62),
            "hand": hand,
            "legs": (2, -5),
            "feet": (0, 0),
            "above": (0, -self.crown - 2),
        }[part]
        return self.goal + Vector2(x * self.facing, y)
