"""A decision's options as rows: what each would do, in words and in odds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from game.battle.battle import View
from game.battle.forecast import Odds
from game.battle.incoming import Incoming
from game.rules.moves import lands
from game.rules.weapons import FATE_HANDS, Weapon
from game.text.effects import capitalised
from game.text.move_wording import MoveWording
from game.text.numbers import signed
from game.text.plain_words import harm_words, hits_of
from game.ui.battle.announced import spoiling, threat_words
from game.ui.battle.context import BattleContext
from game.ui.battle.odds_terms import blow_terms, roll_terms, threshold_terms
from game.ui.battle.prompt import brief
from game.ui.stage import move_icon
from game.world.attacks import Attack, Blow
from game.world.decisions import NO, NO_ANSWER, PLAIN, YES, Decision, Option


@dataclass(slots=True)
class OptionRow:
    option: Option
    title: str
    note: str = ""
    # The same note at lesser lengths, for a narrow row.
    shorter: list[str] = field(default_factory=list)
    # For the caption over the field, and for "Why?".
    caption: str = ""
    in_full: str = ""
    # What a target has left.
    points: str = ""
    # What it would do to the announced blows if it worked, in words and as blows.
    spoils: str = ""
    incoming: list[Incoming] = field(default_factory=list)
    # An icon's name, or None for the target's portrait.
    icon: str | None = None
    # By the key of each column's heading.
    chances: dict[str, Fraction] = field(default_factory=dict)
    working: list[str] = field(default_factory=list)
    aim: tuple[str, str, str] | None = None
    preview: tuple[str, int, int] | None = None
    barred: bool = False
    # What the chances were worked out from.
    attack: Attack | None = None
    odds: Odds | None = None
    blow: Blow | None = None
    bonus: bool = False
    # The attacker's, if it is not yet the one in hand.
    weapon: Weapon | None = None


class OptionRows:
    def __init__(self, show: BattleContext, view: View, decision: Decision) -> None:
        self._show, self._say, self._view, self._decision = show, show.say, view, decision
        self._blows = show.incoming

    def all(self) -> list[OptionRow]:
        decision = self._decision
        describers: dict[str, Callable[[OptionRow], None]] = {
            "volley": self._action,
            "action": self._action,
            "move": self._move,
            "answer": self._answer,
            "bonus-die": self._bonus_die,
            "hope": self._hope,
            "knockback": self._knockback,
            "warn": self._warn,
            "weapon": self._weapon,
        }
        offers = [self._offer(option) for option in decision.options]
        for offer in offers:
            describers[decision.kind](offer)
        for option, bar in decision.barred:
            offer = self._offer(option)
            offer.note, offer.barred = self._say(f"bar-{bar}"), True
            offer.shorter = [self._say("prompt-barred")]
            offers.append(offer)
        for offer in offers:
            if offer.option.target and decision.kind != "bonus-die":
                self._name_target(offer, offer.option.target)
        return sorted(offers, key=self._place)

    def _place(self, offer: OptionRow) -> int:
        """Fighters as they stand from left to right; moves in their user's order, then none."""
        name, target = offer.option
        if self._decision.kind in ("bonus-die", "weapon"):
            return 0
        if target:
            return self._show.stage.body(target).centerx
        sheet = self._view.fighters[self._decision.fighter]
        known = {"move": sheet.moves, "answer": sheet.answers}.get(self._decision.kind, ())
        return known.index(name) if name in known else len(known)

    def _name_target(self, offer: OptionRow, name: str) -> None:
        sheet = self._view.fighters[name]
        if offer.option.name == "attack":
            offer.title = self._show.language.name(name)
        if name in self._show.hidden:
            return
        if sheet.max_endurance:
            offer.points = f"{sheet.endurance}/{sheet.max_endurance}"
        else:
            offer.points = f"{sheet.life} · {sheet.breath}"

    def _offer(self, option: Option) -> OptionRow:
        kind, fighter = self._decision.kind, self._decision.fighter
        title = self._show.narrator.option(kind, fighter, option)
        return OptionRow(option, title, icon=self._icon(option))

    def _icon(self, option: Option) -> str | None:
        if option.target:
            return None
        if self._decision.kind == "weapon":
            return "grapple" if option.name == FATE_HANDS.name else "plain"
        if option == YES:
            return {"knockback": "knocked-back"}.get(self._decision.kind, self._decision.kind)
        level, decision = self._view.level, self._decision
        if option.name in level.moves:
            user = self._show.looks[decision.fighter]
            return move_icon(level, option.name, user, as_answer=decision.kind == "answer")
        return {"none": "parry", "no": "cross"}.get(option.name, option.name)

    @property
    def _attack(self) -> Attack:
        assert self._decision.attack is not None
        return self._decision.attack

    def _action(self, offer: OptionRow) -> None:
        fighter, target = self._decision.fighter, offer.option.target
        if target is None:
            grip = self._view.fighters[fighter].grip
            if grip and offer.option.name == "pass":
                offer.title = self._say("prompt-keep-hold")
        elif offer.option.name == "tend":
            gain = self._view.draught_gain(target)
            key = "prompt-tend" if self._view.fighters[target].standing else "prompt-wake"
            offer.note, offer.preview = self._say(key, gain=gain), (target, -gain, 0)
        else:
            self._target(offer, target)

    def _target(self, offer: OptionRow, target: str) -> None:
        view, say, fighter = self._view, self._say, self._decision.fighter
        volley = self._decision.kind == "volley"
        struck = view.target_of(fighter, target, volley)
        odds = view.forecast(fighter, struck, volley=volley)
        kind = "volley" if volley else view.fighters[fighter].profile.attack_kind()
        self._reckon(offer, Attack(fighter, struck, kind), odds)
        parts = [say("prompt-covered", fighter=brief(struck))] if struck != target else []
        threats = [threat_words(self._show, b) for b in self._blows if b.attack.attacker == target]
        parts += [say("prompt-foe-threat", threat=each) for each in threats]
        if view.level.announcer == view.fighters[target].side and view.order:
            parts += [] if view.fighters[target].due else [say("prompt-has-acted")]
        parts += [capitalised(say.effect(mark, target)) for mark in view.fighters[target].marks]
        harm = harm_words(odds, say, overall=True)
        # After words about the foe, bare damage would be read as the foe's.
        parts.append(say("prompt-your-harm", harm=harm) if parts else harm)
        parts += self._answer_risk(offer)
        offer.note, *offer.shorter = (" · ".join(parts[:n]) for n in range(len(parts), 0, -1))

    def _answer_risk(self, offer: OptionRow) -> list[str]:
        """In words, the likeliest answer to the row's attack. Each is added to its working."""
        view, attack, risks = self._view, offer.attack, []
        assert attack
        for name in () if self._decision.announcing else view.answers(attack):
            chance = view.odds(attack._replace(answer=name)).answer
            move = self._show.narrator.move_name(name, attack.target)
            percent = self._show.language.percent(chance)
            if chance:
                risks.append((chance, self._say("prompt-answer-risk", move=move, chance=percent)))
        offer.working += [capitalised(f"{words}.") for _, words in risks]
        return [max(risks)[1]] if risks else []

    def _warn(self, offer: OptionRow) -> None:
        view, ally = self._view, offer.option.target or ""
        chance = self._show.language.percent(view.battle_test_chance(ally))
        shoots = view.fighters[ally].archer and view.level.volleys
        key = "prompt-warn-archer" if shoots else "prompt-warn"
        offer.note = offer.caption = self._say(key, chance=chance)
        offer.working = [offer.note]

    def _weapon(self, offer: OptionRow) -> None:
        attack, name = self._attack, offer.option.name
        odds = self._view.forecast(attack.attacker, attack.target, weapon=name)
        self._reckon(offer, attack, odds)
        armed = self._view.fighters[attack.attacker].profile.wielding(name)
        offer.weapon = armed.weapon()
        skill = self._show.language.word("skill", offer.weapon.skill)
        parts = [
            harm_words(odds, self._say, overall=True),
            f"{skill} {armed.skill(offer.weapon.skill)}",
        ]
        parts += [f"{self._say('stat-reach')} {armed.reach}"] if armed.reach else []
        offer.note, *offer.shorter = (" · ".join(parts[:n]) for n in range(len(parts), 0, -1))
        offer.caption = offer.note

    def _move(self, offer: OptionRow) -> None:
        attacker, target = self._attack[:2]
        move = None if offer.option == PLAIN else offer.option.name
        attack = self._attack._replace(move=move)
        odds = self._view.odds(attack)
        self._reckon(offer, attack, odds)
        risk = self._answer_risk(offer)
        if move is None:
            harm = harm_words(odds, self._say, overall=True)
            offer.chances["move"] = odds.hit
            offer.note, offer.shorter = " · ".join([harm, *risk]), [harm]
            offer.caption = self._say("prompt-plain-about")
            return
        offer.chances["move"] = odds.move
        offer.chances["drop"] = self._view.fall_with_extra(attacker, target, move)
        needs = self._say("plain-win-by", margin=max(odds.stakes.move or 0, odds.stakes.reach))
        self._describe(offer, needs, target, harm_words(odds, self._say))

    def _answer(self, offer: OptionRow) -> None:
        answer = None if offer.option == NO_ANSWER else offer.option.name
        attack = self._attack._replace(answer=answer)
        odds, percent = self._view.odds(attack), self._show.language.percent
        self._reckon(offer, attack, odds)
        offer.chances = {"taken": odds.hit, "falls": odds.fall}
        if odds.tn is not None:
            offer.chances["wounded"] = odds.wound
        if answer is None:
            risks = [
                f"{self._say(f'prompt-column-{key}')} {percent(chance)}"
                for key, chance in offer.chances.items()
            ]
            offer.shorter = [" · ".join(risks)]
            offer.note = offer.caption = self._say("prompt-either-way", risks=offer.shorter[0])
            return
        offer.chances["answer"] = odds.answer
        needs = self._say("plain-foe-short", margin=odds.stakes.answer or 0)
        self._describe(offer, needs, attack.attacker, "")
        if counter := self._counter(attack):
            chances = {"wound": percent(counter.wound), "fall": percent(counter.fall)}
            foe, rules = brief(attack.attacker), self._view.level.rules
            offer.working.append(self._say("prompt-counter", fighter=foe, rules=rules, **chances))
            offer.caption += f" {offer.working[-1]}"

    def _describe(self, offer: OptionRow, needs: str, foe: str, harm: str) -> None:
        """Words a move, or with no `harm` an answer, and finds what it would spoil."""
        view, name, user = self._view, offer.option.name, self._decision.fighter
        wording = MoveWording(self._say, view.level.rule_table.moves[name], user, foe, harm)
        handfuls = view.fighters[user].handfuls
        offer.caption, offer.in_full = wording.summary(needs), wording.in_full(needs, handfuls)
        if view.futile(name, foe):
            offer.note, *offer.shorter = self._futility(name, foe)
            offer.caption = offer.note
            return
        offer.note, *offer.shorter = wording.notes(needs, handfuls)
        if self._blows and wording.gives_conditions and not self._decision.announcing:
            offer.incoming = view.incoming_after(user, name, foe)
            offer.spoils = spoiling(self._show, foe, self._blows, offer.incoming)

    def _futility(self, move: str, foe: str) -> list[str]:
        """Why a move would add nothing, at lessening lengths."""
        say, condition = self._say, self._view.level.rule_table.conditions_of(move)[0].name
        key = "already" if condition in self._view.fighters[foe].marks else "immune"
        why = say(f"prompt-futile-{key}", condition=say.effect(condition, foe))
        return [say("prompt-futile", fighter=brief(foe), why=why), capitalised(why)]

    def _counter(self, attack: Attack) -> Odds | None:
        """The odds of the attack that the declared answer earns if it works, if it earns one."""
        strikes_back = self._view.level.rule_table.effect(attack.answer).extra_attack
        return (
            self._view.odds(Attack(attack.target, attack.attacker, "counter"))
            if strikes_back
            else None
        )

    def _bonus_die(self, offer: OptionRow) -> None:
        attack, blow, bonus = self._attack, self._decision.blow, offer.option != NO
        offer.bonus = bonus
        if bonus and not self._view.level.rule_table.options.pooled_bonus_dice:
            owner = self._view.fighters[offer.option.target or self._decision.fighter]
            offer.note = self._say("prompt-own-dice", left=owner.bonus_dice)
        elif bonus:
            offer.note = self._say("prompt-pool", left=self._view.bonus_dice(self._decision.side))
        if blow:
            self._risks(offer, blow, self._view.wound_chance(blow, bonus))
            return
        odds = self._view.odds(attack, bonus)
        self._reckon(offer, attack, odds)
        if attack.move:
            offer.chances["move"] = odds.move

    def _hope(self, offer: OptionRow) -> None:
        decision, spend = self._decision, offer.option == YES
        if decision.turnabout is None:
            assert decision.blow is not None
            offer.note = self._fate_of(decision.blow, wound=not spend)
            self._risks(offer, decision.blow, Fraction(not spend))
            # The protection roll is made, so the wound no longer rests on dice.
            offer.blow = None
            return
        attack = self._attack
        outcome = decision.turnabout.with_hope if spend else decision.turnabout.without
        name = self._show.narrator.move_name
        offer.note = self._say(
            f"prompt-outcome-{outcome}",
            move=name(attack.move or PLAIN.name, attack.attacker),
            answer=name(attack.answer or NO_ANSWER.name, attack.target),
        )
        if decision.blow and lands(outcome):
            blow = decision.blow if spend else self._view.without_move(decision.blow)
            offer.note = f"{offer.note} {self._fate_of(blow)}"
            offer.preview = (attack.target, blow.loss, 0)
            self._risks(offer, blow, self._view.wound_chance(blow))
            if self._can_save_itself(blow):
                offer.note = f"{offer.note} {self._say('prompt-may-give-ground')}"
                del offer.chances["drop"]
        elif decision.blow:
            offer.chances = {"wound": Fraction(0), "drop": Fraction(0)}
        if decision.turnabout.without == "answer" and (counter := self._counter(attack)):
            offer.chances |= {"wounded": Fraction(0), "falls": Fraction(0)}
            if not spend:
                offer.chances |= {"wounded": counter.wound, "falls": counter.fall}
                offer.working = roll_terms(self._show, counter)

    def _can_save_itself(self, blow: Blow) -> bool:
        """Whether its target falls to this blow if it stands firm, and not if it gives ground."""
        view = self._view
        target = view.fighters[blow.attack.target].profile
        firm, giving = (view.prospect(blow, each).state == "standing" for each in (False, True))
        return giving and not firm and target.may_take_knockback(blow.loss, blow.attack.kind)

    def _knockback(self, offer: OptionRow) -> None:
        blow, giving = self._decision.blow, offer.option == YES
        assert blow is not None
        offer.note = self._fate_of(blow, knockback=giving)
        if giving:
            offer.note = f"{offer.note} {self._say('prompt-loses-action')}"
        loss = self._view.prospect(blow, giving).loss
        self._risks(offer, blow, self._view.wound_chance(blow), knockback=giving)
        if giving:
            offer.working.append(self._say("working-knockback", loss=blow.loss, halved=loss))
        offer.preview = (blow.attack.target, loss, 0)

    def _risks(
        self, offer: OptionRow, blow: Blow, wound: Fraction, knockback: bool = False
    ) -> None:
        """The chances of a wound and of a fall, from a blow that has already hit."""
        fall = self._view.fall_chance(blow, wound, knockback)
        own = blow.attack.target == self._decision.fighter
        offer.chances = {"wounded": wound, "falls": fall} if own else {"wound": wound, "drop": fall}
        offer.blow, offer.working = blow, blow_terms(self._show, blow)

    def _fate_of(self, blow: Blow, knockback: bool = False, wound: bool = False) -> str:
        after, target = self._view.prospect(blow, knockback, wound), blow.attack.target
        states = ["wounded"] * wound + ["weary"] * after.weary
        if after.state != "standing":
            states = [after.state]
        gender = self._say.gender(target)
        words = ", ".join(self._show.language.word("state", each, gender=gender) for each in states)
        key = "prompt-loss-state" if states else "prompt-loss"
        left = "?" if target in self._show.hidden else after.endurance
        return self._say(key, fighter=brief(target), loss=after.loss, left=left, state=words)

    def _reckon(self, offer: OptionRow, attack: Attack, odds: Odds) -> None:
        offer.chances = {"hit": odds.hit, "drop": odds.fall}
        if odds.tn is not None:
            offer.chances["wound"] = odds.wound
        offer.aim = (attack.attacker, attack.target, self._show.language.percent(odds.hit))
        offer.working, offer.odds, offer.attack = self._working(attack, odds), odds, attack
        if hits := hits_of(odds):
            likeliest = max(hits, key=lambda result: result.ways)
            offer.preview = (attack.target, likeliest.loss, likeliest.life_loss)

    def _working(self, attack: Attack, odds: Odds) -> list[str]:
        narrator, stakes = self._show.narrator, odds.stakes
        parts = roll_terms(self._show, odds)
        if stakes.reach:
            parts.append(self._say("prompt-reach", margin=signed(stakes.reach)))
        if attack.move and stakes.move is not None:
            move = narrator.move_name(attack.move, attack.attacker)
            works = self._say("prompt-threshold", move=move, margin=signed(stakes.move))
            parts.append(works + threshold_terms(self._show, odds.move_terms))
        if attack.answer and stakes.answer is not None:
            move = narrator.move_name(attack.answer, attack.target)
            works = self._say("prompt-answer-threshold", move=move, short=stakes.answer)
            parts.append(works + threshold_terms(self._show, odds.answer_terms))
        return parts
