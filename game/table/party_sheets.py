"""The printed sheets of a party's heroes and creatures."""

from collections.abc import Sequence

from game.content.models import Level
from game.content.parsing.faults import Table
from game.content.parsing.spelling import match_name
from game.messages import BadInput, Fault, message
from game.table.party import Party
from game.text.fighter_sheets import sheet_page, sheets_document
from game.text.language import Language

_EVERY_WEAPON = ["options.one_weapon=false"]


def party_sheets(party: Party, names: Sequence[str], rules: str | None, say: Language) -> str:
    """For these members, or else for every hero. Hurts that were carried over are struck out."""
    heroes = party.members("heroes")
    members = party.members("creatures") | heroes
    wanted = [match_name(name, members, "fighter") for name in names] or list(heroes)
    if not wanted:
        raise BadInput(Fault(message("print-no-heroes")))
    pages = []
    for name in wanted:
        member = dict(members[name])
        hope_now = member.pop("hope_now", None)
        level = _alone(party, member, rules, say("table-party-short"))
        pages.append(sheet_page(level, level.fighters[0].name, say, hope_now))
    return sheets_document(say("table-party-short"), pages, say)


def _alone(party: Party, member: Table, rules: str | None, side: str) -> Level:
    """With no rules given, under the fullest that the member has the stats for."""
    try:
        return party.tried([member], rules or "skirmish", side, _EVERY_WEAPON)
    except BadInput:
        if rules:
            raise
        return party.tried([member], "brawl", side, _EVERY_WEAPON)
