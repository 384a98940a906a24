"""What a person can do to a submission. The workbench's forms, its API and the chat all send these."""

from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from agents.protocol.blocks import Locator
from agents.protocol.messages import Outcome

Role = Literal["reviewer", "approver", "analyst", "admin"]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
RequiredNote = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class _Action(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    role: ClassVar[Role] = "reviewer"


class Choose(_Action):
    """Take one side of a conflict."""

    action: Literal["choose"] = "choose"
    fact: str
    candidate: int = Field(ge=0, description="Its place among the conflict's candidates, from 0.")
    reason: Note = ""


class Correct(_Action):
    """Give a fact its value, or with `evidence` say what is really written at that one place."""

    action: Literal["correct"] = "correct"
    fact: str = ""
    evidence: str = Field("", description="A key such as E4.")
    value: RequiredNote
    reason: RequiredNote


class AddMark(_Action):
    """Leave a note on a place in a file."""

    action: Literal["mark"] = "mark"
    place: Locator
    reason: RequiredNote
    hold: bool = Field(True, description="Whether the submission waits until someone clears the mark.")


class Override(_Action):
    """Replace what one check found."""

    action: Literal["override"] = "override"
    check: str
    result: Outcome
    reason: RequiredNote


class Recheck(_Action):
    """Ask the registry again."""

    action: Literal["recheck"] = "recheck"
    reason: Note = ""


class Rollback(_Action):
    """Make a new revision from the inputs of an earlier one."""

    action: Literal["rollback"] = "rollback"
    to: int
    reason: Note = ""


class EditNotice(_Action):
    """Reword the notice (补正通知书) of this revision."""

    action: Literal["edit_notice"] = "edit_notice"
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50_000)]


class SignOff(_Action):
    """Send it for approval."""

    action: Literal["sign_off"] = "sign_off"
    reason: Note = ""


class Approve(_Action):
    """Close it, as the second person."""

    role: ClassVar[Role] = "approver"
    action: Literal["approve"] = "approve"
    reason: Note = ""


class SendBack(_Action):
    """Return it to the reviewers unapproved."""

    role: ClassVar[Role] = "approver"
    action: Literal["send_back"] = "send_back"
    reason: RequiredNote


class Reopen(_Action):
    """Undo an approval."""

    role: ClassVar[Role] = "approver"
    action: Literal["reopen"] = "reopen"
    reason: RequiredNote


Revising = Choose | Correct | AddMark | Override | Recheck | Rollback
Action = Annotated[Revising | EditNotice | SignOff | Approve | SendBack | Reopen, Field(discriminator="action")]
