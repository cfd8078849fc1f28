"""Networks, and making classifiers of them. This needs torch."""
