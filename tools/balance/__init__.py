"""The measurements behind docs/balance.md."""
