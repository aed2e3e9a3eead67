"""A language that knows one level's fighters: their genders, and what each throws."""

from game.content.models import Level
from game.text.language import Language


class Voice:
    def __init__(self, level: Level, language: Language) -> None:
        self.level = level
        self.language = language
        self._fighters = {fighter.name: fighter for fighter in level.fighters}

    def __call__(self, key: str, /, **args: str | int) -> str:
        """A message, given `$X_gender` for each argument X that names a fighter."""
        genders = {
            f"{name}_gender": self.gender(value)
            for name, value in args.items()
            if isinstance(value, str) and value in self._fighters
        }
        return self.language(key, **{**genders, **args})

    def gender(self, fighter: str) -> str:
        return self._fighters[fighter].gender

    def move(self, move: str, fighter: str) -> str:
        """A move may go by another name for one species: a rat's trick is millet."""
        entry = self._fighters.get(fighter)
        own = f"move-{move}-{entry.species if entry else ''}"
        return self.language(own) if self.language.has(own) else self.language.word("move", move)
