"""The window itself: opening it, its size, and the way from its points to its pixels."""

import os
from collections.abc import Iterator

import pygame

from game.messages import BadInput, Fault, message
from game.ui.art.figures import Look, portrait
from game.ui.kit import fonts
from game.ui.kit.page import Page

SMALLEST = (1152, 648)
# Held down, any other key acts once: Enter would go on to answer prompts that nobody has read.
_REPEATING = (
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_n, pygame.K_b),
)


class Display:
    def __init__(self, size: tuple[int, int], fullscreen: bool) -> None:
        _start_video()
        self._window = pygame.Window(
            "Millet & Steel", _on_desktop(size), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = _on_desktop(SMALLEST)
        self._window.set_icon(pygame.transform.scale_by(portrait(Look("rat", "thief")), 2))
        self._fullscreen = False
        self.set_fullscreen(fullscreen)
        pygame.key.set_repeat(350, 60)
        self._held: set[int] = set()

    def events(self) -> Iterator[pygame.Event]:
        for event in pygame.event.get():
            if event.type == pygame.KEYUP:
                self._held.discard(event.scancode)
            elif event.type == pygame.KEYDOWN and event.key not in _REPEATING:
                if event.scancode in self._held:
                    continue
                self._held.add(event.scancode)
            yield event

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In the desktop's points: on a HiDPI screen the surface has more pixels than this."""
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.restore()
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self._window.set_windowed()
        self._fullscreen = fullscreen

    def to_pixels(self, point: tuple[int, int]) -> tuple[int, int]:
        density = self.surface.width / self.size[0]
        return int(point[0] * density), int(point[1] * density)

    def show(self, page: Page) -> None:
        page.draw(self.surface)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
        fonts.forget()
        pygame.quit()


def fits_desktop(size: tuple[int, int]) -> bool:
    return _on_desktop(size) == size


def _on_desktop(size: tuple[int, int]) -> tuple[int, int]:
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return size
    desktop = pygame.display.get_desktop_sizes()[0]
    return min(size[0], desktop[0]), min(size[1], desktop[1])


def _start_video() -> None:
    # Without this, Windows stretches a low-resolution window over a scaled screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    no_display = BadInput(Fault(message("window-no-display")))
    try:
        # Not pygame.init(), which would open the mixer and complain aloud if it could not.
        pygame.display.init()
    except pygame.error as error:
        raise no_display from error
    # With no display SDL quietly picks a driver that shows nothing.
    unseen = pygame.display.get_driver() in ("dummy", "offscreen")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise no_display
    if pygame.display.get_driver() == "x11":
        # X11 takes pixels directly. With no GPU, OpenGL costs 100 MB and 20 ms a frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
