"""The `spades-league` command."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")
    try:
        # Django would swallow an error in the settings, and then say that it knows no such command.
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"Spades League cannot start: {error}")
