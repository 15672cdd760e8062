"""The landing between two floors, the back room behind its doors, and their moving parts."""
