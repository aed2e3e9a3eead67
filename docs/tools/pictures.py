"""Films real play for the README: python -m docs.tools.pictures

It plays the rats through the window's own events. The thief steps Forward and throws millet at the
chieftain, and the film is of the first seed on which his announced blow then misses.
"""

import os
import tempfile
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from game import load_level
from game.ui.app import App
from game.ui.battle.match import Match
from game.ui.battle.scene import BattleScene
from game.world.events import AttackJudged

LEVEL, THIEF, ORC = "chieftain", "Queue-Tranchée", "Urzag"
IMAGES = Path(__file__).resolve().parents[1] / "images"
RATE = 20
# The least chance to hit of a blow that is worth spoiling.
THREAT = 0.7


class Take:
    """One seed's battle, which is only painted while the camera is rolling."""

    def __init__(self, app: App, seed: int) -> None:
        self.app, self.rolling = app, False
        self.frames: list[Image.Image] = []
        self.scene = BattleScene(app, Match.begin(load_level(LEVEL), (None, "tactician"), seed))
        app.replace(self.scene, keep=0)

    def wait(self, seconds: float) -> None:
        for _ in range(max(round(seconds * RATE), 1)):
            self.app.frame((), 1 / RATE)
            if self.rolling:
                surface = self.app.display.surface
                self.app.page.draw(surface)
                pixels = pygame.image.tobytes(surface, "RGB")
                self.frames.append(Image.frombytes("RGB", surface.size, pixels))

    def until_asked(self) -> str:
        self.wait(0)
        while not self.scene.prompt:
            self.wait(0)
        return self.scene.prompt.decision.kind

    def enter(self) -> None:
        self.app.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0, mod=0)], 0)

    def click(self, name: str, reading: float = 0) -> None:
        control = self.app.page.find(name)
        assert control, name
        place = control.rect.move(60, 0).midleft if reading else control.rect.center
        self.app.frame([pygame.Event(pygame.MOUSEMOTION, pos=place)], 0)
        self.wait(reading)
        presses = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        clicks = [pygame.Event(each, pos=place, button=1) for each in presses]
        # Left where it is, the mouse would point at whatever is laid out there next.
        self.app.frame([*clicks, pygame.Event(pygame.MOUSEMOTION, pos=(0, 0))], 0)

    def attacks(self, since: int) -> dict[str, str]:
        """Who has been seen to attack, and with what outcome."""
        shown = self.scene.match.events[since : self.scene.show.head.position]
        return {each.fighter: each.outcome for each in shown if isinstance(each, AttackJudged)}


def _film(app: App, seed: int, rolling: bool) -> Take | None:
    """None, unless the millet works and the orc's blow then misses."""
    take = Take(app, seed)
    show = take.scene.show
    while take.until_asked() != "stance":
        take.enter()
    for rat in show.field.standing(0):
        take.click(f"tab:{rat.name}")
        take.click("card:forward" if rat.name == THIEF else "card:defensive")
    take.click("confirm")
    if take.until_asked() != "action" or show.field.actor != THIEF:
        return None
    start = show.head.position
    if not any(each.attack.attacker == ORC and each.odds.hit > THREAT for each in show.incoming):
        return None
    take.wait(2)
    take.rolling = rolling
    take.click(f"option:attack {ORC}", 1.8)
    take.until_asked()
    take.click("option:trick", 2.6)
    while ORC not in (seen := take.attacks(start)):
        if take.scene.prompt or seen.get(THIEF, "move") != "move":
            return None
        # Another orc's turn in between is cut.
        take.rolling = rolling and show.field.actor in (THIEF, ORC)
        take.wait(0)
    take.wait(0.4)
    take.frames += take.frames[-1:] * RATE
    return take if seen[ORC] == "miss" else None


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MILLET_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        app = App("en")
        # Shaking changes every pixel of a frame, which a GIF pays for dearly.
        app.change(shake=False, answer="never", hope="never", knockback="never")
        seed = next(seed for seed in count(1) if _film(app, seed, rolling=False))
        take = _film(app, seed, rolling=True)
        app.close()
    assert take
    frames = take.frames
    frames[RATE].save(IMAGES / "battle.png", optimize=True)
    samples = frames[:: RATE // 2]
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * sample.height))
    # One palette for all frames lets the encoder store only what changes.
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(
        IMAGES / "battle.gif", save_all=True, append_images=rest, duration=1000 // RATE, loop=0
    )


if __name__ == "__main__":
    main()
