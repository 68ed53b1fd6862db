"""Public samples and Discord's schema belong to others, and are read only if they lie beside the checkout."""

from pathlib import Path

DATA = Path(__file__).parents[2] / "shared/data"
