"""A program written against the release still runs, and gets the same values."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import tomli_w

HERE = Path(__file__).resolve().parent
RELEASED_ASSETS = HERE.parent / "fixtures" / "released-assets"


def with_released_numbers(root):
    """Copies today's code beside the released moves and tactics, which are tuned as data."""
    for folder in ("game", "ai", "assets", "levels"):
        shutil.copytree(HERE.parents[1] / folder, root / folder)
    shutil.copytree(RELEASED_ASSETS / "tactics", root / "assets" / "tactics", dirs_exist_ok=True)
    path = root / "assets" / "moves.toml"
    today, released = (
        tomllib.loads(each.read_text(encoding="utf-8"))
        for each in (path, RELEASED_ASSETS / "moves.toml")
    )
    today["moves"] |= released["moves"]
    path.write_text(tomli_w.dumps(today), encoding="utf-8")
    return root


def test_a_program_written_against_the_release_runs_unchanged(tmp_path):
    done = subprocess.run(
        [sys.executable, HERE / "program.py"],
        env=os.environ | {"PYTHONPATH": str(with_released_numbers(tmp_path))},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    values = json.loads((HERE / "values.json").read_text(encoding="utf-8"))
    assert done.stdout.endswith(f"{len(values)} values agree.\n")
