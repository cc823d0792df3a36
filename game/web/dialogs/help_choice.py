"""In "Who is playing?": which people get a small child's help."""

from collections.abc import Sequence

from ...engine.seats import MOST_SEATS
from ...player import people
from ...player.chairs import Chair
from ..app import App
from ..dom import figure, find, make


class HelpChoice:
    def __init__(self, app: App) -> None:
        self._app = app
        self._wishes: dict[str, bool] = {}  # by character, which stays while a name is typed
        places = range(MOST_SEATS)
        self._boxes = [make("input", type="checkbox", name="help", value=n) for n in places]
        self._labels = [make("label") for _ in self._boxes]

    def reset(self) -> None:
        self._wishes = {}
        find("#help-choice").attributes(hidden=not self._app.is_at_home)

    def draw(self, chairs: Sequence[Chair], usual_names: Sequence[str]) -> None:
        places = [place for place, chair in enumerate(chairs) if chair.person]
        family = self._app.profile.people()
        for place in places:
            chair, box = chairs[place], self._boxes[place]
            box.node.checked = self._is_wanted(chair, family)
            name = make("bdi").text(chair.name or usual_names[place])
            self._labels[place].children(box, figure(chair.character), name)
        find("#helped").children(*(self._labels[place] for place in places))

    def switch(self, chair: Chair, *, is_on: bool) -> Chair:
        """Note the wish, and return the chair. Help is kept with a player, so they get a name."""
        self._wishes[chair.character] = is_on
        return chair._replace(name=chair.name or self._app.text(f"character.{chair.character}"))

    def follow(self, before: Chair, after: Chair) -> None:
        """Keep a wish with a person who takes another character."""
        if before.character in self._wishes:
            self._wishes[after.character] = self._wishes.pop(before.character)

    def keep(self, seated: Sequence[Chair]) -> None:
        family = self._app.profile.people()
        wishes = {chair: self._is_wanted(chair, family) for chair in seated}
        self._app.profile.keep_people(people.with_help(family, wishes))

    def _is_wanted(self, chair: Chair, family: people.People) -> bool:
        person = people.named(people.present(family), chair.name)
        return self._wishes.get(chair.character, bool(person and person.is_helped))
