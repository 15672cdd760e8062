"""Names for Blender's values. It ships no type information, so these only document intent."""

from typing import Any, TypeAlias

Object: TypeAlias = Any  # Something placed in the scene.
Data: TypeAlias = Any  # A mesh, curve, lens, image, material or node.
Input: TypeAlias = Any  # What feeds a shader node: a constant, or another node's socket.
