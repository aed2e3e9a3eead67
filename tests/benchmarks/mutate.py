"""Breaks each clause of the rules in a copy of the tree, and expects that rule's tests to fail.

python -m tests.benchmarks.mutate [RULE...]
"""

import io
import os
import shutil
import sys
import tempfile
import tomllib
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[2]
PARTS = ("game", "ai", "assets", "levels", "tests")
# Code that no longer imports gives another status, and proves nothing.
VERDICTS = {pytest.ExitCode.TESTS_FAILED: "caught", pytest.ExitCode.OK: "SURVIVED"}


class Mutation(NamedTuple):
    file: str
    rule: str
    clause: str
    old: str
    new: str


def mutations():
    listed = tomllib.loads(Path(__file__).with_name("mutations.toml").read_text(encoding="utf-8"))
    return [
        Mutation(file, rule, *each)
        for file, rules in listed.items()
        for rule, clauses in rules.items()
        for each in clauses
    ]


def run_tests(tree, rule=None):
    """A rule's tests are those with its id in their name."""
    mark = f"_{rule.lower()}_" if rule else "test_"
    files = sorted(tree.glob("tests/systems/**/test_*.py"))
    chosen = [str(file) for file in files if mark in file.read_text(encoding="utf-8")]
    # Forgetting the project's modules is several times quicker than starting Python afresh.
    for name in [name for name in sys.modules if name.partition(".")[0] in (*PARTS, "esper")]:
        del sys.modules[name]
    with redirect_stdout(io.StringIO()):
        return pytest.main(["-x", "--assert=plain", "--tb=no", "-k", mark, *chosen])


def rewrite(path, text):
    path.write_text(text, encoding="utf-8")
    # Python would trust its bytecode for a file of the same size from the same second.
    for cached in path.parent.glob(f"__pycache__/{path.stem}.*"):
        cached.unlink()


def verdict(tree, mutation):
    path = tree / mutation.file
    source = path.read_text(encoding="utf-8")
    if source.count(mutation.old) != 1:
        return "STALE"
    rewrite(path, source.replace(mutation.old, mutation.new))
    try:
        return VERDICTS.get(run_tests(tree, mutation.rule), "BROKEN")
    finally:
        rewrite(path, source)


def main(rules):
    chosen = [each for each in mutations() if not rules or each.rule in rules]
    caught = 0
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.dont_write_bytecode = False
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder)
        for part in PARTS:
            shutil.copytree(ROOT / part, tree / part, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", tree)
        if run_tests(tree):
            sys.exit("The tests fail before any mutation.")
        for mutation in chosen:
            found = verdict(tree, mutation)
            caught += found == "caught"
            print(f"{found:9}{mutation.rule:4}{mutation.clause} ({mutation.file})", flush=True)
        if run_tests(tree):
            sys.exit("The tests fail with every mutation undone, so the verdicts prove nothing.")
    print(f"{caught} of {len(chosen)} caught")
    return 0 if chosen and caught == len(chosen) else 1


if __name__ == "__main__":
    sys.exit(main([rule.upper() for rule in sys.argv[1:]]))
