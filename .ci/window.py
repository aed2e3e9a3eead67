"""Runs an installed `millet` window command for some frames, then closes its window."""

import faulthandler
import sys
from importlib.metadata import entry_points

FRAMES = 60
PATIENCE_SECONDS = 300
# A blank window has one colour, and one with text alone has only the shades between two.
FEWEST_HUES = 8


def main() -> None:
    import pygame

    from game.folders import bundled
    from game.ui.display import Display
    from game.ui.kit.page import Page

    if not bundled("assets").is_relative_to(sys.prefix):
        sys.exit(f"the assets come from {bundled('assets')}, outside this environment")
    faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
    drawn = 0
    hues: set[int] = set()
    show = Display.show

    def counting_show(display: Display, page: Page) -> None:
        nonlocal drawn
        show(display, page)
        drawn += 1
        if drawn == FRAMES:
            small = pygame.transform.scale(display.surface, (160, 90))
            hues.update(int(small.get_at((x, y)).hsva[0]) for x in range(160) for y in range(90))
            pygame.event.post(pygame.Event(pygame.QUIT))

    Display.show = counting_show
    (millet,) = entry_points(group="console_scripts", name="millet")
    try:
        millet.load()()
    except SystemExit as ended:
        if ended.code:
            raise
    summary = f"{' '.join(['millet', *sys.argv[1:]])}: {drawn} frames, {len(hues)} hues"
    if drawn < FRAMES or len(hues) < FEWEST_HUES:
        sys.exit(f"too little was drawn by {summary}")
    print(summary)


# A spawned worker imports this file again.
if __name__ == "__main__":
    main()
