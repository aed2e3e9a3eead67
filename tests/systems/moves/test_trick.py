import pytest


def test_m4_m5_a_trick_blinds_until_the_end_of_the_next_round(arrange, rules):
    table = arrange(rules)
    table.attack("Ash", "Grub", by=3, move="trick")
    table.until_round(2)
    table.until("action", "Hob")
    assert table["Grub"].marks == ("blinded",)
    table.choose("action", "Hob", "pass")
    assert table["Grub"].marks == ()


def test_m5_a_second_trick_renews_the_blindness(arrange, rules):
    table = arrange(rules)
    for _ in range(2):
        table.attack("Ash", "Grub", by=3, move="trick")
    table.until_round(3)
    assert table["Grub"].marks == ("blinded",)
    table.until_round(4)
    assert table["Grub"].marks == ()


@pytest.mark.parametrize("margin", [-3, -1, 0, 3])
def test_m4_a_declared_trick_spends_a_handful_working_or_not(arrange, rules, margin):
    table = arrange(rules)
    table.attack("Ash", "Grub", by=margin, move="trick", answer="trick")
    assert (table["Ash"].handfuls, table["Grub"].handfuls) == (1, 1)
    blind = [name for name in ("Ash", "Grub") if "blinded" in table[name].marks]
    assert blind == {-3: ["Ash"], 3: ["Grub"]}.get(margin, [])


def test_m4_there_is_no_trick_without_a_handful(arrange, rules):
    table = arrange(rules, Ash={"handfuls": 0}, Grub={"handfuls": 0})
    table.attack("Ash", "Grub", by=-1)
    assert "trick" not in table.offers("move") + table.offers("answer")
