"""What answers a probe for each belief: the mathematics engine, Python itself, or a scenario's own model."""
