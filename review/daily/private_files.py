"""Files that only their owner can read, and that appear whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from policy_kb.errors import UsageError

OWNER_ONLY = 0o600


def dated_in(to: Path, kind: str, suffix: str) -> Path:
    """A folder gets a file that is named for the time, so that a timer needs no script."""
    return to / f"{kind}-{datetime.now():%Y%m%d-%H%M%S}.{suffix}" if to.is_dir() else to


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """On the disk that the result goes to, and never in the system's, which may be small or shared."""
    with tempfile.TemporaryDirectory(prefix=".policy-review-", dir=folder) as name:
        yield Path(name)


@contextmanager
def drafted(path: Path, option: str, overwrite: bool = False) -> Iterator[Path]:
    """Gives a path to write to, in a private folder. That file becomes `path` if the block ends well."""
    try:
        if os.path.lexists(path) and not overwrite:
            raise FileExistsError
        with scratch_in(path.parent) as scratch:
            yield (draft := scratch / "draft")
            draft.chmod(OWNER_ONLY)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            if not overwrite:
                path.touch(OWNER_ONLY, exist_ok=False)  # in case another has taken the name meanwhile
            draft.replace(path)
    except FileExistsError as error:
        raise UsageError(f"{option}: {path} exists already, and is not overwritten") from error
    except OSError as error:
        raise UsageError(f"{option}: cannot write {path}: {error.strerror}") from error
