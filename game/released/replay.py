"""`game.replay`, which now builds a step's view only when it is shown."""

from functools import cached_property

from ..display import replay
from ..engine.view import View


class Replay(replay.Replay):
    @cached_property
    def views(self) -> list[View]:
        return [self.view(step) for step in range(self.last_step + 1)]
