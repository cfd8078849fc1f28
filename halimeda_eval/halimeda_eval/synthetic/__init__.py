"""Images that we make: composites of real shoots, and rendered seabed."""
