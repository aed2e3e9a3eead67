"""Films real play for the README: python -m docs.tools.pictures

It plays the rats through the window's own key events, following the adviser, and keeps the turn in
which millet first blinds an orc.
"""

import os
import tempfile
from collections import deque
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from game import load_level
from game.ui.app import App
from game.ui.battle.match import Match
from game.ui.battle.scene import BattleScene
from game.world.events import AttackJudged, Event

LEVEL = "chieftain"
IMAGES = Path(__file__).resolve().parents[1] / "images"
RATE = 20
BEFORE, AFTER, READING = 7.0, 5.0, 0.9


def _press(app: App, key: int) -> None:
    app.frame([pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0)], 0)


def _blinds(event: Event, scene: BattleScene) -> bool:
    thrown = isinstance(event, AttackJudged) and (event.outcome, event.move) == ("move", "trick")
    return thrown and scene.show.field.fighters[getattr(event, "fighter", "")].side == 0


def _picture(app: App) -> Image.Image:
    surface = app.display.surface
    app.page.draw(surface)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _film(app: App, seed: int) -> list[Image.Image]:
    """Nothing, if no millet blinds anyone in the first two rounds."""
    scene = BattleScene(app, Match.begin(load_level(LEVEL), (None, "tactician"), seed))
    app.replace(scene, keep=0)
    frames: deque[Image.Image] = deque(maxlen=int((BEFORE + AFTER) * RATE))
    read, left = 0, None
    while left != 0:
        app.frame((), 1 / RATE)
        if app.scenes[-1] is not scene or (left is None and scene.show.field.round > 2):
            return []
        read = read + 1 if scene.prompt else 0
        if read == 1:
            _press(app, pygame.K_h)
        if read > READING * RATE:
            read = 0
            _press(app, pygame.K_RETURN)
        frames.append(_picture(app))
        if left is not None:
            left -= 1
        elif any(_blinds(each, scene) for each in scene.match.events[: scene.show.head.position]):
            left = int(AFTER * RATE)
    return list(frames)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MILLET_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        app = App("en")
        # Shaking changes every pixel of a frame, which a GIF pays for dearly.
        app.change(shake=False)
        frames = next(filter(None, (_film(app, seed) for seed in count(1))))
        app.close()
    throw = int(BEFORE * RATE)
    frames[throw + RATE // 4].save(IMAGES / "battle.png", optimize=True)
    samples = [frames[0], frames[throw - RATE * 2], frames[throw + 3], frames[-1]]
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
