"""A water sample: reading its particles, classifying and counting them, and reporting."""
