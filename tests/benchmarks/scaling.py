"""Does the lab use a second core, and does its memory stay flat?

python tests/benchmarks/scaling.py workers|overhead|memory [LEVEL]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

MILLET = [sys.executable, "-c", "from game.cli import main; main()"]


def start(level, *options):
    command = [*MILLET, "sim", level, "brute", "guardian", "--json", *map(str, options)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def pace(process):
    found = json.loads(process.communicate()[0])
    return found["battles"] / found["seconds"]


def workers(level, battles=1500, trials=3):
    """Needs an idle machine. Two separate commands show the most that its cores give."""
    ratios = []
    for _ in range(trials):
        one, two = (pace(start(level, "-n", battles, "--jobs", jobs)) for jobs in (1, 2))
        apart = sum(map(pace, [start(level, "-n", battles // 2, "--jobs", 1) for _ in range(2)]))
        ratios.append(two / one)
        print(
            f"battles a second: one worker {one:.0f}, two {two:.0f} ({two / one:.2f} times),"
            f" two separate commands {apart:.0f}",
            flush=True,
        )
    print(f"median: {median(ratios):.2f} times")


def processor_time(level, battles, jobs):
    """Of the command and its workers, start-up included. Windows does not report it."""
    before = os.times()
    start(level, "-n", battles, "--jobs", jobs).communicate()
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def overhead(level, battles=3000):
    """What workers add to the work, which a busy machine can measure too."""
    one, two = (processor_time(level, battles, jobs) for jobs in (1, 2))
    print(f"processor seconds: one worker {one:.1f}, two {two:.1f} ({two / one:.2f} times)")


def peaks(process):
    """The most memory that the command, and that any of its workers, held while it ran."""
    parent, own, worker = psutil.Process(process.pid), 0, 0
    while process.poll() is None:
        try:
            own = max(own, parent.memory_info().rss)
            worker = max([worker, *(child.memory_info().rss for child in parent.children())])
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.05)
    return own / 1e6, worker / 1e6


def memory(level):
    for battles in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            files = ["--csv", Path(folder, "rows.csv"), "--report", Path(folder, "report.html")]
            own, worker = peaks(start(level, "-n", battles, "--jobs", 2, *files))
        print(f"{battles} battles: {own:.1f} MB, and {worker:.1f} MB a worker", flush=True)


if __name__ == "__main__":
    measure, level, *_ = *sys.argv[1:], "mill-race"
    {"workers": workers, "overhead": overhead, "memory": memory}[measure](level)
