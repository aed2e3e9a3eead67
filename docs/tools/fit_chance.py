"""Fits the coach's estimate of who will win, and writes assets/chance.toml.

    python -m docs.tools.fit_chance FOLDER [--levels N] [--battles N] [--jobs N]

Tacticians play a few battles on each of many generated levels. FOLDER keeps them, so a second run
plays only what is missing. Give an empty one once the tactician or the rules have changed.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from docs.tools.fitting.chance_model import SeenBattle, fitted_tables, seen_battles
from docs.tools.fitting.played import played
from docs.tools.fitting.varied_levels import varied_level
from game.coach.chance import MODEL_FILE

HEADER = """\
# Written by docs/tools/fit_chance.py. game/coach/features.py says what each input is.
# An input has a flat weight, then one that is multiplied by the fight's scale.
"""


def _seen(folder: Path, battles: int, number: int) -> list[SeenBattle]:
    return seen_battles(played(folder, str(number), partial(varied_level, number), battles))


def write_model(tables: dict[str, Any]) -> None:
    """By hand, since tomli_w would give each number a line."""
    lines = [HEADER, f"doubt = {tables['doubt']}"]
    for name, table in tables["weights"].items():
        lines += [f"\n[weights.{name}]", *(f"{key} = {pair}" for key, pair in table.items())]
    MODEL_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--levels", type=int, default=5500)
    parser.add_argument("--battles", type=int, default=3, help="on each level, at least 2")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.jobs) as pool:
        seen = partial(_seen, asked.folder, asked.battles)
        levels = list(pool.map(seen, range(asked.levels), chunksize=20))
    write_model(fitted_tables(levels))


if __name__ == "__main__":
    main()
