"""A program written against release 0.1.0, using all that its manual shows and `game` exports.

It must run unchanged on that release and on every later one, so it is never adapted to new code.
Each value is compared with the one in values.json, which `--store` wrote under that release.
"""

import contextlib
import csv
import dataclasses
import io
import json
import os
import re
import shlex
import sys
import tempfile
from importlib.metadata import entry_points
from pathlib import Path

import pygame
from game.battle.record_files import load_record, save_record, verify, verify_file
from game.battle.records import Record

import game
from ai.master import Master
from ai.random_play import RandomPlay
from ai.simple import brute, guardian, trickster
from ai.tactician import Tactician
from game import (
    BadInput,
    Battle,
    BattleClosed,
    Choice,
    Decision,
    Dice,
    IllegalChoice,
    ImpossibleRoll,
    Odds,
    Option,
    Policy,
    PolicyFailed,
    ScriptedDice,
    SeededDice,
    Sheet,
    View,
    load_level,
    load_policy,
    play,
)
from game.cli import main as millet_main
from game.content.recruits import of_kind
from game.text.language import LANGUAGES, language
from game.text.narrator import Narrator
from game.ui.art import dice, face, icons
from game.ui.art.figures import POSES, Look, frames, portrait, weapon_icon
from game.ui.art.grids import sheet
from game.ui.art.places import Backdrop
from game.ui.art.places.valley import Valley
from game.ui.sound import EFFECTS, MUSIC, Sound
from game.world import events
from game.world.rulings import (
    AddFighter,
    Adjust,
    ImpossibleRuling,
    RemoveFighter,
    SetCondition,
    SetFaces,
    SetStat,
)

VALUES = Path(__file__).resolve().with_name("values.json")
STORING = sys.argv[1:] == ["--store"]
RELEASED = {} if STORING else json.loads(VALUES.read_text(encoding="utf-8"))
CHECKED = set()

SHEET = """name side large minion state standing stance shift reaction marks grip failed_struggles
just_stood ruled due endurance max_endurance fatigue weary wounds life max_life
breath max_breath hope handfuls draughts body damage_bonus combat force parry shield armour armed
ranged weapon reach moves answers points health"""
ODDS = "ways tn tn_terms hit move answer wound fall loss life_loss stakes"
VIEW = "round initiative order over winner rounds_left vital"
DECISION = "kind side fighter options barred attack blow roll turnabout"
FINISHER = """
from game import Choice, Decision, View, load_policy

class Finisher:
    fallback = load_policy("brute")

    def choose(self, view: View, decision: Decision) -> Choice:
        attacks = [option for option in decision.options if option.name == "attack"]
        if decision.kind != "action" or not attacks:
            return self.fallback.choose(view, decision)
        falls = {each: view.forecast(decision.fighter, str(each.target)).fall for each in attacks}
        best = max(attacks, key=lambda each: falls[each])
        return Choice(best, f"{float(falls[best]):.0%} to drop {best.target}.", weighed=falls)
"""


def plain(value):
    """The value as JSON holds it, with a fraction as its text."""
    if dataclasses.is_dataclass(value):
        return {each.name: plain(getattr(value, each.name)) for each in dataclasses.fields(value)}
    if hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value if value is None or isinstance(value, int | float) else str(value)


def compare(path, now, then):
    """A later release may add keys, and may change nothing else."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then:
            assert key in now, f"{path}: {key} is gone"
            compare(f"{path}.{key}", now[key], then[key])
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for index, pair in enumerate(zip(now, then, strict=True)):
            compare(f"{path}[{index}]", *pair)
    else:
        assert now == then, f"{path}: {now!r}, but the release gave {then!r}"


def check(name, value):
    assert name not in CHECKED, name
    CHECKED.add(name)
    if STORING:
        RELEASED[name] = plain(value)
    compare(name, plain(value), RELEASED[name])


def numbers_in(french):
    """A translation may be reworded, but keeps its figures and their French commas."""
    return re.findall(r"\d+(?:[,/]\d+)?", french)


def read(thing, names):
    return {name: getattr(thing, name) for name in names.split()}


def stats(fighter):
    """`blinded_through` means something only while the fighter is blinded."""
    return read(fighter, SHEET + " blinded_through" * ("blinded" in fighter.marks))


def raised(kind, function, *args):
    try:
        function(*args)
    except kind as error:
        return error
    raise AssertionError(f"{function.__name__} did not raise {kind.__name__}")


def names_and_events():
    check("exports", dict.fromkeys(game.__all__, True))
    for name, kind in events.EVENTS.items():
        if STORING or f"event {name}" in RELEASED:
            assert getattr(events, kind.__name__) is kind and issubclass(kind, events.Event)
            keys = {each.name: True for each in dataclasses.fields(kind)}
            check(f"event {name}", [kind.__name__, keys, issubclass(kind, events.ROLLS)])
    assert issubclass(events.AttackRolled, events.FateRolled)
    assert {"en", "fr"} <= set(LANGUAGES)


def policies():
    makers = {"random": RandomPlay, "brute": brute, "guardian": guardian, "trickster": trickster}
    makers |= {"tactician": Tactician, "master": Master}
    points = entry_points(group="millet.policies")
    with Battle(level=load_level("guard-and-thief"), dice=SeededDice(seed=1)) as battle:
        while battle.decision.kind != "move":
            battle.choose(battle.decision.options[0])
        for name, make in makers.items():
            assert points[name].load() is make
            choice = make().choose(battle.view, battle.decision)
            assert choice == load_policy(name=name).choose(battle.view, battle.decision)
            assert isinstance(choice, Choice) and choice.option in battle.decision.options

        class Cheat(Policy):
            def choose(self, view, decision):
                return Choice(option=Option(name="fly", target=None), reason="Why not?", weighed=())

        failure = raised(PolicyFailed, play, battle, [Cheat(), Cheat()])
        assert failure.decision == battle.decision and failure.fault.file == __file__
        raised(IllegalChoice, battle.choose, Option("fly"))
    raised(BattleClosed, lambda: battle.view)
    assert len(raised(BadInput, load_policy, "nobody").faults) == 1
    assert len(raised(BadInput, load_level, "nowhere").faults) == 1


def look_at(name, view, decision):
    assert isinstance(view, View) and isinstance(decision, Decision)
    check(f"{name} decision", read(decision, DECISION))
    check(f"{name} view", [read(view, VIEW), view.bonus_dice(side=0), view.random().random()])
    if blow := decision.blow:
        prospects = view.prospect(blow, knockback=True), view.prospect(blow, wound=True)
        chances = view.wound_chance(blow), view.wound_chance(blow, bonus=True)
        check(f"{name} blow", [prospects, chances, view.without_move(blow), blow.loss])
        check(f"{name} target", stats(view.fighters[blow.attack.target]))


def battle_and_record(level, rules):
    players = [load_policy("trickster"), load_policy("random")]
    with Battle(load_level(level, rules), SeededDice(1)) as battle:
        view, seen = battle.view, set()
        while decision := battle.decision:
            if decision.kind not in seen:
                seen.add(decision.kind)
                look_at(f"{rules} {decision.kind}", view, decision)
            choice = players[decision.side].choose(view, decision)
            battle.choose(choice.option, reason=choice.reason, weighed=choice.weighed)
        check(f"{rules} end", [read(view, VIEW), [each.name for each in view.standing(side=0)]])
        check(f"{rules} sheets", [stats(view.roster(side)[0]) for side in (0, 1)])
        check(f"{rules} events", {each.event: each for each in battle.events})
        check(f"{rules} history", [battle.seed, len(battle.choices), battle.rolls[-3:]])
        record = Record.of(battle, players=("trickster", None))
    save_record(record, Path("battle.json"))
    loaded = load_record(Path("battle.json"))
    assert (loaded.events, loaded.rolls, loaded.level) == (record.events, record.rolls, record.cast)
    assert verify(loaded) is None and verify_file(Path("battle.json")) is None
    assert verify(dataclasses.replace(loaded, seed=2)).cause.key
    check(f"{rules} record", read(loaded, "seed players rulings table"))
    assert loaded.revision == record.revision >= 1
    check(f"{rules} choice", read(loaded.choices[-1], "decision fighter option at"))
    told = [Narrator(loaded.cast, language(code)).tell(loaded.events[-1]) for code in ("en", "fr")]
    check(f"{rules} told", [told[0], numbers_in(told[1])])
    with loaded.resume(choices=3) as battle:
        assert battle.decision.fighter == loaded.choices[3].fighter


def forecasts():
    changes = ["Barley.skills.spear=3", "Barley.moves=power,trick,double"]
    with Battle(
        load_level(level="mill-race", rules="skirmish", changes=changes), SeededDice(1)
    ) as b:
        view = b.view
        view.call_roll(view.level)
        assert isinstance(view.fighters["Barley"], Sheet)
        assert view.fighters["Barley"].skill("spear") == 3
        odds = view.forecast(attacker="Barley", target="Gruzh", move="trick", answer="counter")
        assert isinstance(odds, Odds) and odds.mean(lambda result: result.loss) == odds.loss
        assert sum(result.ways for result in odds.results) == odds.ways
        assert Odds(odds.results, odds.stakes, odds.tn_terms).fall == odds.fall
        placed = view.forecast("Barley", "Gruzh", stance="forward", target_stance="defensive")
        volley = view.forecast("Wren", "Snik", volley=True, bonus=True)
        check("odds", [read(each, ODDS) for each in (odds, placed, volley)])
        check("targets", view.targets(attacker="Barley"))
        check("extra", view.fall_with_extra(attacker="Barley", target="Snik", move="double"))
        check("futile", view.futile(move="trick", victim="Gruzh"))
        check("escape", view.escape_chance(held="Barley", holder="Gruzh"))
        check("draught", view.draught_gain(patient="Barley"))
        with view.fork(dice=SeededDice(5)) as fork:
            fork.choose(fork.decision.options[0])
            assert (len(fork.choices), len(b.choices), fork.seed) == (1, 0, None)
        fork = b.fork(dice=SeededDice(1))
        assert (fork.decision, fork.seed) == (b.decision, 1)
        fork.close()


def table_mode():
    class Threes(Dice):
        seed = None

        def roll(self, request, nth):
            return (3,) * len(request.dice)

    with Battle(load_level("guard-and-thief"), ScriptedDice(faces=())) as battle:
        view = battle.view
        odds = view.forecast("Guard", "Queue-Tranchée", "throat", shift=1, target_shift=-1)
        check("brawl odds", read(odds, ODDS))
        battle.rule(Adjust("Guard", "attack", +2))
        battle.rule(SetCondition("Queue-Tranchée", "blinded", True))
        check("ruled sheets", [stats(each) for each in view.fighters.values()])
        while battle.decision:
            battle.choose(battle.decision.options[0])
        check("awaited", [battle.roll_request, battle.awaited, battle.throw(dice=SeededDice(1))])
        raised(ImpossibleRoll, battle.roll, [7])
        battle.roll(faces=battle.throw(Threes()))
        battle.rule(SetFaces((2,)))
        for name in ("Sneak", "Spare"):
            battle.rule(AddFighter(0, of_kind(view.level, "sneak", name)))
        battle.rule(ruling=RemoveFighter("Spare"))
        battle.rule(SetStat("Guard", "breath", 0))
        assert view.winner == 0 and len(battle.rulings) == 7
        assert (len(battle.level.fighters), len(view.level.fighters)) == (2, 4)
        refusal = raised(ImpossibleRuling, battle.rule, RemoveFighter("Sneak"))
        check("refusal", refusal.cause.key)
        record = Record.of(battle)
    assert record.cast.fighters[1].name == "Sneak"
    with record.opening() as battle:
        assert record.ruling_due(battle) == Adjust("Guard", "attack", 2)
        assert record.give_next(battle) and len(battle.rulings) == 1
    with record.resume() as battle:
        assert battle.view.over


def art_and_sound():
    guard = Look("rat", "guard", weapon="needle-sword", shield=True)
    sprite = frames(guard, "idle")[0]
    check("sprite", [list(point) for point in (sprite.feet, sprite.head, sprite.hand)])
    check("poses", {pose: len(frames(guard, pose)) for pose in POSES})
    large = Look("orc", "chieftain", large=True, grit="millet")
    pictures = [portrait(guard), portrait(large), weapon_icon("needle-sword", "sword")]
    pictures += [face.lettering("É", (255, 0, 0), outline=None), face.logo()]
    pictures += [face.lettering("Rat", (255, 0, 0), (0, 0, 0)), icons.icon(min(icons.ICONS))]
    pictures += [dice.fate_die(face=12), dice.tumbling(sides=6, frame=5)]
    pictures += [dice.six_die(face=6, style=style) for style in ("plain", "weary", "bonus", "foe")]
    pictures.append(sheet("places/orc-camp")["pebble"].surface())
    check("pictures", [picture.get_size() for picture in pictures])
    assert face.can_letter("Été") and not face.can_letter("鼠")
    canvas, backdrop = pygame.Surface((400, 150)), Backdrop("granary", (400, 150))
    backdrop.draw(canvas, seconds=1)
    backdrop.draw_front(canvas, seconds=1)
    assert canvas.get_at((200, 100))[:3] != (0, 0, 0)
    assert Valley((550, 224)).draw(0, 0, 0, 3, False).get_size() == (550, 224)
    check("sounds", dict.fromkeys(sorted([*EFFECTS, *MUSIC]), True))
    sound = Sound()
    sound.set_volume(effects=1, music=1)
    sound.play("parry")
    assert pygame.mixer.get_busy()
    sound.music(None)
    sound.pause(True)
    sound.close()


def millet(line, status=0):
    """Runs a command in this process, and returns its standard output."""
    out, errors = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8") for _ in range(2))
    sys.argv = ["millet", *shlex.split(line)]
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(errors):
        code = raised(SystemExit, millet_main).code or 0
    out.seek(0)
    errors.seek(0)
    assert code == status, f"millet {line}: status {code}: {errors.read()}"
    return out.read()


def commands():
    duel = "guard-and-thief Guard Queue-Tranchée"
    for line in (
        "roll 2 14 --faces 12,6,3 --weary",
        "--lang fr roll 3 14 --seed 7",
        f"odds {duel} --move throat --answer trick --shift -1 --target-shift 1 --lang fr",
        "odds mill-race Barley Gruzh --stance forward --target-stance defensive --rules fate",
        "odds mill-race Wren Snik --volley --set weapons.knife.damage=4 --set Orcs.handfuls=0",
    ):
        text = numbers_in(millet(line)) if "--lang fr" in line else millet(line)
        check(line, [text, json.loads(millet(f"{line} --json"))])
    run = "run guard-and-thief brute trickster --seed 7"
    check(run, millet(f"{run} --explain --record run.json").splitlines()[-8:])
    lines = millet(f"{run} --json").splitlines()
    check("run --json", [len(lines), json.loads(lines[0]), json.loads(lines[-1])])
    check("verify", millet("replay run.json --verify"))
    stored = json.loads(Path("run.json").read_text(encoding="utf-8"))
    Path("other.json").write_text(json.dumps(stored | {"seed": 8}), encoding="utf-8")
    millet("replay other.json --verify", status=1)
    Path("finisher.py").write_text(FINISHER, encoding="utf-8")
    check("finisher", millet("run guard-and-thief finisher.py:Finisher brute --seed 1")[-300:])
    millet("run nowhere brute brute", status=2)
    listed = json.loads(millet("list --json"))
    check("list", {each["name"]: each["type"] for each in listed})
    for kind, name in (("levels", "mill-race"), ("policies", "master"), ("lessons", "stances")):
        assert name in millet(f"list {kind}")
    for kind in ("level", "tactic", "lesson"):
        millet(f"new {kind}" + " week-1.toml" * (kind == "lesson"))
        check(f"schema {kind}", dict.fromkeys(json.loads(millet(f"schema {kind}"))["properties"]))
    assert "sides" in json.loads(millet("schema"))["properties"]
    check("check", millet("check home/levels/my-level.toml home/tactics/my-tactic.toml run.json"))
    millet("check week-1.toml")
    millet("rules F12 --lang en --markdown rules.md --html rules.html --level mill-race")
    for name in ("rules.md", "rules.html"):
        assert "Knockback" in Path(name).read_text(encoding="utf-8")
    assert millet("--version").startswith("Millet & Steel ")
    assert "tournament" in millet("--help")


def lab():
    # The tactician, on which this example falls back, is free to play better in a later release.
    assert "score" in json.loads(
        millet("sim guard-and-thief millet-kept brute -n 2 --jobs 1 --json")
    )
    for line in (
        "sim guard-and-thief trickster guardian --seed 2 --csv sim.csv",
        "sim guard-and-thief brute random --no-swap --until-sure --margin 5",
        "sim guard-and-thief brute brute --vary moves.trick.as_move=0,3 --rules brawl",
        "compare guard-and-thief brute guardian --side 2 --against trickster",
        "compare guard-and-thief brute --against brute --set Guard.life=3",
        "tournament guard-and-thief brute guardian trickster",
    ):
        check(line, without_times(json.loads(millet(f"{line} -n 2 --jobs 1 --json"))))
    with Path("sim.csv").open(encoding="utf-8", newline="") as file:
        check("csv", list(csv.DictReader(file)))


def without_times(figures):
    """The commands under `notable` go too, since they hold this run's paths."""
    if isinstance(figures, list):
        return [without_times(each) for each in figures]
    if not isinstance(figures, dict):
        return round(figures, 6) if isinstance(figures, float) else figures
    return {
        key: None if key in ("seconds", "notable") else without_times(value)
        for key, value in figures.items()
    }


def flags_only():
    """These would open a window, draw charts or need a cluster. `--help` parses them and stops."""
    level = "mill-race --seed 7 --rules fate --set Barley.hope=5 --lang fr"
    shared = "--report lab.html --csv lab.csv --cluster ADDRESS"
    for line in (
        f"play {level} --side 2 --ai brute",
        f"watch {level} brute guardian",
        f"table {level}",
        "lesson stances",
        "demo",
        "replay run.json",
        f"sim {level} brute brute {shared}",
        f"compare {level} brute guardian --until-sure --margin 5 {shared}",
        f"tournament {level} brute guardian {shared}",
    ):
        assert f"millet {line.split()[0]}" in millet(f"{line} --help")
    millet(f"play {level} --no-such-flag --help", status=2)


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LC_ALL="C.UTF-8")
    os.environ.update(LANGUAGE="en", COLUMNS="100")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["MILLET_HOME"] = str(Path(folder, "home"))
        names_and_events()
        policies()
        battle_and_record("mill-race", "skirmish")
        battle_and_record("guard-and-thief", "brawl")
        forecasts()
        table_mode()
        art_and_sound()
        commands()
        lab()
        flags_only()
    assert not RELEASED.keys() - CHECKED, f"never reached: {RELEASED.keys() - CHECKED}"
    if STORING:
        rows = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in RELEASED.items())
        VALUES.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    print(f"{len(CHECKED)} values agree.")


if __name__ == "__main__":
    main()
