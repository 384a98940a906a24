"""Speed and memory, as ratios within one run. Each module runs with `python -m benchmarks.NAME`."""
