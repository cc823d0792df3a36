"""Black Peter. Only `game.web` and `game.main` touch the browser."""

import sys

from .released import OldPaths

sys.meta_path.append(OldPaths())
