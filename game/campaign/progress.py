"""A run's progress. It is immutable: each step returns a new value, or the same if not allowed."""

import unicodedata
from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field

from game.battle.dice import digest
from game.campaign.band import Band, Member, rested, soundest, with_charm_on
from game.campaign.battles import RATS, battle_data
from game.campaign.definition import SACKS, Difficulty, Stop, Trade, campaign_definition
from game.campaign.rewards import Gift, GiftDeck, Prize, granted, is_of_use, needs_taker, takers
from game.campaign.roads import Road, draw_roads, drawing
from game.content.field_types import Change, Id, Model, Name, Number
from game.content.levels import level_from
from game.content.models import Level
from game.content.parsing.faults import Table
from game.records.record import Record
from game.records.replay import ReplayState
from game.world.events import Fell

FORMAT = 2
MOST_SEED = 2**53 - 1
# In a forgiving run, the band may fall back after so many defeats running.
DEFEATS_BEFORE_RETREAT = 2
# What each falling back takes off the orcs' vigour for that battle, and the least that it leaves.
VIGOUR_PER_RETREAT, LEAST_VIGOUR = 15, 10

Count = Annotated[int, Field(ge=0, le=MOST_SEED, strict=True)]
Outcome = Literal["won", "lost", "passed"]


def typed_seed(text: str) -> int:
    """A number stands for itself, however it is spaced. Other words give a seed of their own."""
    digits = "".join(unicodedata.normalize("NFKC", text).split())
    if digits.isascii() and digits.isdigit() and int(digits) <= MOST_SEED:
        return int(digits)
    return digest(digits.casefold()) % 1_000_000


class Leg(Model):
    """A road that the band took from a stop, and what came of it."""

    stop: Number
    lane: Number
    road: Road
    outcome: Outcome


class Death(Model):
    """The hero's only costs a sack."""

    member: Member
    by: Name
    # Which of the run's legs it was on.
    leg: Count


class Campaign(Model):
    format: Annotated[int, Field(ge=FORMAT, le=FORMAT, strict=True)] = FORMAT
    seed: Count
    difficulty: Difficulty
    forgiving: bool
    founders: Id
    band: Annotated[Band, Field(min_length=1)]
    # Every charm that the band has, worn or not, in the order found.
    charms: tuple[Id, ...] = ()
    sacks: Annotated[int, Field(ge=0, le=SACKS, strict=True)] = SACKS
    stop: Number = 0
    # They are drawn on arriving and kept, so that no later change to the game redraws them.
    roads: tuple[Road, ...] = ()
    # The road on which a battle is in hand, and whether the band crept up to it.
    lane: Number | None = None
    covered: bool = False
    # The seed of the first road's battle, which changes at every attempt.
    dice: Count = 0
    # What is still to be picked before the band goes on.
    prize: Prize | None = None
    # Added to the orcs' percentage until the next victory.
    alarm: Change = 0
    legs: tuple[Leg, ...] = ()
    deaths: tuple[Death, ...] = ()
    # At this stop: the defeats since the last falling back, and how many of those.
    setbacks: Count = 0
    hunger: Count = 0
    # Over the whole run.
    defeats: Count = 0
    retreats: Count = 0

    @classmethod
    def begin(cls, seed: int, difficulty: Difficulty, founders: str | None = None) -> Self:
        definition = campaign_definition()
        founders = founders or definition.first_band
        rats = definition.bands[founders].rats
        return cls(
            seed=seed,
            difficulty=difficulty,
            forgiving=definition.difficulties[difficulty].forgiving,
            founders=founders,
            band=tuple(Member(name=name, charms=charms) for name, charms in rats.items()),
            charms=tuple(charm for charms in rats.values() for charm in charms),
        ).arrived_at(0)

    def changed(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    @property
    def won(self) -> bool:
        return self.stop == len(campaign_definition().stops)

    @property
    def over(self) -> bool:
        return self.won or not self.sacks

    @property
    def choosing(self) -> bool:
        """Whether the band stands at a stop, free to take any of its roads."""
        return not self.over and self.prize is None and self.lane is None

    @property
    def place(self) -> Stop:
        """The stop that the band is at, or the last once the run is won."""
        return campaign_definition().stops[self.stop - self.won]

    @property
    def opponent(self) -> str:
        return campaign_definition().difficulties[self.difficulty].policy

    @property
    def satchel(self) -> list[str]:
        """The charms that nobody wears."""
        return [name for name in self.charms if all(name not in each.charms for each in self.band)]

    @property
    def fallen(self) -> list[Death]:
        return [each for each in self.deaths if each.member.name != campaign_definition().hero]

    def stragglers_at(self, stop: Stop) -> int:
        """What the orcs who were left unfought add to the percentage of those at this stop."""
        return stop.stragglers * sum(leg.outcome == "passed" for leg in self.legs)

    def deck(self) -> GiftDeck:
        had = [*self.charms, *(each.member.name for each in self.fallen)]
        return GiftDeck(self.band, had, drawing(self.seed, f"gifts/{self.place.name}"))

    def arrived_at(self, stop: int) -> Self:
        definition = campaign_definition()
        there = self.changed(stop=stop, roads=(), prize=None, setbacks=0, hunger=0)._with_new_dice()
        if there.won:
            return there
        joined = sum(each.recruits for each in definition.stops[:stop])
        short = len(self.band) < len(definition.bands[self.founders].rats) + joined
        roads = draw_roads(self.seed, there.place, there.deck(), short, there._scenes())
        return there.changed(roads=roads)

    def obstacle(self, trade: Trade) -> str | None:
        """What bars a trade. Half of a supply must be left, or it would cost too little."""
        band, supply = self.band, trade.spends
        if self.sacks + trade.sacks < 1:
            return "last-sack"
        if self.sacks + trade.sacks > SACKS:
            return "full-granary"
        if trade.wound and soundest(band) is None:
            return "all-wounded"
        if supply == "charm":
            return None if self.charms else "no-charm"
        if supply:
            left, most = (sum(each.left(supply) for each in rats) for rats in (band, rested(band)))
            return f"little-{supply}" if 2 * left < most else None
        return None

    def _scenes(self) -> list[str]:
        """Those that the band may meet here: with the fewest dead trades, and new if any is."""
        met = [leg.road.name for leg in self.legs if leg.road.kind == "scene"]
        faults = {
            name: (sum(map(self._is_dead, trades)), met.count(name))
            for name, trades in campaign_definition().scenes.items()
            if not (self.forgiving and any(trade.sacks for trade in trades))
        }
        fewest = min(faults.values())
        return [name for name in faults if faults[name] == fewest]

    def _is_dead(self, trade: Trade) -> bool:
        needless = trade.rest and rested(self.band) == self.band
        return needless or self.obstacle(trade) is not None

    def _with_new_dice(self) -> Self:
        attempt = f"{self.seed}/dice/{self.stop}/{self.defeats}/{self.retreats}"
        return self.changed(dice=digest(attempt) % 10**9, lane=None, covered=False)

    def level_data(self, lane: int, covered: bool = False) -> Table:
        vigour = campaign_definition().difficulties[self.difficulty].vigour
        vigour += self.stragglers_at(self.place)
        vigour = max(vigour + self.alarm - VIGOUR_PER_RETREAT * self.hunger, LEAST_VIGOUR)
        return battle_data(self.roads[lane], self.band, vigour, self.place.drill, covered)

    def level(self, lane: int | None = None) -> Level:
        """The battle in hand, or the one that a road leads to."""
        return level_from(self.level_data((self.lane or 0) if lane is None else lane, self.covered))

    @property
    def battle_seed(self) -> int:
        """It differs for each road and each attempt, and so identifies the battle's record."""
        return self.dice + (self.lane or 0)

    def set_out(self, lane: int, covered: bool = False) -> Self:
        """Takes a road to its battle or its rest. A scene is left by a trade."""
        if not self.choosing or self.roads[lane].kind == "scene":
            return self
        if self.roads[lane].kind == "rest":
            return self.changed(band=rested(self.band)).passed(lane, "passed")
        return self.changed(lane=lane, covered=covered)

    def passed(self, lane: int, outcome: Outcome, prize: Prize | None = None) -> Self:
        """With this road behind it, the band picks from its prize or else goes on."""
        behind = self._noted(lane, outcome)
        if not behind.sacks:
            return behind
        if prize and prize.gifts:
            return behind.changed(prize=prize)
        return behind.arrived_at(self.stop + 1)

    def _noted(self, lane: int, outcome: Outcome) -> Self:
        road = self.roads[lane]
        road = road.model_copy(update={"prizes": (), "foes": road.foes[:1]})
        leg = Leg(stop=self.stop, lane=lane, road=road, outcome=outcome)
        return self.changed(legs=(*self.legs, leg), lane=None, covered=False)

    def lane_of(self, record: Record) -> int | None:
        """The road whose current attempt this is the record of, if it is."""
        if self.over or self.prize or record.seed is None:
            return None
        lane = record.seed - self.dice
        is_battle = 0 <= lane < len(self.roads) and self.roads[lane].is_battle
        return lane if is_battle and self.lane in (None, lane) else None

    def after(self, record: Record, given_up: bool = False) -> Self:
        """The run after a battle, which counts once, and only if it is over or given up."""
        before, now = ReplayState(record.level), ReplayState(record.level)
        for event in record.events:
            now.apply(event)
        lane = self.lane_of(record)
        if lane is None or not (now.over or given_up):
            return self
        falls = [event for event in record.events if isinstance(event, Fell)]
        if not now.over or now.winner != RATS:
            return self._bereaved(falls).beaten(lane)
        felled = Counter({each.fighter: each.by for each in falls}.values())
        band = tuple(
            member.after(before.fighters[member.name], now.fighters[member.name]).changed(
                felled=member.felled + felled[member.name]
            )
            if member.name in now.fighters
            else member
            for member in self.band
        )
        left = self.changed(band=rested(band) if self.place.rests else band)._bereaved(falls)
        # The hero is the one whose death is noted without his leaving the band.
        dragged = len(left.deaths) - len(self.deaths) - (len(self.band) - len(left.band))
        left = left.changed(sacks=self.sacks - dragged, alarm=0)
        return left.passed(lane, "won", self.roads[lane].prizes[0])

    def _bereaved(self, falls: list[Fell]) -> Self:
        """Without the rats who were killed, but for the hero."""
        killers = {each.fighter: each.by for each in falls if each.state == "dead"}
        dead = [each for each in self.band if each.name in killers and not self.forgiving]
        deaths = [Death(member=each, by=killers[each.name], leg=len(self.legs)) for each in dead]
        hero = campaign_definition().hero
        band = tuple(each for each in self.band if each not in dead or each.name == hero)
        return self.changed(band=band, deaths=(*self.deaths, *deaths))

    def beaten(self, lane: int = 0) -> Self:
        """After a defeat the band is back at its stop, with the wear that it had there."""
        return (
            self._noted(lane, "lost")
            .changed(
                sacks=self.sacks - (not self.forgiving),
                setbacks=self.setbacks + 1,
                defeats=self.defeats + 1,
            )
            ._with_new_dice()
        )

    @property
    def may_fall_back(self) -> bool:
        return self.forgiving and self.choosing and self.setbacks >= DEFEATS_BEFORE_RETREAT

    def fallen_back(self) -> Self:
        if not self.may_fall_back:
            return self
        return self.changed(
            band=rested(self.band), setbacks=0, hunger=self.hunger + 1, retreats=self.retreats + 1
        )._with_new_dice()

    def may_take(self, gift: Gift, taker: str | None) -> bool:
        if not (self.prize and gift in self.prize.gifts and is_of_use(self.band, gift)):
            return False
        able = [each.name for each in takers(self.band, gift)]
        return taker in able if taker else not needs_taker(gift)

    def rewarded(self, gift: Gift, taker: str | None = None) -> Self:
        if not (self.prize and self.may_take(gift, taker)):
            return self
        charms = (*self.charms, gift.name) if gift.kind == "charm" else self.charms
        richer = self.changed(band=granted(self.band, gift, taker), charms=charms)
        prize = self.prize.without(gift)
        return richer.changed(prize=prize) if prize else richer.arrived_at(self.stop + 1)

    def without_prize(self) -> Self:
        return self.arrived_at(self.stop + 1) if self.prize else self

    def with_charm_moved(self, charm: str, wearer: str | None) -> Self:
        """To a rat who has room for it, or to the satchel. Never during a battle."""
        able = [each.name for each in takers(self.band, Gift(kind="charm", name=charm))]
        if self.lane is not None or charm not in self.charms or wearer not in (None, *able):
            return self
        return self.changed(band=with_charm_on(self.band, charm, wearer))
