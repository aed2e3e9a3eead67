"""Draws the fighters, with what lies at their feet and hangs over their heads."""

from pygame import Rect, Surface, Vector2

from game.rules.effects import SURPRISED
from game.ui.stage import highlights
from game.ui.stage.condition_animations import weapon_rest
from game.ui.stage.condition_art import draw_conditions
from game.ui.stage.field import Field
from game.ui.stage.gauges import badges, draw_plaque
from game.ui.stage.highlights import Highlights
from game.ui.stage.pictures import Finish, caption, emblem, loose_weapon, shadow
from game.ui.stage.puppet import Puppet
from game.ui.stage.shapes import brackets, stamp
from game.ui.stage.sign_pictures import draw_sign
from game.ui.stage.signs import Signs
from game.ui.stage.visual_effects import FLOOR


def intruders(scene: Field) -> list[Rect]:
    """The room taken by those who have left their places to strike or to tend."""
    return [
        each.box(Vector2(each.ground)).inflate(16, 12).move(0, 4)
        for each in scene.puppets.values()
        if each.busy and each.at != each.home and scene.replay.round
    ]


class Painter:
    """For one frame."""

    def __init__(
        self,
        canvas: Surface,
        scene: Field,
        signs: Signs,
        cues: Highlights,
        clock: float,
        flashes: bool,
    ) -> None:
        self._canvas, self._scene, self._cues = canvas, scene, cues
        self._signs, self._clock, self._flashes = signs, clock, flashes
        self._intruders = intruders(scene)

    def draw_fighters(self) -> None:
        """The fallen, the living, their bars, and over all that whoever is acting."""
        present = [each for each in self._scene.puppets.values() if each.sheet.state != "gone"]
        puppets = sorted(present, key=lambda each: each.at.y)
        pointed = self._cues.pointed
        front = [each for each in puppets if each.busy]
        front.sort(key=lambda each: (each.sheet.name == pointed, each.at != each.home))
        rest = [each for each in puppets if each not in front]
        # Whoever is pointed at comes before its neighbours, but hides none of their icons.
        rest.sort(key=lambda each: each.sheet.name == pointed)
        fallen = [each for each in rest if not each.sheet.standing and each.sheet.name != pointed]
        for puppet in puppets:
            self._underfoot(puppet)
        self._layer(fallen)
        self._scene.effects.draw(self._canvas, FLOOR)
        self._layer([each for each in rest if each not in fallen])
        self._layer(front)

    def _layer(self, puppets: list[Puppet]) -> None:
        for puppet in puppets:
            self._figure(puppet)
        for puppet in puppets:
            self._gauge(puppet)

    def _underfoot(self, puppet: Puppet) -> None:
        canvas, sheet, kit = self._canvas, puppet.sheet, puppet.kit
        x, y = puppet.ground
        canvas.blit(shadow(2 * puppet.girth + 8), (x - puppet.girth - 4, y - 3))
        if sheet.name == self._cues.active:
            highlights.draw_ring(canvas, puppet)
        if puppet.disarmed and kit.weapon:
            landed = self._scene.weapon_lands.get(sheet.name, 0) <= self._scene.effects.clock
            if landed:
                stamp(canvas, loose_weapon(kit.weapon, kit.weapon_skill), weapon_rest(puppet))

    def _finish(self, puppet: Puppet) -> Finish:
        name = puppet.sheet.name
        if puppet.beat.flash and self._flashes:
            return "flash"
        if name == self._cues.pointed:
            return "pointed"
        if name in self._cues.choosable:
            return "choosable"
        if puppet.busy:
            return "plain"
        # One who is behind an attacker steps back into the shade, to keep the blow readable.
        behind = self._intruders and puppet.box(puppet.at).collidelist(self._intruders) >= 0
        aside = behind and puppet.sheet.name not in self._scene.engaged
        return "dim" if aside or not puppet.sheet.standing else "plain"

    def _figure(self, puppet: Puppet) -> None:
        surface, (left, top) = puppet.picture(self._clock, self._finish(puppet))
        x, y = puppet.ground
        y -= puppet.lift
        if puppet.beat.blur:
            ghost, (ghost_left, ghost_top) = puppet.picture(self._clock, "ghost")
            behind = -puppet.facing if puppet.beat.ahead >= 0 else puppet.facing
            for step in (14, 7):
                self._canvas.blit(ghost, (x + ghost_left + behind * step, y + ghost_top))
        self._canvas.blit(surface, (x + left, y + top))
        if puppet.sheet.standing:
            draw_conditions(self._canvas, puppet, self._clock)

    def _gauge(self, puppet: Puppet) -> None:
        sheet, gauge, preview = puppet.sheet, puppet.gauge, self._cues.preview
        rect = puppet.bar
        icons = badges(sheet, rect)
        if sheet.standing:
            draw_plaque(self._canvas, rect, [place for _, place in icons], sheet.side)
        if preview and preview[0] == sheet.name:
            lit = not self._flashes or self._clock % 0.8 < 0.5
            self._canvas.blit(gauge.preview(sheet, *preview[1:], lit), rect)
        elif sheet.standing or gauge.moving:
            self._canvas.blit(gauge.picture(sheet), rect)
        if sheet.standing or not (gauge.moving or puppet.busy):
            for name, place in icons:
                self._canvas.blit(emblem(self._scene.effect_icon(name)), place)

    def draw_signs(self) -> None:
        canvas, scene, cues, puppets = self._canvas, self._scene, self._cues, self._scene.puppets
        for name, part in scene.sights.items():
            size = 13 + 2 * (int(self._clock * 3) % 2)
            sight = Rect(0, 0, size, size).move_to(center=puppets[name].spot(part))
            brackets(canvas, sight, "orange")
        for blow in self._signs.blows if cues.pointed else ():
            attacker, target = blow.attack[:2]
            if cues.pointed in (attacker, target):
                highlights.draw_blow(canvas, puppets[attacker], puppets[target])
        if cues.aim:
            attacker, target, label = cues.aim
            highlights.draw_aim(canvas, puppets[attacker], puppets[target], label, self._taken())
        spoken = scene.effects.rooms(0)
        for name, sign in self._signs.by_fighter().items():
            # A sign gives way to a word or a number, which would read as one of its figures.
            if (place := self._signs.shown(name)) and place.inflate(-4, -6).collidelist(spoken) < 0:
                draw_sign(
                    canvas, sign.picture, place, sign.head + place.topleft - sign.rect.topleft
                )
        self._numbers()
        for puppet in puppets.values():
            self._overhead(puppet, spoken)
        if (goal := scene.level.goal) and goal.fighter:
            self._goal_marker(puppets[goal.fighter], goal.kind)

    def _taken(self) -> list[Rect]:
        """By those who stand, with their bars, their names and their signs."""
        standing = (each for each in self._scene.puppets.values() if each.sheet.standing)
        signs = [each.rect for each in self._signs.by_fighter().values()]
        # A sign counts far more, as it is drawn over the label.
        return [*(each.room(each.home) for each in standing), *signs * 6]

    def _numbers(self) -> None:
        """Once more, on top: in a crowd a neighbour, its icons or its sign may lie over them."""
        standing = [each for each in self._scene.puppets.values() if each.sheet.standing]
        # On the bar of one who has come up to strike, another's number would pass for its own.
        visiting = [each.bar for each in standing if each.at != each.home]
        for puppet in standing:
            bar, picture = puppet.bar, puppet.gauge.picture(puppet.sheet)
            for cell in puppet.gauge.numbers(bar):
                if puppet.at != puppet.home or cell.collidelist(visiting) < 0:
                    self._canvas.blit(picture, cell, cell.move(-bar.x, -bar.y))

    def _above(self, puppet: Puppet) -> Vector2:
        """Over its head, or over its badge or its tally."""
        sign = self._signs.shown(puppet.sheet.name)
        return Vector2(sign.centerx, sign.top - 6) if sign else highlights.overhead(puppet)

    def _goal_marker(self, puppet: Puppet, kind: str) -> None:
        """Over the head, or beside whatever other sign is there."""
        sheet = puppet.sheet
        named = sheet.name in (self._cues.active, *self._scene.intents)
        signed = named or SURPRISED in puppet.conditions
        if sheet.standing:
            aside = -12 * puppet.facing * signed
            place = self._above(puppet) + Vector2(aside, 1 + int(self._clock * 2) % 2)
            stamp(self._canvas, emblem(f"goal-{kind}"), place)

    def _overhead(self, puppet: Puppet, spoken: list[Rect]) -> None:
        name, intent = puppet.sheet.name, self._scene.intents.get(puppet.sheet.name)
        surprised = SURPRISED in puppet.conditions
        if not (intent or surprised or name == self._cues.active):
            return
        place = self._above(puppet)
        if Rect(place - Vector2(5), (11, 11)).collidelist(spoken) >= 0:
            return
        if surprised:
            stamp(self._canvas, caption("!", "gold", scale=2), place - Vector2(0, 4))
        elif intent:
            stamp(self._canvas, emblem(intent), place)
        if name == self._cues.active:
            highlights.draw_marker(self._canvas, place - Vector2(0, 12 * bool(intent)), self._clock)
