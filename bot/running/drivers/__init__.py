"""What is run together with a person's program, to call it and to say how it ended."""
