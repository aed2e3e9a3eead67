"""One line for each kind of event."""

from functools import singledispatch

from game.content.rule_table import is_bundled
from game.rules.fate import STAR
from game.rules.weapons import FATE_HANDS
from game.text.goals import goal_text
from game.text.level_language import LevelLanguage
from game.text.numbers import d6_roll, fate_die, fate_roll, number, signed
from game.world import events as told


@singledispatch
def line(event: told.Event, say: LevelLanguage) -> str:
    raise NotImplementedError(f"no line for {event!r}")


def _roll(
    event: told.FateRolled, say: LevelLanguage, tn: int | None = None, penalty: int = 0
) -> str:
    return fate_roll(say.language, event.faces, event.weary, event.total, tn, penalty)


# The opening.


@line.register
def _began(event: told.Began, say: LevelLanguage) -> str:
    key = f"tell-begin-{event.opening}" if event.opening else "tell-begin"
    words = say.language
    scene = say(key, level=words.name(event.level), rules=words.word("rules", event.rules))
    written = "" if any(say.level.rule_table.options) else say("tell-begin-as-written")
    return " ".join(filter(None, (scene, written, goal_text(say, "ruling"))))


@line.register
def _initiative_rolled(event: told.InitiativeRolled, say: LevelLanguage) -> str:
    return say("tell-initiative-roll", fighter=event.fighter, roll=_roll(event, say))


@line.register
def _initiative_taken(event: told.InitiativeTaken, say: LevelLanguage) -> str:
    if event.rule == "G5":
        return say("table-tell-initiative", side=say.language.name(event.side))
    if say.level.rules == "brawl":
        # There the source's initiative is the higher Reaction, which is a fighter's, not a side's.
        other = next(side.name for side in say.level.sides if side.name != event.side)
        return say("tell-declares-first", side=say.language.name(other))
    return say("tell-initiative", side=say.language.name(event.side))


@line.register
def _ambush_tested(event: told.AmbushTested, say: LevelLanguage) -> str:
    return say(
        "tell-ambush-test",
        fighter=event.fighter,
        skill=say.language.word("skill", event.skill),
        roll=_roll(event, say, event.tn),
        quality=say.language.word("quality", event.quality),
    )


@line.register
def _warned(event: told.Warned, say: LevelLanguage) -> str:
    return say("tell-warning", fighter=event.fighter, ally=event.ally)


@line.register
def _battle_tested(event: told.BattleTested, say: LevelLanguage) -> str:
    roll = _roll(event, say, event.tn)
    return say("tell-battle-test", fighter=event.fighter, roll=roll, earned=event.earned)


@line.register
def _volley_began(event: told.VolleyBegan, say: LevelLanguage) -> str:
    return say("tell-volley", number=event.number)


@line.register
def _volley_landed(event: told.VolleyLanded, say: LevelLanguage) -> str:
    return say("tell-volley-lands", shots=event.shots, hits=event.hits)


# A round.


@line.register
def _round_began(event: told.RoundBegan, say: LevelLanguage) -> str:
    return say("tell-round", number=event.number)


@line.register
def _stance_taken(event: told.StanceTaken, say: LevelLanguage) -> str:
    if say.stance_key(event.stance, event.fighter) == "melee":
        return say("tell-stance-melee", fighter=event.fighter)
    key = "tell-stance-forced" if event.forced else "tell-stance"
    key = "tell-stance-kept" if say.is_kept(event) else key
    return say(key, fighter=event.fighter, stance=say.language.word("stance", event.stance))


@line.register
def _shifted(event: told.Shifted, say: LevelLanguage) -> str:
    key = "tell-hurry" if event.shift > 0 else "tell-delay" if event.shift else "tell-steady"
    reaction = number(event.reaction)
    return say(key, fighter=event.fighter, reaction=reaction, attack=signed(-event.shift))


@line.register
def _announced(event: told.Announced, say: LevelLanguage) -> str:
    key = "tell-announce-move" if event.move else f"tell-announce-{event.action}"
    move = say.move(event.move or "plain", event.fighter)
    return say(key, fighter=event.fighter, target=event.target or "", move=move)


@line.register
def _lapsed(event: told.Lapsed, say: LevelLanguage) -> str:
    if event.target is None and event.why != "no-action":
        return say("tell-lapse-pick-up", fighter=event.fighter)
    if say.language.has(own := f"tell-lapse-{event.why}"):
        return say(own, fighter=event.fighter, target=event.target or "")
    return say("tell-lapse", fighter=event.fighter, why=say(f"bar-{event.why}"))


@line.register
def _turned(event: told.Turned, say: LevelLanguage) -> str:
    bearer = event.target if event.by_cover else event.fighter
    return say(
        "tell-covered" if event.by_cover else "tell-turned",
        fighter=event.fighter,
        target=event.target,
        other=event.instead_of,
        effect=say.effect(event.effect, bearer),
    )


@line.register
def _used_up(event: told.UsedUp, say: LevelLanguage) -> str:
    return say("tell-used-up", move=say.move(event.move, event.fighter))


@line.register
def _order_set(event: told.OrderSet, say: LevelLanguage) -> str:
    # Joined outside the message: an argument is cut short, and 100 names can be that long.
    return f"{say('tell-order')} {', '.join(map(say.language.name, event.order))}."


@line.register
def _turn_began(event: told.TurnBegan, say: LevelLanguage) -> str:
    return say("tell-turn", fighter=event.fighter)


@line.register
def _passed(event: told.Passed, say: LevelLanguage) -> str:
    if event.holding:
        return say("tell-pass-holding", fighter=event.fighter, holding=event.holding)
    key = {"F6": "tell-pass-volley", "E1": "tell-pass-unable"}.get(event.rule, "tell-pass")
    return say(key, fighter=event.fighter)


@line.register
def _tended(event: told.Tended, say: LevelLanguage) -> str:
    fighter, target = event.fighter, event.target
    key = "tell-tend-woke" if event.woke else "tell-tend-self" if fighter == target else "tell-tend"
    return say(key, fighter=fighter, target=target, gain=event.gain, endurance=event.endurance)


@line.register
def _spent(event: told.Spent, say: LevelLanguage) -> str:
    if event.ally:
        return say("tell-give-die", fighter=event.fighter, ally=event.ally, left=event.left)
    return say(f"tell-spend-{event.supply}", fighter=event.fighter, left=event.left)


@line.register
def _ended(event: told.Ended, say: LevelLanguage) -> str:
    why = goal_text(say, "ended") if event.goal else ""
    if event.winner is None:
        outcome = say("tell-end-draw", rounds=event.rounds)
    else:
        outcome = say("tell-end", side=say.language.name(event.winner), rounds=event.rounds)
    return f"{why} {outcome}".lstrip()


# An attack.


@line.register
def _weapon_taken(event: told.WeaponTaken, say: LevelLanguage) -> str:
    key = "tell-weapon-away" if event.weapon == FATE_HANDS.name else "tell-weapon"
    return say(key, fighter=event.fighter, weapon=say.weapon(event.weapon))


@line.register
def _attack_declared(event: told.AttackDeclared, say: LevelLanguage) -> str:
    bare = event.kind == "close" and event.weapon == FATE_HANDS.name
    key = "tell-attack-bare-handed" if bare else f"tell-attack-{event.kind}"
    weapon = say.weapon(event.weapon)
    return say(key, fighter=event.fighter, target=event.target, weapon=weapon)


@line.register
def _move_declared(event: told.MoveDeclared, say: LevelLanguage) -> str:
    key = "tell-answer" if event.as_answer else "tell-move"
    key = "table-tell-threshold" if event.rule == "G5" else key
    move = say.move(event.move, event.fighter)
    return say(key, fighter=event.fighter, move=move, threshold=signed(event.threshold))


@line.register
def _attack_rolled(event: told.AttackRolled, say: LevelLanguage) -> str:
    roll = _roll(event, say, event.tn, sum(event.penalties.values()))
    return say("tell-attack-roll", fighter=event.fighter, roll=roll)


@line.register
def _exchange_rolled(event: told.ExchangeRolled, say: LevelLanguage) -> str:
    return say(
        "tell-exchange",
        fighter=event.fighter,
        target=event.target,
        roll=d6_roll(event.faces, event.total),
        defence=d6_roll(event.defence_faces, event.defence),
    )


@line.register
def _attack_judged(event: told.AttackJudged, say: LevelLanguage) -> str:
    if not say.has_margin(event):
        outcome = event.quality if event.quality in ("superior", "extraordinary") else event.outcome
        names = {"fighter": event.fighter, "target": event.target}
        hope = [say("tell-hope-added", hope=event.hope)] * bool(event.hope)
        return " ".join([say(f"tell-blow-{outcome}", **names), *hope])
    # The margin is told from the side of whoever won by it, as the thresholds of answers are.
    margin = "tell-margin" + "-defender" * (event.margin < 0) + "-hope" * bool(event.hope)
    details = [say(margin, margin=signed(abs(event.margin)), hope=event.hope, target=event.target)]
    if event.grade:
        details.append(say.language.word("grade", event.grade))
    if event.quality in ("superior", "extraordinary"):
        details.append(say.language.word("quality", event.quality))
    fell_short = {"hit": event.move, "miss": event.answer}.get(event.outcome)
    return say(
        f"tell-outcome-{event.outcome}{'-only' if fell_short else ''}",
        fighter=event.fighter,
        target=event.target,
        move=say.move(event.move or "plain", event.fighter),
        answer=say.move(event.answer or "none", event.target),
        reach=event.reach,
        details=", ".join(details),
    )


# Harm.


@line.register
def _knocked_back(event: told.KnockedBack, say: LevelLanguage) -> str:
    return say("tell-knockback", fighter=event.fighter, loss=event.loss, halved=event.halved)


@line.register
def _pierced(event: told.Pierced, say: LevelLanguage) -> str:
    if event.move:
        return say("tell-piercing-move", fighter=event.fighter, move=say.move(event.move, event.by))
    key = "tell-piercing-star" if event.fate == STAR else "tell-piercing-blow"
    fate = fate_die(event.fate, say.language)
    return say(key, fighter=event.fighter, fate=fate, edge=event.edge or 0)


@line.register
def _protection_rolled(event: told.ProtectionRolled, say: LevelLanguage) -> str:
    return say(
        "tell-protection-roll",
        fighter=event.fighter,
        roll=_roll(event, say, event.tn, sum(event.modifiers.values())),
    )


@line.register
def _protection_judged(event: told.ProtectionJudged, say: LevelLanguage) -> str:
    how = "fails" if event.wound else "hope" if event.hope else "holds"
    return say(f"tell-protection-{how}", fighter=event.fighter, hope=event.hope)


@line.register
def _harmed(event: told.Harmed, say: LevelLanguage) -> str:
    return say(
        "tell-harm-wound" if event.wound else "tell-harm",
        fighter=event.fighter,
        loss=event.loss,
        endurance=event.endurance,
        wounds=event.wounds,
    )


@line.register
def _battered(event: told.Battered, say: LevelLanguage) -> str:
    return say(
        "tell-damage" if event.life_loss or event.breath_loss else "tell-damage-none",
        fighter=event.fighter,
        life_loss=event.life_loss,
        life=event.life,
        breath_loss=event.breath_loss,
        breath=event.breath,
    )


@line.register
def _wearied(event: told.Wearied, say: LevelLanguage) -> str:
    return say(
        "tell-weary", fighter=event.fighter, endurance=event.endurance, fatigue=event.fatigue
    )


@line.register
def _fell(event: told.Fell, say: LevelLanguage) -> str:
    how = "dying" if event.state == "dying" else event.cause
    return say(f"tell-fall-{how}", fighter=event.fighter, by=event.by)


# Conditions.


def _about_mark(key: str, event: told.Marked | told.Unmarked, say: LevelLanguage) -> str:
    if event.rule != "G5":
        by = event.by if isinstance(event, told.Marked) else None
        return say.about_effect(key, event.mark, fighter=event.fighter, by=by or "")
    label = say.effect(event.mark, event.fighter)
    # A level's own label may be any kind of word, so it is quoted.
    own = not is_bundled(say.level.rule_table.effects[event.mark])
    mark = say("effect-quoted", effect=label) if own else label
    return say(f"table-{key}", fighter=event.fighter, mark=mark)


@line.register
def _marked(event: told.Marked, say: LevelLanguage) -> str:
    return _about_mark("tell-marked", event, say)


@line.register
def _unmarked(event: told.Unmarked, say: LevelLanguage) -> str:
    if event.holder and event.cause != "ruling":
        key = "tell-broke-free" if event.cause == "broke-free" else "tell-let-go"
        return say(key, fighter=event.fighter, holder=event.holder)
    if event.cause == "abandoned":
        return say("tell-weapon-left", fighter=event.fighter)
    return _about_mark("tell-unmarked", event, say)


@line.register
def _shrugged(event: told.Shrugged, say: LevelLanguage) -> str:
    return say.about_effect("tell-shrugged", event.mark, fighter=event.fighter)


@line.register
def _struggled(event: told.Struggled, say: LevelLanguage) -> str:
    return say(
        "tell-struggle-won" if event.freed else "tell-struggle-lost",
        fighter=event.fighter,
        holder=event.holder,
        roll=d6_roll([event.face], event.total),
        against=d6_roll([event.holder_face], event.holder_total),
    )


# Triggers.


@line.register
def _triggered(event: told.Triggered, say: LevelLanguage) -> str:
    return say("tell-trigger", fighter=event.fighter, effect=say.effect(event.effect))


@line.register
def _points_changed(event: told.Lost | told.Regained, say: LevelLanguage) -> str:
    return say.about_effect(
        f"tell-{event.event}",
        event.effect,
        fighter=event.fighter,
        number=event.loss if isinstance(event, told.Lost) else event.gain,
        points=say(f"table-stat-{event.stat}"),
        left=event.left,
    )


# The game master's rulings.


@line.register
def _adjusted(event: told.Adjusted, say: LevelLanguage) -> str:
    what = "defence" if (event.what, say.level.rules) == ("attack", "brawl") else event.what
    change = signed(event.change) if event.change else say("table-unchanged")
    return say(f"table-tell-{what}", fighter=event.fighter, change=change)


@line.register
def _edited(event: told.Edited, say: LevelLanguage) -> str:
    stat, numbers = say(f"table-stat-{event.stat}"), {"before": event.before, "value": event.value}
    return say("table-tell-stat", fighter=event.fighter, stat=stat, **numbers)


@line.register
def _woke(event: told.Woke, say: LevelLanguage) -> str:
    return say("table-tell-woke", fighter=event.fighter)


@line.register
def _joined(event: told.Joined, say: LevelLanguage) -> str:
    return say("table-tell-joined", fighter=event.fighter, side=say.language.name(event.side))


@line.register
def _called_off(event: told.CalledOff, say: LevelLanguage) -> str:
    return say("table-tell-called-off", fighter=event.fighter, target=event.target)


@line.register
def _dice_set(event: told.DiceSet, say: LevelLanguage) -> str:
    return say("table-tell-dice", fighter=event.fighter)


@line.register
def _improvised(event: told.Improvised, say: LevelLanguage) -> str:
    return say("table-tell-move-made", fighter=event.fighter, move=say.move(event.move, ""))


@line.register
def _skill_tested(event: told.SkillTested | told.BrawlTested, say: LevelLanguage) -> str:
    if isinstance(event, told.SkillTested):
        roll, quality = _roll(event, say, event.tn, sum(event.penalties.values())), event.quality
    else:
        roll = say("dice-against", roll=d6_roll(event.faces, event.total), tn=number(event.tn))
        quality = "success" if event.passed else "failure"
    skill, verdict = say.language.word("skill", event.skill), say.language.word("quality", quality)
    return say("table-tell-skill", fighter=event.fighter, skill=skill, roll=roll, quality=verdict)


@line.register
def _bonus_dice_set(event: told.BonusDiceSet, say: LevelLanguage) -> str:
    return say("table-tell-bonus-dice", fighter=event.fighter, was=event.before, dice=event.value)
