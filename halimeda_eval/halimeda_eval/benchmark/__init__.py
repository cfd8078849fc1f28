"""Timing this stack beside its peers."""
