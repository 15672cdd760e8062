"""Rebuilds the art: python -m tools.art [step ...] [--draft]."""

import argparse
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

Step = Callable[[bool], None]


def _steps() -> dict[str, Step]:
    # Imported late, so that a missing Blender gives a message and not a traceback.
    from tools.art import layout
    from tools.art.cabinets.catalogue import CABINETS, write_layout
    from tools.art.steps import charms, icons, models, plates, probes

    def measure(name: str, _draft: bool) -> None:
        write_layout(name)

    return {
        "layout:hall": lambda _draft: layout.write(),
        **{f"layout:{name}": partial(measure, name) for name in CABINETS},
        "parts": lambda _draft: models.export_parts(),
        "symbols": icons.render_symbols,
        "items": icons.render_items,
        **charms.STEPS,
        "matcaps": probes.render_matcaps,
        "environment": probes.render_environment,
        **{f"plate:{name}": partial(plates.render, name) for name in (*layout.PLATES, *CABINETS)},
        **{f"model:{name}": partial(models.bake, name) for name in (*models.BAKED, *CABINETS)},
        **{
            f"{name}:{own}": run
            for name, cabinet in CABINETS.items()
            for own, run in cabinet.steps.items()
        },
    }


def _kind(step: str) -> str:
    return step.partition(":")[0]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description="Rebuild the art.")
    parser.add_argument(
        "steps",
        nargs="*",
        metavar="step",
        help="a step, or what comes before its colon for all of that kind; the default is all",
    )
    parser.add_argument("--draft", action="store_true", help="small and noisy, but quick")
    preview = parser.add_argument_group("a quick look at one plate, which changes no asset")
    preview.add_argument("--preview", type=Path, metavar="PICTURE")
    preview.add_argument("--crop", type=float, nargs=4, metavar=("X0", "Z0", "X1", "Z1"))
    preview.add_argument("--density", type=float, default=280, help="pixels a metre")
    preview.add_argument("--samples", type=int, default=4)
    return parser


def _preview(name: str, arguments: argparse.Namespace) -> None:
    from tools.art.kit.space import Rect
    from tools.art.steps import plates

    crop = Rect(*arguments.crop) if arguments.crop else None
    exposure = plates.Exposure(arguments.density, arguments.samples, crop)
    plates.preview(name, exposure, arguments.preview)


def main() -> None:
    parser = _parser()
    arguments = parser.parse_args()
    try:
        steps = _steps()
    except ModuleNotFoundError as error:
        sys.exit(f"The art pipeline needs the module '{error.name}'. See docs/assets.md.")
    chosen = [] if arguments.steps else list(steps)
    for wanted in arguments.steps:
        matches = [name for name in steps if wanted in (name, _kind(name))]
        if not matches:
            parser.error(f"no step is called '{wanted}'. Choose from: {', '.join(steps)}")
        chosen += matches
    if arguments.preview:
        if [_kind(name) for name in chosen] != ["plate"]:
            parser.error("--preview takes one step, plate:NAME")
        _preview(chosen[0].partition(":")[2], arguments)
        return
    for name in chosen:
        started = time.monotonic()
        steps[name](arguments.draft)
        print(f"built {name} in {time.monotonic() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
