"""The numbers by which the tactician weighs one consideration against another.

`weights.toml` holds them. `docs/tools/fit_weights.py` fits them by self-play and writes that file.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple, get_args

# What a fighter knows of its foes when it takes its stance or its shift.
Situation = Literal["first", "second", "announcing", "warned", "shift-first", "shift-second"]


class PriceWeights(NamedTuple):
    """Harm is the yardstick: each of these is relative to the worth that a blow takes away."""

    # What a fighter is worth beside its own blows: for each effect that helps its allies, and for
    # each point of Hope or handful.
    support: float
    supplies: float
    # A fall: for the fighter's worth, its usual attack and the attack that it had yet to make.
    fall: float
    fall_attack: float
    tempo: float
    # Less when an ally's draught can wake it.
    woken: float
    # Harm counts for more with allies still to follow it up, and on a foe who strikes hard.
    follow_up: float
    harm_to_threat: float
    harm_to_helpless: float
    # What Hope and a bonus die in hand add to an attack's chances.
    hope_in_hand: float
    die_in_hand: float
    # How much of a move's condition is wasted on a foe whom the blow leaves nearly down.
    wasted: float
    # Conditions, by what they take from their bearer.
    lost_action: float
    lost_later_action: float
    hold: float
    subduing: float
    hold_wait: float
    disarming: float
    hampering: float
    spoiling: float
    lasting: float
    drain: float
    ignored: float
    # A foe who is easier to hurt: for allies' attacks in this round, then in later ones, and the
    # most that this can take of its stamina.
    opening_now: float
    opening_later: float
    opening_most: float
    extra_attack: float
    trigger: float
    # The risk of the target's best answer, when a target is picked.
    answer_risk: float
    # An announced blow against a usual one, and what is left of it once it cannot be made.
    announced: float
    spoilt: float
    # What a condition takes from an announced blow, beside `spoiling`.
    announced_spoiling: float
    # When announcing: the chance of a move, each earlier blow on the target, the harm that those
    # will have done, and a target who can step back.
    announced_move: float
    piling_on: float
    overkill: float
    elusive: float
    # Keeping a hold: the action that the foe loses, and the chance to subdue it.
    keep_hold: float
    keep_subduing: float
    pick_up: float
    # Tending: one who stands, one who has fallen, and the attacks that waking it gives back.
    tending: float
    waking: float
    waking_attack: float
    # The price of each supply, and how many chances to spend it a turn brings.
    draught: float
    hope: float
    hope_chances: float
    handful: float
    handful_chances: float
    bonus_die: float
    bonus_die_chances: float
    # Hope or a bonus die against a wound.
    wound: float
    # Giving ground: the action lost in this round or the next, and staying on one's feet.
    knockback_now: float
    knockback_later: float
    staying_up: float


class StanceWeights(NamedTuple):
    """Of one situation. Each weighs what a stance or a shift leads to in the coming round."""

    # The fighter's own attack: on its best target, on an average one, and its move and handful.
    harm: float
    mean_harm: float
    control: float
    throw: float
    answered: float
    # Stopping a foe before its turn.
    first_strike: float
    triggers: float
    # How surely foes pick the target that pays them best.
    focus: float
    # The harm to the whole side when they do, and to this fighter when they do or do not.
    side_harm: float
    aimed_harm: float
    even_harm: float
    # Their moves, its answers, its fall, and its being stopped before its turn.
    controlled: float
    answering: float
    falling: float
    stopped: float
    # How far allies who have yet to declare will do as it does, and the worth of a common stance.
    followers: float
    alike: float
    cover: float
    # Announced blows: before and after its own turn, evaded in the rear, and taken for an ally.
    early_blow: float
    late_blow: float
    evaded: float
    covering: float
    # What goes from a blow, and from stopping it, with each ally who strikes before it does.
    blow_forestalled: float
    strike_forestalled: float
    # Stopping a blow that is meant for itself.
    self_defence: float
    # How much the foes' worst reply counts, against the shifts that they took last round.
    wary: float
    # Leanings, in attacks: to go early or late, and to the rear. The others add to those with the
    # side's lead, in the first round, with its health, with Hope or a bonus die in hand, with no
    # blow announced at it, and with a goal to hold.
    early: float
    late: float
    rear: float
    lead: float
    first_round: float
    sturdy: float
    boost: float
    unopposed: float
    holding_out: float


class Weights(NamedTuple):
    prices: PriceWeights
    stances: Mapping[Situation, StanceWeights]


def weights_from(tables: Mapping[str, Mapping[str, float]]) -> Weights:
    """A situation's table lists only the weights that it uses."""
    unused = dict.fromkeys(StanceWeights._fields, 0.0)
    stances = {name: StanceWeights(**{**unused, **tables[name]}) for name in get_args(Situation)}
    return Weights(PriceWeights(**tables["prices"]), stances)


@cache
def fitted() -> Weights:
    return weights_from(tomllib.loads((files("ai") / "weights.toml").read_text(encoding="utf-8")))
