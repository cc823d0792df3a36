"""Older saves, which belonged to an address and had no trail."""

from collections.abc import Iterable

from ... import json_checks
from ...engine import rules, setup_json
from ...engine.protocol import Deal, IllegalActionError
from ...json_checks import MalformedError
from .. import dealing, evening, save_format
from ..address import day_of
from ..evening import Evening
from ..save_format import Entry
from ..trails import Trail
from . import records, shedding
from .records import Json

SITTING = "before"  # the one sitting that stands for all play in an older release


def trail_at(rewinds: int, game_number: int = 9, deal: int = 999, actions: int = 99_999) -> Trail:
    """A trail whose count grows as a game goes on. By default, that of its very end."""
    stretch = (min(rewinds, 99_999) * 10 + game_number) * 1000 + min(deal, 999)
    return {SITTING: stretch * 100_000 + actions + 1}


def upgraded(data: object, address: str | None = None) -> list[Entry]:
    """The save, and after it any evening that it held for Undo. `address` is from its key."""
    old = records.upgraded(data)
    if address is None:
        address = json_checks.optional(old, "address", str) or ""
    game_id = json_checks.text(old, "id", 40)
    # In format 3, a game's id began with its evening's. In format 2, an evening had none.
    evening_id = game_id.rpartition(".")[0] or f"evening-{game_id}"
    if "unfinished" not in old and json_checks.field(data, "version", int) == 1:
        old["unfinished"] = _is_unfinished_in_format_1(old)
    steps = json_checks.optional(old, "undo", list) or ()
    new = {
        "chairs": [],
        "saved_at": 0,
        **{name: value for name, value in old.items() if name != "ended_evening"},
        **(_evening(old, "evening", evening_id) if "evening" in old else {}),
        "address": address,
        "undo": [_undo_step(line, evening_id, old.get("game")) for line in steps],
    }
    entry = save_format.read_entry(new)
    new["trail"] = _trail_of(entry)
    if day_of(entry.setup.seed):
        new["id"] = dealing.id_for(entry.options)
    if "ended_evening" not in old:
        return [save_format.read_entry(new)]
    called_off = _evening(old, "ended_evening", evening_id) | {"called_off": True}
    undo = [*new["undo"], {"id": evening_id, "choices": {}, "evening_id": ""}]
    saves = new | {"undo": undo}, new | called_off | {"unfinished": False}
    return list(map(save_format.read_entry, saves))


def one_for_each_evening(entries: Iterable[Entry]) -> list[Entry]:
    """The entries, with each evening left only at its furthest game. The others stand alone."""

    def how_far(entry: Entry) -> tuple[int, int]:
        return entry.evening.game_number if entry.evening else 0, entry.saved_at

    furthest: dict[str, Entry] = {}
    kept = []
    for entry in sorted(entries, key=how_far, reverse=True):
        if furthest.setdefault(entry.id, entry).game_id == entry.game_id:
            kept.append(entry)
        else:
            single = {name: value for name, value in entry.data.items() if "evening" not in name}
            kept.append(save_format.read_entry(single | {"unfinished": _is_begun(entry)}))
    return kept


def _evening(old: Json, field: str, evening_id: str) -> Json:
    """An evening's fields. It named each game's losers, who now share the last place.

    So whoever had fewer paw prints has more stars.
    """
    order, games = setup_json.read(old).order, []
    for game in json_checks.field(old, field, str).split():
        losers = set(game.split(",")) - {"-"}
        if not losers <= set(order):
            raise MalformedError("evening must name the losers of its games")
        last = len(order) - len(losers) + 1
        games.append(tuple(last if seat in losers else 1 for seat in order))
    return {"evening": evening.to_text(Evening(tuple(games))), "evening_id": evening_id}


def _is_begun(entry: Entry) -> bool:
    has_acted = any(action.partition(" ")[0] in entry.setup.people for action in entry.actions)
    return has_acted or bool(entry.setup.scores or entry.rewinds)


def _trail_of(entry: Entry) -> Trail:
    earlier_games = len(entry.evening.places) if entry.evening else 0
    if not (earlier_games or _is_begun(entry)):
        return {}
    return trail_at(entry.rewinds, earlier_games, entry.setup.deal_number, len(entry.actions))


def _undo_step(line: object, evening_id: str, game: object) -> Json:
    match str(line).split(" ") if json_checks.is_text(line, 500) else []:
        case [game_id, level, variant, pairs]:  # format 2
            choices = {"level": level, "variant": variant, "pairs": pairs}
        case [game_id, name]:
            choices = dict(pair.partition("=")[::2] for pair in name.split("&"))
        case _:
            raise MalformedError("undo must list an id and its choices")
    choices = shedding.choices(game, choices)
    its_evening = game_id.rpartition(".")[0]
    if its_evening == evening_id:
        return {"id": game_id, "choices": choices, "evening_id": evening_id}
    return {"id": its_evening or game_id, "choices": choices, "evening_id": ""}


def _is_unfinished_in_format_1(record: Json) -> bool:
    """Whether a game is begun and not over. Format 1 did not say, so it is replayed."""
    setup, dealt = setup_json.read(record), json_checks.field(record, "deal", dict)
    hands = {seat: tuple(json_checks.text(dealt, seat, 2000).split()) for seat in dealt}
    lines = [line.split() for line in json_checks.texts(record, "actions", 2000)]
    try:
        state, _ = rules.start(setup, Deal(hands, json_checks.text(record, "aside", 20) or None))
        for by, kind, *slots in lines:
            action: rules.Action = rules.HandOn(by)
            if kind == "draw":
                action = rules.Draw(by, int("".join(slots)))
            elif kind == "shuffle":
                action = rules.Shuffle(by, tuple(map(int, slots)))
            state, _ = rules.apply(state, action)
    except (IllegalActionError, ValueError) as error:
        raise MalformedError(f"against the rules: {error}") from error
    return not state.loser and any(line[0] in setup.people for line in lines)
