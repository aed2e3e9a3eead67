"""A whole record as lines of text, with the reason for each choice where it was made."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.battle.choices import Chosen
from game.records.record import Record
from game.text.language import Language
from game.text.narrator import Narrator
from game.world import events as told

_HEADINGS = (told.Began, told.VolleyBegan, told.RoundBegan, told.Ended)


def transcript(record: Record, language: Language, explain: bool = False) -> Iterator[str]:
    """With `explain`, each line has its rule's id and is followed by its working."""
    narrator = Narrator(record.cast, language)
    choices_before = defaultdict(list)
    for chosen in record.choices:
        choices_before[chosen.at].append(chosen)
    for index, event in enumerate(record.events):
        yield from _reasons(narrator, choices_before[index])
        if isinstance(event, told.TurnBegan) and not explain:
            continue
        heading = isinstance(event, _HEADINGS)
        if heading and index:
            yield ""
        yield ("" if heading else "  ") + narrator.tell(event) + (f" ({event.rule})" * explain)
        if explain:
            yield from (f"      {line}" for line in narrator.working(event, record.events[:index]))


def _reasons(narrator: Narrator, choices: Sequence[Chosen]) -> Iterator[str]:
    for chosen in choices:
        if reason := narrator.reason(chosen):
            option = narrator.option(chosen.decision, chosen.fighter, chosen.option)
            line = narrator.language(
                "option-because", fighter=chosen.fighter, option=option, reason=reason
            )
            yield f"    > {line}"
