"""A level's goal in words."""

from game.text.level_language import LevelLanguage


def goal_text(say: LevelLanguage, topic: str = "aim") -> str:
    """The goal as a short `aim`, a full `ruling`, or the reason that a battle `ended`."""
    level = say.level
    if level.goal is None:
        return ""
    own, other = (level.sides[level.goal_side ^ flip].name for flip in (0, 1))
    return say(
        f"goal-{level.goal.kind}-{topic}",
        side=say.language.name(own),
        foes=say.language.name(other),
        rounds=level.goal.rounds or 0,
        fighter=level.goal.fighter or "",
    )
