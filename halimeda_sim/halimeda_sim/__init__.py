"""A rendered seabed with known cover, and dives over it."""
