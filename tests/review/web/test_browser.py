"""The workbench as people use it: the real command, in real Chromium."""

import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from review.casework.accounts import Accounts
from review.cli.run import SAMPLES, SAMPLES_AS_OF
from review.store.audit import AuditLog, SigningKey, verify
from review.store.database import Store
from samples.registry import Person
from tests.agents.report_composer.test_reports import pdf_text
from tests.review.web.browser import browser_at, needs_chromium, ready
from tests.review.web.fixtures import PASSWORD, ROOT

pytestmark = [pytest.mark.slow, needs_chromium]


@pytest.fixture(scope="module")
def workbench(tmp_path_factory):
    """Logs an account in, in a browser of its own."""
    folder = tmp_path_factory.mktemp("workbench")
    with Store.open(f"sqlite:///{folder}/review.db", create=True) as store:
        log = AuditLog(store, SigningKey.of(store, None))
        for name, role in (("ann", "reviewer"), ("ben", "approver")):
            Accounts(log).add(ROOT, name, [role], PASSWORD)
        with served(folder) as url, browser_at(url) as logged_in:
            yield logged_in
        assert verify(store, log.key).fault is None


@contextmanager
def served(folder):
    settings = f"--registry=sqlite:///{SAMPLES}/registry.sqlite", f"--as-of={SAMPLES_AS_OF}", "--format=json"
    command = [sys.executable, "-m", "review", "serve", folder, "--port=0", "--jobs=1", *settings]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()
    assert server.returncode == 0


def uploaded(page, folder):
    page.goto("/uploads")
    page.locator("#folder").set_input_files(folder)
    page.get_by_role("button", name="上传并初审").click()
    page.get_by_role("link", name=folder.name).click()
    ready(page)


def decide(page, *keys, typed=""):
    for key in keys:
        page.keyboard.press(key)
    page.keyboard.insert_text(typed)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    ready(page)


def report(page):
    page.keyboard.press("d")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    return pdf_text(download.value.path().read_bytes())


def test_a_held_sample_is_settled_approved_by_another_and_reported(workbench):
    ann = workbench("ann")
    uploaded(ann, SAMPLES / "inbox" / "6-wages-cell-note")
    expect(ann.locator(".hit")).to_have_attribute("data-at", "D6")
    expect(ann.get_by_role("button", name="提交审批")).to_be_disabled()
    assert "待人工核实" in report(ann)

    decide(ann, "o", "Space", "Tab", typed="已核对工资台账")
    expect(ann.locator(".verdict")).to_have_text("初审通过")
    decide(ann, "s")
    expect(ann.locator("#next")).to_be_focused()

    ben = workbench("ben")
    ben.keyboard.press("n")
    ready(ben)
    expect(ben.locator("#findings > .decisions")).to_contain_text("已核对工资台账")
    decide(ben, "a")
    changed = report(ben)
    for words in ("第2版", "可以转入下一环节", "已核对工资台账", "经办：ann", "审批：ben"):
        assert words in changed

    # A page is marked by keys and by a drag, and neither a stale page nor a refusal loses the words.
    ben.get_by_role("button", name="重新打开").click()
    decide(ben, typed="再看一次")
    ann.reload()
    ready(ann)
    stale = ann.context.new_page()
    stale.goto(ann.url)
    ann.keyboard.press("]")
    page = ann.locator("figure").bounding_box()
    ann.keyboard.press("m")
    ann.mouse.move(page["x"] + 100, page["y"] + 100)
    ann.mouse.down()
    ann.mouse.move(page["x"] + 300, page["y"] + 150)
    ann.mouse.up()
    decide(ann, typed="像是涂改过")
    expect(ann.locator(".verdict")).to_have_text("待人工核实")
    ann.locator(".finding[open] .spot", has_text="像是涂改过").click()
    box = ann.locator(".box.chosen").bounding_box()
    assert (box["width"], box["height"]) == pytest.approx((200, 50), abs=2)

    ready(stale)
    for key in ("m", "ArrowDown", "ArrowRight", "Enter"):
        stale.keyboard.press(key)
    stale.keyboard.insert_text("这一格要问单位")
    stale.keyboard.press("Enter")
    expect(stale.locator("#mark [role=alert]")).to_contain_text("已有变动")
    with stale.expect_navigation():
        stale.get_by_role("button", name="查看最新状态").click()
    ready(stale)
    decide(stale, "m", "Enter")
    expect(stale.locator("#findings > .decisions")).to_contain_text("这一格要问单位")


def test_a_side_is_taken_and_rolled_back_and_a_notice_is_edited(workbench, tmp_path):
    (folder := tmp_path / "no card").mkdir()
    person = Person("温子安", "1985-02-17", 559)  # in the samples' registry
    whose = f"姓名：{person.name}\n身份证号：{person.id_number}"
    (folder / "form.txt").write_text(f"失业保险金申领表\n{whose}\n失业原因：个人辞职", encoding="utf-8")
    (folder / "proof.txt").write_text(f"参保缴费证明\n{whose}\n累计缴费月数：70", encoding="utf-8")
    ann = workbench("ann")
    uploaded(ann, folder)
    ann.locator(".finding summary", has_text="非因本人意愿失业").first.click()
    decide(ann, "o", "Space", "Tab", typed="另有裁决")
    ann.locator(".finding summary", has_text="累计缴费月数").first.click()
    decide(ann, "2")
    expect(ann.locator("#findings > .decisions")).to_contain_text("认定“累计缴费月数”为 70")

    ann.keyboard.press("h")
    ann.locator("[data-opens=rollback][data-set-to='2']").click()
    decide(ann)
    expect(ann.locator("#history")).to_contain_text("第 4 版")
    expect(ann.locator(".notices")).to_contain_text("已不再适用")

    ann.keyboard.press("t")
    ann.locator("#notice textarea").fill("请带身份证到三号窗口。")
    with ann.expect_navigation():
        ann.locator("#notice form button").first.click()
    with ann.expect_download() as download:
        ann.keyboard.press("d")
        ann.locator("#downloads a[href*='notice.pdf']").click()
    assert "请带身份证到三号窗口。" in pdf_text(download.value.path().read_bytes())
