"""The field as the window sees it: events go in, and a canvas comes out."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.battle.incoming import Incoming
from game.content.models import Level
from game.records.replay import ReplayState
from game.text.language import Language
from game.ui.art.places import Backdrop
from game.ui.stage import ground
from game.ui.stage.animator import Animator
from game.ui.stage.field import Field
from game.ui.stage.gauges import badges
from game.ui.stage.highlights import Highlights
from game.ui.stage.layout import Column
from game.ui.stage.nameplates import Nameplates
from game.ui.stage.painter import Painter
from game.ui.stage.signs import Signs
from game.ui.stage.visual_effects import AIR, GLARE, SHADE, WORDS
from game.world.events import Event


class Stage:
    def __init__(self, level: Level, language: Language, play_sound: Callable[[str], None]) -> None:
        self.cues = Highlights()
        self.shake = self.flashes = True
        # The fighters whose bars show no number.
        self.hidden: frozenset[str] = frozenset()
        self._scene = Field(level, language, play_sound)
        self._director = Animator(self._scene)
        self._signs = Signs(self._scene)
        self._nameplates = Nameplates(self._scene, self._signs)
        self._clock = 0.0
        self._backdrop: Backdrop | None = None
        self._canvas = Surface(self._scene.area.size, depth=32)

    @property
    def language(self) -> Language:
        return self._scene.language

    @language.setter
    def language(self, language: Language) -> None:
        self._scene.speak(language)

    def resize(self, size: tuple[int, int]) -> None:
        if tuple(size) != self._canvas.size:
            self._canvas, self._backdrop = Surface(size, depth=32), None
            self._scene.resize(size)

    def settle(self, replay: ReplayState) -> None:
        """Drops every animation and shows this state at once."""
        self._scene.plan(self.cues.planned)
        self._scene.settle(replay)
        self._director = Animator(self._scene)

    def perform(self, event: Event, replay: ReplayState, upcoming: Sequence[Event] = ()) -> float:
        """Starts showing an event just applied. Gives the seconds to wait, at normal speed."""
        self._scene.plan(self.cues.planned)
        self._scene.follow(replay)
        seconds = self._director.perform(event, upcoming)
        self._scene.note_lying()
        return seconds

    def show_incoming(self, blows: Sequence[Incoming]) -> None:
        """The announced blows to show from now on, in place of those shown so far."""
        self._scene.incoming = tuple(blows)

    def update(self, seconds: float, speed: float = 1) -> None:
        """`speed` hurries the action, but not the backdrop or the idle loops."""
        self._clock += seconds
        scene = self._arranged()
        scene.effects.update(seconds * speed)
        for puppet in scene.puppets.values():
            puppet.update(seconds * speed)

    @property
    def moving(self) -> bool:
        """Whether anything needs the full frame rate."""
        scene = self._arranged()
        return scene.effects.moving or any(each.moving for each in scene.puppets.values())

    def draw(self) -> Surface:
        """The same surface every time, until the size changes."""
        scene, canvas = self._arranged(), self._canvas
        # Painted late, as the window usually resizes a new stage before it draws it.
        self._backdrop = self._backdrop or Backdrop(
            scene.level.place, canvas.size, bool(scene.prop)
        )
        backdrop = self._backdrop
        painter = Painter(canvas, scene, self._signs, self.cues, self._clock, self.flashes)
        for name, puppet in scene.puppets.items():
            puppet.gauge.hidden = name in self.hidden
        lit = self._lit()
        backdrop.draw(canvas, self._clock)
        if scene.in_columns:
            ground.draw_lines(canvas, scene.columns, lit)
            ground.draw_spills(canvas, scene.spans)
        if self.flashes:
            scene.effects.draw(canvas, SHADE)
        if prop := scene.prop:
            ready = bool(scene.replay.place_trick) and scene.effects.clock < prop.used_at
            prop.draw(canvas, ready, self._clock)
        painter.draw_fighters()
        scene.effects.draw(canvas, AIR)
        backdrop.draw_front(canvas, self._clock)
        if self.flashes:
            scene.effects.draw(canvas, GLARE)
        if self.shake:
            scene.effects.shake(canvas)
        if scene.in_columns:
            stances = [side.stances for side in scene.level.sides]
            ground.draw_labels(canvas, scene.columns, lit, scene.spans, scene.language, stances)
        painter.draw_signs()
        scene.effects.draw(canvas, WORDS)
        return canvas

    def body(self, name: str) -> Rect:
        """For clicks: where a fighter is once it has come to rest."""
        puppet = self._arranged().puppets[name]
        return puppet.box(puppet.home)

    def marks(self, name: str) -> list[tuple[str, Rect]]:
        """Its icons: traits, marks, "weary" and "wounded", or its state if it is down."""
        puppet = self._arranged().puppets[name]
        return badges(puppet.sheet, puppet.bar)

    def sign(self, name: str) -> Rect | None:
        """Where its badge is, or its tally, if it has announced an action or is a blow's target."""
        self._arranged()
        sign = self._signs.by_fighter().get(name)
        return sign.rect if sign else None

    def prop(self) -> Rect | None:
        """Where the prop of the place's trick stands, used up or not, if the level offers one."""
        return self._scene.prop.rect if self._scene.prop else None

    def columns(self) -> list[tuple[str, Rect]]:
        """Each column's option and label: side 0 from its rear, then side 1. From round 1 on."""
        scene = self._arranged()
        shown = scene.columns if scene.in_columns else []
        names = (ground.shown_as(e.option, scene.level.sides[e.side].stances) for e in shown)
        rects = (ground.label_rect(each, scene.area) for each in shown)
        return [(name, rect) for name, rect in zip(names, rects, strict=True) if name]

    def nameplate(self, name: str) -> Rect | None:
        """The room for a name, unless the fighter is away, down or hemmed in."""
        self._arranged()
        return self._nameplates.of(name)

    def _arranged(self) -> Field:
        self._scene.plan(self.cues.planned)
        self._scene.arrange()
        return self._scene

    def _lit(self) -> Column | None:
        scene = self._scene
        sheet = scene.replay.fighters.get(self.cues.active or "")
        if sheet is None or not scene.in_columns:
            return None
        return scene.column_of(sheet)
