"""A level that is already loaded, played as written."""

from game.content.models import Level


def as_written(level: Level) -> Level:
    """With every option as written, and the second side as a game master's stanceless foes."""
    data = level.model_dump(mode="json")
    data.update(as_written=True, options={})
    data["sides"][1]["stances"] = False
    return Level.model_validate(data)
