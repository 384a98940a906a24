"""The page of figures."""

from fastapi import APIRouter, Response

from review.casework.operations import READERS
from review.stats import gather
from review.web import charts
from review.web.recorded_titles import recorded_titles
from review.web.render import render
from review.web.request_auth import LoggedIn

router = APIRouter()


@router.get("/stats")
def stats_page(visitor: LoggedIn) -> Response:
    visitor.actor.must_be(*READERS)
    titles = recorded_titles(visitor.operations.pack, visitor.language)
    return render(visitor, "stats.html", stats=gather(visitor.operations.store), charts=charts, titles=titles)
