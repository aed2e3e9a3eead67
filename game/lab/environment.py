"""A level as a PettingZoo AEC environment. Only `game.env` imports it, as it needs the extra."""

from operator import index
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from game.battle.battle import Battle, BattleClosed
from game.battle.choices import IllegalChoice
from game.battle.dice import SeededDice
from game.content.models import Level
from game.lab.observations import Observer
from game.policies.protocol import Policy, consult
from game.policies.tactics.options import every_option
from game.records.record import Record
from game.text.language import language, system_language
from game.text.transcript import transcript

AGENTS = ("side_0", "side_1")
# Beyond any stat that a level can hold, with its modifiers.
_LARGEST = 10_000

Observation = dict[str, Any]


class BattleEnv(AECEnv):  # type: ignore[misc]
    """An agent for each side, and a step for each decision. The winner gets 1 and the loser -1.

    An action is an index into `options`, and an observation has a number for each of `features`.
    """

    metadata: ClassVar = {"name": "millet_and_steel_v0", "render_modes": ["ansi"]}

    def __init__(self, level: Level, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.level, self.render_mode = level, render_mode
        self.possible_agents = list(AGENTS)
        self.options = every_option(level)
        self._actions = {option: action for action, option in enumerate(self.options)}
        self._observer = Observer(level)
        self._seeds = Random()
        self._battle: Battle | None = None
        with Battle(level, SeededDice(0)) as battle:
            self.features = list(self._observer.features(battle.view, battle.decision, 0))
        self.action_spaces = {agent: spaces.Discrete(len(self.options)) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, (len(self.features),), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.options),), np.int8),
            )
            for agent in AGENTS
        }

    @property
    def battle(self) -> Battle:
        """The battle under way, for its view, its decision and its events."""
        if self._battle is None:
            raise BattleClosed("call reset() first")
        return self._battle

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the dice of `millet run --seed`, and settles the later resets too."""
        if seed is not None:
            self._seeds.seed(seed := index(seed))
        self.close()
        dice = SeededDice(self._seeds.getrandbits(53) if seed is None else seed)
        self._battle = Battle(self.level, dice)
        self.agents = list(AGENTS)
        self.agent_selection = AGENTS[0]
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self._follow_battle()

    def observe(self, agent: str) -> Observation:
        side, decision = AGENTS.index(agent), self.battle.decision
        features = self._observer.features(self.battle.view, decision, side)
        mask = np.zeros(len(self.options), np.int8)
        if decision and decision.side == side:
            mask[[self._actions[option] for option in decision.options]] = 1
        return {"observation": np.fromiter(features.values(), np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises IllegalChoice, and changes nothing."""
        if self.battle.decision is None:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= index(action) < len(self.options):
            raise IllegalChoice(f"an action is from 0 to {len(self.options) - 1}, not {action}")
        self.battle.choose(self.options[action])
        self._follow_battle()

    def action_of(self, policy: Policy) -> int:
        """What a policy would do now: for an opponent, or for examples to imitate."""
        if (decision := self.battle.decision) is None:
            raise IllegalChoice("nothing is to be chosen now")
        return self._actions[consult(policy, self.battle.view, decision).option]

    def render(self) -> str | None:
        """The battle so far, as `millet run` tells it."""
        if self.render_mode is None:
            return None
        return "\n".join(transcript(Record.of(self.battle), language(system_language()), False))

    def close(self) -> None:
        if self._battle:
            self._battle.close()
            self._battle = None

    def _follow_battle(self) -> None:
        decision, winner = self.battle.decision, self.battle.view.winner
        self.terminations = dict.fromkeys(AGENTS, decision is None)
        self.rewards = {
            agent: 0 if winner is None else 1 if side == winner else -1
            for side, agent in enumerate(AGENTS)
        }
        self._accumulate_rewards()
        if decision:
            self.agent_selection = AGENTS[decision.side]
