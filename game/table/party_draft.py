"""The party while it is being edited."""

from copy import deepcopy

from game.builder.drafts import Draft
from game.content.parsing.faults import Table
from game.table.party import DEFINITIONS, GROUPS, Party


class PartyDraft(Draft):
    """The party as the builder's forms take it: a side for each group, and either may be empty."""

    @classmethod
    def of(cls, party: Party, rules: str, headings: list[str]) -> "PartyDraft":
        data = deepcopy(party.data)
        sides = [
            {"name": heading, "fighters": data.pop(group)}
            for group, heading in zip(GROUPS, headings, strict=True)
        ]
        return cls(data | {"name": "", "rules": rules, "sides": sides})

    @property
    def party(self) -> Party:
        groups = {group: side["fighters"] for group, side in zip(GROUPS, self.sides, strict=True)}
        return Party({key: self.data[key] for key in DEFINITIONS if key in self.data} | groups)

    def _next_gender(self, side: int) -> str:
        """The default, since the stock name is typed over and its gender would stay behind."""
        return "m"

    def can_remove_fighter(self, side: int, fighter: Table) -> bool:
        return True
