"""The actions of `halimeda microalgae`. Each is laid out like a command."""
