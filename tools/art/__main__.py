"""A quick look at a cabinet: python -m tools.art NAME PICTURE. It changes no asset.

The steps that build the assets are listed in tools/assets/steps.py, and run by tools.assets.
"""

import argparse
import importlib
import sys
from pathlib import Path

from tools.art.kit.space import Rect

_CABINETS = ("pit", "store", "fruit", "gems", "bricks", "descent", "prizes")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("cabinet", choices=_CABINETS)
    parser.add_argument("picture", type=Path)
    parser.add_argument("--crop", type=float, nargs=4, metavar=("X0", "Z0", "X1", "Z1"))
    parser.add_argument("--density", type=float, default=280, help="pixels a metre")
    parser.add_argument("--samples", type=int, default=4)
    options = parser.parse_args()
    try:
        importlib.import_module("bpy")  # Until this, bmesh and mathutils cannot be imported.
    except ModuleNotFoundError:
        sys.exit("The art pipeline needs the module 'bpy'. See docs/assets.md.")
    from tools.art.steps import fronts

    cabinet = importlib.import_module(f"tools.art.cabinets.{options.cabinet}").CABINET
    crop = Rect(*options.crop) if options.crop else cabinet.rect
    fronts.preview(
        cabinet, fronts.Exposure(crop, options.density, options.samples), options.picture
    )


if __name__ == "__main__":
    main()
