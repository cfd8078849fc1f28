"""From masks and navigation to a map of the seabed, on the vehicle and ashore alike."""
