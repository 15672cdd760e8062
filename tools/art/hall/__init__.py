"""The hall: a basement with the cabinets in a bay at its north end."""
