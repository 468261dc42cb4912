from games.common.api import routes

from . import account, guests, tokens

urlpatterns = routes(
    ("", account.Account, "api"), ("guests", guests.Guests, "api-guest"), ("tokens", tokens.Tokens, "api-token")
)
