"""`python -m cloverpit`."""

import sys

from cloverpit.cli import main

if __name__ == "__main__":
    sys.exit(main())
