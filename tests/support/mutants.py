"""Faults that `bench.mutants` plants in the rules, one at a time."""

# What goes wrong, in which file of game/, and the change that does it.
RULES, DEAL = "engine/rules", "games/peter/rules"
MUTANTS = (
    ("pairs ignore colour", "engine/variants", ' + cards.COLOURS.get(cards.suit(card), "")', ""),
    ("a drawn card goes to the front", RULES, "(*held, card)", "(card, *held)"),
    ("a seat draws from the next one", RULES, "self.live[-1]", "self.live[1]"),
    ("the mover moves again", RULES, "setup.after(mover) if", "mover if"),
    ("an emptied giver is not out", RULES, "may_go_out=(giver, taker)", "may_go_out=(taker,)"),
    ("Normal shuffles before odd turns", RULES, "(state.turn) + 1)", "(state.turn))"),
    ("a single card is not shuffled", RULES, "if state.hands[s])", "if state.hands[s][1:])"),
    ("any two cards may be laid", RULES, " or not _holds_pair(variant, cards)", ""),
    ("a flat table changes the dice", RULES, "state._replace(tick=state.tick + 1) if", "state if"),
    (
        "spare cards ignore the first mover",
        RULES,
        "setup.circle_from(setup.first)[:",
        "setup.order[:",
    ),
    ("Easy deals Peter fairly", "engine/variants", "Level(0, 1 / 6)", "Level(0, 1 / 3)"),
    (
        "Peter never goes to a fourth seat",
        DEAL,
        "below(setup.seats - 1,",
        "below(min(2, setup.seats - 1),",
    ),
    ("family games are dealt with bias", DEAL, " and setup.players == 1", ""),
    ("computers spare the last slot", "engine/dice", "random() * limit", "random() * (limit - 1)"),
    ("the first move does not rotate", "player/switcher", "setup.after(setup.first)", '"you"'),
    ("every draw is seen", "engine/view", "card if by in eyes or giver in eyes else None", "card"),
)
