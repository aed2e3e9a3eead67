import pytest

from game.content.parsing.reading import MEGABYTE, read_text, read_toml
from game.storage.folders import bundled
from tests.support.files import refusal

TEXT = 'name = "Cœur d’épi"\nbriefing = """\none\ntwo"""\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "level.toml"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_editors_file_reads_the_same(path, encoding, line_end):
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_toml(path) == {"name": "Cœur d’épi", "briefing": "one\ntwo"}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        pytest.param(b"#" * (MEGABYTE + 1), "over the limit of 1 MB", id="large"),
        pytest.param(b"a = " + b"[" * 30 + b"]" * 30, "deeper than the limit", id="deep"),
        pytest.param(b"a = " + b"[" * 100_000, "deeper than the limit", id="bottomless"),
        pytest.param(b"a." * 400_000 + b"a = 1", "deeper than the limit", id="endless key"),
        pytest.param(b"a = " + b"9" * 5000, "limit of 999", id="endless number"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"a = 1\nb = knife", "line 2, column 5: not a TOML value (text goes in straight quotes"),
        (b"a = 1\na = 2", "already defined: a = 2"),
        (b"a b = 1", "a key with spaces or accents goes in straight quotes): a b = 1"),
        (b'a = "knife\nb = 1', "a quote, a bracket or a comma is missing"),
        (b"a = [1", "line 1"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(path, content, words):
    path.write_bytes(content)
    (fault,) = refusal(read_toml, path)
    assert fault.startswith(str(path))
    assert words in fault


@pytest.mark.parametrize("name", ["Cœur", "à", "ÉPÉE ", "Ærø", "ÉÉÉ", "coding: cp1252 é"])
def test_utf_8_is_never_taken_for_another_encoding(path, name):
    for level in bundled("levels").glob("*.toml"):
        plain = level.read_text(encoding="utf-8").encode("ascii", "ignore").decode()
        text = plain.replace('name = "', f'name = "{name}', 1)
        path.write_bytes(text.encode())
        assert read_text(path) == text


def test_no_break_spaces_from_a_web_page_are_spaces(path):
    path.write_text("\u00a0volleys\u00a0=\u00a02", encoding="utf-8")
    assert read_toml(path) == {"volleys": 2}


def test_a_file_of_exactly_the_limit_is_read(path):
    path.write_bytes(b"a = 1 ".ljust(MEGABYTE, b"#"))
    assert read_toml(path) == {"a": 1}


def test_a_folder_is_not_a_file(tmp_path):
    assert "is a folder" in refusal(read_toml, tmp_path)[0]
