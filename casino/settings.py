"""Django's settings. Importing them needs no database and writes nothing. See docs/running.md."""

import gc
import os

from casino import environment

# Or numpy would start a thread for each core in every process, and take the cores from the tables.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Starting up, a batch and a reconciliation keep many objects alive and make few cycles. At Python's default
# of 700 the collector searches them again and again.
gc.set_threshold(5_000, 20, 50)

PRODUCTION = environment.production()
PITBOOK_HOME = environment.home()
PRIVATE_DATABASE = not environment.text("DATABASE_URL")
BROKER_URL = environment.broker_url()
# Read here, because Django overwrites TZ as soon as it has imported this module.
MACHINE_TIME_ZONE = environment.machine_time_zone()
KEY_RATE_LIMIT = environment.whole_number("PITBOOK_KEY_RATE_LIMIT", default=0, least=0, most=1_000_000_000)
WEB_WORKERS = environment.whole_number("PITBOOK_WEB_WORKERS", default=2, least=1, most=64)
WEB_THREADS = environment.whole_number("PITBOOK_WEB_THREADS", default=4, least=1, most=64)
CLIENT_SECONDS = environment.whole_number("PITBOOK_CLIENT_SECONDS", default=30, least=1, most=60)
TASK_WORKERS = environment.whole_number("PITBOOK_TASK_WORKERS", default=2, least=1, most=64)
SIGNER_DIR = environment.signer_folder(PITBOOK_HOME)
TRUSTED_PROXIES = environment.trusted_proxies()
METRICS_TOKEN = environment.secret("PITBOOK_METRICS_TOKEN", shortest=32)
LOG_FORMAT = environment.choice(
    "PITBOOK_LOG_FORMAT", "json", "text", default="json" if PRODUCTION else "text"
)
LOG_REQUESTS = environment.switch("PITBOOK_LOG_REQUESTS", default=PRODUCTION)

DEBUG = False
SECRET_KEY = environment.secret_key(PITBOOK_HOME)
ALLOWED_HOSTS = environment.allowed_hosts()

if PRODUCTION:
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|livez|metrics)\Z"]  # asked of each server, behind the proxy
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SILENCED_SYSTEM_CHECKS = [
        "security.W002",  # casino.console.site.middleware forbids framing, with `frame-ancestors 'none'`
        "security.W003",  # each page is wrapped in csrf_protect, and the API takes no cookie
        "security.W021",  # browsers preload only public domains, and that is their owner's decision
    ]

INSTALLED_APPS = [
    "casino.local",
    "casino.operations",
    "casino.api",
    "casino.audit",
    "casino.console",
    "casino.demo",
    "casino.feed",
    "casino.staff",
    "tables",
    "ledger",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "rest_framework",
    "drf_spectacular_sidecar",
]
AUTH_USER_MODEL = "staff.Account"

# Every card passes through each of these.
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.common.CommonMiddleware",  # checks the Host header, and sets Content-Length
    "casino.console.site.middleware.pages_only",
]
ROOT_URLCONF = "casino.urls"
WSGI_APPLICATION = "casino.wsgi.application"
APPEND_SLASH = False
DATA_UPLOAD_MAX_MEMORY_SIZE = 4 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000  # a whole round at 20 seats, with all their riders
REST_FRAMEWORK = {"UNAUTHENTICATED_USER": None, "EXCEPTION_HANDLER": "casino.api.problems.exception_handler"}

IDLE_MINUTES = environment.whole_number("PITBOOK_IDLE_MINUTES", default=15, least=1, most=720)
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "pitbook_session", "pitbook_csrf"
SESSION_ENGINE = "casino.console.site.sessions"
SESSION_COOKIE_AGE = 24 * 60 * 60
SESSION_EXPIRE_AT_BROWSER_CLOSE = True
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "casino.console.site.errors.csrf_failure"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
# It costs a guesser memory as well as time, and keeps a signer at the table waiting less than PBKDF2 does.
PASSWORD_HASHERS = ["casino.staff.hashing.Hasher"]
_VALIDATORS = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_VALIDATORS}.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
    {
        "NAME": f"{_VALIDATORS}.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ("name", "badge")},
    },
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["casino.console.templatetags.console"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "casino.console.site.navigation.frame",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

_database = environment.database(PITBOOK_HOME)
DATABASES = {
    "default": {
        **_database,
        "ENGINE": "django.db.backends.postgresql",
        # CONN_HEALTH_CHECKS would cost a round trip a request; casino.wsgi looks at the socket instead.
        "CONN_MAX_AGE": None,
        "OPTIONS": {**_database["OPTIONS"], "prepare_threshold": 1},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

USE_TZ = True
TIME_ZONE = "UTC"
USE_I18N = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {"()": "casino.operations.logs.Text"},
        "json": {"()": "casino.operations.logs.Json"},
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": LOG_FORMAT}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "pitbook.requests": {"level": "INFO"},
        "django": {"handlers": [], "level": "WARNING"},
        # A client's mistake is answered, not logged: nobody can fill the disk by being wrong.
        "django.request": {"level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
        # It reports every attempt to reconnect; the caller reports the failure once.
        "psycopg.pool": {"level": "ERROR"},
    },
}
