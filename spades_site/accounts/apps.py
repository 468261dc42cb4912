from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "spades_site.accounts"
    verbose_name = "Users"
