import cmath
import math
import os
import struct
import subprocess
import sys
import wave
from itertools import pairwise
from random import Random

import pygame
import pytest

from docs.tools.synth import studio
from docs.tools.synth.layers import frequency
from docs.tools.synth.scores import loop_length, read_notes
from docs.tools.synth.signals import RATE
from docs.tools.synth.voices import Tone, sound
from game.storage.folders import bundled
from game.ui.sound import EFFECTS, MUSIC, Sound
from game.ui.sound import player as module

SOUNDS = bundled("assets", "sounds")
FILES = {name: SOUNDS / "effects" / f"{name}.wav" for name in EFFECTS}
FILES |= {name: SOUNDS / "music" / f"{name}.wav" for name in MUSIC}


def frames(name):
    with wave.open(str(FILES[name])) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return struct.unpack(f"={file.getnframes()}h", file.readframes(file.getnframes()))


@pytest.fixture
def player():
    opened = Sound()
    yield opened
    opened.close()


@pytest.fixture
def started(monkeypatch):
    """The effects that reach the mixer, which would itself forget them as they end."""
    effects = []

    class Channel:
        def play(self, effect):
            effects.append(effect)

    monkeypatch.setattr(pygame.mixer, "find_channel", lambda force: Channel())
    return effects


def test_every_name_has_a_source_and_a_file_and_nothing_is_left_over():
    assert sorted(studio.recipes()) == sorted(EFFECTS)
    assert sorted(studio.scores()) == sorted(MUSIC)
    assert set(SOUNDS.rglob("*.wav")) == set(FILES.values())


def test_the_files_all_differ_and_fit_in_six_megabytes():
    contents = {path.read_bytes() for path in FILES.values()}
    assert len(contents) == len(FILES)
    assert sum(map(len, contents)) < 6_000_000


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_audible_unclipped_and_centred(name):
    samples = frames(name)
    assert 1000 < max(map(abs, samples)) < 30000
    assert abs(sum(samples) / len(samples)) < 33


def test_effects_start_and_end_in_silence():
    assert {frames(name)[end] for name in EFFECTS for end in (0, -1)} == {0}


@pytest.mark.parametrize("name", MUSIC)
def test_a_tune_lasts_as_its_score_says_and_loops_without_a_jump(name):
    samples = frames(name)
    assert len(samples) == loop_length(studio.scores()[name])
    nearby = [abs(b - a) for edge in (samples[-200:], samples[:200]) for a, b in pairwise(edge)]
    assert abs(samples[0] - samples[-1]) <= max(nearby)


@pytest.mark.parametrize("name", ["click", "hit", "parry", "shoot", "grapple", "stun", "dice"])
def test_a_recipe_renders_to_the_committed_file(name):
    rendered = studio.render_effect(name, studio.recipes()[name])
    assert max(abs(new - old) for new, old in zip(rendered, frames(name), strict=True)) <= 1


@pytest.mark.parametrize("voice", ["pluck", "pipe", "bow", "horn"])
@pytest.mark.parametrize(("note", "hz"), [("A2", 110), ("Eb4", 311.13), ("F#5", 739.99)])
def test_an_instrument_is_in_tune_within_three_cents(voice, note, hz):
    signal = sound(
        voice, Tone(hz=(frequency(note),), seconds=0.5, attack=0.2, release=0.2), Random(0)
    )

    def strength(cents):
        turn = 1j * math.tau * hz * 2 ** (cents / 1200) / RATE
        return abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(signal)))

    assert max([-100, -30, -6, 0, 6, 30, 100], key=strength) == 0


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="lasts 5 steps, not 6"):
        list(read_notes("D4:6 | D4:2 -:3", bars=2, steps_in_bar=6))


def test_an_effect_is_not_stacked_on_itself_within_forty_milliseconds(player, started, monkeypatch):
    counts = []
    for now, name in [(0, "hit"), (0.03, "hit"), (0.03, "parry"), (0.05, "hit")]:
        monkeypatch.setattr(module, "monotonic", lambda now=now: now)
        player.play(name)
        counts.append(len(started))
    assert counts == [1, 1, 2, 3]


def test_every_effect_loads(player, started):
    for name in EFFECTS:
        player.play(name)
    assert len(started) == len(EFFECTS)


def test_volume_reaches_effects_old_and_new_and_the_music(player, started):
    player.play("hit")
    player.set_volume(0.5, 0.25)
    player.play("parry")
    player.music("title")
    assert [effect.get_volume() for effect in started] == [0.5, 0.5]
    assert pygame.mixer.music.get_volume() == 0.25


def test_the_tune_already_playing_is_not_restarted(player, monkeypatch):
    loaded, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (loaded.append(path), load(path)))
    for name in ("title", "title", "battle"):
        player.music(name)
    assert loaded == [FILES["title"], FILES["battle"]]
    assert pygame.mixer.music.get_busy()
    player.music(None)
    assert not pygame.mixer.music.get_busy()


def test_nothing_sounds_while_paused_and_then_the_music_goes_on(player, started):
    player.pause(True)
    player.music("battle")
    player.play("hit")
    assert not started
    assert not pygame.mixer.music.get_busy()
    player.pause(False)
    assert pygame.mixer.music.get_busy()


def test_music_is_silenced_without_the_calls_that_can_deadlock(player, monkeypatch):
    for call in ("pause", "unpause"):
        monkeypatch.delattr(pygame.mixer.music, call)
    player.music("title")
    for volume, heard in ((0, False), (0.5, True)):
        player.set_volume(1, volume)
        assert pygame.mixer.music.get_busy() == heard


def test_no_effect_is_still_playing_when_the_mixer_is_shut(player, monkeypatch):
    busy, shut = [], pygame.mixer.quit
    monkeypatch.setattr(
        pygame.mixer, "quit", lambda: (busy.append(pygame.mixer.get_busy()), shut())
    )
    player.play("victory")
    player.close()
    assert busy == [False]


def test_unknown_names_and_lost_files_are_silent(player, started, monkeypatch, tmp_path):
    player.play("a-move-of-my-own")
    monkeypatch.setattr(module, "bundled", tmp_path.joinpath)
    player.play("hit")
    player.music("title")
    assert not started
    assert not pygame.mixer.music.get_busy()


WITHOUT_A_DEVICE = """
import sys, pygame
from game.ui.sound import Sound
sound = Sound()
assert pygame.mixer.get_init() is None
sound.set_volume(1, 1); sound.play("hit"); sound.music("title"); sound.pause(True); sound.close()
sys.stderr.write("stderr still works")
"""


@pytest.mark.parametrize("driver", ["alsa", "no-such-driver"])
def test_no_device_means_silence_even_on_stderr(driver):
    missing = {"SDL_AUDIODRIVER": driver, "AUDIODEV": "no-such-device"}
    run = subprocess.run(
        [sys.executable, "-c", WITHOUT_A_DEVICE],
        env=os.environ | missing,
        capture_output=True,
        encoding="utf-8",
    )
    assert (run.returncode, run.stderr) == (0, "stderr still works")
