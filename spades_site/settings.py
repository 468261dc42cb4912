"""Settings. What a host may change comes from the environment: see docs/hosting.md."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from . import database, environment

django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = environment.data_dir()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = False

# Where the site is. With no SPADES_BASE_URL, `serve` fills this in from its host and port.
BASE_URL = environment.base_url()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if BASE_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(BASE_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [BASE_URL]
PROXY_COUNT = environment.proxy_count()
if PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
RATE_LIMITS = environment.rate_limits()
GUESTS = environment.guests()

INSTALLED_APPS = [
    "spades_site",
    "spades_site.accounts",
    "spades_site.mail",
    "spades_site.push",
    "leagues",
    "leagues.match_pads",
    "games",
    "games.conduct",
    "games.house_rules",
    "games.learn",
    "games.pads",
    "games.review",
    "allauth",
    "allauth.account",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "spades_site.once.act_once",
    "spades_site.push.sessions.follow_session",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "spades_site.throttling.PageThrottle",
    "spades_site.middleware.limit_request",
    "spades_site.middleware.avoid_dead_ends",
    "spades_site.accounts.middleware.activate_time_zone",
    "spades_site.accounts.middleware.note_presence",
    "spades_site.accounts.guests.gate.GuestGate",
    "spades_site.accounts.middleware.RefuseWhenHashingIsBusy",
]

ROOT_URLCONF = "spades_site.urls"
DATABASES = {"default": database.tuned(environment.database(DATA_DIR))}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# At the default size the cache would forget rate limits.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}}
REDIS_URL = environment.redis_url(DATABASES["default"])
if REDIS_URL:
    CACHES = {"default": {"BACKEND": "spades_site.cache.SharedCache", "LOCATION": REDIS_URL, "KEY_PREFIX": "spades"}}
TIME_ZONE = "UTC"
USE_I18N = False

GAMES_HOST = "leagues.host.LeagueHost"
GAMES_NEW_GUEST = "spades_site.accounts.guests.actions.sign_in_as_guest"
GAMES_SOCKET_IDENTITY = "spades_site.accounts.sockets.identify"
GAMES_PUSH_OUTBOX = "spades_site.push.outbox.DatabaseOutbox"

# Pages

FORM_RENDERER = "spades_site.forms.SiteFormRenderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # The wheel carries the templates inside the package; a checkout has them beside it.
        "DIRS": [PACKAGE_DIR / "templates", PACKAGE_DIR.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["spades_site.templatetags.once"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "spades_site.accounts.guests.gate.context",
            ],
        },
    },
]
STATIC_URL = "/static/"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "spades_site.assets.storage.PageStorage"},
}
# For the plain addresses. `serve` adds the hashed ones.
SERVESTATIC_USE_FINDERS = True

# Security

HTTPS = BASE_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SESSION_COOKIE_AGE = 90 * 24 * 3600
CSRF_FAILURE_VIEW = "spades_site.errors.csrf_failure"
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# Only a trusted proxy can say that a request came by https; without one, this redirect would never end.
SECURE_SSL_REDIRECT = HTTPS and PROXY_COUNT > 0
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
# HSTS for other subdomains (W005) and browsers' preload lists (W021) are for the domain's owner to choose.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"] + ([] if PROXY_COUNT else ["security.W008"])
# Browsers log an error for this header on plain http.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["spades_site.accounts.hashing.QueuedHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "spades_site.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {"signup": "spades_site.accounts.forms.SignUpForm"}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*", "password2*"]
ACCOUNT_USERNAME_VALIDATORS = "spades_site.accounts.models.USERNAME_VALIDATORS"
# Many hosts have no mail server, so an address cannot be made to prove itself.
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Spades League] "
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# Guessing is limited per account. The limits per address admit a hall of players on one Wi-Fi.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "signup": "120/m/ip",
    "login": "300/m/ip",
    "login_failed": "100/m/ip,5/300s/key",
}
ALLAUTH_TRUSTED_PROXY_COUNT = PROXY_COUNT

# Mail goes to the outbox, which hands it to MAIL_TRANSPORT.

_mail = environment.mail_server()
globals().update(_mail)
MAIL_TRANSPORT = _mail["EMAIL_BACKEND"]
MAIL_SERVER_SET = not MAIL_TRANSPORT.endswith("console.EmailBackend")
EMAIL_BACKEND = "spades_site.mail.backend.OutboxBackend"
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = (
    os.environ.get("SPADES_MAIL_FROM") or f"Spades League <spades@{urlsplit(BASE_URL).hostname or 'localhost'}>"
)

# Notifications go only to these hosts. One that begins with a dot stands for those under it.

PUSH_SERVICES = (
    ".push.apple.com",
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".notify.windows.com",
    ".push.services.mozilla.com",
)

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "spades_site.accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_PARSER_CLASSES": ["spades_site.api.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "spades_site.api.pagination.Pages",
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_THROTTLE_CLASSES": ["spades_site.api.throttling.RequestThrottle"] if RATE_LIMITS else [],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "spades_site.api.errors.handle",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Spades League API",
    "VERSION": "1",
    "DESCRIPTION": (
        "Leagues, seasons, matches, games and score pads. Public leagues can be read without an account. "
        "For the rest, make a token on your profile page and send `Authorization: Bearer TOKEN`. "
        "Games are played on the socket `/ws/games/{id}/`."
    ),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "BestOfEnum": "leagues.models.season.BEST_OF",
        "RatedTableStatusEnum": "leagues.api.serializers.conduct.RATED_TABLE_STATUSES",
        "ReportReasonEnum": "games.conduct.models.Report.Reason",
        "SanctionKindEnum": "games.conduct.models.BaseSanction.Kind",
        "EndEnum": "leagues.models.match.END_CHOICES",
        "LevelEnum": "games.models.LEVEL_CHOICES",
        "MatchStatusEnum": "leagues.models.match.Match.Status",
        "NoticeKindEnum": "leagues.models.records.Notice.Kind",
        "ReviewStatusEnum": "games.review.models.Review.Status",
    },
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "spades_site.api.schema.add_errors",
        "spades_site.api.schema.add_examples",
    ],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "INFO"},
    "loggers": {
        "django": {"handlers": [], "level": "INFO"},
        # Refused requests are routine, and their paths can hold invite and reset secrets.
        "django.request": {"level": "ERROR"},
        "daphne": {"level": "WARNING"},
        "psycopg.pool": {"level": "ERROR"},
    },
}
