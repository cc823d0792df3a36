"""Older backup files."""

from ... import json_checks
from ...decks import keeping
from ...engine.setup_json import VERSION
from ...games import GAMES, HOME
from ...json_checks import NewerVersionError
from .. import notes, people, settings, stats
from . import parts, saves, sums


def upgraded(data: object) -> object:
    """A backup of any format in today's."""
    if (version := json_checks.field(data, "version", int)) == VERSION:
        return data

    def part(name: str) -> dict[str, object]:
        return json_checks.field(data, name, dict)

    chosen: dict[str, object] = {HOME.name: part("settings")}
    figures: dict[str, object] = {HOME.name: part("stats")}
    if version == 3:  # before, there was only one game
        chosen, figures = part("choices"), part("stats")
    if not {*chosen, *figures} <= set(GAMES):
        raise NewerVersionError("an unknown game")
    games = json_checks.field(data, "games", list) if version > 1 else []
    by_old_id = {json_checks.text(old, "id", 40): saves.upgraded(old)[0] for old in games}
    openings = {name: sums.opening(name, sums.read(figures[name]), by_old_id) for name in figures}
    device = parts.read_settings(part("settings"))
    topics = list(parts.PUZZLE_TOPICS.values())[: version - 1]
    choices = {name: parts.read_choices(GAMES[name], chosen[name]) for name in chosen}
    decks = parts.read_decks(part("decks")) if version > 1 else keeping.Kept()
    return {
        "settings": settings.to_json(device),
        "people": people.to_json(people.of_chairs(device.chairs)),
        "choices": {name: settings.choices_to_json(one) for name, one in choices.items()},
        "decks": keeping.to_json(decks),
        "notes": notes.to_json({topic: parts.read_puzzles(part(topic)) for topic in topics}),
        "games": [entry.data for entry in saves.one_for_each_evening(by_old_id.values())],
        "balance": stats.to_json({name: tallies for name, (tallies, _) in openings.items()}),
        "journal": [list(line) for _, lines in openings.values() for line in lines],
    }
