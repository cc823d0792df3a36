"""One seat in "Who is playing?": its character, its kind and its name."""

from ...display.narrator import Narrator
from ...player.chairs import Chair
from ...player.settings import MAX_NAME
from ...typed_text import isolated
from ..dom import Element, figure, icon, make


class ChairRow:
    def __init__(self, place: int) -> None:
        self._number = place + 1
        self._face, self._kind, self._remove, self._rename = (
            make("button", action, data_do=action, value=place)
            for action in ("character", "kind", "unseat", "rename")
        )
        self.field = make(
            "input",
            dir="auto",
            autocomplete="off",
            data_place=place,
            aria_describedby=f"name-note-{place}",
        )
        self._note = make("small", id=f"name-note-{place}")
        self._kind_name = make("small")
        self._kind.children(
            icon("person").attributes(data_kind="person"),
            icon("robot").attributes(data_kind="robot"),
            self._kind_name,
        )
        self.root = make("li").children(
            self._face,
            self._kind,
            make("span", "naming").children(self.field, self._note, self._rename),
            self._remove.children(icon("cross")),
        )

    def draw(
        self, chair: Chair, narrator: Narrator, seat: str, is_needed: bool, can_go: bool
    ) -> None:
        text, number, name = narrator.text, self._number, narrator.name(seat)
        kind = text("players.person" if chair.person else "players.computer")
        character = text(f"character.{chair.character}")
        figure(chair.character, self._face)
        _label(self._face, text("players.character", number=number, name=character))
        _label(self._kind, text("players.kind", number=number, kind=kind))
        _label(self._remove, text("players.remove", name=name))
        self._kind.attributes(data_person=chair.person, disabled=is_needed)
        self._remove.attributes(disabled=is_needed or not can_go)
        self._kind_name.text(kind)
        self.field.attributes(aria_label=text("games.name", number=number), placeholder=name)
        is_renamed = seat != narrator.listener and chair.name not in ("", narrator.plain_name(seat))
        count = f"{len(chair.name)} / {MAX_NAME}"
        self._note.text(f"{text('players.taken', name=name)} {count}" if is_renamed else count)

    def offer_rename(self, old_name: str, narrator: Narrator) -> None:
        """Offer to rename a player. Without that, a name typed over theirs is a new player."""
        words = narrator.text("players.rename", name=isolated(old_name))
        self._rename.attributes(hidden=not old_name).text(words)


def _label(button: Element, label: str) -> None:
    button.attributes(aria_label=label, title=label)
