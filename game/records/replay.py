"""A battle as its events tell it. No rule is applied here, so any record can be viewed."""

from game.battle.state import BattleState
from game.content.models import Level
from game.content.recruits import with_fighter
from game.systems.attack_math import use_rulings
from game.systems.conditions import blind, grip, ungrip
from game.world import events as told
from game.world.components import Progress
from game.world.create_fighter import muster, newcomer
from game.world.fighter import Fighter


class ReplayState(BattleState):
    """Starts as the level does, before any roll."""

    def __init__(self, level: Level) -> None:
        super().__init__(level, muster(level), Progress())
        self.actor: str | None = None
        self.volley = 0
        # An actor who had just stood up as its turn began. No event tells when that wears off.
        self._steadying: Fighter | None = None

    def apply(self, event: told.Event) -> None:
        if self._steadying and isinstance(event, told.TurnBegan | told.RoundBegan):
            self._steadying.conditions.just_stood, self._steadying = False, None
        self._follow_battle(event)
        if name := getattr(event, "fighter", None):
            fighter = self._fighters[name]
            self._follow_turn(fighter, event)
            self._follow_health(fighter, event)
            self._follow_marks(fighter, event)
            self._follow_rulings(fighter, event)

    def _side(self, name: str) -> int:
        return [side.name for side in self.level.sides].index(name)

    def _follow_battle(self, event: told.Event) -> None:
        progress = self._progress
        match event:
            case told.InitiativeTaken():
                progress.initiative = self._side(event.side)
            case told.VolleyBegan():
                self.volley = event.number
            case told.RoundBegan():
                progress.round, progress.order = event.number, ()
                self.actor, self.volley = None, 0
            case told.OrderSet():
                progress.order = event.order
                for name in event.order:
                    self._fighters[name].turn.due = True
            case told.Joined():
                side = self._side(event.side)
                level = with_fighter(self.level, side, event.entry)
                self._sides[side].roster.append(newcomer(level, side))
                self.refresh_roster(level)
            case told.Ended():
                progress.over, self.actor = True, None
                progress.winner = None if event.winner is None else self._side(event.winner)

    def _follow_turn(self, fighter: Fighter, event: told.Event) -> None:
        supplies, pool = fighter.supplies, self._sides[fighter.side].bonus_dice
        match event:
            case told.StanceTaken():
                fighter.footing.stance = event.stance
            case told.Shifted():
                fighter.footing.shift = event.shift
            case told.TurnBegan():
                fighter.turn.due, self.actor = False, fighter.name
                self._steadying = fighter if fighter.conditions.just_stood else None
            case told.BattleTested():
                pool.left = event.pool
            case told.Spent(supply="bonus-die"):
                pool.left = event.left
            case told.Spent(supply="hope"):
                supplies.hope = event.left
            case told.Spent(supply="handful"):
                supplies.handfuls = event.left
            case told.Spent(supply="draught"):
                supplies.draughts = event.left

    def _follow_health(self, fighter: Fighter, event: told.Event) -> None:
        match event:
            case told.Harmed():
                fighter.endurance.now, fighter.endurance.wounds = event.endurance, event.wounds
            case told.Battered():
                fighter.vitals.life, fighter.vitals.breath = event.life, event.breath
            case told.Fell():
                fighter.footing.state, fighter.turn.due = event.state, False
                fighter.conditions.marks, fighter.conditions.just_stood = event.marks_left, False
            case told.Tended():
                patient = self._fighters[event.target]
                patient.endurance.now, patient.footing.state = event.endurance, "standing"

    def _follow_marks(self, fighter: Fighter, event: told.Event) -> None:
        match event:
            case told.KnockedBack():
                fighter.conditions.add("knocked-back")
            case told.Marked():
                if event.mark == "held" and event.by:
                    grip(self._fighters[event.by], fighter)
                if event.mark == "blinded":
                    blind(fighter, self.round)
                fighter.conditions.add(event.mark)
            case told.Unmarked():
                if event.holder:
                    ungrip(self._fighters[event.holder], fighter)
                fighter.conditions.just_stood |= (event.mark, event.cause) == ("prone", "action")
                fighter.conditions.remove(event.mark)
            case told.Struggled(freed=False):
                fighter.conditions.failed_struggles += 1

    def _follow_rulings(self, fighter: Fighter, event: told.Event) -> None:
        match event:
            case told.Adjusted():
                fighter.conditions.adjust(event.what, event.change)
            case told.Edited():
                fighter.edit(event.stat, event.value)
            case told.Woke():
                fighter.footing.state = "standing"
            case told.AttackRolled() | told.ExchangeRolled():
                use_rulings(fighter, self._fighters[event.target])
            case told.ProtectionRolled():
                fighter.conditions.use_up("protection")
            case told.AmbushTested() | told.BattleTested():
                fighter.conditions.use_up("test")
