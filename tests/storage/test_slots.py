import errno
import os
import threading
from pathlib import Path

import pytest

from game.content.parsing.reading import read_text
from game.messages import BadInput, Fault, message
from game.storage import writing
from game.storage.slots import SaveSlot
from game.storage.write_queue import WriteQueue


@pytest.fixture
def slot(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "RETRY_PAUSES", (0, 0))
    slot = SaveSlot(tmp_path / "save.json")
    slot.save("old")
    return slot


def refuse_renames(monkeypatch, refused):
    """Counts from 0. A save makes three: to the draft, to the previous copy, and into place."""
    replace, calls = Path.replace, []

    def held_open(source, target):
        calls.append(source)
        if len(calls) - 1 in refused:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held_open)


@pytest.mark.parametrize("rename", range(3))
def test_a_rename_that_is_refused_once_is_tried_again(slot, monkeypatch, rename):
    refuse_renames(monkeypatch, [rename])
    assert slot.save("new") is None
    files = {path.name: read_text(path) for path in slot.path.parent.iterdir()}
    assert files == {"save.json": "new", "save.previous.json": "old"}


@pytest.mark.parametrize("rename", [1, 2])
def test_a_whole_copy_that_never_got_its_name_is_loaded_and_cleared(slot, monkeypatch, rename):
    refuse_renames(monkeypatch, range(rename, 99))
    slot.save("new")
    assert slot.load(read_text) == ("new", [])
    slot.clear()
    assert list(slot.path.parent.iterdir()) == []


def test_a_save_that_is_refused_throughout_is_told_and_leaves_the_old_one(slot, monkeypatch):
    refuse_renames(monkeypatch, range(99))
    assert slot.save("new").cause.args == {"detail": "Access is denied"}
    assert slot.load(read_text) == ("old", [])


def test_a_write_outlives_another_game_s_clearing_of_temporary_files(slot, monkeypatch):
    def another_game_starts(_):
        monkeypatch.setattr(os, "fsync", lambda _: None)
        writing.remove_temporary_files(slot.path.parent)

    monkeypatch.setattr(os, "fsync", another_game_starts)
    assert slot.save("new") is None
    assert read_text(slot.path) == "new"


def test_writes_run_in_order_and_their_troubles_are_collected():
    queue, disk, done = WriteQueue(), threading.Event(), []
    returned, raised = Fault(message("returned")), Fault(message("raised"))

    def refuse():
        raise BadInput(raised)

    queue.submit(lambda: done.append(disk.wait(30)))
    for write in (lambda: returned, refuse, lambda: done.append("last")):
        queue.submit(write)
    assert queue.collect() == [] and queue.busy
    disk.set()
    queue.close()
    assert done == [True, "last"]
    assert queue.collect() == [returned, raised] and not queue.busy
