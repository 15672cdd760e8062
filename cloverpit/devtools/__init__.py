"""The game driven by scripts: screenshots, the gallery and the benchmark."""
