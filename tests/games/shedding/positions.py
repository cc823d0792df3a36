"""Positions of the shedding games, laid out by hand or found in seeded play."""

from contextlib import suppress
from itertools import count

from game.display.show import Moment
from game.engine import record
from game.engine.moves import Event, TableView, read_move
from game.engine.protocol import HouseRulesError
from game.engine.setup import LEVELS, Setup
from game.games import GAMES
from game.games.shedding import house as house_rules
from game.games.shedding import rules
from game.games.shedding.cousins import COUSINS
from game.games.shedding.listing import EFFECT_NAMES
from game.games.shedding.show import SHOW
from game.games.shedding.table import empty_table
from tests.support.scenes import narrator_of

FIVE_COUSINS = tuple(GAMES["mau-mau"].variants)


def setup_of(variant, seats=3, house="", seed="test", **more):
    game = "last-card" if variant == "last-card" else "mau-mau"
    return Setup(seed, variant, seats=seats, game=game, house=tuple(house.split()), **more)


def random_setup(dice):
    """Any cousin, table and level, with a few house rules or many, which are not refused."""
    while True:
        variant, share = dice.choice(list(COUSINS)), dice.choice((0.1, 0.3, 1))
        setup = setup_of(variant, seed=str(dice.random()), level=dice.choice(LEVELS))
        known, named = setup.listing.house_rules, ()
        ranks = COUSINS[variant].ranks if variant in FIVE_COUSINS else ()
        for rank in ranks:
            if dice.random() < share:
                named += (house_rules.rank_rule(rank, dice.choice(EFFECT_NAMES)),)
        for rule in dice.sample(list(house_rules.SWITCHES), 6):
            if rule in known:
                named = house_rules.with_rule(named, rule)
        setup = setup._replace(seats=dice.choice(setup.listing.seats_for(variant)), house=named)
        with suppress(HouseRulesError):
            return setup._replace(house=house_rules.settle(setup))


class Play:
    """A position with one text of cards for each seat. The last card of `discard` is on top."""

    def __init__(self, variant, *hands, discard, stock="", house="", **more):
        setup = setup_of(variant, len(hands), house, **more)
        table = empty_table(setup)._replace(
            hands={seat: tuple(h.split()) for seat, h in zip(setup.order, hands, strict=True)},
            discard=tuple(discard.split()),
            stock=tuple(stock.split()),
            turn="you",
        )
        self.state, self.events = rules.State(setup, table), []

    def do(self, *moves):
        """Each move is made by the seat in turn."""
        for move in moves:
            self.state, events = rules.apply(self.state, read_move(f"{self.state.actor} {move}"))
            self.events += events
        return self

    @property
    def table(self):
        return self.state.table

    @property
    def legal(self):
        moves = rules.legal_actions(self.state, self.state.actor)
        return {" ".join((move.kind, *move.what)) for move in moves}

    @property
    def sizes(self):
        return [len(hand) for hand in self.table.hands.values()]

    @property
    def kinds(self):
        return [event.kind for event in self.events]

    @property
    def result(self):
        return rules.result(self.state, self.events)


def scene_of(play, language="en"):
    """Of a `Play` or a game, for the seat in turn, with every hand in sight."""
    seat = play.state.actor
    view = TableView((seat,), play.state.table, (Event("turn", seat), *play.events))
    legal = tuple(rules.legal_actions(play.state, seat))
    return SHOW.at_rest(Moment(view, "your-turn", seat, legal), narrator_of(play.state, language))


def first_game_where(wanted, variant, seats=3, house="", **more):
    """Normal plays every seat, seed after seed, until the position comes up."""
    for seed in count():
        assert seed < 500, "no such position"
        game = record.begin(setup_of(variant, seats, house, str(seed), **more))
        while not (wanted(game) or game.state.table.winners):
            game = game.then(game.computer_action("normal"))
        if wanted(game):
            return game
    raise AssertionError


def holding(cards, variant, seats):
    """Your turn, with at least so many cards: you only draw, and the others do not go out."""
    game = record.begin(setup_of(variant, seats))
    for _ in range(1000):
        table = game.state.table
        if game.actor == "you" and len(table.hands["you"]) >= cards and table.step == "start":
            return game
        only_draws = game.actor == "you" or len(table.hands[game.actor]) < 4
        game = game.then(game.legal_actions()[0] if only_draws else game.computer_action())
    raise AssertionError("no such position")
