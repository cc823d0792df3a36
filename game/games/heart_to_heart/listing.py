"""What the box knows of Heart to Heart without loading its code."""

from .. import Listing

LISTINGS = (
    Listing(
        "heart-to-heart",
        "heart_to_heart",
        variants={"hearts": ("7H", "7H", "AH")},
        seats=range(1, 2),
        usual_seats=1,
        youngest=6,
        minutes=4,
        has_evenings=False,
    ),
)
