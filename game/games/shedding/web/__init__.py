"""What only the shedding games have on the page."""

from ....web.app import App
from .our_rules import OurRules


def connect(app: App) -> None:
    OurRules(app)
