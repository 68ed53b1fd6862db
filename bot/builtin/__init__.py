"""What only the three built-in problems use: Solve, /check, /cases and drawing."""
