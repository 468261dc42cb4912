from typing import Any

from django.db import migrations, models

import spades_site.accounts.models
import spades_site.accounts.usernames
from games.common.text import looks


def fill_keys(apps: Any, schema_editor: Any) -> None:
    """Of accounts whose names or addresses differ only in case, each keeps its own."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    everyone = list(users.order_by("pk").only("username", "email"))
    keys, addresses = set(), {user.email for user in everyone}
    for user in everyone:
        user.username_key = looks(user.username)
        is_namesake = user.username_key in keys
        user.namesake_spelling = spades_site.accounts.usernames.ascii_lower(user.username) if is_namesake else ""
        keys.add(user.username_key)
        if user.email.lower() not in addresses:
            user.email = user.email.lower()
            addresses.add(user.email)
    users.bulk_update(everyone, ["username_key", "namesake_spelling", "email"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_visible_usernames"),
    ]

    operations = [
        migrations.RemoveConstraint(model_name="user", name="username_unique_in_any_case"),
        migrations.RemoveConstraint(model_name="user", name="email_unique_in_any_case"),
        migrations.AlterModelManagers(name="user", managers=[("objects", spades_site.accounts.models.UserManager())]),
        migrations.AlterField(
            model_name="user",
            name="username",
            field=spades_site.accounts.usernames.UsernameField(
                max_length=60, unique=True, validators=spades_site.accounts.models.USERNAME_VALIDATORS
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="username_key",
            field=spades_site.accounts.usernames.UsernameKeyField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="namesake_spelling",
            field=models.TextField(default="", editable=False),
        ),
        migrations.RunPython(fill_keys, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(fields=("username_key", "namesake_spelling"), name="one_account_a_name"),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                condition=models.Q(("email", ""), _negated=True),
                fields=("email",),
                name="one_account_an_address",
                violation_error_message="Another account uses this address.",
            ),
        ),
    ]
