"""The editor for a deck of your own."""

from ..app import App


def connect(app: App) -> None:
    """Nothing yet."""
