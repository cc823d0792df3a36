"""A family at the table, and its backup."""

from game.player import backup
from game.player.chairs import Chair

from .samples import open_game, play_out, profile_of

TWO = {"players": "2"}
ADA, BEN = Chair(True, "fox", "Ada"), Chair(True, "owl", "Ben")
FAMILY = (ADA, BEN, Chair(False, "lion"))


def sit_down(tab, storage, people, **how):
    """As the dialog does."""
    profile_of(storage).choose(chairs=people)
    tab.change_seating(TWO, people, **how)


def in_second_game(storage):
    tab = open_game(storage, variant="animals-small")
    sit_down(tab, storage, FAMILY, evening=True)
    play_out(tab.session)
    tab.new_game()
    return tab


def exported(storage):
    return backup.read(backup.write(backup.of(profile_of(storage))).encode())
