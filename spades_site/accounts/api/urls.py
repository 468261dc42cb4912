from games.common.api import routes

from . import account, tokens

urlpatterns = routes(("", account.Account, "api"), ("tokens", tokens.Tokens, "api-token"))
