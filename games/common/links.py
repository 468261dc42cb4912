from django.conf import settings


def absolute(path: str) -> str:
    """A link to hand out. It never comes from a request's Host header, which the sender chooses."""
    return f"{settings.BASE_URL}{path}"
