"""The cases that an upload would make. Only an archive that comes alone is opened: other files may be sent empty."""

from dataclasses import dataclass

from review.casework.operations import Actor, Operations, is_case_name
from review.errors import Refused
from review.intake.namesakes import namesakes
from review.intake.upload_contents import Bundle, UploadRequest, contents_of


@dataclass(frozen=True)
class PlannedCase:
    name: str
    files: list[str]
    existing: int | None  # a case that has the name already
    refusal: Refused | None


@dataclass(frozen=True)
class Plan:
    several: bool
    cases: list[PlannedCase]
    loose: list[str]
    resubmission: bool

    @property
    def can_be_sent(self) -> bool:
        return not all(case.refusal for case in self.cases)


def plan_of(operations: Operations, actor: Actor, request: UploadRequest) -> Plan:
    actor.must_be("reviewer")

    def planned(bundle: Bundle) -> PlannedCase:
        if not is_case_name(bundle.name):
            return PlannedCase(
                bundle.name, bundle.paths, None, Refused("invalid", "name" if bundle.name else "unnamed")
            )
        live = (case.id for case in namesakes(operations.store, bundle.name) if case.stage != "withdrawn")
        return PlannedCase(bundle.name, bundle.paths, next(live, None), None)

    with contents_of(request, operations.pack) as contents:
        return Plan(contents.several, list(map(planned, contents.bundles)), contents.loose, request.resubmission)
