"""What is the same for every problem. Each is handed a `Topic`, and names none."""
