"""Measurements and exhaustive checks that are too slow or too noisy for the tests."""
