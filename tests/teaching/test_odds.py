from collections import defaultdict
from itertools import combinations, pairwise, permutations

import pytest

from game.display import coach_words
from game.display.narrator import Narrator
from game.display.replay import Replay
from game.engine import record
from game.engine.cards import PETER, picture_deck, without
from game.engine.events import Drew, Paired, Shuffled
from game.engine.rules import Setup
from game.engine.seats import SEATS
from game.engine.variants import LEVELS, VARIANTS
from game.engine.view import less_slot, view_of
from game.teaching import odds as coach
from game.teaching import reasons as advice
from tests.support import games
from tests.support.samples import always_first, seed_where, text


def turns(setup):
    """Each position in which you must draw."""
    return [g for g in games.positions(setup) if g.state.actor == "you" and not g.state.loser]


def brute_force(setup, view):
    """Every arrangement of the unseen cards, put through the events. Yields the odds each turn."""
    key = setup.ruleset.pair_key
    first_move = next(i for i, e in enumerate(view.events) if isinstance(e, Drew | Shuffled))
    opening = view_of(view.events[:first_move], view.eyes)
    mine = opening.hands["you"]
    unseen = without(setup.ruleset.deck, *mine, *opening.laid)
    worlds = {}
    for right in combinations(unseen, len(opening.hands["right"])):
        left = without(unseen, *right)
        if all(len(set(map(key, hand))) == len(hand) for hand in (right, left)):
            weight = 1 / setup.hand_sizes["right" if PETER in right else "left"]
            worlds |= {
                (mine, r, ll): weight for r in permutations(right) for ll in permutations(left)
            }
    events = [*view.events[first_move:], None]
    for event, following in pairwise(events):
        after = defaultdict(float)
        if isinstance(event, Shuffled):
            by, merged = SEATS.index(event.by), defaultdict(float)
            for hands, weight in worlds.items():
                merged[(*hands[:by], tuple(sorted(hands[by])), *hands[by + 1 :])] += weight
            for hands, weight in merged.items():
                for order in permutations(hands[by]):
                    after[(*hands[:by], order, *hands[by + 1 :])] = weight
        elif isinstance(event, Drew):
            by, giver = SEATS.index(event.by), SEATS.index(event.giver)
            if event.by == "you":
                odds = [0.0] * len(next(iter(worlds))[giver])
                for hands, weight in worlds.items():
                    if PETER in hands[giver]:
                        odds[hands[giver].index(PETER)] += weight
                yield [weight / sum(worlds.values()) for weight in odds]
            for hands, weight in worlds.items():
                new, card = list(hands), hands[giver][event.slot]
                slot = next((i for i, c in enumerate(hands[by]) if key(c) == key(card)), None)
                pair = slot is not None and (tuple(sorted((card, hands[by][slot]))), slot)
                if event.card in (None, card) and pair == (
                    isinstance(following, Paired) and (following.cards, following.slot)
                ):
                    new[giver] = less_slot(hands[giver], event.slot)
                    new[by] = less_slot(hands[by], slot) if pair else (*hands[by], card)
                    after[tuple(new)] += weight
        else:
            continue
        worlds = after


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("pairs", [5, 6, 8])
def test_the_odds_equal_brute_force_enumeration(level, pairs, monkeypatch):
    small = VARIANTS["animals-small"]._replace(deck=(*picture_deck(pairs), PETER))
    monkeypatch.setitem(VARIANTS, "small", small)
    doubtful = 0
    for n in range(90):
        setup = Setup(str(n), "small", level, SEATS[n % 3])
        hands = record.begin(setup).state.hands
        if len(hands["left"] + hands["right"]) > 8 or not (positions := turns(setup)):
            continue
        exact = brute_force(setup, view_of(games.finished(setup).events, ("you",)))
        for game, expected in zip(positions, exact, strict=True):
            odds = coach.odds(setup, view_of(game.events, ("you",)), game.state.giver)
            assert odds == pytest.approx(expected, abs=1e-9)
            assert [x in (0, 1) for x in odds] == [min(x, 1 - x) < 1e-9 for x in expected]
            doubtful += 0 < max(odds) < 1
    assert doubtful > 40


def test_hand_sizes_are_evidence():
    def five_seven_three(game):
        hands = game.state.hands
        return [len(hands[seat]) for seat in SEATS] == [5, 3, 7] and PETER not in hands["you"]

    game = record.begin(Setup(seed_where(five_seven_three)))
    assert sum(coach.odds(game.setup, view_of(game.events, ("you",)), "left")) == pytest.approx(
        5 / 6
    )


@pytest.mark.parametrize("variant", ["classic", "jack", "vieux-garcon", "animals"])
def test_the_coach_is_sure_whenever_the_eye_is_and_its_reason_is_true(variant):
    reasons = set()
    for n in range(150):
        setup = Setup(str(n), variant, list(LEVELS)[n % 3])
        for game in turns(setup):
            view, state = view_of(game.events, ("you",)), game.state
            odds = coach.odds(setup, view, state.giver)
            truth = tuple(float(card == setup.ruleset.odd) for card in state.hands[state.giver])
            assert all(
                risk == real for risk, real in zip(odds, truth, strict=True) if risk in (0, 1)
            )
            if followed := advice.follow(setup, view):
                assert state.hands[followed[0]][followed[1]] == setup.ruleset.odd
                assert odds == truth
            reason = coach_words.reason(Narrator(text(), setup), view, state.giver, odds)
            reasons.add(reason)
            if "Rosa has him." in reason or "still has him" in reason:
                assert setup.ruleset.odd in state.hands["right"]
    assert "Rosa took him from you, and Leo then took that very card." in reasons


def test_the_coach_serves_one_player_and_cards_with_one_partner():
    served = {name for name in VARIANTS if coach.serves(Setup("", name))}
    assert served == {"classic", "jack", "vieux-garcon", "animals", "animals-small"}
    assert not coach.serves(Setup("", players=2))


@pytest.mark.parametrize("variant", ["classic", "babanuki"])
def test_a_replay_points_out_drawing_a_card_that_you_could_have_followed(variant):
    def blunder(game):
        views = Replay(game).views
        return any(
            isinstance(draw := after.events[len(before.events)], Drew)
            and draw.by == "you"
            and len(before.hands[draw.giver]) > 1
            and advice.follow(game.setup, view_of(before.events, ("you",))) == (draw.giver, 0)
            for before, after in pairwise(views)
        )

    seed = seed_where(blunder, always_first, variant=variant, level="easy")
    replay = Replay(always_first(Setup(seed, variant, "easy")))
    hints = [
        replay.scene(step, Narrator(text(), replay.game.setup)).hint for step in replay.lessons
    ]
    assert "There was a safer pick! Card 1 had a risk of 100%, and card 2 only 0%." in hints
