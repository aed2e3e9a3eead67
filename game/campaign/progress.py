"""A campaign's progress. It is immutable: each step returns a new value."""

from random import Random
from typing import Annotated, Self

from pydantic import Field

from game.battle.dice import digest
from game.campaign.band import Band, Member
from game.campaign.battles import RATS, chapter_level
from game.campaign.definition import Chapter, Difficulty, campaign_definition
from game.campaign.rewards import REST, Reward, draw_rewards, granted
from game.content.field_types import Model
from game.content.models import Level
from game.records.record import Record
from game.records.replay import ReplayState

FORMAT = 1
# After so many defeats running the band may fall back, while the orcs eat their stores.
DEFEATS_BEFORE_RETREAT = 2
# What each falling back takes off their vigour for that battle, and the least that it leaves.
VIGOUR_PER_RETREAT, LEAST_VIGOUR = 15, 10

Count = Annotated[int, Field(ge=0, le=10**9, strict=True)]


class Campaign(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT, strict=True)] = FORMAT
    seed: Count
    difficulty: Difficulty
    band: Annotated[Band, Field(min_length=1)]
    won: Count = 0
    reward_due: bool = False
    # At the current battle: the defeats since the last falling back, and how many of those.
    setbacks: Count = 0
    hunger: Count = 0
    # Over the whole campaign.
    defeats: Count = 0
    retreats: Count = 0

    @classmethod
    def begin(cls, seed: int, difficulty: Difficulty) -> Self:
        band = tuple(Member(name=rat.name) for rat in campaign_definition().band)
        return cls(seed=seed, difficulty=difficulty, band=band)

    @property
    def finished(self) -> bool:
        return self.won == len(campaign_definition().chapters)

    @property
    def chapter(self) -> Chapter:
        """The chapter to play next, or the last once all are won."""
        return campaign_definition().chapters[self.won - self.finished]

    @property
    def opponent(self) -> str:
        return campaign_definition().difficulties[self.difficulty].policy

    @property
    def battle_seed(self) -> int:
        """The next battle's seed. It differs at each attempt, and so identifies its record."""
        return digest(f"{self.seed}/battle/{self.won}/{self.defeats}/{self.retreats}") % 10**9

    def level(self) -> Level:
        vigour = (
            campaign_definition().difficulties[self.difficulty].vigour
            - VIGOUR_PER_RETREAT * self.hunger
        )
        return chapter_level(self.chapter, self.band, max(vigour, LEAST_VIGOUR))

    def awaits(self, record: Record) -> bool:
        """Whether this is the record of the current attempt at the current battle."""
        return record.seed == self.battle_seed and not (self.reward_due or self.finished)

    def after(self, record: Record) -> Self:
        """The campaign after a battle, which counts once and only if over. A draw is a defeat."""
        before, now = ReplayState(record.level), ReplayState(record.level)
        for event in record.events:
            now.apply(event)
        if not (self.awaits(record) and now.over):
            return self
        if now.winner != RATS:
            return self.beaten()
        band = tuple(
            member.after(before.fighters[member.name], now.fighters[member.name])
            if member.name in now.fighters
            else member
            for member in self.band
        )
        won = self.won + 1
        due = won < len(campaign_definition().chapters)
        return self._with(band=band, won=won, reward_due=due, setbacks=0, hunger=0)

    def beaten(self) -> Self:
        """The campaign after a defeat. The band is as it was before the battle."""
        return self._with(setbacks=self.setbacks + 1, defeats=self.defeats + 1)

    @property
    def may_fall_back(self) -> bool:
        return self.setbacks >= DEFEATS_BEFORE_RETREAT

    def fallen_back(self) -> Self:
        if not self.may_fall_back:
            return self
        band = granted(self.band, REST)
        return self._with(band=band, setbacks=0, hunger=self.hunger + 1, retreats=self.retreats + 1)

    def rewards(self) -> list[Reward]:
        if not self.reward_due:
            return []
        random = Random(digest(f"{self.seed}/rewards/{self.won}"))
        return draw_rewards(self.band, self.chapter.room, random)

    def rewarded(self, reward: Reward) -> Self:
        if reward not in self.rewards():
            return self
        return self._with(band=granted(self.band, reward), reward_due=False)

    def _with(self, **changes: object) -> Self:
        return self.model_copy(update=changes)
