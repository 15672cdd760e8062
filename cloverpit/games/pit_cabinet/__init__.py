"""The Clover Pit cabinet, which Classic and Descent share."""
