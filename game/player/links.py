"""The two links to share: the same deal to play, and a finished game to watch."""

import base64
import json
import re
import zlib

from .. import json_checks
from ..engine import record
from ..engine.record import Game
from ..json_checks import MalformedError, NewerVersionError
from .address import Options

VERSION = 1
WATCH = "#watch="
MAX_LENGTH = 20_000
MAX_UNPACKED = 100_000


class LinkError(ValueError):
    """`cause` is the key of a sentence."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = f"link.{cause}"


def deal_options(game: Game) -> Options:
    # The seed comes first, where punctuation that a chat app adds cannot become part of it.
    setup = game.setup
    options = {
        "seed": setup.seed,
        "variant": setup.variant,
        "level": setup.level,
        "first": setup.first,
    }
    return options | ({"players": str(setup.players)} if setup.players > 1 else {})


def watch_fragment(game: Game) -> str:
    text = json.dumps(record.to_json(game._replace(id="")), separators=(",", ":"))
    # Base 32 has only letters and digits, which no chat app cuts off or takes for markup.
    packed = base64.b32encode(zlib.compress(text.encode(), 9)).decode()
    return f"{WATCH}{VERSION}-{packed.rstrip('=').lower()}"


def is_watch_fragment(fragment: str) -> bool:
    return fragment.lower().startswith(WATCH.rstrip("="))


def read_watch_fragment(fragment: str) -> Game:
    if len(fragment) > MAX_LENGTH:
        raise LinkError("too-long")
    match = re.match(WATCH + "([0-9]{1,4})-([a-z0-9]*)", fragment.lower())
    if not match:
        raise LinkError("damaged")
    try:
        json_checks.check_version({"version": int(match[1])}, VERSION)
        game = record.from_json(json_checks.parse_json(_unpack(match[2])))
    except NewerVersionError as error:
        raise LinkError("newer") from error
    except MalformedError as error:
        raise LinkError("damaged") from error
    if not game.state.loser:
        raise LinkError("damaged")
    return game


def _unpack(packed: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        compressed = base64.b32decode(packed + "=" * (-len(packed) % 8), casefold=True)
        text = unpacker.decompress(compressed, MAX_UNPACKED).decode()
    except (ValueError, zlib.error) as error:
        raise MalformedError("not packed text") from error
    if not unpacker.eof:  # zlib verifies its checksum only at the end
        raise MalformedError("cut short")
    return text
