"""Every address: the API, the probes and metrics, and the console."""

from django.urls import include, path

from casino.operations.health import healthz, livez
from casino.operations.metrics import metrics

urlpatterns = [
    path("api/v1/", include("casino.api.urls")),
    path("healthz", healthz, name="healthz"),
    path("livez", livez, name="livez"),
    path("metrics", metrics, name="metrics"),
    path("", include("casino.console.urls")),
]

handler400 = "casino.error_views.bad_request"
handler404 = "casino.error_views.not_found"
handler500 = "casino.error_views.server_error"
