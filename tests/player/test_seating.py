"""The edits of "Who is playing?"."""

from game.player.chairs import Chair
from game.player.people import Person
from game.player.seating import Seating

ADA, BEN = Person(("0000000a",), "Ada", "fox"), Person(("0000000b",), "Ben", "owl")


def plan_of(*chairs):
    return Seating(chairs, (ADA, BEN), range(2, 4))


def test_the_bench_fills_a_nameless_seat_before_a_computers_and_leaves_one_person():
    plan = plan_of(Chair(False), Chair(True))
    plan.seat_or_unseat(ADA)
    plan.seat_or_unseat(BEN)
    assert plan.chairs == [BEN.chair, ADA.chair]
    plan.seat_or_unseat(BEN)
    plan.seat_or_unseat(ADA)
    assert plan.chairs == [Chair(False), Chair(True)]


def test_a_name_typed_over_another_is_a_new_player_unless_it_is_called_a_correction():
    plan = plan_of(ADA.chair, Chair(False))
    plan.type_name(0, "Adele")
    assert (plan.typed_over(plan.chairs[0]), plan.finished()[0].player) == (ADA, "")
    plan.rename(0)
    assert (plan.typed_over(plan.chairs[0]), plan.finished()[0].player) == (None, ADA.ids[0])


def test_equal_names_are_numbered_and_a_wiped_name_is_nobodys():
    plan = plan_of(ADA.chair, Chair(True, "pig"), Chair(True, "lion"))
    for place, name in enumerate(("", "Ben", "ben")):
        plan.type_name(place, name)
    assert [(one.name, one.player) for one in plan.finished()] == [
        ("", ""),
        ("Ben", ""),
        ("ben 2", ""),
    ]


def test_a_new_name_gets_a_face_of_its_own_and_a_corrected_one_keeps_the_old():
    ada = Person(("0000000a",), "Ada", "koala")
    seating = Seating([ada.chair, Chair(False, "pig")], (ada,), range(2, 7))
    seating.type_name(0, "Adam")
    assert seating.chairs[0].character == "lion"
    seating.rename(0)
    seating.type_name(0, "Adah")
    assert seating.finished()[0] == ada.chair._replace(name="Adah")
