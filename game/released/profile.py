"""`game.profile`, whose saved games have moved to `Saves`."""

from ..engine.record import Game
from ..player import profile
from ..player.address import from_save_name
from ..player.saves import Save


class Profile(profile.Profile):
    def load(self, name: str) -> Game | None:
        save = self.saves.at(name)
        return save.game if save else None

    def changed_elsewhere(self, name: str) -> bool:
        return not self.saves.is_current(name)

    def save(self, name: str, game: Game) -> None:
        self.saves.put(Save(game, from_save_name(name)))

    def drop_old_saves(self) -> None:
        self.saves.drop_oldest()
