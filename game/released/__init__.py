"""Keeps the import paths of earlier releases alive. The game itself uses none of them."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Where each module lives now. One that was split or reshaped has an adapter in this package.
MOVED = {
    "game.advice": "game.released.advice",
    "game.backup": "game.player.backup",
    "game.cards": "game.engine.cards",
    "game.chance": "game.engine.chance",
    "game.coach": "game.teaching.odds",
    "game.events": "game.engine.events",
    "game.faces": "game.display.card_svg",
    "game.frames": "game.display.event_scenes",
    "game.links": "game.player.links",
    "game.looks": "game.display.card_looks",
    "game.narrator": "game.display.narrator",
    "game.options": "game.player.address",
    "game.presenter": "game.display.resting_scene",
    "game.profile": "game.released.profile",
    "game.record": "game.engine.record",
    "game.replay": "game.released.replay",
    "game.routes": "game.display.card_paths",
    "game.rules": "game.engine.rules",
    "game.scene": "game.display.scene",
    "game.seats": "game.engine.seats",
    "game.session": "game.released.session",
    "game.settings": "game.player.settings",
    "game.shapes": "game.json_checks",
    "game.stats": "game.player.stats",
    "game.store": "game.player.store",
    "game.text": "game.display.catalogue",
    "game.variants": "game.engine.variants",
    "game.view": "game.engine.view",
}


class OldPaths:
    """An import finder that answers an old name with the very module of the new name."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python makes an empty module, which `exec_module` replaces."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])
