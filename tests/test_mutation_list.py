from tests.benchmarks.mutate import ROOT, mutations
from tests.support.invariants import RULE_IDS


def test_every_rule_has_a_mutation():
    assert {mutation.rule for mutation in mutations()} == set(RULE_IDS)


def test_every_mutation_still_finds_its_code():
    stale = [
        mutation
        for mutation in mutations()
        if (ROOT / mutation.file).read_text(encoding="utf-8").count(mutation.old) != 1
    ]
    assert stale == []
