"""The rules: pure Python and NumPy, with no Panda3D, no clock and no files."""
