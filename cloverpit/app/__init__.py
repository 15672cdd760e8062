"""The window, and the loop that ties input, rules, scene and interface together."""
