"""A backup is a zip file that holds the store as SQLite, the audit key, the inbox's names and a manifest."""

import hashlib
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

import sqlalchemy as sa
from pydantic import Field, ValidationError

from agents.data_validator.database import reason_for
from agents.protocol.review_json import JsonRecord
from policy_kb.errors import UsageError
from review.daily.private_files import OWNER_ONLY, drafted, scratch_in
from review.daily.store_copy import check, copy_rows, copy_to_file, format_of, sqlite_url
from review.intake.inbox import NAMES_FILE
from review.settings import STORE_FILE
from review.store.audit import KEY_FILE, SigningKey
from review.store.database import Damaged, Store

MANIFEST = "backup.json"
_MEMBERS = (KEY_FILE, NAMES_FILE, STORE_FILE)  # nothing else is ever unpacked


class Manifest(JsonRecord):
    version: Literal[1] = Field(1, alias="schema")
    made: datetime
    cases: int
    entries: int
    signatures_checked: bool
    files: dict[str, str]  # the SHA-256 of each


def back_up(folder: Path, url: str, key_file: Path | None, to: Path, with_key: bool = True) -> Manifest:
    """Raises Damaged, and leaves no file, unless the copy is whole and reads back from the zip."""
    store, made = Store(url), datetime.now().astimezone()
    with _store_errors(store), drafted(to, "--to") as draft:
        format_of(store)
        key, scratch = _key(store, key_file, required=with_key), draft.parent
        copy_to_file(store, scratch / STORE_FILE)
        with Store(sqlite_url(scratch / STORE_FILE)) as copy:
            cases, entries = check(copy, key)
        if key and with_key:
            (scratch / KEY_FILE).write_bytes(key.secret + b"\n")
        with suppress(FileNotFoundError):
            shutil.copyfile(folder / NAMES_FILE, scratch / NAMES_FILE)
        files = {name: _digest(scratch / name) for name in _MEMBERS if (scratch / name).exists()}
        manifest = Manifest(
            schema=1, made=made, cases=cases, entries=entries, signatures_checked=bool(key), files=files
        )
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:  # scans shrink no further
            archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
            for name in files:
                (scratch / name).chmod(OWNER_ONLY)  # unzip gives it the same
                archive.write(scratch / name, name)
        with zipfile.ZipFile(draft) as archive:
            if faulty := archive.testzip():
                raise Damaged(f"{faulty} does not read back from the disk")
    return manifest


def restore(file: Path, to: Path, url: str | None = None) -> Manifest:
    """Into a new or empty folder. With `url`, the record goes into that empty database instead of the folder."""
    with _opened(file) as (archive, manifest), _new_folder(to), scratch_in(to) as scratch:
        for name in (name for name in _MEMBERS if name in manifest.files):
            (scratch / name).touch(OWNER_ONLY)
            with archive.open(name) as packed, (scratch / name).open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            if _digest(scratch / name) != manifest.files[name]:
                raise Damaged(f"{name} is not what was backed up")
        with Store(sqlite_url(scratch / STORE_FILE)) as copy:
            check(copy, _key(copy, None, required=KEY_FILE in manifest.files))
            copy.rows(sa.text("PRAGMA journal_mode = WAL"))  # a copy loses it, and readers would hold up writers
        if url:
            _load(scratch / STORE_FILE, url)
        for name in (name for name in _MEMBERS if name in manifest.files and not (url and name == STORE_FILE)):
            (scratch / name).replace(to / name)
    return manifest


def _load(file: Path, url: str) -> None:
    with _store_errors(target := Store(url)), Store.open(sqlite_url(file)) as source:
        if sa.inspect(target.engine).get_table_names():
            raise UsageError(f"--store: {target.name} is not empty; restore into a new database")
        with Store.open(url, create=True) as created:
            copy_rows(source, created)
            check(created, None)


def _key(store: Store, path: Path | None, required: bool) -> SigningKey | None:
    try:
        return SigningKey.of(store, path, create=False)
    except UsageError:
        if required:
            raise
        return None


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def _store_errors(store: Store) -> Iterator[None]:
    """It does not use Store.close, whose checkpoint would make the workbench wait."""
    try:
        yield
    except sa.exc.SQLAlchemyError as error:
        raise UsageError(f"--store: {store.name}: {reason_for(error)}") from error
    finally:
        store.engine.dispose()


@contextmanager
def _opened(file: Path) -> Iterator[tuple[zipfile.ZipFile, Manifest]]:
    try:
        with zipfile.ZipFile(file) as archive:
            manifest = Manifest.model_validate_json(archive.read(MANIFEST))
            if STORE_FILE not in manifest.files:
                raise KeyError(STORE_FILE)
            try:
                yield archive, manifest
            except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, sa.exc.DatabaseError) as error:
                raise Damaged(reason_for(error)) from error
    except OSError as error:
        raise UsageError(f"{error.filename or file}: {error.strerror}") from error
    except (zipfile.BadZipFile, zlib.error, KeyError, ValidationError) as error:
        raise UsageError(f"{file} is not a whole backup, or is one from a later release") from error


@contextmanager
def _new_folder(folder: Path) -> Iterator[None]:
    existed = folder.exists()
    if existed and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"--to: {folder} is not empty; restore into a new folder")
    folder.mkdir(0o700, parents=True, exist_ok=True)
    try:
        yield
    finally:
        if not (existed or any(folder.iterdir())):
            folder.rmdir()
