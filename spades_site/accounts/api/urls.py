from django.urls import path

from . import account, tokens

urlpatterns = [
    path("account/", account.Account.as_view(), name="api-account"),
    path("account/data/", account.AccountData.as_view(), name="api-account-data"),
    path("account/delete/", account.DeleteAccount.as_view(), name="api-account-delete"),
    path("tokens/", tokens.Tokens.as_view(), name="api-tokens"),
    path("tokens/<int:pk>/revoke/", tokens.RevokeToken.as_view(), name="api-token-revoke"),
]
