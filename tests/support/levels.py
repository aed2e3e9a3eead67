"""Random levels from a seed, from a duel to 50 a side, using every key that a rule reads."""

from random import Random

from game.content.levels import level_from
from game.rules.options import RuleOptions
from tests.support.random_effects import with_random_effects

RULE_SETS = ("fate", "brawl", "skirmish")
_SKILLS = ("sword", "spear", "bow", "dagger", "brawling", "initiative", "battle", "awareness")
_MOVES = ("pierce", "power", "stun", "aim-head", "aim-arm", "aim-legs", "grapple", "knockdown")
_MOVES += ("double", "counter", "trick", "throat", "fell")
_TRICKS = ("taunt", "feint", "play-dead", "cut-strap", "low-blow", "gash")
_OPTIONS = RuleOptions._fields
_PLACES = ("mill-race", "granary", "sewer", "wheat-field", "orc-camp")
_CONDITIONS = ("blinded", "prone", "lamed", "disarmed", "held")


def random_level(seed, rules=None, sizes=None, effects=False):
    data = random_level_data(seed, rules, sizes)
    return level_from(with_random_effects(data, Random(seed)) if effects else data)


def random_level_data(seed, rules=None, sizes=None):
    """What the level's TOML would hold. `sizes` is the number of fighters on each side."""
    chance = Random(seed)
    rules = rules or chance.choice(RULE_SETS)
    most = chance.choices((1, 3, 6, 12, 50), weights=(15, 40, 35, 9, 1))[0]
    sizes = sizes or (chance.randint(1, most), chance.randint(1, most))
    roles = chance.sample(("defender", "attacker"), 2)
    level = {
        "name": f"Generated {seed}",
        "rules": rules,
        "opening": chance.choice(("defended", "unclear", "ambush")),
        "ambush_skill": chance.choice(("awareness", "battle", "hunting")),
        "volleys": chance.randint(0, 3),
        "weapons": {f"arm-{number}": _weapon(chance) for number in range(4)},
        "moves": _moves(chance),
        "sides": [_side(chance, *each) for each in zip(("Rat", "Orc"), roles, sizes, strict=True)],
    }
    level |= {"goal": _goal(chance, level["sides"])} if chance.random() < 0.2 else {}
    if chance.random() < 0.5:
        chance.choice(level["sides"])["announces"] = True
    if chance.random() < 0.5:
        level |= {"place_trick": True, "place": chance.choice(_PLACES)}
    for side in level["sides"]:
        for fighter in side["fighters"]:
            if "moves" in fighter:
                fighter["moves"] += chance.sample(_TRICKS, 2)
    return _with_options(chance, level) if chance.random() < 0.4 else level


def _with_options(chance, level):
    """Some rules as written, and sheets as they are published."""
    level["as_written"] = chance.random() < 0.8
    level["options"] = {name: chance.random() < 0.5 for name in chance.sample(_OPTIONS, 2)}
    for side in level["sides"]:
        for fighter in side["fighters"]:
            fighter["weapon"] = [f"arm-{n}" for n in chance.sample(range(4), chance.randint(0, 3))]
            fighter["armour"] = f"{fighter['armour']}d+{chance.randint(0, 2)}"
            fighter["favourite_adds_body"] = "favourite" in fighter and chance.random() < 0.3
    return level


def _goal(chance, sides):
    kind, side = chance.choice(("hold", "protect", "fell")), chance.choice(sides)
    if kind == "hold":
        return {"kind": kind, "side": side["name"], "rounds": chance.randint(1, 8)}
    return {"kind": kind, "fighter": chance.choice(side["fighters"])["name"]}


def _weapon(chance):
    return {
        "skill": chance.choice(_SKILLS[:4]),
        "reach": chance.choice((0, 0, 1, 3)),
        "blunt": chance.random() < 0.3,
        "awkward": chance.sample(_MOVES, chance.randint(0, 2)),
        "damage": chance.randint(1, 9),
        "edge": chance.randint(6, 12),
        "injury": chance.randint(10, 20),
        "life": chance.randint(1, 5),
        "breath": chance.randint(0, 5),
    }


def _moves(chance):
    """Easier holds and falls, so that random play meets them, and a move of the level's own."""
    easy = {"as_move": chance.randint(0, 6), "as_answer": chance.randint(1, 6)}
    own = {
        "combines": chance.sample(_MOVES[:4], chance.randint(0, 2)),
        "as_shot": chance.random() < 0.5,
        "extra_attack": chance.random() < 0.5,
        "conditions": chance.sample(_CONDITIONS, chance.randint(1, 2)),
    }
    return {"grapple": easy, "knockdown": easy, "flourish": easy | own}


def _side(chance, species, role, size):
    return {
        "name": f"{species}s",
        "role": role,
        "stances": chance.random() < 0.8,
        "unprepared": role == "attacker" and chance.random() < 0.2,
        "fighters": [_fighter(chance, species, number + 1) for number in range(size)],
    }


def _fighter(chance, species, number):
    endurance = chance.randint(4, 24)
    fighter = {
        "name": f"{species} {number}",
        "species": species.lower(),
        "gender": chance.choice("mf"),
        "skills": {skill: chance.randint(0, 4) for skill in _SKILLS},
        "endurance": endurance,
        "fatigue": chance.randint(0, endurance + 1),
        "life": chance.randint(3, 12),
        "breath": chance.randint(3, 12),
    }
    for stat, most in {"body": 6, "parry": 5, "force": 4, "combat": 4, "armour": 3}.items():
        fighter[stat] = chance.randint(0, most)
    for stat in ("hope", "shield", "draughts", "handfuls"):
        fighter[stat] = chance.choice((0, 0, 1, 2))
    for flag in ("large", "minion", "wounded"):
        fighter[flag] = chance.random() < 0.12
    for key, share in (("weapon", 0.9), ("ranged", 0.5)):
        if chance.random() < share:
            fighter[key] = fighter["favourite"] = f"arm-{chance.randrange(4)}"
    if chance.random() < 0.3:
        fighter["moves"] = chance.sample(_MOVES, chance.randint(0, 4))
    if chance.random() < 0.15:
        fighter["endurance_now"] = chance.randint(0, endurance)
    return fighter
