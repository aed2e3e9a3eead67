import errno
import os

from game.storage.writing import set_aside, write_atomically
from tests.support.files import refusal


def test_a_file_is_written_as_utf_8_in_a_folder_made_for_it(tmp_path):
    path = tmp_path / "saves" / "battle.json"
    write_atomically(path, "blé\n")
    assert path.read_bytes() == "blé\n".encode()
    assert list(path.parent.iterdir()) == [path]


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    path = tmp_path / "battle.json"
    write_atomically(path, "old")
    monkeypatch.setattr(os, "fsync", full)
    assert "cannot be written (No space left)" in refusal(write_atomically, path, "new")[0]
    assert path.read_text(encoding="utf-8") == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_folder_is_not_replaced(tmp_path):
    assert "cannot be written" in refusal(write_atomically, tmp_path, "new")[0]


def test_a_file_set_aside_never_overwrites_an_earlier_one(tmp_path):
    path, kept = tmp_path / "battle.json", []
    for text in ("first", "second"):
        write_atomically(path, text)
        kept.append(set_aside(path))
    assert [each.read_text(encoding="utf-8") for each in kept] == ["first", "second"]
    assert set_aside(path) is None
