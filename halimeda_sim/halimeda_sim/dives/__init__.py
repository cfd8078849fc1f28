"""Dives over the rendered seabed, recorded as bags with their truth."""
