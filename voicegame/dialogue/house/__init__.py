"""House rules, which are ours: fair evenings, bedtime, and counting together."""
