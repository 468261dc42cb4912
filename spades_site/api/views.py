from functools import cache

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiYamlRenderer
from drf_spectacular.views import SpectacularAPIView
from rest_framework.permissions import AllowAny
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request

from games.common.api import Resource


class Schema(Resource):
    schema = None
    permission_classes = [AllowAny]
    renderer_classes = SpectacularAPIView.renderer_classes

    def list(self, request: Request) -> HttpResponse:
        """The OpenAPI schema as YAML or JSON. It is slow to make and open to anyone, so each process makes it once."""
        renderer = request.accepted_renderer
        return HttpResponse(_document(renderer.format), content_type=renderer.media_type)


@cache
def _document(form: str) -> bytes:
    renderer = JSONRenderer() if form == "json" else OpenApiYamlRenderer()
    return bytes(renderer.render(SchemaGenerator().get_schema(public=True)))  # type: ignore[no-untyped-call]
