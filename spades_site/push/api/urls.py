from games.common.api import routes

from . import views

urlpatterns = routes(
    ("push", views.PushKey, "api-push"), ("push/subscriptions", views.PushSubscriptions, "api-push-subscription")
)
