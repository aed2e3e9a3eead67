from game import Battle, Option, SeededDice, load_level, load_policy, play
from game.lab.batches import load_policies, play_batch
from game.lab.details import details_of
from game.lab.studies import Sim, StudySettings
from tests.support.lab import match


def test_each_count_goes_to_the_policy_that_led_the_fighter():
    with Battle(load_level("mill-race"), SeededDice(1)) as battle:
        play(battle, [load_policy("random"), load_policy("random")])
        details = details_of(battle, a_side=1)
        orcs = {sheet.name for sheet in battle.view.roster(1)}
        standing = len(battle.view.standing(1))
        events = list(battle.events)
    by_orcs = [event for event in events if getattr(event, "fighter", None) in orcs]
    declared = [event for event in by_orcs if event.event == "move"]
    blows = [event for event in by_orcs if event.event == "outcome" and event.kind != "volley"]
    assert set(details.of(0, "fought")) == orcs
    assert details.of(0, "stood").total() == standing
    assert details.of(0, "stance").total() == sum(event.event == "stance" for event in by_orcs)
    assert details.of(0, "answer").total() == sum(event.as_answer for event in declared)
    assert details.of(0, "move").total() == sum(not event.as_answer for event in declared)
    assert details.of(0, "move-worked").total() == sum(each.outcome == "move" for each in blows)
    assert details.of(0, "attacks").total() == details.of(1, "attacked").total() == len(blows)
    assert details.of(0, "hits").total() == details.of(1, "was-hit").total()


def test_a_forbidding_rule_counts_the_decisions_that_it_changed(tmp_path):
    """Only rule 1 changes anything: the choice would else be rule 3's, and is now rule 4's."""
    rules = ['forbid = "forward"', 'forbid = "open"', 'choose = "forward"', 'choose = "defensive"']
    path = tmp_path / "timid.toml"
    tables = "".join(f'[[rules]]\ndecision = "stance"\n{rule}\n' for rule in rules)
    path.write_text(f'fallback = "brute"\n{tables}', encoding="utf-8")
    plan = Sim([match(str(path), "brute", "mill-race", (0,))], StudySettings(1, detailed=True)).plan
    [battle] = play_batch(plan, load_policies(plan), range(1)).results
    fired = battle.details.of(0, "rule")
    assert fired["1"] == battle.details.of(0, "stance")["defensive"] > 0
    assert fired["2"] == fired["3"] == 0


def test_tending_and_unused_supplies_are_counted(arrange):
    table = arrange("fate", Ash={"draughts": 3}, Birch={"endurance_now": 0})
    table.until("action")
    table.battle.choose(Option("tend", "Birch"))
    (event,) = (each for each in table.battle.events if each.event == "tend")
    details = details_of(table.battle, a_side=0)
    assert details.of(0, "tended") == {"fallen": 1}
    assert details.of(0, "restored") == {"fallen": event.gain}
    assert (details.of(0, "unused")["draughts"], details.of(1, "tended")) == (2, {})
