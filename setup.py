"""Serves `python setup.py bdist_apps` alone. The wheel is described by pyproject.toml."""

import sys

from setuptools import setup

from cloverpit import __version__

try:
    from tools.release.apps import OPTIONS, BuildApps
except ModuleNotFoundError as error:
    sys.exit(f'Building the archives needs {error.name}. First run: pip install -e ".[release]"')

setup(
    version=__version__,
    packages=[],
    cmdclass={"build_apps": BuildApps},
    options={"build_apps": OPTIONS},
)
