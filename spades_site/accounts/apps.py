from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "spades_site.accounts"
    verbose_name = "Users"

    def ready(self) -> None:
        import_module("spades_site.accounts.receivers")
