"""Announced blows on the field: a badge on who will strike, and a tally on who will be struck."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.battle.incoming import Danger, Incoming, dangers
from game.ui.stage import placement, sign_pictures
from game.ui.stage.field import Field
from game.ui.stage.popups import corners
from game.ui.stage.routines import move_icon
from game.world.components import Intent


class Sign(NamedTuple):
    picture: Surface
    # Where it hangs while its fighter is at home.
    rect: Rect
    # What its tail points at.
    head: Vector2


@lru_cache(maxsize=64)
def _danger(blows: tuple[Incoming, ...]) -> Danger:
    """Remembered by target, as trying one fighter's stance leaves the others' blows alone."""
    return dangers(blows)[blows[0].attack.target]


class Signs:
    """Worked out again only when the blows or the fighters' places have changed."""

    def __init__(self, scene: Field) -> None:
        self._scene = scene
        self._as_of: tuple[object, ...] = ()
        self._signs: dict[str, Sign] = {}

    @property
    def blows(self) -> list[Incoming]:
        """Those that will be made. The window's list may be a few events behind the field."""
        scene = self._scene
        intents = scene.replay.intents
        return [e for e in scene.incoming if e.attack.attacker in intents and not e.spoilt]

    def by_fighter(self) -> dict[str, Sign]:
        scene = self._scene
        if self._as_of != (scene.arrangement, scene.incoming):
            self._as_of = scene.arrangement, scene.incoming
            self._signs = self._placed(dict(self._pictures()))
        return self._signs

    def _pictures(self) -> Iterator[tuple[str, Surface]]:
        scene = self._scene
        if scene.replay.over:
            return
        by_target = defaultdict(list)
        for blow in self.blows:
            by_target[blow.attack.target].append(blow)
        tallies = {name: _danger(tuple(blows)) for name, blows in by_target.items()}
        gravity = {
            name: (each.fall, each.loss / max(scene.puppets[name].sheet.endurance, 1))
            for name, each in tallies.items()
        }
        worst = [name for name, each in gravity.items() if each == max(gravity.values())]
        for name, each in tallies.items():
            fall = scene.language.percent(each.fall) if each.fall else ""
            yield name, sign_pictures.tally(each.blows, round(each.loss), fall, name in worst)
        forecast = {blow.attack.attacker: blow for blow in scene.incoming}
        for name, intent in scene.replay.intents.items():
            yield name, self._badge(name, intent, forecast.get(name), worst)

    def _badge(
        self, name: str, intent: Intent, blow: Incoming | None, worst: Sequence[str]
    ) -> Surface:
        """The blow as it will really be made, if the window has said, and else as announced."""
        scene, puppet = self._scene, self._scene.puppets[name]
        if blow and blow.chooses_again:
            return sign_pictures.open_badge("shoot" if puppet.look.aiming else "plain")
        target, move = (blow.attack.target, blow.attack.move) if blow else intent[1:]
        icons = [intent.action]
        if intent.action == "attack":
            shot = puppet.look.aiming and not move
            icons = ["shoot" if shot else move_icon(scene.level, move, puppet.kit)]
        if blow and blow.turned_by:
            icons.append(scene.effect_icon(blow.turned_by))
        tone: sign_pictures.Tone = "grave" if target in worst else "plain"
        face = scene.puppets[target].kit if target else None
        spoilt = blow is not None and blow.spoilt is not None
        return sign_pictures.badge(
            tuple(icons), face, puppet.sheet.side, "spoilt" if spoilt else tone
        )

    def _placed(self, pictures: dict[str, Surface]) -> dict[str, Sign]:
        if not pictures:
            return {}
        scene, signs = self._scene, {}
        standing = [each for each in scene.puppets.values() if each.sheet.standing]
        taken = [*corners(scene.area), *(room for each in standing for room in each.essentials)]
        taken += [scene.prop.tag] if scene.prop else []
        for name, picture in pictures.items():
            puppet = scene.puppets[name]
            if puppet.sheet.standing:
                # It may hide horns or a tall hat, which leaves more room for the row behind.
                eye = puppet.spot("head") - puppet.goal + puppet.home
                head = Vector2(puppet.home.x + 3 * puppet.facing, eye.y - puppet.height // 6)
                above = picture.get_rect(midbottom=head - Vector2(0, 4))
                others = [each.box(each.home) for each in standing if each is not puppet]
                signs[name] = Sign(picture, placement.sign(above, taken + others, scene.area), head)
                taken.append(signs[name].rect.inflate(2, 2))
        return signs

    def shown(self, name: str) -> Rect | None:
        """Where a fighter's sign is now. It goes along on a walk, but keeps out of a blow."""
        sign, puppet = self.by_fighter().get(name), self._scene.puppets[name]
        return sign.rect.move(puppet.at - puppet.home) if sign and not puppet.post else None
