"""Runs an installed `millet` window command for some frames, then closes its window."""

import faulthandler
import sys
from collections.abc import Iterable
from importlib.metadata import entry_points

FRAMES = 60
PATIENCE_SECONDS = 60
# A blank window has one colour, and one with text alone has only the shades between two.
FEWEST_HUES = 8


def main() -> None:
    import pygame

    from game.storage.folders import bundled
    from game.ui.app import App

    if not bundled("assets").is_relative_to(sys.prefix):
        sys.exit(f"the assets come from {bundled('assets')}, outside this environment")
    faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
    frames = 0
    hues: set[int] = set()
    frame = App.frame

    # Turns of the loop are counted, since a still screen is drawn only once.
    def counting_frame(app: App, events: Iterable[pygame.Event], seconds: float) -> None:
        nonlocal frames
        frame(app, events, seconds)
        frames += 1
        if frames == FRAMES:
            small = pygame.transform.scale(app.display.surface, (160, 90))
            hues.update(int(small.get_at((x, y)).hsva[0]) for x in range(160) for y in range(90))
            pygame.event.post(pygame.Event(pygame.QUIT))

    App.frame = counting_frame
    (millet,) = entry_points(group="console_scripts", name="millet")
    try:
        millet.load()()
    except SystemExit as ended:
        if ended.code:
            raise
    summary = f"{' '.join(['millet', *sys.argv[1:]])}: {frames} frames, {len(hues)} hues"
    if frames < FRAMES or len(hues) < FEWEST_HUES:
        sys.exit(f"too little was drawn by {summary}")
    print(summary)


# A spawned worker imports this file again.
if __name__ == "__main__":
    main()
