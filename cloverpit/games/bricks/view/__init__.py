"""Brick Heroes' cabinet in 3D. Start at `view.py`; `cabinet.py` lists the moving parts."""
