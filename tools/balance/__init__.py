"""The measurements behind docs/balance.md and the pages in docs/balance/."""
