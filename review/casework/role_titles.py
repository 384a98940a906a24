"""The roles as a refusal names them."""

from collections.abc import Sequence

from policy_kb.text import Text
from review.casework.actions import Role

_CHINESE: dict[Role, str] = {"reviewer": "经办", "approver": "审批", "analyst": "分析", "admin": "管理"}


def role_titles(roles: Sequence[Role]) -> Text:
    """In English they are the words that the command line takes."""
    return Text(zh="、".join(_CHINESE[role] for role in roles), en=", ".join(roles))
