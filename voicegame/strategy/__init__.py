"""The solver, hints and the robot."""
