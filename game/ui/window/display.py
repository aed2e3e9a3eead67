"""The window itself: opening it, its size, and the way from its points to its pixels."""

import os
from contextlib import suppress

import pygame

from game.messages import BadInput, Fault, message
from game.ui.art.figures import Look, portrait
from game.ui.kit import fonts
from game.ui.kit.page import Page

SMALLEST = (1152, 648)
# pygame cannot ask for the desktop's usable area. A centred window that leaves this much clears
# a taskbar of 48 points below it, and its own title bar and borders.
_DESKTOP_MARGIN = (16, 96)


class Display:
    def __init__(self, size: tuple[int, int], fullscreen: bool) -> None:
        _start_video()
        self._window = pygame.Window(
            "Millet & Steel",
            on_desktop(size),
            pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
        )
        self._window.minimum_size = on_desktop(SMALLEST)
        self._window.set_icon(pygame.transform.scale_by(portrait(Look("rat", "thief")), 2))
        # The size to open at next time, which is never that of a maximised or full window.
        self.ordinary_size = size
        self._fullscreen = self._maximised = False
        self._shown: tuple[object, ...] = ()
        self.set_fullscreen(fullscreen)

    def events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        for event in events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
        if any(event.type == pygame.WINDOWSIZECHANGED for event in events):
            self._shown = ()
        # Systems differ on whether the new size or the news of maximising comes first.
        resized = any(event.type == pygame.WINDOWRESIZED for event in events)
        if resized and not (self._maximised or self._fullscreen or _fills_desktop(self.size)):
            self.ordinary_size = self.size
        return events

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In the desktop's points: on a HiDPI screen the surface has more pixels than this."""
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.restore()
        self._window.size = on_desktop(size)
        self.ordinary_size, self._maximised = size, False
        # Wayland lets no program place its own window.
        with suppress(pygame.error):
            self._window.position = pygame.WINDOWPOS_CENTERED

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
        surface = self.surface
        page.draw(surface, again=self._shown == (page, surface, surface.size))
        self._shown = page, surface, surface.size
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
        fonts.forget()
        pygame.quit()


def on_desktop(size: tuple[int, int]) -> tuple[int, int]:
    """The size, cut down to what the desktop has room for."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return size
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(size[0], width - _DESKTOP_MARGIN[0]), min(size[1], height - _DESKTOP_MARGIN[1])


def _fills_desktop(size: tuple[int, int]) -> bool:
    """A full screen that the desktop brought about itself sends no event of its own."""
    return size in pygame.display.get_desktop_sizes()


def _start_video() -> None:
    # Sizes on Windows are then in points, as on macOS, and the surface has every pixel.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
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
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()
