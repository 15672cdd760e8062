"""Packages from conda-forge, for the few things that PyPI does not have from their makers."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

MISSING = (
    "The Windows and macOS archives need micromamba, which fetches Microsoft's C++ runtime and a "
    "code signer from conda-forge.\nInstall it and put it on PATH, or build for Linux alone with "
    "-p manylinux2014_x86_64."
)


def has_micromamba() -> bool:
    return shutil.which("micromamba") is not None


def install(prefix: Path, *packages: str, platform: str | None = None) -> Path:
    """Replaces `prefix`. With another system's `platform`, the files are only unpacked."""
    if prefix.exists():
        shutil.rmtree(prefix)
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix.resolve())]
    command += ["--override-channels", "--channel", "conda-forge", *packages]
    if subprocess.call([*command, *(["--platform", platform] if platform else [])]):
        sys.exit(f"micromamba could not install {', '.join(packages)}, for the reason above.")
    return prefix


def licence_folder(prefix: Path, package: str) -> Path:
    """A package's licences stay in micromamba's cache, and its record in `prefix` says where."""
    (record,) = prefix.glob(f"conda-meta/{package}-[0-9]*.json")
    return Path(json.loads(record.read_bytes())["extracted_package_dir"]) / "info/licenses"
