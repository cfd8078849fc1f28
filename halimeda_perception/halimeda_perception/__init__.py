"""Camera frames to coverage maps."""
