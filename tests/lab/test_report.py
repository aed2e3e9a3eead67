import csv
import json
import re
import shlex
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from game.content.parsing.amounts import read_values
from game.lab.report import report
from game.lab.scheduler import Scheduler
from game.lab.studies import Comparison, Sim, StudySettings, Sweep, Tournament
from game.lab.workers import InProcessRunner
from game.storage.folders import bundled
from tests.support.lab import DUEL, TACTIC, finish, match
from tests.support.words import StrictLanguage, millet

AWKWARD = "=<i>$\\frac$ & 'co' 鼠"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name.endswith(("href", "src"))]

    def handle_data(self, data):
        if data.strip():
            self.texts.append((self.tags[-1], data.strip()))

    def within(self, tag):
        return [text for where, text in self.texts if where == tag]


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """A report and its rows, on a user's own level and tactic with awkward names."""
    folder = tmp_path_factory.mktemp("my lab")
    level = bundled("levels", "mill-race.toml").read_text(encoding="utf-8")
    level = level.replace('"Rats"', json.dumps(AWKWARD, ensure_ascii=False))
    (folder / "my level.toml").write_text(level, encoding="utf-8")
    (folder / "it's mine.toml").write_text(TACTIC, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        millet(
            *("sim", "my level.toml", "it's mine.toml", "random", "-n", 24, "--jobs", 1),
            *("--rules", "fate", "--set", "Queue-Tranchée.endurance = 30", "--lang", "en"),
            *("--report", "r.html", "--csv", "r.csv"),
        )
    with (folder / "r.csv").open(encoding="utf-8", newline="") as file:
        return Page((folder / "r.html").read_text(encoding="utf-8")), list(csv.DictReader(file))


@pytest.mark.skipif(sys.platform == "win32", reason="shlex reads a POSIX shell's quotes")
def test_each_watch_command_shows_the_very_battle_that_was_counted_from_any_folder(written):
    page, rows = written
    assert len(page.within("code")) >= 2
    for command in page.within("code"):
        _, verb, *words = shlex.split(command)
        events = [json.loads(line) for line in millet("run", *words, "--json").stdout.splitlines()]
        key = (words[words.index("--seed") + 1], "2" if words[1] == "random" else "1")
        (row,) = [row for row in rows if (row["seed"], row["a_side"]) == key]
        assert (verb, events[0]["rules"]) == ("watch", "fate")
        assert "Queue-Tranchée.endurance = 30" in words
        assert (events[-1]["winner"] or "") == row["winning_side"].removeprefix("'")
        assert events[-1]["rounds"] == int(row["rounds"])
        assert sum(event["event"] == "outcome" for event in events) == int(row["attacks"])


def test_a_users_names_are_text_in_the_page_and_its_charts_and_never_a_formula(written):
    page, rows = written
    assert "i" not in page.tags
    assert f"leading {AWKWARD}" in page.within("th")
    assert f"leading {AWKWARD}" in page.within("text")
    assert {row["winning_side"] for row in rows} - {""} == {f"'{AWKWARD}", "Orcs"}


def test_the_page_needs_no_other_file(written):
    page, _ = written
    assert page.tags.count("svg") == 2
    assert not {"script", "link", "img"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)


def test_a_rule_that_never_fires_is_listed_with_those_that_do(written):
    texts = [text for _, text in written[0].texts]
    fired, idle = texts.index("1. action: attack"), texts.index("2. move: power")
    assert int(texts[fired + 1].replace(",", "")) > 24
    assert texts[idle + 1 : idle + 3] == ["battle.round > 60", "0"]


def studies():
    terms, first = StudySettings(4, detailed=True), match(sides=(0,))
    changed = first._replace(source=first.source._replace(changes=("Guard.life=9",)))
    yield Sim([match("trickster", "guardian", "mill-race")], terms._replace(margin=0.03))
    yield Sweep([match()._replace(swept=("Guard.life", n)) for n in read_values("1,2")], terms)
    yield Comparison([first, changed], terms)
    yield Tournament([match()], terms)
    yield Sim.across([[match()], [match(level="granary-brawl")]], terms)


def test_every_kind_of_study_has_a_whole_report_in_french():
    for study in studies():
        finish(study, Scheduler(study.plan, InProcessRunner(study.plan)))
        page = Page(report(study, StrictLanguage("fr")))
        assert page.tags.count("svg") > len(study.tallies)
        assert page.within("h2").count("Combattants") == len(study.tallies) + len(study.by_level)


def test_a_study_stopped_before_its_first_seed_still_has_a_page():
    for study in studies():
        assert "nothing to tell" in report(study, StrictLanguage("en"))


def test_both_languages_have_the_same_messages():
    english, french = (
        re.findall(
            r"(?m)^lab-[\w-]+", bundled("assets", "text", code, "lab.ftl").read_text("utf-8")
        )
        for code in ("en", "fr")
    )
    assert english == french


def test_only_a_report_imports_matplotlib():
    script = (
        "import atexit, sys; from game.cli import main;"
        "atexit.register(lambda: print({'matplotlib', 'pygame', 'dask'} & set(sys.modules)));"
        "main()"
    )
    command = [sys.executable, "-c", script, "sim", DUEL, "brute", "random", "-n", "2"]
    assert subprocess.run(command, capture_output=True, check=True).stdout.endswith(b"set()\n")
