"""Accepts uploads into the store and reviews them in the background. The next server finishes what one leaves."""

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from agents.document_parser.formats.named_file import File
from agents.protocol.blocks import Problem
from review.casework.operations import Actor, Operations
from review.errors import Refused
from review.intake.submit import Submitted, save_files
from review.intake.upload_contents import UploadRequest, contents_of
from review.store import upload_progress
from review.store.inputs import FileSet
from review.store.upload_progress import PendingItem, Upload, UploadItem

MAX_MEGABYTES, MAX_FILES, MAX_UNFINISHED, MAX_LISTED = 1000, 5000, 10, 10


class Uploads:
    def __init__(self, operations: Operations) -> None:
        self._operations, self._store = operations, operations.store
        self._threads, self._closed = ThreadPoolExecutor(operations.settings.at_once), threading.Event()

    def resume(self, upload: str | None = None) -> None:
        """Starts on what is unfinished, of one upload or of all."""
        for item in upload_progress.pending_items(self._store, upload):
            self._threads.submit(self._review, item)

    def close(self) -> None:
        self._closed.set()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def recent(self, actor: Actor) -> list[Upload]:
        """The actor's own uploads, the newest first."""
        actor.must_be("reviewer")
        return upload_progress.uploads_by(self._store, actor.name, MAX_LISTED)

    def find(self, actor: Actor, id: str) -> Upload:
        actor.must_be("reviewer")
        if not (id.isalnum() and (found := upload_progress.uploads_by(self._store, actor.name, 1, id))):
            raise Refused("missing", "no_upload")
        return found[0]

    def admit(self, actor: Actor) -> None:
        """Refuses an actor with too many unfinished uploads. Call it before reading the body."""
        actor.must_be("reviewer")
        if upload_progress.count_under_way(self._store, actor.name) >= MAX_UNFINISHED:
            raise Refused("conflict", "busy", n=MAX_UNFINISHED)

    def start(self, actor: Actor, request: UploadRequest) -> Upload:
        """By the time that it returns, every file is in the store."""
        with contents_of(request, self._operations.pack) as contents:
            if not all(bundle.name for bundle in contents.bundles):
                raise Refused("invalid", "unnamed")
            files = {bundle.name: save_files(self._store, bundle.parts()) for bundle in contents.bundles}
        id = upload_progress.add_upload(self._store, actor.name, files, contents.loose, request.resubmission)
        self.resume(id)
        return self.find(actor, id)

    def _review(self, item: PendingItem) -> None:
        try:
            if upload_progress.advance(self._store, item, "reading"):
                case, result = self._submit(item)
                upload_progress.advance(self._store, item, "reviewed", submission=case.id, result=result)
        except Refused as refusal:
            self._refuse(item, refusal)
        except Exception:
            if not self._closed.is_set():  # a server that is stopping is no fault of the upload's
                logging.getLogger(__name__).exception("an upload could not be reviewed")
                self._refuse(item, Refused("conflict", "fault"))

    def _submit(self, item: PendingItem) -> Submitted:
        actor = Actor(item.account, frozenset({"reviewer"}))  # as they were when it was accepted
        case, result = self._operations.submit(actor, item.name, self._parts(item), item.resubmission)
        made = [r.number for r in case.revisions if r.by == actor.name and r.at.timestamp() >= int(item.at)]
        if item.state == "waiting" or result != "unchanged" or not made:
            return Submitted(case, result)
        # The last server recorded the review and then stopped. Once more links the duplicates and writes the reports.
        case = self._operations.submit(actor, item.name, self._parts(item), resubmission=True).case
        return Submitted(case, "revised" if made[0] > 1 else "new" if case.name == item.name else "namesake")

    def _parts(self, item: PendingItem) -> Iterator[File | Problem]:
        stored = FileSet.model_validate_json(self._store.get(item.files))
        yield from (File(file.name, self._store.get(file.sha256)) for file in stored.files)
        yield from stored.problems

    def _refuse(self, item: PendingItem, refusal: Refused) -> None:
        values = {name: str(value) for name, value in refusal.values.items()}
        kept = {"kind": refusal.kind, "key": refusal.key, "values": values}
        upload_progress.advance(self._store, item, "refused", refusal=kept)


def refusal_of(item: UploadItem) -> Refused | None:
    return Refused(kept["kind"], kept["key"], **kept["values"]) if (kept := item.refusal) else None
