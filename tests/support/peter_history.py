"""What the history of a game of Black Peter must show."""

from game.engine.events import Drew, Lost, Paired, Shuffled, WentOut


def contract_line(event):
    match event:
        case Drew(by, giver, slot, card):
            line = {"event": "draw", "from": giver, "slot": slot, "drawn": card}
        case Paired(by, cards, slot):
            line = {"event": "pair", "cards": " ".join(cards), "slot": slot}
        case Shuffled(by) | WentOut(by) | Lost(by):
            line = {"event": {Shuffled: "shuffle", WentOut: "out", Lost: "lost"}[type(event)]}
    return {name: str(value) for name, value in {**line, "by": by}.items() if value is not None}
