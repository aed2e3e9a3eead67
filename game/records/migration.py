"""Brings the data of an older record up to today's format."""

from game.content.parsing.faults import Table

# In format 1 a condition held only its two penalties, and the engine knew the rest by its name.
# This is what it knew. It must never follow later changes to assets/effects.toml.
_PINNED = ["no-answer", "no-knockback", "no-reach", "keeps-stance"]
_FORMAT_1_CONDITIONS: dict[str, Table] = {
    "blinded": {
        "label": {"en": "blinded", "fr": "aveuglé", "fr_feminine": "aveuglée"},
        "pose": "blinded",
        "flags": ["no-answer"],
        "rounds": 1,
    },
    "prone": {
        "label": {"en": "prone", "fr": "à terre"},
        "pose": "prone",
        "flags": _PINNED,
        "takes_action": True,
        "immune_after": True,
    },
    "lamed": {
        "label": {"en": "lamed", "fr": "estropié", "fr_feminine": "estropiée"},
        "outlasts_fall": True,
    },
    "disarmed": {
        "label": {"en": "disarmed", "fr": "désarmé", "fr_feminine": "désarmée"},
        "flags": ["no-weapon", "no-reach"],
    },
    "held": {
        "label": {"en": "held", "fr": "immobilisé", "fr_feminine": "immobilisée"},
        "pose": "held",
        "flags": ["no-action", *_PINNED],
    },
}


def migrate(record: Table) -> None:
    """Changes it in place. What is ill-formed is left for validation to report."""
    level = record.get("level")
    conditions = level.get("conditions") if isinstance(level, dict) else None
    if record.get("format") != 1 or not isinstance(conditions, dict):
        return
    for name, parts in _FORMAT_1_CONDITIONS.items():
        if isinstance(conditions.get(name), dict):
            conditions[name] = {"icon": name, **parts, **conditions[name]}
