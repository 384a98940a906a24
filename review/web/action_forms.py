"""Turns the review page's forms into actions. A page gives files and pages by number, since their names are masked."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, BeforeValidator, TypeAdapter, ValidationError

from agents.protocol.blocks import Box, Locator
from review.casework.actions import Action
from review.casework.document_pages import DocumentPage, document_pages
from review.errors import Refused
from review.store.case_history import CaseHistory
from review.store.database import Store
from review.web.excerpts import locate

_ACTION: TypeAdapter[Action] = TypeAdapter(Action)
_ON_A_PAGE = ("name_paper", "split_paper", "join_paper", "turn_page", "name_field", "key_in")


class PickedPlace(BaseModel):
    leaf: int = 0  # the number of a DocumentPage
    box: Annotated[Box | None, BeforeValidator(lambda written: written.split() or None)] = None  # as it is shown
    anchor: str = ""

    def page(self, pages: Sequence[DocumentPage]) -> DocumentPage:
        if not 1 <= self.leaf <= len(pages):
            raise Refused("invalid", "no_place")
        return pages[self.leaf - 1]

    def locator(self, pages: Sequence[DocumentPage]) -> Locator:
        page = self.page(pages)
        if self.box:
            box = Box(*(round(edge, 4) for edge in self.box.turned(-page.turn)))
            return Locator(page.at.file, page.at.page, box, picture=page.at.picture)
        if (place := locate(page, self.anchor) if self.anchor else page.at) is None:
            raise Refused("invalid", "no_place")
        return place


class ActionForm(PickedPlace):
    """What a form holds beside its action."""

    version: int
    preview: bool = False
    csrf: str = ""
    file_number: int = 0


def read_form(fields: Mapping[str, str], case: CaseHistory, store: Store) -> tuple[ActionForm, Action]:
    given: dict[str, Any] = {n: v for n, v in fields.items() if n not in ActionForm.model_fields and "." not in n}
    try:
        form = ActionForm.model_validate(fields)
        if form.version != case.version:  # first, since its pages may have changed
            raise Refused("conflict", "stale")
        if given.get("action") == "mark":
            given["place"] = form.locator(document_pages(store, case.latest))
        elif given.get("action") == "withdraw_paper":
            given["file"] = file_name(form.file_number, case, store)
        elif given.get("action") in _ON_A_PAGE:
            given |= _on_page(form, fields, document_pages(store, case.latest))
        return form, _ACTION.validate_python(given | ({"reason": "…"} if form.preview else {}))
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from error


def file_name(number: int, case: CaseHistory, store: Store) -> str:
    if not 1 <= number <= len(names := list(case.latest.read_inputs(store).file_set.by_name)):
        raise Refused("invalid", "no_place")
    return names[number - 1]


def _on_page(form: ActionForm, fields: Mapping[str, str], pages: Sequence[DocumentPage]) -> dict[str, Any]:
    """A keyed-in field comes as `value.NAME`, as `place.NAME` with a PickedPlace in JSON, or as both."""
    page, entries = form.page(pages), dict[str, dict[str, Any]]()
    for key, text in fields.items():
        part, _, name = key.partition(".")
        if name and text:
            value = PickedPlace.model_validate_json(text).locator(pages) if part == "place" else text
            entries.setdefault(name, {})[part] = value
    number = [each for each in pages if each.at.file == page.at.file].index(page) + 1
    return {"file": page.at.file, "page": number} | ({"fields": entries} if entries else {})
