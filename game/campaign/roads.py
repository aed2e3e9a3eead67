"""Draws the roads that leave each stop. All of it follows from the seed and the band."""

from collections.abc import Collection
from random import Random

from game.battle.dice import digest
from game.campaign.definition import GiftKind, RoadKind, Stop, campaign_definition, written
from game.campaign.muster import Foe, muster
from game.campaign.rewards import Gift, GiftDeck, Prize
from game.content.field_types import Id, Model, Name, Positive
from game.content.rule_models import Place

# How often a fork has three roads and not two, and how often its plain fight is the story's.
_THREE_WAYS, _FROM_THE_STORY = 0.75, 0.3


class Road(Model):
    kind: RoadKind
    # The chapter, the encounter or the scene. A rest is called so.
    name: Id
    # An encounter's place, foes and vigour. A chapter has its own.
    place: Place | None = None
    foes: tuple[Foe, ...] = ()
    vigour: Positive = 100
    # The orcs of a chapter's level who were drawn to follow its leader, if it draws them.
    followers: tuple[Name, ...] = ()
    # A battle has one, and a scene one for each of its trades.
    prizes: tuple[Prize, ...] = ()

    @property
    def is_battle(self) -> bool:
        return self.kind not in ("rest", "scene")

    @property
    def title(self) -> str:
        """A battle's name, in English."""
        if self.foes:
            return campaign_definition().encounters[self.name].title
        return str(written(self.name)["name"])

    @property
    def full_title(self) -> str:
        """With its leader's name, if its foes were mustered for this run."""
        return f"{self.title} ({self.foes[0].name})" if self.foes else self.title


def drawing(seed: int, topic: str) -> Random:
    """Each topic has a generator of its own, so that no draw depends on an earlier choice."""
    return Random(digest(f"{seed}/{topic}"))


def road_kinds(seed: int, stop: Stop) -> list[RoadKind]:
    """What the map shows of a stop from afar."""
    if stop.battles:
        return ["story"] * len(stop.battles)
    random = drawing(seed, f"fork/{stop.name}")
    kinds: list[RoadKind] = ["fight", *stop.always]
    ways = 3 if random.random() < _THREE_WAYS else 2
    kinds += random.sample(stop.roads, ways - len(kinds))
    random.shuffle(kinds)
    return kinds


def draw_roads(
    seed: int, stop: Stop, deck: GiftDeck, short: bool, scenes: Collection[str]
) -> tuple[Road, ...]:
    """`short` says that the band has lost a rat, and `scenes` which of those it may meet."""
    random = drawing(seed, f"roads/{stop.name}")

    def extra() -> GiftKind:
        drawn: GiftKind = random.choice(("move", "move", "weapon"))
        return "recruit" if short else drawn

    if stop.battles:
        told = (story_road(stop, name, deck, extra()) for name in stop.battles)
        return tuple(_with_followers(seed, road) for road in told)
    encounters = _encounters(seed)[stop.name]
    roads = []
    for kind in road_kinds(seed, stop):
        if kind == "rest":
            road = Road(kind=kind, name=kind)
        elif kind == "scene":
            road = _scene(seed, stop, deck, scenes)
        elif kind == "duel":
            road = Road(kind=kind, name=kind, prizes=(deck.prize(("charm", "charm", extra()), 2),))
        elif kind == "hard":
            road = _hard_fight(seed, stop, encounters.pop(), deck, extra())
        else:
            road = _fight(seed, stop, encounters.pop(), deck.prize(("charm", extra())))
        roads.append(_with_rest(road) if stop.shelters and road.is_battle else road)
    return tuple(roads)


def _with_rest(road: Road) -> Road:
    [prize] = road.prizes
    prize = prize.model_copy(update={"gifts": (*prize.gifts, Gift(kind="rest"))})
    return road.model_copy(update={"prizes": (prize,)})


def story_road(stop: Stop, name: str, deck: GiftDeck, extra: GiftKind) -> Road:
    if stop is campaign_definition().stops[-1]:
        return Road(kind="story", name=name, prizes=(Prize(),))
    kinds: tuple[GiftKind, ...] = ("recruit",) * 3 if stop.recruits else ("charm", "charm", extra)
    return Road(kind="story", name=name, prizes=(deck.prize(kinds),))


def _with_followers(seed: int, road: Road) -> Road:
    count = campaign_definition().chapters[road.name].followers
    _, orcs = written(road.name)["sides"]
    names = [each["name"] for each in orcs["fighters"][1:]]
    drawn = drawing(seed, f"followers/{road.name}").sample(names, count)
    return road.model_copy(update={"followers": tuple(drawn)})


def _encounters(seed: int) -> dict[str, list[str]]:
    """Those of each stop's fights. None comes again while the stop has one that is new."""
    random, found = drawing(seed, "encounters"), {}
    met: list[str] = []
    for stop in campaign_definition().stops:
        fights = sum(kind in ("fight", "hard") for kind in road_kinds(seed, stop))
        shuffled = random.sample(stop.encounters, len(stop.encounters))
        found[stop.name] = sorted(shuffled, key=met.count)[:fights]
        met += found[stop.name]
    return found


def _mustered(seed: int, stop: Stop, kind: RoadKind, name: str, prize: Prize) -> Road:
    definition, random = campaign_definition(), drawing(seed, f"foes/{stop.name}/{kind}")
    encounter = definition.encounters[name]
    threat = stop.hard_threat if kind == "hard" else stop.threat
    foes, vigour = muster(encounter, threat, random)
    place = random.choice(encounter.places)
    return Road(kind=kind, name=name, place=place, foes=foes, vigour=vigour, prizes=(prize,))


def _fight(seed: int, stop: Stop, encounter: str, prize: Prize) -> Road:
    told = stop.name in campaign_definition().chapters and "duel" not in stop.always
    if told and drawing(seed, f"story/{stop.name}").random() < _FROM_THE_STORY:
        return Road(kind="fight", name=stop.name, prizes=(prize,))
    return _mustered(seed, stop, "fight", encounter, prize)


def _hard_fight(seed: int, stop: Stop, encounter: str, deck: GiftDeck, extra: GiftKind) -> Road:
    """Its leader wears the first charm of the prize."""
    trophy = deck.deal("charm", campaign_definition().trophies)
    prize = Prize(gifts=(*trophy, *deck.prize(("charm", extra)).gifts), picks=2)
    road = _mustered(seed, stop, "hard", encounter, prize)
    leader, *others = road.foes
    leader = leader.model_copy(update={"charms": tuple(gift.name for gift in trophy)})
    return road.model_copy(update={"foes": (leader, *others)})


def _scene(seed: int, stop: Stop, deck: GiftDeck, fitting: Collection[str]) -> Road:
    definition = campaign_definition()
    names = drawing(seed, "scenes").sample(list(definition.scenes), len(definition.scenes))
    forks = [each for each in definition.stops if "scene" in road_kinds(seed, each)]
    # Each fork starts further along the seed's order, so that a scene passed by seldom comes back.
    start = forks.index(stop) * len(names) // len(forks)
    name = next(each for each in names[start:] + names[:start] if each in fitting)
    prizes = tuple(deck.prize(trade.gifts, trade.picks) for trade in definition.scenes[name])
    return Road(kind="scene", name=name, prizes=prizes)
