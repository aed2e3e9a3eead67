import re

from game.storage.folders import bundled
from game.text.rulebook_layouts import MAKE_DOCS
from tests.support.invariants import RULE_IDS
from tests.support.words import millet, refused


def printed(*args):
    return re.findall(r"^([A-Z]\d+)  ", millet("rules", *args).stdout, re.MULTILINE)


def test_it_prints_every_rule_or_those_asked_for():
    assert printed() == RULE_IDS
    assert printed("m5", "F1") == ["M5", "F1"]
    assert printed("hurry", "delay") == ["B2"]
    assert printed("embuscade", "--lang", "fr")[0] == "F4"


def test_a_word_that_is_nowhere_gets_the_nearest():
    assert "knockback" in refused("rules", "knokback")
    assert "F1" in refused("rules", "F15")


def test_a_level_gives_its_numbers():
    told = millet("rules", "S3", "--level", "guard-and-thief", "--set", "surcharges.forward=41")
    assert "+41" in told.stdout


def test_the_sheet_holds_the_rules_asked_for(tmp_path):
    sheet = tmp_path / "règles.html"
    millet("rules", "B", "--html", sheet, "--lang", "fr")
    page = sheet.read_text(encoding="utf-8")
    assert re.findall('id="(..)"', page) == ["B1", "B2", "B3", "B4", "B5"]
    assert "La Réaction" in page


def test_a_sheet_that_cannot_be_written_is_refused(tmp_path):
    assert tmp_path.name in refused("rules", "--html", tmp_path)


def test_the_rulebook_in_the_docs_is_current(tmp_path):
    *command, path = MAKE_DOCS.split()[1:]
    millet(*command, tmp_path / "fresh.md")
    fresh = (tmp_path / "fresh.md").read_text(encoding="utf-8")
    assert bundled(path).read_text(encoding="utf-8") == fresh, f"run: {MAKE_DOCS}"
