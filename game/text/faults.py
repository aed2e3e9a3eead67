"""A fault as one line: the file, the place in it, then the cause."""

from game.messages import Fault
from game.text.language import Language


def explain(fault: Fault, language: Language) -> str:
    place = ", ".join(map(language.say, fault.place))
    parts = (fault.file, place, language.say(fault.cause))
    return language("sign-colon").join(part for part in parts if part)
