"""The manual's links lead somewhere, and its program runs."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def links(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\(([^)#]+)[^)]*\)", prose)
    return [(page.parent / each).resolve() for each in targets if "://" not in each]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    assert [link for link in links(page) if not link.exists()] == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= set(links(PAGES[0]))


def test_the_program_in_the_architecture_plays_a_battle_out(capsys):
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("Ended(winner=")


def test_the_readme_sets_up_with_any_python_that_the_package_accepts():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    least = re.search(r'requires-python = ">=(.*)"', (ROOT / "pyproject.toml").read_text("utf-8"))
    assert f"Python {least[1]} or newer" in readme
    assert set(re.findall(r"^(.*) -m venv", readme, re.MULTILINE)) == {"python3", "py -3"}
