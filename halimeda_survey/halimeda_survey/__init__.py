"""From a recorded dive to a map."""
