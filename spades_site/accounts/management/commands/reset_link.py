from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from spades_site.accounts.actions import reset_link
from spades_site.accounts.models import User
from spades_site.server import address


class Command(BaseCommand):
    help = "Prints a link with which a user can set a new password. It works once, within three days."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("user", help="a username or an email address")

    def handle(self, *args: Any, user: str, **options: Any) -> None:
        found = User.objects.find(user)
        if found is None:
            raise CommandError(f"No account has the username or email address {user!r}.")
        address.recall()
        self.stdout.write(reset_link(found))
