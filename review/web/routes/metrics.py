"""Prometheus metrics, for a scraper that holds an API token."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from review.casework.operations import READERS
from review.web.request_auth import TokenHolder

router = APIRouter()


@router.get("/metrics")
def metrics(request: Request, visitor: TokenHolder) -> Response:
    visitor.actor.must_be(*READERS)
    return Response(generate_latest(request.app.state.metrics), media_type=CONTENT_TYPE_LATEST)
