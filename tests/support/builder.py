"""The user's own files, a level with house rules, and a worker that does as the test says."""

from concurrent.futures import Future

import pygame
import tomli_w

from game.content.user_files import own_folder
from tests.support.files import duel, fighter

SKILLS = {"dagger": 3, "brawling": 3, "initiative": 2}
SWEEP = {"as_move": 1, "as_answer": 1, "combines": ["power", "aim-head", "knockdown"]}


def housed(**top):
    """A duel in which a power blow is out of reach, and a new move is the best there is."""
    keys = {"moves": ["power", "sweep"], "skills": SKILLS, "weapon": "knife", "life": 20}
    level = duel(fighter(**keys), moves={"power": {"as_move": 31}, "sweep": SWEEP}, **top)
    level["sides"][1]["fighters"][0] |= keys
    return level


def shelved(shelf, name, contents):
    path = own_folder(shelf) / name
    path.parent.mkdir(parents=True, exist_ok=True)
    text = contents if isinstance(contents, str) else tomli_w.dumps(contents)
    path.write_text(text, encoding="utf-8")
    return path


def drop(player, path):
    player.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def retype(player, field, text):
    player.click(field)
    for _ in range(10):
        player.press(pygame.K_BACKSPACE)
    player.write(text)


class HandWorker:
    """Its jobs run in this process, and only when told to."""

    def __init__(self):
        self.jobs = []

    def submit(self, job, *args):
        self.jobs.append((Future(), job, args))
        return self.jobs[-1][0]

    def finish(self):
        future, job, args = self.jobs.pop(0)
        try:
            future.set_result(job(*args))
        except Exception as error:
            future.set_exception(error)

    def close(self):
        self.jobs.clear()
