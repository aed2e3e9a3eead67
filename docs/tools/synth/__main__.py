"""Render every sound, or only those named."""

import argparse

from . import studio
from .signals import RATE


def main() -> None:
    recipes, scores = studio.recipes(), studio.scores()
    known = [*recipes, *scores]
    parser = argparse.ArgumentParser(prog="python -m docs.tools.synth", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    for name in parser.parse_args().names or known:
        if name not in known:
            parser.error(f"no recipe or score is called {name!r}")
        try:
            if name in recipes:
                folder, frames = "effects", studio.render_effect(name, recipes[name])
            else:
                folder, frames = "music", studio.render_music(name, scores[name])
        except (KeyError, TypeError, ValueError) as error:
            parser.exit(1, f"{name}: {error!r}\n")
        studio.write(studio.FOLDER / folder / f"{name}.wav", frames)
        print(f"{name:<12}{len(frames) / RATE:6.2f} s")


if __name__ == "__main__":
    main()
