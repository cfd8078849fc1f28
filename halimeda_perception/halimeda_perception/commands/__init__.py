"""Subcommands of `halimeda`, one a module."""
