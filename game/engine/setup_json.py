"""A setup as the fields of a record. Reading one imports no game."""

import re
from collections.abc import Collection

from .. import json_checks
from ..games import GAMES, Listing
from ..json_checks import MalformedError, NewerVersionError
from .setup import LEVELS, MAX_FACE, OWN, OWN_PAIRS, OwnDeck, PadRow, Setup, order_of

VERSION = 4  # of the record, and of all else that is stored
MAX_SEED = 100
MAX_DECK_NAME = 300
LANGUAGE = "([a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?)?"  # BCP 47: de, zh-Hant, pt-BR, or none
ONE_LINE = re.compile(".+")
NUMBERS = re.compile("(-?[0-9]{1,6}( |$))*")
PAD_CELL = re.compile("(-?[0-9]{1,6})([a-z]{0,20})")  # a seat's points in a deal, and its mark


def write(setup: Setup) -> dict[str, object]:
    return {
        "version": VERSION,
        "game": setup.game,
        "seed": setup.seed,
        "variant": setup.variant,
        "level": setup.level,
        "first": setup.first,
        "players": setup.players,
        "seats": setup.seats,
        "people": " ".join(setup.people),
        "device": setup.device,
        "options": dict(setup.options),
        **write_own_deck(setup.own_deck, setup.deck_name, setup.deck_languages),
        "house": " ".join(setup.house),
        "size": setup.size,
        "deal_number": setup.deal_number,
        "scores": " ".join(map(str, setup.scores)),
        **({"pad": list(map(_pad_line, setup.pad))} if setup.pad else {}),
        **({"practice": " ".join(setup.practice)} if setup.practice else {}),
    }


def read(data: object) -> Setup:
    """The setup of a record in today's format. An older one has to be migrated first."""
    json_checks.check_version(data, VERSION)
    json_checks.choice(data, "version", [VERSION], int)
    if (game := json_checks.field(data, "game", str)) not in GAMES:
        raise NewerVersionError("an unknown game")
    listing = GAMES[game]

    def option(name: str, usual: str) -> Collection[str]:
        return listing.options.get(name, (usual,))

    variants = (*listing.variants, OWN) if listing.takes_own_decks else tuple(listing.variants)
    variant = json_checks.choice(data, "variant", variants, str)
    seats = json_checks.choice(data, "seats", listing.seats_for(variant), int)
    players = json_checks.choice(data, "players", range(1, seats + 1), int)
    pairs, name, languages = read_own_deck(data) if variant == OWN else ((), "", ("", ""))
    return Setup(
        game=game,
        seed=json_checks.text(data, "seed", MAX_SEED),
        variant=variant,
        level=json_checks.choice(data, "level", LEVELS, str),
        first=json_checks.choice(data, "first", order_of(game, seats), str),
        players=players,
        seats=seats,
        sitting=_sitting(data, order_of(game, seats), players),
        device=json_checks.choice(data, "device", option("device", "pass"), str),
        own_deck=pairs,
        deck_name=name,
        deck_languages=languages,
        house=_house(data, listing.house_rules),
        size=json_checks.choice(data, "size", {0, *map(int, option("size", "0"))}, int),
        deal_number=json_checks.count(data, "deal_number"),
        scores=_scores(data, seats),
        pad=_pad(data, seats),
        practice=tuple((json_checks.optional(data, "practice", str) or "").split()),
    ).with_options(**_own_options(data, listing))


def write_own_deck(pairs: OwnDeck, name: str, languages: tuple[str, str]) -> dict[str, object]:
    """An own deck as fields. `faces` lists the two texts of each pair one after the other."""
    label = {"deck_name": name, "deck_languages": " ".join(languages)}
    faces = [face for pair in pairs for face in pair]
    return {"faces": faces, **{field: text for field, text in label.items() if text.strip()}}


def read_own_deck(data: object) -> tuple[OwnDeck, str, tuple[str, str]]:
    faces = json_checks.texts(data, "faces", 2 * max(OWN_PAIRS))
    is_text = all(
        json_checks.is_text(face, MAX_FACE) and ONE_LINE.fullmatch(face) for face in faces
    )
    if not is_text or len(faces) / 2 not in OWN_PAIRS:
        raise MalformedError("faces must be the texts of 4 to 26 pairs")
    name = json_checks.optional(data, "deck_name", str) or ""
    if len(name) > MAX_DECK_NAME or "\n" in name:
        raise MalformedError("deck_name must be one short line")
    pairs = tuple(zip(faces[::2], faces[1::2], strict=True))
    return pairs, name.strip(), read_languages(data) or ("", "")


def read_languages(data: object) -> tuple[str, str] | None:
    codes = json_checks.optional(data, "deck_languages", str)
    if codes and not re.fullmatch(f"{LANGUAGE} {LANGUAGE}", codes):
        raise MalformedError("deck_languages must be two language codes")
    return codes.partition(" ")[::2] if codes else None


def _own_options(data: object, listing: Listing) -> dict[str, str]:
    named = json_checks.field(data, "options", dict)
    if not set(named) <= set(listing.own_options):
        raise MalformedError("options has one that the game does not know")
    return {name: json_checks.choice(named, name, listing.options[name], str) for name in named}


def _sitting(data: object, order: tuple[str, ...], players: int) -> tuple[int, ...]:
    people = json_checks.text(data, "people", 100).split()
    sitting = tuple(place for place, seat in enumerate(order) if seat in people)
    if len(sitting) != players or sitting[0]:
        raise MalformedError("people must name one seat for each player, from you")
    return () if sitting == tuple(range(players)) else sitting


def _house(data: object, known: tuple[str, ...]) -> tuple[str, ...]:
    named = json_checks.text(data, "house", 1000).split()
    if not set(named) <= set(known):
        raise MalformedError("house has an unknown rule")
    return tuple(rule for rule in known if rule in named)


def _scores(data: object, seats: int) -> tuple[int, ...]:
    text = json_checks.text(data, "scores", 100)
    if not NUMBERS.fullmatch(text) or len(text.split()) not in (0, seats):
        raise MalformedError("scores must give a number for each seat")
    return tuple(map(int, text.split()))


def _pad_line(row: PadRow) -> str:
    return " ".join(f"{points}{mark}" for points, mark in zip(*row, strict=True))


def _pad(data: object, seats: int) -> tuple[PadRow, ...]:
    if json_checks.optional(data, "pad", list) is None:
        return ()
    rows = []
    for line in json_checks.texts(data, "pad", json_checks.count(data, "deal_number")):
        cells = [cell for word in line.split() if (cell := PAD_CELL.fullmatch(word))]
        if not len(cells) == len(line.split()) == seats:
            raise MalformedError("pad must give each seat's points in each deal")
        rows.append(PadRow(tuple(int(cell[1]) for cell in cells), tuple(cell[2] for cell in cells)))
    return tuple(rows)
