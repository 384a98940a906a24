import pytest
from argon2 import PasswordHasher

from review.casework import accounts
from review.execution.process_pool import ProcessPool
from samples.files import xlsx
from tests.helpers import MAN, WOMAN, certificate
from tests.review.fixtures import Office, jobless
from tests.review.web.fixtures import open_workbench

MARKUP = "<script>alert(1)</script><img src=x onerror=alert(2)>"


@pytest.fixture(scope="module", autouse=True)
def quick():
    """Cheap password hashes, and workers' tasks in this process."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(accounts, "HASHER", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
        patch.setattr(ProcessPool, "call", lambda _, task, *arguments: task(*arguments))
        yield


@pytest.fixture(scope="module")
def workbench(tmp_path_factory, quick):
    """Shared by a module's tests. `held` has a conflict, `short` lacks a paper, `odd` has markup and a long sheet."""
    office = Office(tmp_path_factory.mktemp("office"))
    office.put("held", jobless(proof=certificate(MAN, 8, "2026-10-08", "失业保险")))
    office.put("short", jobless(WOMAN, card=None))
    office.put("odd", {f"{WOMAN.id_number}<b>.txt": f"附言\n{MARKUP}", "note": f"号码 {WOMAN.id_number}"})
    rows = [(f"职工{n}", WOMAN.id_number if n == 400 else n) for n in range(3, 500)]
    (office.inbox / "odd" / "z.xlsx").write_bytes(xlsx([[MARKUP], ("人员", "编号"), *rows]))
    office.run()
    with open_workbench(office) as workbench:
        yield workbench
