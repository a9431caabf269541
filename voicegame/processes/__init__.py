"""Child processes, for libraries that can hang or end the process that they are in."""
