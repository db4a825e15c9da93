from django.urls import include, path

from casino.operations.health import healthz, livez
from casino.operations.metrics import metrics

urlpatterns = [
    path("api/v1/", include("casino.api.urls")),
    path("healthz", healthz),
    path("livez", livez),
    path("metrics", metrics),
    path("", include("casino.console.urls")),
]

handler400 = "casino.error_views.bad_request"
handler404 = "casino.error_views.not_found"
handler500 = "casino.error_views.server_error"
