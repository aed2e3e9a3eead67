import pytest

from tests.support.table import Table, level


@pytest.fixture
def arrange():
    """Sets a table from a rule set's name and changes, or from a whole level."""
    tables = []

    def arrange(rules, stances=None, shifts=None, **changes):
        chosen = level(rules, **changes) if isinstance(rules, str) else rules
        tables.append(Table(chosen, stances, shifts))
        return tables[-1]

    yield arrange
    for table in tables:
        table.battle.close()


@pytest.fixture(params=["brawl", "skirmish"])
def rules(request):
    """Each rule set that has special moves."""
    return request.param
