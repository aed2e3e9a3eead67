"""Prints every aid and every bundled fighter's sheet with Chromium, and counts the A4 pages.

python -m tests.benchmarks.printing [FOLDER]
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from game.content.levels import level_names, load_level
from game.rules.types import Rules
from game.text.fighter_sheets import fighter_sheets
from game.text.language import LANGUAGES, language
from game.text.rule_aid import rule_aid

_A4 = re.compile(rb"/MediaBox \[0 0 59[45]\.\d+ 84[12]\.\d+\]")


def documents() -> Iterator[tuple[str, str, int]]:
    """Each with its name, and the number of pages that it should take."""
    for say in map(language, LANGUAGES):
        for rules in get_args(Rules):
            for written in ("false", "true"):
                table = load_level("mill-race", rules, [f"as_written={written}"]).rule_table
                yield f"{rules}-{written}-{say.code}", rule_aid(table, say), 1
        for name in level_names():
            level = load_level(name)
            names = [each.name for each in level.fighters]
            yield f"{name}-{say.code}", fighter_sheets(level, names, say), len(names)


def pages(page: Path, profile: str) -> int:
    printed = page.with_suffix(".pdf")
    flags = ["--headless", "--no-sandbox", "--no-pdf-header-footer", f"--user-data-dir={profile}"]
    flags += ["--disable-background-networking", f"--print-to-pdf={printed}"]
    subprocess.run(["chromium", *flags, page.as_uri()], check=True, capture_output=True)
    return len(_A4.findall(printed.read_bytes()))


def main() -> int:
    wrong = 0
    with TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch).absolute()
        for name, text, expected in documents():
            page = folder / f"{name}.html"
            page.write_text(text, encoding="utf-8")
            counted = pages(page, scratch)
            wrong += counted != expected
            print(f"{name}: {counted} of {expected}")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
