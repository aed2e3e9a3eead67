"""The skills that the rules name, and their French names."""

from game.content.parsing.spelling import fold, unaccented

# Any other skill has to be one that a weapon names.
COMMON_SKILLS = ("battle", "awareness", "hunting", "initiative", "brawling", "dagger")

_FROM_FRENCH = {
    "art-de-la-guerre": "battle",
    "science-de-la-guerre": "battle",
    "bataille": "battle",
    "vigilance": "awareness",
    "chasse": "hunting",
    "bagarre": "brawling",
    "dague": "dagger",
    "epee": "sword",
    "lance": "spear",
    "epieu": "spear",
    "hache": "axe",
    "massue": "club",
    "gourdin": "club",
    "baton": "staff",
    "fronde": "sling",
    "arc": "bow",
}


def skill_id(name: str) -> str:
    return _FROM_FRENCH.get(unaccented(name), fold(name))
