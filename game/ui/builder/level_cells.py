"""What can be edited of the battle itself, and of a side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args

from game.builder.drafts import Draft
from game.content.models import AmbushSkill, Level, SideEntry
from game.content.parsing.faults import Table
from game.content.rule_models import Place
from game.rules.options import RuleOptions
from game.rules.types import Opening, Role, Rules
from game.text.language import Language
from game.text.move_descriptions import explain_move
from game.text.rulebook import option_words
from game.ui.builder.form import FormCell, choice, number, switch

_CARRIED = ("briefing", "goal", "moves", "traits", "conditions", "surcharges")


def level_cells(say: Language, draft: Draft, level: Level | None) -> list[FormCell]:
    """`level` is the draft as it loads, or None while it has faults."""

    def cell(key: str, values: Sequence[Any], word: Callable[[Any], str], idle: bool) -> FormCell:
        control = choice(values, draft[key], word, partial(draft.__setitem__, key))
        return FormCell(key, say(f"builder-{key.replace('_', '-')}"), control, 0.62, idle=idle)

    brawl = draft["rules"] == "brawl"
    ambush = draft["opening"] == "ambush" and not brawl
    rules = cell("rules", get_args(Rules), partial(say.word, "rules"), False)
    volleys = number(
        range(4),
        draft["volleys"],
        partial(draft.__setitem__, "volleys"),
        label=lambda count: say("menu-volleys", count=count),
    )
    return [
        rules._replace(about=say(f"rules-{draft['rules']}-about")),
        cell("opening", get_args(Opening), partial(say.word, "opening"), brawl),
        cell("place", get_args(Place), partial(say.word, "place"), False),
        cell("ambush_skill", get_args(AmbushSkill), partial(say.word, "skill"), not ambush),
        FormCell("volleys", say("builder-volleys"), volleys, 0.62, idle=brawl),
        _place_trick(say, draft, level),
    ]


def option_cells(say: Language, draft: Draft) -> list[FormCell]:
    """A tick plays that rule as written."""
    whole = not any(map(draft.is_ruled, RuleOptions._fields))
    about = say("builder-as-written-about")
    cells = [switch("as_written", say("builder-as-written"), whole, draft.toggle_as_written, about)]
    for option in RuleOptions._fields:
        title, ruled, written = option_words(option, say)
        about = say("builder-option-about", written=written, ruled=ruled)
        label = say("builder-option", title=title, written=written[0].lower() + written[1:])
        toggle = partial(draft.toggle_option, option)
        cells.append(switch(f"options.{option}", label, not draft.is_ruled(option), toggle, about))
    return cells


def _place_trick(say: Language, draft: Draft, level: Level | None) -> FormCell:
    on, about = draft["place_trick"], say("builder-place-trick-about")
    toggle = (
        partial(draft.data.pop, "place_trick")
        if on
        else partial(draft.__setitem__, "place_trick", True)
    )
    if level and (trick := level.offered_trick):
        move = level.rule_table.moves[trick]
        does = explain_move(move, level.rule_table, level.rules, move.as_move is None, say)
        about += "\n" + say("effect-given", effect=say.word("move", trick), description=does)
    return switch("place_trick", say("builder-place-trick"), on, toggle, about)


def carried(say: Language, draft: Draft) -> str:
    """Names what the level has that only its file can change."""
    kept = dict.fromkeys(say(f"builder-kept-{key}") for key in _CARRIED if key in draft.data)
    return say("builder-kept", keys=", ".join(kept)) if kept else ""


def side_cells(say: Language, draft: Draft, side: Table) -> list[FormCell]:
    def flag(key: str) -> FormCell:
        usual = SideEntry.model_fields[key].default
        on = side.get(key, usual)
        toggle = partial(side.__setitem__, key, not on) if on == usual else partial(side.pop, key)
        return switch(key, say(f"builder-{key}"), on, toggle, say(f"builder-{key}-about"))

    word = partial(say.word, "builder-role")
    role = choice(get_args(Role), side["role"], word, lambda _: draft.swap_roles())
    announces = switch(
        "announces",
        say("builder-announces"),
        side.get("announces", False),
        partial(draft.toggle_announcing, side),
        say("builder-announces-about"),
    )
    flags = [flag("stances"), flag("unprepared"), announces]
    return [FormCell("role", say("builder-role"), role, 0.62), *flags]
