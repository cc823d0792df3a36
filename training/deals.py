"""Many deals, played side by side, so that the network can choose for all of them at once."""

from typing import NamedTuple

import numpy as np
from numba import njit

from game.games.hearts import bits, standing
from game.games.hearts.ducking import duck
from game.games.hearts.inputs import Inputs, card_inputs, holding, position_inputs
from game.games.hearts.position import BySeat, Position, distinct_options, position_of
from tests.support.hearts.earlier import NO_SCORES
from tests.support.hearts.shooter import shoot

from . import compiled

compiled.register()

# Who sits in a seat. The first two are networks.
LEARNER, EARLIER, DUCKER, SHOOTER, CARELESS = range(5)
CARELESSNESS = 0.5  # how often that player takes any card instead of ducking
PASSES = 12
DEAL = np.dtype(
    [
        ("players", "i8", 4),
        ("hands", "i8", 4),
        ("passed", "i8", 4),
        ("received", "i8", 4),
        ("taken", "i8", 4),
        ("direction", "i8"),
        ("jack", "i8"),
        ("breakers", "i8"),
        ("moon_subtracts", "?"),
        ("rooms", "i8", 4),  # the goal minus each seat's score before this deal
        ("step", "i8"),  # counts the cards played; it is negative while cards are passed
        ("actor", "i8"),
        ("first", "i8"),
        ("plays", "i8", 52),
        ("luck", "f8", PASSES + 52),  # for the careless player
    ],
    align=True,
)
_ANY_POSITION = position_of(bits.CLUBS, 0, 0, 1, 0, [], 0, 0, NO_SCORES, False)
POSITION_INPUTS = len(position_inputs(_ANY_POSITION))
CARD_INPUTS = len(card_inputs(_ANY_POSITION, 0))
SECRET_INPUTS = 3 * (4 * len(holding(0, 0)) + 7)


class Choices(NamedTuple):
    """What a network's seats have to choose from. The last two have a row for each card."""

    deal: np.ndarray
    seat: np.ndarray
    worth: np.ndarray  # to that seat, of the points taken so far
    position: np.ndarray
    secrets: np.ndarray  # for the critic alone
    count: np.ndarray  # of cards
    card: np.ndarray
    card_inputs: np.ndarray


def shuffled(players: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    """Returns the first deal of a match to 100 for each row of four players."""
    count = len(players)
    deals = np.zeros(count, DEAL)
    cards = dice.permuted(np.tile(np.arange(52), (count, 1)), axis=1)
    deals["players"] = players
    deals["hands"] = (1 << cards).reshape(count, 4, 13).sum(axis=2)
    deals["direction"] = dice.integers(4, size=count)
    deals["breakers"], deals["rooms"] = bits.PENALTIES, 100
    deals["luck"] = dice.random(deals["luck"].shape)
    return deals


def add_house_rules(deals: np.ndarray, share: float, dice: np.random.Generator) -> None:
    """Switches each house rule on in this share of the deals."""
    jack, only_hearts, deals["moon_subtracts"] = dice.random((3, len(deals))) < share
    deals["jack"][jack], deals["breakers"][only_hearts] = bits.JACK, bits.HEARTS


def shooters(deals: np.ndarray) -> np.ndarray:
    """Returns whether each seat in each deal has shot the moon."""
    return deals["taken"] & bits.PENALTIES == bits.PENALTIES


def losers(rooms: np.ndarray) -> np.ndarray:
    """Returns whether each seat has lost its match. With a tie for the lead, nobody has yet."""
    is_behind = rooms < rooms.max(1, keepdims=True)
    return is_behind & ((rooms.min(1) <= 0) & (is_behind.sum(1) == 3))[:, None]


def begin(deals: np.ndarray) -> None:
    """Gives the turn to the first seat that passes, or else to the two of clubs."""
    passes = deals["direction"] > 0
    deals["step"] = np.where(passes, -PASSES, 0)
    opener = (deals["hands"] & bits.TWO_OF_CLUBS).argmax(axis=1)
    deals["actor"] = deals["first"] = np.where(passes, 0, opener)


def are_over(deals: np.ndarray) -> bool:
    return not ((bits.PENALTIES | deals["jack"]) & ~deals["taken"].sum(1)).any()


@njit
def next_choices(deals: np.ndarray, network: int) -> Choices:
    """Plays each deal on until a network must choose, and returns the choices of this network."""
    most = len(deals)
    which, seats, counts = np.empty((3, most), np.int64)
    worths = np.empty(most, np.float32)
    positions = np.empty((most, POSITION_INPUTS), np.int8)
    secrets = np.empty((most, SECRET_INPUTS), np.int8)
    cards, inputs = np.empty(13 * most, np.int64), np.empty((13 * most, CARD_INPUTS), np.int8)
    n = rows = 0
    for index, deal in enumerate(deals):
        while (bits.PENALTIES | deal.jack) & ~deal.taken.sum():
            player = deal.players[deal.actor]
            if player <= EARLIER and player != network:
                break
            at = _position(deal)
            if player != network:
                _choose(deal, _scripted(player, at, deal.luck[deal.step]))
                continue
            options = distinct_options(at)
            if len(options) == 1:
                _choose(deal, options[0])
                continue
            which[n], seats[n], counts[n] = index, deal.actor, len(options)
            compiled.fill(positions[n], position_inputs(at))
            if network == LEARNER:
                worths[n] = _worth(deal, deal.actor)
                compiled.fill(secrets[n], _secrets(deal, 1) + _secrets(deal, 2) + _secrets(deal, 3))
            for card in options:
                cards[rows] = card
                compiled.fill(inputs[rows], card_inputs(at, card))
                rows += 1
            n += 1
            break
    by_choice = which[:n], seats[:n], worths[:n], positions[:n], secrets[:n], counts[:n]
    return Choices(*by_choice, cards[:rows], inputs[:rows])


@njit
def choose(deals: np.ndarray, which: np.ndarray, cards: np.ndarray) -> None:
    for n in range(len(which)):
        _choose(deals[which[n]], cards[n])


@njit
def results(deals: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Returns the score of each seat in each deal, and what that deal was worth to the seat."""
    scores, worths = np.empty((len(deals), 4), np.int64), np.empty((len(deals), 4), np.float32)
    for index, deal in enumerate(deals):
        for seat in range(4):
            scores[index, seat], worths[index, seat] = _scores(deal, seat)[0], _worth(deal, seat)
    return scores, worths


@njit
def _from(seat: int, row: np.ndarray) -> BySeat:
    return row[seat], row[(seat + 1) % 4], row[(seat + 2) % 4], row[(seat + 3) % 4]


@njit
def _scores(deal: np.void, seat: int) -> BySeat:
    return standing.scores_of(_from(seat, deal.taken), deal.jack, deal.moon_subtracts)


@njit
def _worth(deal: np.void, seat: int) -> float:
    in_play = bits.penalty(~deal.taken.sum())
    return standing.worth(_from(seat, deal.rooms), _scores(deal, seat), in_play)


@njit
def _position(deal: np.void) -> Position:
    seat, plays = deal.actor, deal.plays[: max(0, deal.step)]
    cards = deal.hands[seat], deal.passed[seat], deal.received[seat]
    rooms = NO_SCORES if deal.players[seat] == EARLIER else _from(seat, deal.rooms)
    match = deal.jack, deal.breakers, rooms, deal.moon_subtracts
    return position_of(*cards, deal.direction, (deal.first - seat) % 4, plays, *match)


@njit
def _scripted(player: int, at: Position, luck: float) -> int:
    if player == CARELESS and luck < CARELESSNESS:
        options = distinct_options(at)
        return options[int(luck / CARELESSNESS * len(options))]
    return shoot(at) if player == SHOOTER else duck(at)


@njit
def _secrets(deal: np.void, further: int) -> Inputs:
    """Describes another seat's hand, and who plays it."""
    seat = (deal.actor + further) % 4
    hand, player = deal.hands[seat], deal.players[seat]
    others = deal.hands.sum() & ~hand
    return (
        hand & bits.QUEEN != 0,
        (hand & bits.TOP_SPADES).bit_count(),
        hand & deal.jack != 0,
        player == EARLIER,
        player == DUCKER,
        player == SHOOTER,
        player == CARELESS,
        *holding(hand & bits.CLUBS, others & bits.CLUBS),
        *holding(hand & bits.DIAMONDS, others & bits.DIAMONDS),
        *holding(hand & bits.SPADES, others & bits.SPADES),
        *holding(hand & bits.HEARTS, others & bits.HEARTS),
    )


@njit
def _choose(deal: np.void, card: int) -> None:
    deal.hands[deal.actor] ^= 1 << card
    deal.step += 1
    if deal.step <= 0:
        _pass(deal, card)
        return
    deal.plays[deal.step - 1] = card
    deal.actor = (deal.actor + 1) % 4
    if deal.step % 4 == 0:
        plays, trick = deal.plays[deal.step - 4 : deal.step], 0
        for played in plays:
            trick |= 1 << played
        best = bits.winning_card(trick, plays[0] // 13)
        for place in range(4):
            if plays[place] == best:
                deal.actor = (deal.actor + place) % 4
        deal.taken[deal.actor] |= trick


@njit
def _pass(deal: np.void, card: int) -> None:
    deal.passed[deal.actor] |= 1 << card
    deal.actor = (deal.step + PASSES) // 3
    if deal.step == 0:
        for seat in range(4):
            deal.received[seat] = deal.passed[(seat - deal.direction) % 4]
            deal.hands[seat] |= deal.received[seat]
            if deal.hands[seat] & bits.TWO_OF_CLUBS:
                deal.actor = deal.first = seat
