"""Rebuilds the art: python -m tools.art [step ...] [--draft]."""

import argparse
import sys
import time
from collections.abc import Callable
from functools import partial

Step = Callable[[bool], None]


def _steps() -> dict[str, Step]:
    # Imported late, so that a missing Blender is explained rather than thrown.
    from tools.art import layout
    from tools.art.steps import icons, models, plates, probes

    return {
        "layout": lambda _draft: layout.write(),
        "parts": lambda _draft: models.export_parts(),
        "symbols": icons.render_symbols,
        "items": icons.render_items,
        "matcaps": probes.render_matcaps,
        "environment": probes.render_environment,
        **{f"plate:{name}": partial(plates.render, name) for name in layout.PLATES},
        **{f"model:{name}": partial(models.bake, name) for name in models.BAKED},
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description="Rebuild the art.")
    parser.add_argument(
        "steps",
        nargs="*",
        metavar="step",
        help="a step, or 'plate' or 'model' for all of that kind; the default is every step",
    )
    parser.add_argument("--draft", action="store_true", help="small and noisy, but quick")
    arguments = parser.parse_args()
    try:
        steps = _steps()
    except ModuleNotFoundError as error:
        sys.exit(f"The art pipeline needs the module '{error.name}'. See docs/assets.md.")
    chosen = [] if arguments.steps else list(steps)
    for wanted in arguments.steps:
        matches = [name for name in steps if wanted in (name, name.partition(":")[0])]
        if not matches:
            parser.error(f"no step is called '{wanted}'. Choose from: {', '.join(steps)}")
        chosen += matches
    for name in chosen:
        started = time.monotonic()
        steps[name](arguments.draft)
        print(f"built {name} in {time.monotonic() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
