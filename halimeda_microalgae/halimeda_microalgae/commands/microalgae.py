"""Identify microalgae in FlowCam samples, and make classifiers for them."""

import argparse

from halimeda_microalgae.actions import classify, evaluate, models, search, train

_ACTIONS = {"classify": classify, "train": train, "search": search, "evaluate": evaluate, "models": models}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choices = parser.add_subparsers(title="actions", metavar="ACTION", dest="action", required=True)
    for name, action in _ACTIONS.items():
        description = action.__doc__ or ""
        summary = description.partition("\n")[0]
        action.add_arguments(
            choices.add_parser(
                name, help=summary, description=description, formatter_class=parser.formatter_class
            )
        )


def run(arguments: argparse.Namespace) -> int:
    status: int = _ACTIONS[arguments.action].run(arguments)
    return status
