"""From bytes to numbered lines, and the errors and notes that point back at them."""
