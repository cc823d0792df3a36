"""Each parser gives a valid value or its own error, for noise and for nearly valid input."""

import base64
import json
import re
import zlib
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import record
from game.games import GAMES
from game.games.peter import watch_links
from game.player import address as options
from game.player import backup, links, save_format
from game.player.save_format import Save
from game.player.session import Session
from tests.support import games
from tests.support.any_game import play_to_the_end
from tests.support.samples import (
    BACKUP,
    BACKUP_2,
    BACKUP_3,
    BACKUP_4,
    CATALOGUES,
    LINK,
    STORED,
    STORED_2,
    STORED_3,
    STORED_4,
    open_game,
    profile_of,
    setups,
)

words = st.sampled_from(
    [
        "you",
        "left",
        "hard",
        "jack",
        "BP",
        "you draw 0",
        "left shuffle 0",
        "de",
        "2",
        "5",
        "1-4",
        "across-2",
        "flat",
    ]
)
any_text = st.text(st.characters(), max_size=30) | words
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 3) | st.floats() | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def mutated(draw, value):
    """The same JSON with one part, at any depth, replaced or removed."""
    if not (isinstance(value, dict | list) and value) or draw(st.integers(0, 9)) == 9:
        return draw(values)
    copy = value.copy()
    key = draw(st.sampled_from(list(value if isinstance(value, dict) else range(len(value)))))
    if draw(st.integers(0, 5)) == 5:
        del copy[key]
    else:
        copy[key] = draw(mutated(value[key]))
    return copy


def is_json(text):
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


def spoiled(text):
    spliced = st.builds(
        lambda at, cut, new: text[:at] + new + text[at + cut :],
        st.integers(0, len(text)),
        st.integers(0, 9),
        any_text,
    )
    return mutated(json.loads(text)).map(json.dumps) | spliced


def play_at_random(session):
    """At random, since people who always take the first card can go round for ever."""
    dice = Random(0)
    play_to_the_end(session, lambda game: dice.choice(game.legal_actions()))


# Each is right for some game, but they need not fit together.
VALID = [
    *options.CHOICES.items(),
    *(option for listing in GAMES.values() for option in listing.options.items()),
    *(("variant", listing.variants) for listing in GAMES.values()),
    *(("house", listing.house_rules) for listing in GAMES.values() if listing.house_rules),
]
valid_options = st.one_of(
    st.tuples(st.just(name), st.sampled_from(sorted(choices))) for name, choices in VALID
)
any_options = st.tuples(st.sampled_from(sorted(options.NAMES)) | st.text(), st.text() | words)


@settings(max_examples=settings().max_examples // 4)  # each example is a whole game or match
@given(st.sampled_from(list(GAMES)), st.lists(st.one_of(valid_options, any_options)))
def test_options(game, pairs):
    address = options.read([("game", game), *pairs], CATALOGUES)
    assert options.read(address.options.items(), CATALOGUES) == (address.options, {})
    session = open_game({}, **address.options).session
    play_at_random(session)
    assert session.phase == "over"


def address_in(key, text):
    """The address that leads to this key of any format."""
    return "".join(re.findall(":(?:game|address):(.*)", key)) or json.loads(text).get("address", "")


@given(st.sampled_from([STORED, STORED_2, STORED_3, STORED_4]), st.data())
def test_stored_data(sample, data):
    key = data.draw(st.sampled_from(list(sample)))
    junk, warnings = data.draw(spoiled(sample[key])), []
    storage = {**sample, key: junk}
    tab = open_game(storage, warnings, **options.from_save_name(address_in(key, sample[key])))
    play_at_random(tab.session)
    tab.new_game()
    assert set(warnings) <= set(CATALOGUES["en"])
    # An old save is migrated before its replay can fail, so it may be set aside in today's format.
    assert not warnings or junk in storage.values() or any(":damaged:" in key for key in storage)
    assert is_json(junk) or junk in storage.values(), "damaged data was thrown away"
    kept = backup.of(profile_of(storage))
    assert backup.read(backup.write(kept).encode()) == kept


@given(
    st.binary()
    | st.one_of(map(spoiled, (BACKUP, BACKUP_2, BACKUP_3, BACKUP_4))).map(
        lambda text: text.encode(errors="surrogatepass")
    )
)
def test_backup_files(content):
    try:
        found = backup.read(content)
    except backup.BackupError as error:
        refusals = [str(error)]
    else:
        refusals = []
        assert backup.read(backup.write(found).encode()) == found
    assert set(refusals) <= set(CATALOGUES["en"])


def packed(text):
    compressed = zlib.compress(text.encode(errors="surrogatepass"))
    return "#watch=1-" + base64.b32encode(compressed).decode().rstrip("=")


GAME = json.dumps(record.to_json(watch_links.read(LINK)))


@given(any_text.map("#watch=1-".__add__) | spoiled(GAME).map(packed) | st.just(packed("[" * 10**7)))
def test_watch_links(fragment):
    try:
        game = watch_links.read(fragment)
    except links.LinkError as error:
        refusals = [str(error)]
    else:
        refusals = []
        assert watch_links.read(watch_links.write(game)) == game._replace(id="")
    assert set(refusals) <= set(CATALOGUES["en"])


@given(setups)
def test_any_game_survives_a_link_and_a_backup(setup):
    game = games.finished(setup)._replace(id="")
    assert watch_links.read(watch_links.write(game)) == game
    profile = profile_of({})
    Session(profile, save := Save(game)).commit(save)
    written = backup.of(profile)._replace(games=tuple(profile.saves.branches("")))
    found = backup.read(backup.write(written).encode())
    assert (save_format.replayed(found.games[0]).game, found.journal) == (game, written.journal)
    assert [line.winners for line in found.journal] == [
        [setup.order.index(seat) for seat in game.result.winners]
    ]
