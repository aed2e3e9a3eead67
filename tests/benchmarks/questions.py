"""Prints the answers that docs/lab.md quotes. Further options, such as -n, go to each command.

python tests/benchmarks/questions.py [OPTIONS]
"""

import subprocess
import sys

QUESTIONS = {
    "Is millet better thrown, or kept as an answer?": "millet-thrown millet-kept",
    "When is knockback worth it?": "knockback-never knockback-to-stay-up knockback-always",
    "Is a spear worth more than a shield?": (
        "tactician --set Barley.weapon=boar-spear --set Barley.favourite=boar-spear"
        " --set Barley.skills.spear=3 --set Barley.shield=0"
    ),
}

if __name__ == "__main__":
    for question, variants in QUESTIONS.items():
        words = ["compare", "mill-race", *variants.split(), "-n", "500", *sys.argv[1:]]
        print(f"\n{question}\n$ millet {' '.join(words)}", flush=True)
        subprocess.run([sys.executable, "-m", "game", *words], check=True)
