"""The command line: `halimeda microalgae`."""
