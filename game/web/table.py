"""Draws a scene: the words, the seats, and each card on its spot."""

from typing import NamedTuple

from ..display import card_spots
from ..display.card_looks import CURTAIN, Layout, layout
from ..display.card_paths import Spot
from ..display.card_spots import Box, Boxes
from ..display.narrator import Narrator
from ..display.scene import Key, Phase, Scene
from ..player.evening import GAMES
from .cards import Cards, picture, place
from .dom import Element, figure, find, make
from .seats import Seats

PROPS = ("paw", "peter", "finger")


class Plan(NamedTuple):
    looks: Layout
    cards: dict[Key, Spot]
    props: dict[str, Spot]


def ending(scene: Scene, narrator: Narrator) -> str | None:
    lost, winners = scene.view.lost, scene.winners(narrator.setup.order)
    if not lost:
        return None
    is_sorry = narrator.listener not in winners if winners else lost.by == narrator.listener
    return "sorry" if narrator.listener and is_sorry else "cheer"


class Table:
    def __init__(self) -> None:
        self.cards = Cards()
        self.boxes: Boxes = {}
        self._seats = Seats()
        self._looks: Layout = {}
        self._measured_for: object = None

    def show_phase(self, phase: Phase) -> None:
        showing = "play" if phase in ("busy", "your-turn") else phase
        find("#table").set(data_phase=phase, data_showing=showing)

    def prepare(self, scene: Scene, narrator: Narrator) -> None:
        """The cards that will be needed. Nothing changes yet."""
        self._looks = layout(scene)
        self.cards.prepare(scene, self._looks, narrator)

    def dress(self, scene: Scene, narrator: Narrator) -> None:
        """All of the prepared scene but its cards."""
        setup, lost = narrator.setup, scene.view.lost
        is_open = scene.phase == "replay"
        is_flat = setup.device == "flat" and not lost and not is_open
        self._seats.sit(scene, setup, is_flat=is_flat)
        for seat in self._seats.nodes.values():
            seat.draw(scene, narrator)
        _write(scene, narrator)
        find("#table").set(
            data_seats=setup.seats,
            data_passed=setup.players > 1 and setup.device == "pass",
            data_flat=is_flat,
            data_own_staged=scene.staged == self._seats.bottom,
            data_open=is_open,
            data_solved=scene.solved is not None and str(scene.solved).lower(),
            data_words=setup.ruleset.has_words,
            data_duel=scene.is_duel,
            data_ending=scene.phase != "replay" and ending(scene, narrator),
            data_loser=lost and scene.phase == "over" and lost.by,
        )
        self.show_phase(scene.phase)

    def plan(self, scene: Scene, narrator: Narrator) -> Plan:
        """Fit the cards into the boxes that the styles have marked out."""
        self._measure(narrator, bool(scene.view.lost))
        spots = card_spots.spots(scene, self._looks, self.boxes, narrator.setup.ruleset)
        return Plan(self._looks, spots, card_spots.props(scene, spots, self.boxes))

    def lay_out(self, scene: Scene, narrator: Narrator, plan: Plan) -> None:
        holders = {seat: node.hand for seat, node in self._seats.nodes.items()}
        holders |= {"pairs": find("#pairs"), "odd": find("#odd"), CURTAIN: find("#stand-ins")}
        self.cards.arrange(plan.looks, plan.cards, holders)
        for name in PROPS:
            prop = find(f"#prop-{name}").set(hidden=name not in plan.props)
            if name in plan.props:
                place(prop, plan.props[name], tall=1)
        if "paw" in plan.props and scene.mover:
            find("#prop-paw").set(data_character=narrator.character(scene.mover))

    def _measure(self, narrator: Narrator, has_ended: bool) -> None:
        """Asking the page is slow. While the middle stays where it is, so does all else."""
        frame = find("#table").node.getBoundingClientRect()
        left, top = frame.x, frame.y

        def box(element: Element, angle: float = 0) -> Box:
            rect = element.node.getBoundingClientRect()
            width, height = rect.width, rect.height
            x, y = rect.x - left + width / 2, rect.y - top + height / 2
            return Box(x, y, *((height, width) if angle % 180 else (width, height)), angle)

        stage = box(find("#center"))
        if (
            state := (stage, frame.height, narrator, self._seats.bottom, has_ended)
        ) != self._measured_for:
            self._measured_for, self.boxes = (
                state,
                {"stage": stage}
                | {
                    f"{name} {seat}": box(part, node.angle)
                    for seat, node in self._seats.nodes.items()
                    for name, part in (
                        ("hand", node.tray),
                        ("pile", node.pile),
                        ("figure", node.portrait),
                    )
                },
            )


def _write(scene: Scene, narrator: Narrator) -> None:
    view, text, evening = scene.view, narrator.text, scene.evening
    find("#status").say(scene.status)
    find("#hint").say(scene.hint)
    find("#taken").hold(*(picture(card, narrator) for card in scene.taken))
    stops = (
        make("span").hold(figure(narrator.character(seat)), make("b").say(str(slot + 1)))
        for seat, slot in scene.trail
    )
    find("#trail").hold(*stops)
    find("#pairs").set(aria_label=text("table.pairs", count=len(view.laid) // 2))
    number = len(evening.losers) + 1 if evening else 0
    find("#evening-game").say(text("evening.game", number=number) if evening else "")
    find("#play-again span").say(text("evening.next" if 0 < number < GAMES else "button.again"))
    if scene.phase == "handover" and scene.mover:
        figure(narrator.character(scene.mover), find("#next-person"))
    everyone_out = all(person in view.out for person in narrator.setup.people)
    find("#skip").set(hidden=not (scene.phase == "busy" and everyone_out and not view.lost))
    find("#shuffle").set(disabled=scene.phase != "review" or scene.mover in view.out)
