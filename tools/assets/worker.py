"""Runs one step. Each has a process of its own, so that none inherits another's state."""

import importlib
import inspect
import json
import pkgutil
import sys

from tools.assets.step import Step


def run(step: Step, draft: bool) -> None:
    if step.call.startswith("tools.art."):
        importlib.import_module("bpy")  # Until this, bmesh and mathutils cannot be imported.
    function = pkgutil.resolve_name(step.call)
    arguments = [
        pkgutil.resolve_name(str(argument)) if argument in step.code else argument
        for argument in step.arguments
    ]
    options = {"draft": draft} if "draft" in inspect.signature(function).parameters else {}
    function(*arguments, **options)


if __name__ == "__main__":
    fields, draft = json.loads(sys.argv[1])
    try:
        run(Step(**fields), draft)
    except ModuleNotFoundError as error:
        sys.exit(f"This step needs the module '{error.name}'. See docs/assets.md.")
