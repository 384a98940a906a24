"""What `doctor` tries. Each check stands alone, so that one fault hides no other."""

import io
import os
import shutil
from collections.abc import Callable, Iterator
from datetime import date
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import sqlalchemy as sa

from agents.data_validator.check import check
from agents.data_validator.database import Unavailable, reason_for
from agents.document_parser.ocr.model_files import Ocr
from agents.orchestrator.weight_matrix import load_weights
from agents.protocol.wording import Wording
from policy_kb.errors import UsageError
from policy_kb.pack_format.expiry import CALENDAR, running_out
from policy_kb.pack_format.load import load_pack
from policy_kb.pack_format.model import Pack
from policy_kb.pack_format.run_cases import try_cases
from review.cli.language import translated
from review.cli.registry import described
from review.execution.process_pool import ProcessCrashed, WorkerProcess
from review.execution.safe_read import checked_ocr, read_watched
from review.pipeline.resources import registry_of, registry_warning
from review.settings import Settings
from review.store.audit import SigningKey
from review.store.database import FORMAT, Store
from review.store.tables import audit_head

WARN_DAYS = 90
LOW_GIGABYTES, NO_ROOM_GIGABYTES = 5, 0.5
_PRINTED = "初审 20260105"
State = Literal["ok", "warning", "failed"]
Said = Iterator[tuple[State, str]]


class Result(NamedTuple):
    subject: str
    state: State
    text: str


def results(settings: Settings, words: Wording) -> Iterator[Result]:
    packs: list[Pack] = []

    def pack_check() -> Said:
        packs.append(load_pack(settings.pack, settings.region))
        yield from _pack(packs[0], settings, words)

    checks: dict[str, Callable[[], Said]] = {
        "ocr": lambda: _ocr(settings, words),
        "store": lambda: _store(settings, words),
        "key": lambda: _key(settings, words),
        "disk": lambda: _disk(settings.out, words),
        "pack": pack_check,
        "registry": lambda: (said for pack in packs for said in _registry(pack, settings, words)),
        "figures": lambda: (said for pack in packs for said in _figures(pack, settings.as_of or date.today(), words)),
    }
    for subject, attempt in checks.items():
        try:
            yield from (Result(subject, *said) for said in attempt())
        except (UsageError, Unavailable, ProcessCrashed, OSError, sa.exc.SQLAlchemyError) as error:
            said = " ".join(str(error).split()) if isinstance(error, UsageError) else reason_for(error)
            yield Result(subject, "failed", translated(said))


def _ocr(settings: Settings, words: Wording) -> Said:
    ocr = checked_ocr(settings.ocr, settings.ocr_models)
    with WorkerProcess() as process:
        read = process.call(_read_a_line, ocr)
    is_right = read == _PRINTED.replace(" ", "")
    yield (
        "ok" if is_right else "failed",
        words("doctor.read" if is_right else "doctor.misread", engine=ocr.engine, read=read),
    )


def _read_a_line(ocr: Ocr) -> str:
    """Runs in a subprocess, since an engine that does not suit the processor may crash."""
    from PIL import Image, ImageDraw, ImageFont

    from agents.document_parser.ocr.factory import EngineFailed

    font = ImageFont.truetype(str(files("pylopdf_fonts_zh_cn") / "NotoSerifSC-Regular.otf"), 36)
    ImageDraw.Draw(page := Image.new("RGB", (800, 400), "white")).text((100, 100), _PRINTED, "black", font)
    page.save(picture := io.BytesIO(), "PNG")
    try:
        return "".join("".join(block.text for block in read_watched(picture.getvalue(), ocr).blocks).split())
    except EngineFailed as error:
        raise UsageError(f"--ocr: {error}") from error


def _store(settings: Settings, words: Wording) -> Said:
    store = Store(settings.store_url)
    try:
        found = store.stored_format()
        if found is None or found < FORMAT:
            yield "ok", words("doctor.older" if found else "doctor.no_store", store=store.name)
        elif found > FORMAT:
            yield "failed", words("doctor.later", store=store.name)
        elif store.file and not os.access(store.file, os.W_OK):
            yield "failed", words("doctor.unwritable", folder=store.file)
        else:
            yield "ok", words("doctor.opens", store=store.name, n=store.rows(audit_head.select())[0].seq)
    finally:
        store.engine.dispose()


def _key(settings: Settings, words: Wording) -> Said:
    store = Store(settings.store_url)
    try:
        is_signed = store.stored_format() and any(head.key_id for head in store.rows(audit_head.select()))
        if is_signed:
            SigningKey.of(store, settings.audit_key, create=False)
        yield "ok", words("doctor.key_fits" if is_signed else "doctor.no_key")
    finally:
        store.engine.dispose()


def _disk(out: Path, words: Wording) -> Said:
    folder = next(path for path in (out.absolute(), *out.absolute().parents) if path.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        yield "failed", words("doctor.unwritable", folder=folder)
        return
    free = shutil.disk_usage(folder).free / 1e9
    state: State = "failed" if free < NO_ROOM_GIGABYTES else "warning" if free < LOW_GIGABYTES else "ok"
    yield state, words("doctor.free", folder=folder, gigabytes=free)


def _pack(pack: Pack, settings: Settings, words: Wording) -> Said:
    load_weights(settings.weights, pack)
    tried = try_cases(pack)
    if tried.mistakes:
        yield "failed", words("doctor.cases_fail", name=pack.about.name, n=len(tried.mistakes))
    else:
        yield "ok", words("doctor.cases_hold", name=pack.about.name, n=tried.cases)


def _registry(pack: Pack, settings: Settings, words: Wording) -> Said:
    registry = registry_of(settings)
    if warning := registry_warning(registry, pack):
        yield "failed" if registry.live and not registry.snapshot else "warning", translated(warning)
    elif registry.live and not (tried := check(registry.live, pack, date.today(), count_rows=False)).sound:
        yield from (("failed", described(finding, words.language)) for finding in tried.findings if finding.misread)
    else:
        yield "ok", words("doctor.answers" if pack.queries else "doctor.no_queries")


def _figures(pack: Pack, day: date, words: Wording) -> Said:
    region, lapses = pack.about.region or "-", running_out(pack, day, WARN_DAYS)
    if not lapses:
        yield "ok", words("doctor.figures_last", region=region, days=WARN_DAYS)
    ordered = sorted(lapses, key=lambda lapse: (lapse.name == CALENDAR, lapse.last_day or date.min))
    for (is_calendar, last_day), same in groupby(ordered, key=lambda lapse: (lapse.name == CALENDAR, lapse.last_day)):
        titles = words.listed([lapse.title[words.language] for lapse in same])
        key = f"doctor.{'calendar' if is_calendar else 'figures'}_{'end' if last_day else 'missing'}"
        yield "warning", words(key, region=region, titles=titles, day=last_day or day)
