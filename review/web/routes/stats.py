"""The page of figures."""

from fastapi import APIRouter, Response

from review.casework.operations import READERS
from review.stats import gather
from review.web import charts
from review.web.render import page
from review.web.request_auth import Member

router = APIRouter()


@router.get("/stats")
def stats_page(visit: Member) -> Response:
    visit.actor.must_be(*READERS)
    return page(visit, "stats.html", stats=gather(visit.operations.store), charts=charts)
