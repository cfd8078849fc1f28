"""Frames with their times and places, from bags, videos and photos."""
