"""Plays the effects and the music. With no audio device, every call does nothing."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import monotonic

import pygame

from game.storage.folders import bundled

EFFECTS = (
    "pierce", "power", "stun", "aim-head", "aim-arm", "aim-legs", "grapple", "knockdown",
    "double", "counter", "trick", "throat", "fell",
    "taunt", "feint", "play-dead", "cut-strap", "low-blow", "gash",
    "sack", "sluice", "sludge", "scarecrow", "campfire",
    "announce", "spoilt", "turned", "trigger", "loss", "gain",
    "swing", "hit", "miss", "parry", "shoot", "arrow-hit", "volley", "ambush", "knockback",
    "wound", "armour", "tend", "fall", "hope", "break-free", "pick-up", "step",
    "weary", "warning", "surprise", "struggle",
    "dice", "die", "six", "round", "click", "focus", "refuse", "victory", "defeat",
)  # fmt: skip
MUSIC = ("title", "battle")

# Copies of an effect closer than this are heard as one, only louder.
_REPEAT_SECONDS = 0.04
_FADE_IN_MS = 600
_CHANNELS = 16
_STDERR = 2


class Sound:
    def __init__(self) -> None:
        self._open = _open_mixer()
        self._loaded: dict[str, pygame.mixer.Sound | None] = {}
        self._started: dict[str, float] = {}
        self._effects_volume = self._music_volume = 1.0
        self._tune: str | None = None
        self._playing: str | None = None
        self._paused = False

    def set_volume(self, effects: float, music: float) -> None:
        """Both run from 0 to 1, and apply to what is already sounding."""
        self._effects_volume = min(1.0, max(0.0, effects))
        self._music_volume = min(1.0, max(0.0, music))
        for effect in filter(None, self._loaded.values()):
            effect.set_volume(self._effects_volume)
        self._settle_music()

    def play(self, name: str) -> None:
        """Start an effect. A name with none, such as a user's own move, is silent."""
        if not self._open or self._paused or not self._effects_volume or name not in EFFECTS:
            return
        now = monotonic()
        if name in self._started and now - self._started[name] < _REPEAT_SECONDS:
            return
        self._started[name] = now
        if name not in self._loaded:
            self._loaded[name] = _load(name)
        if effect := self._loaded[name]:
            effect.set_volume(self._effects_volume)
            # When every channel is busy, the oldest effect gives way to the newest.
            pygame.mixer.find_channel(force=True).play(effect)

    def music(self, name: str | None) -> None:
        """Loop one of MUSIC, or stop with None. The tune already playing carries on."""
        self._tune = name
        self._settle_music()

    def pause(self, paused: bool) -> None:
        """Stop the music and drop effects, which would be stale by the time they were heard."""
        self._paused = paused
        if self._open and paused:
            pygame.mixer.stop()
        self._settle_music()

    def close(self) -> None:
        if self._open:
            # Quitting frees the channels before it stops the audio thread, so an effect that ended
            # just then would be freed twice.
            pygame.mixer.stop()
            pygame.mixer.quit()
        self._loaded.clear()
        self._open = False

    def _settle_music(self) -> None:
        if not self._open:
            return
        pygame.mixer.music.set_volume(self._music_volume)
        # Music that is not heard is stopped, or the mixer would go on decoding it. It is never
        # paused: pygame's pause and unpause wait for the audio thread while holding the GIL, which
        # that thread needs whenever an effect ends, and the window then freezes for good.
        wanted = self._tune if self._music_volume and not self._paused else None
        if wanted == self._playing:
            return
        self._playing = wanted
        # No fade out: the mixer would block the window until it had ended.
        pygame.mixer.music.stop()
        if wanted in MUSIC:
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(bundled("assets", "sounds", "music", f"{wanted}.wav"))
                pygame.mixer.music.play(loops=-1, fade_ms=_FADE_IN_MS)


def _open_mixer() -> bool:
    try:
        with _muted_stderr():
            pygame.mixer.init(frequency=44100, size=-16, channels=2, buffer=1024)
    except (pygame.error, NotImplementedError):  # the second: a pygame built without its mixer
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    return True


def _load(name: str) -> pygame.mixer.Sound | None:
    """A lost or damaged file is not worth ending a battle for."""
    try:
        return pygame.mixer.Sound(bundled("assets", "sounds", "effects", f"{name}.wav"))
    except (pygame.error, OSError):
        return None


@contextmanager
def _muted_stderr() -> Iterator[None]:
    """ALSA reports a missing device from C, where replacing sys.stderr would not reach it."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed program may have no stderr at all
            kept = os.dup(_STDERR)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, _STDERR)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, _STDERR)
            os.close(nowhere)
        yield
