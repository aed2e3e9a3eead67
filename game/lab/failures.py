"""A battle that a policy brought to a stop, rebuilt so that it can be told and replayed."""

from game.battle.battle import Battle
from game.battle.dice import SeededDice
from game.battle.record_files import save_record
from game.battle.records import Record
from game.folders import home
from game.lab.commands import command_line
from game.lab.fighting import Mishap
from game.lab.plans import Plan
from game.messages import BadInput, Fault, Message, message


def failure_of(plan: Plan, mishap: Mishap) -> BadInput:
    number, a_side, seed = plan.fixture(mishap.battle)
    match = plan.matches[number]
    players = match.players(a_side)
    with Battle(match.level, SeededDice(seed)) as battle:
        for choice in mishap.choices:
            battle.choose(*choice)
        record, decision = Record.of(battle, players), battle.decision
        place = [message("lab-at-battle", level=match.source.level, seed=str(seed))]
        if decision:
            place.append(
                message(
                    "lab-at-decision",
                    number=str(len(battle.choices) + 1),
                    kind=decision.kind,
                    fighter=decision.fighter,
                    round=battle.view.round,
                )
            )
    culprit = players[decision.side] if decision else ""
    return BadInput(Fault(mishap.cause, culprit, tuple(place)), Fault(_keep(record)))


def _keep(record: Record) -> Message:
    path = home() / "failures" / f"seed-{record.seed}.json"
    try:
        save_record(record, path)
    except BadInput:
        return message("lab-record-lost", file=str(path))
    return message("lab-record-kept", command=command_line(["millet", "replay", str(path)]))
