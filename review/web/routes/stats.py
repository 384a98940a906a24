"""The page of figures."""

from fastapi import APIRouter, Response

from review.operations import READERS
from review.stats import gather
from review.web import charts
from review.web.pages import page
from review.web.visits import Member

router = APIRouter()


@router.get("/stats")
def stats_page(visit: Member) -> Response:
    visit.actor.must_be(*READERS)
    return page(visit, "stats.html", stats=gather(visit.operations.store), charts=charts)
