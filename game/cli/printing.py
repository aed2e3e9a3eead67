"""`millet aid` and `millet sheets`: pages to print for the table."""

from collections.abc import Sequence
from pathlib import Path

from game.cli import console, parameters
from game.cli.options import open_level, refusal, user_language
from game.cli.outputs import check_outputs, output_path
from game.cli.parameters import argument, option
from game.storage.writing import write_atomically

_html = option("--html", metavar="FILE", help="print-help-html")


@argument("rules", "fate|brawl|skirmish", "print-help-rules", required=False)
@_html
@option("--level", metavar="LEVEL", default="mill-race", help="rulebook-help-level")
@parameters.changes
def aid(rules: str | None, html: str | None, level: str, changes: Sequence[str]) -> None:
    from game.text.rule_aid import rule_aid

    table = open_level(level, rules, changes).rule_table
    _write(html, table.rules, level, rule_aid(table, user_language()))


@argument("level", "LEVEL|party", "print-help-source")
@argument("names", "NAME", "print-help-names", nargs=-1)
@_html
@parameters.rules
@parameters.changes
def sheets(
    level: str, names: Sequence[str], html: str | None, rules: str | None, changes: Sequence[str]
) -> None:
    from game.builder.file_type import file_type
    from game.table.party import Party, party_path
    from game.table.party_sheets import party_sheets
    from game.text.fighter_sheets import fighter_sheets
    from game.text.shown_names import fighters_named

    path = party_path() if level == "party" else Path(level)
    if level == "party" or file_type(path) == "party":
        if changes:
            raise refusal("print-no-changes")
        party = Party.own() if level == "party" else Party.read(path)
        _write(html, "party", str(path), party_sheets(party, names, rules, user_language()))
        return
    loaded = open_level(level, rules, changes)
    page = fighter_sheets(loaded, fighters_named(names, loaded), user_language())
    _write(html, "sheets", level, page)


def _write(file: str | None, usual_name: str, level: str, page: str) -> None:
    from game.text.html import usual_path

    file = str(usual_path(usual_name, user_language().code)) if file is None else file
    check_outputs([file], [level])
    write_atomically(output_path(file), page)
    console.out(user_language()("print-written", file=file))
