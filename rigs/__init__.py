"""Sound servers, rooms, browsers and synthetic players, for both the tests and the benchmarks."""
