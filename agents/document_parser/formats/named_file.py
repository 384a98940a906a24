"""A named file of a submission, and the names in folders and archives that are no such file."""

import re
from dataclasses import dataclass

_LITTER = re.compile(
    r"""__macosx | (eh)?thumbs\.db | desktop\.ini | icon\r | \$recycle\.bin | system\ volume\ information | lost\+found
    | (~\$ | \._ | \.~ | \.trash | \.spotlight- | \.documentrevisions- | \.apple | \.dropbox | \.sync).* | \..+\.sw[op]
    | \.(ds_store | fseventsd | temporaryitems | thumbnails | snapshots? | stfolder | stversions | git | svn | hg)""",
    re.IGNORECASE | re.VERBOSE,
)
_SETTINGS_FILE = re.compile(r"\.[A-Za-z][^.]*")  # such as .nomedia


@dataclass(frozen=True)
class File:
    name: str
    data: bytes


def is_litter(path: str) -> bool:
    """What a system or a program leaves in a folder. A leading dot is not enough. A folder's path ends in a slash."""
    steps = path.split("/")
    return any(map(_LITTER.fullmatch, steps)) or bool(_SETTINGS_FILE.fullmatch(steps[-1]))
