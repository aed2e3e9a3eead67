"""What can be edited of a fighter, tab by tab."""

from collections.abc import Callable
from functools import partial

from game.builder.draft_fighters import DraftFighter
from game.builder.drafts import Draft
from game.content.catalogue import appearances
from game.content.models import MOST_SPARE_WEAPONS
from game.content.rule_models import MOST_DICE
from game.rules.table import RuleTable
from game.text.effects import describe_effect, effect_label
from game.text.language import Language
from game.text.level_language import move_with_aliases
from game.text.move_descriptions import explain_move
from game.ui.builder.form import FormCell, choice, command, number, switch, words
from game.ui.builder.weapons import weapon_label

_FATE = (
    *("body", "parry", "shield", "hope"),
    *("endurance", "endurance_now", "fatigue", "draughts"),
    *("damage_bonus", "favoured_body", "armour", "armour_bonus"),
)
_BRAWL = ("combat", "force", "life", "breath")
_IN_PLAY = {
    "fate": set(_FATE),
    "skirmish": {*_FATE, "combat", "handfuls"},
    "brawl": {*_BRAWL, "armour", "handfuls"},
}
# A control's share of its cell: for a word, and for a number.
_WIDE, _NARROW = 0.66, 0.44
_ALLOWED = {
    "armour": range(MOST_DICE + 1),
    "armour_bonus": range(-999, 1000),
    **dict.fromkeys(("endurance", "life", "breath"), range(1, 1000)),
}


class FighterCells:
    def __init__(
        self,
        say: Language,
        draft: Draft,
        recruit: DraftFighter,
        table: RuleTable | None,
        edit_weapons: Callable[[str], None] | None = None,
    ) -> None:
        """`table` gives the labels and the descriptions. It is None if the draft never loaded."""
        self._table = table
        self._say = say
        self._draft = draft
        self._recruit = recruit
        self._edit_weapons = edit_weapons

    def of_tab(self, tab: str) -> tuple[list[FormCell], int]:
        """With how many go on a line."""
        tabs: dict[str, tuple[Callable[[], list[FormCell]], int]] = {
            "stats": (self._stats, 4),
            "skills": (self._skills, 4),
            "gear": (self._gear, 3),
            "weapons": (self._weapons, 3),
            "moves": (self._moves, 5),
            "traits": (self._traits, 4),
        }
        cells, across = tabs[tab]
        return cells(), across

    def _words(self, key: str) -> tuple[str, str]:
        """The label and what it means, from the fighter's sheet where that has them."""
        say, name = self._say, key.replace("_", "-")
        topic = "builder" if say.has(f"builder-{name}") else "stat"
        about = f"{topic}-{name}-about"
        return say(f"{topic}-{name}"), say(about) if say.has(about) else ""

    def _stats(self) -> list[FormCell]:
        return [self._number(key, _NARROW) for key in (*_FATE, *_BRAWL)]

    def _number(self, key: str, share: float) -> FormCell:
        recruit, (label, about) = self._recruit, self._words(key)
        own = "kind" in recruit.table and key in recruit.table
        allowed, change = _ALLOWED.get(key, range(1000)), partial(recruit.__setitem__, key)
        notation = recruit.set_armour if key == "armour" else None
        control = number(allowed, recruit[key], change, own, notation=notation)
        return FormCell(
            key, label, control, share, about, key not in _IN_PLAY[self._draft["rules"]]
        )

    def _skills(self) -> list[FormCell]:
        recruit, cells = self._recruit, []
        for skill in self._draft.skills:
            own = "kind" in recruit.table and skill in recruit.table.get("skills", {})
            dice, change = recruit.skill(skill), partial(recruit.set_skill, skill)
            control = number(range(MOST_DICE + 1), dice, change, own)
            label = self._say.word("skill", skill)
            cells.append(FormCell(f"skills.{skill}", label, control, _NARROW, idle=not dice))
        return cells

    def _gear(self) -> list[FormCell]:
        say, recruit = self._say, self._recruit

        def kind_word(kind: str | None) -> str:
            return (
                say.word("kind", kind, gender=recruit["gender"]) if kind else say("builder-plain")
            )

        kinds = choice(recruit.kinds, recruit["kind"], kind_word, recruit.set_kind)
        species = words(recruit["species"] or "", partial(recruit.__setitem__, "species"))
        return [
            FormCell("kind", say("builder-kind"), kinds, _WIDE),
            FormCell(
                "species", say("builder-species"), species, _WIDE, say("builder-species-about")
            ),
            gender_cell(say, recruit),
            *(self._flag(key) for key in ("large", "minion", "wounded")),
            *appearance_cells(say, recruit),
        ]

    def _weapons(self) -> list[FormCell]:
        recruit = self._recruit
        spare = [*recruit["spare_weapons"], "none"][:MOST_SPARE_WEAPONS]
        cells = [
            *(self._weapon(key) for key in ("weapon", "ranged", "favourite")),
            *(self._spare_weapon(place, name) for place, name in enumerate(spare)),
            self._number("handfuls", _WIDE),
            self._flag("favourite_adds_body"),
        ]
        if self._edit_weapons:
            edit = partial(self._edit_weapons, recruit["weapon"])
            cells.append(command("weapons", self._say("builder-edit-weapons"), edit))
        return cells

    def _spare_weapon(self, place: int, name: str) -> FormCell:
        say, change = self._say, partial(self._recruit.set_spare_weapon, place)
        control = choice(
            ["none", *self._draft.weapons], name, partial(self._weapon_word, "–"), change
        )
        label, unused = (
            say("builder-spare-weapon", number=place + 2),
            self._draft.is_ruled("one_weapon"),
        )
        about = self._with_stats(say("builder-spare-weapon-about"), name)
        return FormCell(f"spare_weapons.{place}", label, control, _WIDE, about, unused)

    def _choice(self, key: str, values: list[str], word: Callable[[str], str]) -> FormCell:
        control = choice(values, self._recruit[key], word, partial(self._recruit.__setitem__, key))
        label, about = self._words(key)
        return FormCell(key, label, control, _WIDE, about)

    def _weapon(self, key: str) -> FormCell:
        nothing = self._say.word("weapon", "bare-hands") if key == "weapon" else "–"
        offered = (
            ["bare-hands", *self._recruit.carried] if key == "favourite" else self._draft.weapons
        )
        names = list(dict.fromkeys(["none", *offered]))
        cell = self._choice(key, names, partial(self._weapon_word, nothing))
        return cell._replace(about=self._with_stats(cell.about, self._recruit[key]))

    def _weapon_word(self, nothing: str, name: str) -> str:
        return nothing if name == "none" else weapon_label(self._say, self._draft, name)

    def _with_stats(self, about: str, name: str) -> str:
        if not (weapon := self._draft.weapons.get(name)):
            return about
        stats = ("damage", "edge", "injury", "life", "breath")
        numbers = {stat: weapon.get(stat, "–") for stat in stats}
        skill, reach = self._say.word("skill", weapon["skill"]), weapon.get("reach", 0)
        told = self._say("builder-weapon-stats", skill=skill, reach=reach, **numbers)
        return "\n".join(filter(None, (about, told)))

    def _flag(self, key: str) -> FormCell:
        on, (label, about) = self._recruit[key], self._words(key)
        return switch(key, label, on, partial(self._recruit.__setitem__, key, not on), about)

    def _moves(self) -> list[FormCell]:
        recruit, every = self._recruit, self._draft.moves
        known = recruit.known_moves(every)
        return [
            switch(
                f"moves.{move}",
                move_with_aliases(move, self._say),
                move in known,
                partial(recruit.toggle_move, move, every),
                self._about_move(move),
            )
            for move in every
        ]

    def _about_move(self, name: str) -> str:
        if not (self._table and (move := self._table.moves.get(name))):
            return ""
        return explain_move(move, self._table, self._table.rules, move.as_move is None, self._say)

    def _traits(self) -> list[FormCell]:
        recruit, cells = self._recruit, []
        for name in self._draft.traits:
            label, about = name, ""
            if self._table and (trait := self._table.effects.get(name)):
                label = effect_label(trait, self._say, recruit["gender"])
                about = describe_effect(trait, self._table, self._say)
            toggle = partial(recruit.toggle_trait, name)
            cells.append(switch(f"traits.{name}", label, name in recruit["traits"], toggle, about))
        return cells


def gender_cell(say: Language, recruit: DraftFighter) -> FormCell:
    word, change = partial(say.word, "builder-gender"), partial(recruit.__setitem__, "gender")
    control = choice(["m", "f"], recruit["gender"], word, change)
    return FormCell("gender", say("builder-gender"), control, _WIDE)


def appearance_cells(say: Language, recruit: DraftFighter) -> list[FormCell]:
    return [_appearance(say, recruit, key, names) for key, names in appearances().items()]


def _appearance(say: Language, recruit: DraftFighter, key: str, names: list[str]) -> FormCell:
    table = recruit.table

    def word(name: str | None) -> str:
        topic = "kind" if say.has(f"kind-{name}") else f"builder-{key}"
        return say.word(topic, name or "usual", gender=recruit["gender"])

    def change(name: str | None) -> None:
        if name:
            table[key] = name
        else:
            del table[key]

    control = choice([None, *names], table.get(key), word, change)
    return FormCell(key, say(f"builder-{key}"), control, _WIDE)
