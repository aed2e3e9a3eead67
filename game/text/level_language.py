"""A language that knows one level: its fighters' genders, what each throws, and its effects."""

from collections.abc import Collection

from game.content.models import Level
from game.content.rule_table import is_bundled
from game.rules.stances import STANCE_TN
from game.rules.types import Terms
from game.text.effects import describe_effect, effect_key, effect_label
from game.text.language import Language
from game.text.numbers import MINUS, number
from game.world.events import AttackJudged, StanceTaken

# The arguments by which messages tell what a fighter has left.
_POINTS = frozenset({"endurance", "fatigue", "life", "breath", "left", "before", "value"})


class LevelLanguage:
    def __init__(self, level: Level, language: Language, hidden: Collection[str] = ()) -> None:
        """What the `hidden` fighters have left is told as a question mark."""
        self._hidden = hidden
        self.level = level
        self.language = language
        self._fighters = {fighter.name: fighter for fighter in level.fighters}
        self._descriptions: dict[str, str] = {}

    def __call__(self, key: str, /, **args: str | int) -> str:
        """A message, given `$X_gender` for each argument X that names a fighter."""
        if not args:
            return self.language(key)
        if self._hidden and args.get("target", args.get("fighter")) in self._hidden:
            args |= dict.fromkeys(_POINTS & args.keys(), "?")
        named = {arg: str(value) for arg, value in args.items() if value in self._fighters}
        genders = {f"{arg}_gender": self._fighters[name].gender for arg, name in named.items()}
        return self.language(key, **{**genders, **args})

    def gender(self, fighter: str) -> str:
        return self.language.gender(fighter, self._fighters[fighter].gender)

    def is_stanceless(self, fighter: str) -> bool:
        entry = self._fighters.get(fighter)
        return any(entry in side.fighters for side in self.level.sides if not side.stances)

    def stance_key(self, stance: str, fighter: str) -> str:
        """To the engine, a fighter without stances stands Open. To a reader it is in the melee."""
        return "melee" if stance == "open" and self.is_stanceless(fighter) else stance

    def is_kept(self, taken: StanceTaken) -> bool:
        """Whether a fighter who would have had a choice of stances was denied it (F7)."""
        return taken.forced and taken.rule == "F7" and not self.is_stanceless(taken.fighter)

    def has_margin(self, end: AttackJudged) -> bool:
        """`fate` knows none, unless the game master has set a threshold (G5)."""
        return self.level.rules != "fate" or bool(end.move or end.answer)

    def move(self, move: str, fighter: str) -> str:
        """A move's name for this fighter. It may depend on the species: a rat's trick is millet."""
        if (known := self.level.moves.get(move)) and known.label:
            return known.label
        entry = self._fighters.get(fighter)
        own = f"move-{move}-{entry.species if entry else ''}"
        return self.language(own) if self.language.has(own) else self.language.word("move", move)

    def weapon(self, name: str) -> str:
        known = self.level.weapons.get(name)
        return (known and known.label) or self.language.word("weapon", name)

    def effect(self, name: str, bearer: str | None = None) -> str:
        """The label of a trait or a condition, in the gender of its bearer."""
        gender = self.gender(bearer) if bearer else "m"
        return effect_label(self.level.rule_table.effects[name], self.language, gender)

    def describe(self, name: str) -> str:
        """What a trait or a condition does, and how it ends."""
        if name not in self._descriptions:
            table = self.level.rule_table
            self._descriptions[name] = describe_effect(table.effects[name], table, self.language)
        return self._descriptions[name]

    def about_effect(self, key: str, name: str, /, **args: str | int) -> str:
        """A message about an effect: its own if it has one, or the general one with its label."""
        found = effect_key(key, self.level.rule_table.effects[name], self.language)
        return self(found, **args | {"effect": self.effect(name)})

    def sum_of(self, terms: Terms) -> str:
        """Such as "Open 9 + parry 4 − lamed 2". Terms of 0 are left out."""
        parts = [
            f"{MINUS if value < 0 else '+'} "
            + self.language("working-term", term=self._term(name), value=str(abs(value)))
            for name, value in self._as_told(terms).items()
            if value
        ]
        return " ".join(parts).removeprefix("+ ") or "0"

    def equation(self, total: int, terms: Terms) -> str:
        """A total with the sum that gives it."""
        terms = self._as_told(terms)
        named = [name for name, value in terms.items() if value]
        if len(named) == 1 and terms[named[0]] == total > 0:
            return self.language("working-lone-term", term=self._term(named[0]), value=str(total))
        return self.language("working-sum", total=number(total), sum=self.sum_of(terms))

    def _as_told(self, terms: Terms) -> Terms:
        """A stanceless foe hits at its target's stance, which events hold as 9 and a change."""
        if "stanceless" not in terms or not any(side.stances for side in self.level.sides):
            return terms
        stance = next((each for each in STANCE_TN if f"target-{each}" in terms), "open")
        own = f"target-{stance}"
        rest = {name: value for name, value in terms.items() if name not in ("stanceless", own)}
        return {own: terms["stanceless"] + terms.get(own, 0), **rest}

    def _term(self, name: str) -> str:
        effect = self.level.rule_table.effects.get(name)
        if effect and not (is_bundled(effect) and self.language.has(f"term-{name}")):
            return self.effect(name)
        return self.language.word("term", name)


def move_with_aliases(move: str, language: Language) -> str:
    """A move's name with each species' name for it, such as "Trick (millet, ash)"."""
    name, keys = language.word("move", move), (f"move-{move}-{each}" for each in ("rat", "orc"))
    aliases = ", ".join(language(key).lower() for key in keys if language.has(key))
    return f"{name} ({aliases})" if aliases else name
