import re
import shutil
from pathlib import Path

from game.storage.folders import home
from game.table.party import party_path
from tests.support.words import millet, refused

PARTY = Path(__file__).parents[1] / "fixtures" / "table-files-1" / "party.toml"


def written(name):
    return (home() / "print" / name).read_text(encoding="utf-8")


def test_an_aid_goes_to_the_games_folder_or_to_the_file_given(tmp_path):
    assert "brawl-fr.html" in millet("aid", "brawl", "--lang", "fr").stdout
    millet("aid", "--level", "guard-and-thief", "--html", tmp_path / "a.html", "--lang", "fr")
    assert "Aide de jeu\u00a0: Bagarre" in written("brawl-fr.html")
    assert "Aide de jeu\u00a0: Bagarre" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_the_partys_heroes_are_printed_with_every_weapon_and_their_hurts():
    assert "no heroes yet" in refused("sheets", "party")
    party_path().parent.mkdir(exist_ok=True)
    shutil.copy(PARTY, party_path())
    millet("sheets", "party", "--lang", "fr")
    page = written("party-fr.html")
    assert re.findall("<h1>(.*?)</h1>", page) == ["Éowen", "Pip"]
    assert "<td>Épée longue</td>" in page and "<td>Couteau</td>" in page
    assert re.findall(r'"spent">(\d+)', page) == [*map(str, range(26, 19, -1)), "12", "11", "10"]
    millet("sheets", PARTY, "loup gris")
    assert re.findall("<h1>(.*?)</h1>", written("party-en.html")) == ["Loup gris"]


def test_sheets_are_never_written_over_the_party(tmp_path):
    mine = shutil.copy(PARTY, tmp_path / "mine.toml")
    refused("sheets", mine, "--html", mine)
    assert mine.read_bytes() == PARTY.read_bytes()
