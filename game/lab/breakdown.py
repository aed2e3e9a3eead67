"""A report's tables for one match: stances, moves, tricks, tending, fighters and tactic rules."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.parsing.reading import read_toml
from game.content.parsing.validation import validated
from game.lab.formatting import ReportCell, ReportTable, StudyFormatter
from game.lab.plans import policy_file
from game.lab.studies import Study
from game.lab.tallies import Tally
from game.messages import BadInput
from game.policies.tactics.models import RuleEntry, TacticEntry
from game.policies.tactics.parameters import split_settings
from game.rules.stances import STANCES
from game.storage.folders import bundled
from game.text.level_language import move_with_aliases


def breakdown(say: StudyFormatter, tally: Tally) -> dict[str, list[ReportTable]]:
    """By topic, a table for each policy that has anything to show."""
    topics: dict[str, Callable[[StudyFormatter, Tally, int], Grid]] = {
        "stances": _stances,
        "moves": partial(_moves, tricks=False),
        "tricks": _tricks,
        "tending": _tending,
        "fighters": _fighters,
        "rules": _rules,
    }
    found = {}
    for topic, tabulate in topics.items():
        tables = [
            ReportTable(name, *tabulate(say, tally, policy))
            for policy, name in enumerate(say.rivals(tally.match))
        ]
        found[topic] = [table for table in tables if table.rows]
    return {topic: tables for topic, tables in found.items() if tables}


Grid = tuple[list[str], list[list[ReportCell]]]


def _stances(say: StudyFormatter, tally: Tally, policy: int) -> Grid:
    taken, attacks, hits, attacked, was_hit = (
        tally.details.of(policy, what)
        for what in ("stance", "attacks", "hits", "attacked", "was-hit")
    )
    rows = [
        [
            ReportCell(say.language.word("stance", stance)),
            say.rate(taken[stance], taken.total()),
            say.rate(hits[stance], attacks[stance]),
            say.rate(was_hit[stance], attacked[stance]),
        ]
        for stance in (STANCES if taken else ())
    ]
    return say.columns("stance", "taken", "hits", "is-hit"), rows


def _moves(say: StudyFormatter, tally: Tally, policy: int, tricks: bool) -> Grid:
    details = tally.details
    moves = [move for level in say.study.plan.levels for move in level.rule_table.moves.values()]
    trick_names = {move.name for move in moves if move.trick or move.spends_handful}
    uses = {use: details.of(policy, use) for use in ("move", "answer")}
    most = max((n for declared in uses.values() for n in declared.values()), default=0)
    rows = []
    for use, declared in uses.items():
        worked = details.of(policy, f"{use}-worked")
        for move, n in declared.most_common():
            if (move in trick_names) != tricks:
                continue
            name = ReportCell(
                move_with_aliases(move, say.language), note=say("as-answer") * (use == "answer")
            )
            often = ReportCell(say.count(n)), _per_battle(say, n, tally.battles, most)
            rows.append([name, *often, say.rate(worked[move], n)])
    return say.columns("move", "declared", "a-battle", "works"), rows


def _tricks(say: StudyFormatter, tally: Tally, policy: int) -> Grid:
    columns, rows = _moves(say, tally, policy, tricks=True)
    return columns, rows + _unused(say, tally, policy, "handfuls")


def _tending(say: StudyFormatter, tally: Tally, policy: int) -> Grid:
    tended, restored = (tally.details.of(policy, what) for what in ("tended", "restored"))
    rows = [
        [
            ReportCell(say(f"tended-{patient}")),
            ReportCell(say.count(n)),
            _per_battle(say, n, tally.battles, max(tended.values())),
            ReportCell(say.language.decimal(restored[patient] / n)),
        ]
        for patient, n in tended.most_common()
    ]
    columns = say.columns("patient", "draughts", "a-battle", "restored")
    return columns, rows + _unused(say, tally, policy, "draughts")


def _unused(say: StudyFormatter, tally: Tally, policy: int, supply: str) -> list[list[ReportCell]]:
    """A last row for what was left at the end, if anything was."""
    n = tally.details.of(policy, "unused")[supply]
    cells = say(f"unused-{supply}"), say.count(n), _per_battle(say, n, tally.battles, 0).text, "–"
    return [list(map(ReportCell, cells))] if n else []


def _fighters(say: StudyFormatter, tally: Tally, policy: int) -> Grid:
    details = tally.details
    fought, stood = details.of(policy, "fought"), details.of(policy, "stood")
    most = max(max(each.damage_dealt, each.damage_taken) for each in details.fighters.values())
    sides = {
        fighter.name: side
        for side in (0, 1)
        for level in say.study.plan.levels
        for fighter in level.sides[side].fighters
    }
    rows = []
    for name in (name for name in sides if name in fought):
        done, battles = details.fighters[policy, name], fought[name]
        rows.append(
            [
                ReportCell(say.language.name(name), note=say.side(sides[name])),
                _per_battle(say, done.damage_dealt, battles, most),
                _per_battle(say, done.damage_taken, battles, most),
                say.rate(done.hits, done.attacks),
                say.rate(stood[name], battles),
            ]
        )
    return say.columns("fighter", "dealt", "suffered", "hits", "stands"), rows


def _rules(say: StudyFormatter, tally: Tally, policy: int) -> Grid:
    """How often each of a tactic's rules fired, including those that never did."""
    fired = tally.details.of(policy, "rule")
    written = _written_rules((tally.match.a, tally.match.b)[policy])
    labels = {str(number): _label(number, rule) for number, rule in enumerate(written, 1)}
    labels |= {number: ReportCell(number) for number in sorted(fired) if number not in labels}
    most = max(fired.values(), default=0)
    rows = [
        [
            label,
            ReportCell(say.count(fired[number])),
            _per_battle(say, fired[number], tally.battles, most),
        ]
        for number, label in labels.items()
    ]
    return say.columns("rule", "fired", "a-battle"), rows


def idle_rules(study: Study) -> dict[str, list[str]]:
    """For each of the user's tactics, the numbers of the rules that never made a choice."""
    fired: dict[str, set[str]] = {name: set() for name in study.plan.policies}
    for tally in study.tallies:
        for policy, name in enumerate((tally.match.a, tally.match.b)):
            fired[name] |= set(tally.details.of(policy, "rule"))
    idle = {
        name: [
            str(number)
            for number, rule in enumerate(_written_rules(name), 1)
            # One that forbids is counted only for a report.
            if rule.choose and str(number) not in fired[name]
        ]
        for name in filter(policy_file, fired)
    }
    return {name: numbers for name, numbers in idle.items() if numbers}


def _label(number: int, rule: RuleEntry) -> ReportCell:
    options = ", ".join(rule.choose or (f"≠ {name}" for name in rule.forbid))
    return ReportCell(f"{number}. {rule.decision}: {options}", note=" · ".join(rule.when))


def _written_rules(policy: str) -> tuple[RuleEntry, ...]:
    file = policy_file(policy)
    tactics = {path.stem: path for path in bundled("assets", "tactics").rglob("*.toml")}
    path = Path(file[0]) if file else tactics.get(split_settings(policy)[0].casefold())
    if path is None or path.suffix.lower() != ".toml":
        return ()
    try:
        return validated(TacticEntry, read_toml(path), str(path)).rules
    except BadInput:
        # It was moved or edited during the run. Its rules still have their numbers.
        return ()


def _per_battle(say: StudyFormatter, count: int, battles: int, most: int) -> ReportCell:
    mean = count / battles
    return ReportCell(
        say.language.decimal(mean, 2 if 0 < mean < 1 else 1), count / most if most else 0
    )
