"""What is on the stage: the fighters in their places, and the effects among them."""

from collections.abc import Callable, Mapping

from pygame import Rect, Vector2

from game.battle.incoming import Incoming
from game.content.models import Level
from game.records.replay import ReplayState
from game.rules.effects import HOLDING, KNOCKED_BACK
from game.text.effects import effect_label
from game.text.language import Language
from game.text.narrator import Narrator
from game.ui.art.icons import effect_icon
from game.ui.stage import ground, layout, placement, popups
from game.ui.stage.looks import handful_of, looks
from game.ui.stage.pictures import caption
from game.ui.stage.place_prop import PlaceProp
from game.ui.stage.puppet import Puppet
from game.ui.stage.visual_effects import VisualEffects
from game.world.sheet import Sheet

# Further shifts get a column only while someone stands there.
_SHIFTS_SHOWN = 4


class Field:
    def __init__(self, level: Level, language: Language, play_sound: Callable[[str], None]) -> None:
        self.level, self.language = level, language
        self.area = Rect(0, 0, 640, 200)
        self.effects = VisualEffects(play_sound)
        self.columns: list[layout.Column] = []
        # For each column that anyone stands in, where the first and the last of them do.
        self.spans: dict[layout.Column, tuple[int, int]] = {}
        # The icon of what each has declared, and the part of a foe that is being aimed at.
        self.intents: dict[str, str] = {}
        self.sights: dict[str, str] = {}
        # The two in the attack under way, and those who were on the ground before this event.
        self.engaged: tuple[str, ...] = ()
        self.lying: set[str] = set()
        # When each weapon that was knocked away comes down.
        self.weapon_lands: dict[str, float] = {}
        self.incoming: tuple[Incoming, ...] = ()
        self._cast(level)
        self._planned: dict[str, str] = {}
        self._graves: dict[str, Vector2] = {}
        self._stale = True
        self.arrangement = 0
        self.settle(ReplayState(level))

    def _cast(self, level: Level) -> None:
        self.level, self._looks = level, looks(level)
        self._genders = {entry.name: entry.gender for entry in level.fighters}

    def settle(self, replay: ReplayState) -> None:
        self.replay = replay
        if replay.level is not self.level:
            self._cast(replay.level)
        self.effects.clear()
        self.intents.clear()
        self.sights.clear()
        self.weapon_lands.clear()
        self.prop = PlaceProp(self.level.place, self.area) if self.level.offered_trick else None
        self.puppets = {
            name: Puppet(sheet, self._looks[name], index * 1.37)
            for index, (name, sheet) in enumerate(replay.fighters.items())
        }
        for puppet in self.puppets.values():
            puppet.grit = self._likely_grit(puppet.sheet.side)
        self._stale = True
        self.arrange()
        for puppet in self.puppets.values():
            puppet.at = puppet.home
        self.note_lying()

    def _likely_grit(self, side: int) -> str:
        """A sheet does not say who blinded it, so a seek goes by what most of its foes throw."""
        thrown = [handful_of(self._looks[each.name]) for each in self.replay.roster(1 - side)]
        return max(thrown, key=thrown.count, default="millet")

    def note_lying(self) -> None:
        self.lying = {name for name, each in self.puppets.items() if each.floored}

    def resize(self, size: tuple[int, int]) -> None:
        self.area = Rect((0, 0), size)
        self._graves.clear()
        self.settle(self.replay)

    def follow(self, replay: ReplayState) -> None:
        self.replay, self._stale = replay, True
        for name, puppet in self.puppets.items():
            puppet.sheet = replay.fighters[name]
        if replay.level is not self.level:
            self._cast(replay.level)
        for name in replay.fighters.keys() - self.puppets.keys():
            self.puppets[name] = Puppet(replay.fighters[name], self._looks[name], 0)

    def speak(self, language: Language) -> None:
        """The columns are as wide as their words."""
        if language is not self.language:
            self.language, self._stale = language, True

    def plan(self, planned: Mapping[str, str]) -> None:
        if planned != self._planned:
            self._planned, self._stale = dict(planned), True

    def option(self, sheet: Sheet) -> str:
        """The column that a fighter belongs in."""
        taken = f"{sheet.shift:+}" if self.level.rules == "brawl" else sheet.stance
        return self._planned.get(sheet.name, taken)

    @property
    def in_columns(self) -> bool:
        """Until round 1 the sides stand in line, and no column is marked."""
        return self.replay.round > 0

    def arrange(self) -> None:
        """Gives everyone a home, if anything has changed."""
        if not self._stale:
            return
        self._stale, self.columns, self.spans = False, [], {}
        self.arrangement += 1
        floor, replay = layout.footing(self.area.size), self.replay
        homes = self._form(0, floor) | self._form(1, floor)
        for name, home in homes.items():
            puppet, sheet = self.puppets[name], replay.fighters[name]
            back = 6 * layout.facing(sheet.side) * (KNOCKED_BACK.name in sheet.marks)
            puppet.home = home - Vector2(back, 0)
            # Its bar and its icons stay on the canvas, even when it is knocked back at the edge.
            margin = puppet.gauge.reach
            puppet.home.x = min(max(puppet.home.x, margin), self.area.width - margin)
            puppet.cheering = replay.over and replay.winner == sheet.side
            aiming = not self.in_columns or self.option(sheet) == "rearward"
            puppet.dress(self.level.rule_table.effects, aiming)
        self._lay_out_fallen(homes, floor)

    def _form(self, side: int, floor: Rect) -> dict[str, Vector2]:
        replay = self.replay
        holders = {
            each.grip: each
            for each in replay.fighters.values()
            if each.grip and HOLDING.name in each.marks
        }
        # The fallen keep their places until the round is over, so that nobody shuffles mid-blow.
        members = [
            each
            for each in replay.roster(side)
            if each.standing or each.name in replay.order or not self.in_columns
            if each not in holders.values()
        ]
        groups: dict[str, list[Sheet]] = {option: [] for option in self._options(side)}
        for each in members if self.in_columns else ():
            groups[self.option(each)].append(each)
        labels = ground.label_widths(self.language, tuple(groups))
        columns, homes = layout.in_columns(side, groups, holders, labels, floor)
        self.columns += columns
        for column in columns:
            if across := [int(homes[e.name].x) for e in groups[column.option] if e.standing]:
                self.spans[column] = min(across), max(across)
        return homes if self.in_columns else layout.in_line(side, members, holders, floor)

    def _options(self, side: int) -> tuple[str, ...]:
        if self.level.rules != "brawl":
            return layout.STANCES
        roster = self.replay.roster(side)
        # By the weapons that they came with, so that the columns stay when one is dropped.
        skills = (e.skill(self._looks[e.name].weapon_skill or e.weapon.skill) for e in roster)
        most = max(1, min(_SHIFTS_SHOWN, max(skills)))
        shifts = {*range(-most, most + 1), *(int(self.option(each)) for each in roster)}
        return tuple(f"{shift:+}" for shift in sorted(shifts))

    def _lay_out_fallen(self, homes: Mapping[str, Vector2], floor: Rect) -> None:
        taken = [each.room(each.home) for each in self.puppets.values() if each.sheet.standing]
        graves = {}
        for name, puppet in self.puppets.items():
            if puppet.sheet.standing or puppet.sheet.state == "gone":
                continue
            # A new puppet is not anywhere yet: after a seek, the fall itself was not seen.
            near = self._graves.get(name) or puppet.post or puppet.at or homes.get(name)
            near = near or self._middle_of_column(puppet.sheet, floor)
            puppet.home = placement.grave(puppet, near, taken, floor)
            puppet.dress(self.level.rule_table.effects, aiming=False)
            graves[name] = puppet.home
            taken.append(puppet.room(puppet.home))
        self._graves = graves

    def column_of(self, sheet: Sheet) -> layout.Column:
        own = (sheet.side, self.option(sheet))
        return next(each for each in self.columns if each[:2] == own)

    def _middle_of_column(self, sheet: Sheet, floor: Rect) -> Vector2:
        column = self.column_of(sheet)
        return Vector2((column.left + column.right) // 2, floor.centery)

    def release(self, after: float = 0, but: Puppet | None = None) -> None:
        """Ends an attack: everyone in it goes home."""
        self.intents.clear()
        self.sights.clear()
        for puppet in self.puppets.values():
            if puppet is not but:
                puppet.release(after)

    def word(self, topic: str, name: str, about: Puppet) -> str:
        return self.language.word(topic, name, gender=self._genders[about.sheet.name])

    def effect_label(self, name: str, bearer: Puppet) -> str:
        effect = self.level.rule_table.effects[name]
        return effect_label(effect, self.language, self._genders[bearer.sheet.name])

    def effect_icon(self, name: str) -> str:
        """For a trait or a condition. Any other name, such as "weary", is an icon's already."""
        effect = self.level.rule_table.effects.get(name)
        return effect_icon(effect) if effect else name

    def move_name(self, move: str, user: Puppet) -> str:
        return Narrator(self.level, self.language).move_name(move, user.sheet.name)

    def say(
        self,
        puppet: Puppet,
        text: str,
        colour: str = "white",
        sign: str = "",
        after: float = 0,
        scale: int = 1,
    ) -> None:
        foot = puppet.spot("above") - Vector2(puppet.facing * 8, 0)
        popups.pop(self.effects, caption(text, colour, sign, scale), foot, self.area, after, 0.85)

    def tell(
        self, puppet: Puppet, what: str, colour: str = "white", sign: str = "", after: float = 0
    ) -> None:
        """Says one of the stage's own words."""
        self.say(puppet, self.word("stage", what, puppet), colour, sign, after)

    def banner(self, text: str, colour: str, seconds: float) -> None:
        popups.banner(self.effects, text, colour, self.area, seconds)
