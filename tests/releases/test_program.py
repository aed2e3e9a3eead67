"""A program written against the release still runs, and gets the same values."""

import json
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def test_a_program_written_against_the_release_runs_unchanged():
    done = subprocess.run(
        [sys.executable, HERE / "program.py"],
        env=os.environ | {"PYTHONPATH": str(HERE.parents[1])},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    values = json.loads((HERE / "values.json").read_text(encoding="utf-8"))
    assert done.stdout.endswith(f"{len(values)} values agree.\n")
