import re
import shutil
from string import Formatter

import pytest
import typer
from rich.cells import cell_len

from agents.orchestrator.weight_matrix import DEFAULT
from review.cli import app, language, main, terminal
from review.cli.columns import laid_out, wrapped
from review.cli.language import Catalogue
from tests.review.cli import messages
from tests.review.fixtures import jobless

MEND = "`python -m tests.review.cli.messages` does this in review/cli/zh.yaml, and leaves the Chinese to you."
ENTRIES = {english: chinese for section in messages.catalogue().values() for english, chinese in section.items()}


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Runs a command line through `main`, in an empty folder and an English locale."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr(language, "_current", "en")

    def run(*words):
        monkeypatch.setattr("sys.argv", ["policy-review", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, "".join(capsys.readouterr())

    return run


def test_the_catalogue_has_every_message_of_the_source_and_no_other():
    found, known = messages.templates(), messages.catalogue()["source"]
    missing = "".join(f"  # {file}\n{messages.entry(text)}" for text, file in found.items() if not known.get(text))
    unused = "".join(messages.entry(text, known[text]) for text in known if text not in found)
    if missing or unused:
        pytest.fail(f"Add:\n{missing}\nRemove:\n{unused}\n{MEND}", pytrace=False)


def test_messages_are_found_through_variables_branches_and_helpers():
    source = """
ADVICE = {1: "try a comma"}
def _why(n): return f"only {n:,} rows"
def f(path, n):
    end = f"; see {path}" if n else ""
    raise UsageError(f"{path}: {_why(n)}, {ADVICE[n]}" + end)
"""
    assert messages.in_source(source) == ["only {} rows", "try a comma", "{}; see {}"]


def test_each_template_reaches_its_own_chinese_with_every_part():
    catalogue = Catalogue.of(ENTRIES)
    for english, chinese in messages.catalogue()["source"].items():
        parts = [f"<{n}>" for n, (_, field, *_) in enumerate(Formatter().parse(english)) if field is not None]
        said = catalogue.chinese(english.format(*parts))
        assert all(said.count(part) == 1 for part in parts), english
        assert re.sub(r"<\d>", "", said) == re.sub(r"<\d>", "", chinese.replace(":zh}", "}").format(*parts)), english


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("a: b.yaml:3: x.y: unknown key (did you mean 'z'?)", "a: b.yaml:3: x.y: 没有这个配置项（是不是“z”？）"),
        ("p.yaml:1: no field 'pass' (did you mean 'past'?)", "p.yaml:1: 找不到字段“pass”（是不是“past”？）"),
        ("p:1: cannot read 'a = 'b''; write == to compare", "p:1: 读不懂 'a = 'b''; 比较是否相等请写 =="),
        ("--registry: no such file: is missing", "--registry：没有这个文件：is missing"),
        ("the store has no submission '{0} %s \\1'", "记录库中没有材料“{0} %s \\1”"),
        ("warning: something new: manual", "警告：something new: manual"),
        ("08:30:00  waiting for the store: database is locked", "08:30:00  正在等待记录库：数据库正被占用"),
        ("a sentence with no entry", "a sentence with no entry"),
    ],
)
def test_messages_within_messages_are_translated_and_users_text_is_not(english, chinese):
    assert language.catalogue().chinese(english) == chinese


def test_flag_beats_variable_beats_file_beats_locale(command, monkeypatch, tmp_path):
    def speaks(*flag):
        code, said = command("stats", "nowhere", *flag)
        assert code == 2
        return "zh" if "没有记录库" in said else "en"

    assert speaks() == "en"
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert speaks() == "zh"
    (tmp_path / "policy-review.toml").write_text("lang = 'en'")
    assert speaks() == "en"
    monkeypatch.setenv("POLICY_REVIEW_LANG", "ZH")
    assert (speaks(), speaks("--lang", "en"), speaks("--lang=en")) == ("zh", "en", "en")
    assert "“fr”有误" in command("stats", "nowhere", "--lang", "fr")[1]


def test_every_command_takes_lang():
    def leaves(command):
        return (
            [leaf for each in command.commands.values() for leaf in leaves(each)]
            if hasattr(command, "commands")
            else [command]
        )

    commands = leaves(typer.main.get_command(app))
    assert [each.name for each in commands if not any("--lang" in option.opts for option in each.params)] == []


@pytest.mark.parametrize(
    ("line", "chinese"),
    [
        ("stats", "错误：缺少参数 DIR。"),
        ("stat", "没有“stat”这个命令。是不是 'stats'？"),
        ("stats x --jso", "没有 --jso 这个选项"),
        ("stats x y", "多出了参数（y）"),
        ("run x", "缺少选项 --out。"),
        ("run x --out y --jobs 0", "错误：'--jobs' 的取值有误：不能小于 1"),
        ("run x --out y --jobs a", "应为整数"),
        ("run x --out y", "x: 没有这个文件或文件夹"),
        ("--config x stats y", "x: 没有这个文件或文件夹"),
    ],
)
def test_mistakes_in_the_call(command, line, chinese):
    code, said = command(*line.split(), "--lang", "zh")
    assert code == 2
    assert chinese in said


def test_mistakes_in_a_pack_and_a_weight_file(command, tmp_path):
    command("kb", "new", "mine")
    (tmp_path / "mine" / "more.yaml").write_text("clauses:\n\tA: 1\n")
    assert "more.yaml:2: 请用半角空格缩进" in command("kb", "test", "mine", "--lang", "zh")[1]
    (tmp_path / "w.yaml").write_text(re.sub(r"agency: [\d.]+", "agency: 70", DEFAULT.read_text("utf-8")), "utf-8")
    code, said = command("weights", "check", "w.yaml", "--lang", "zh")
    assert code == 2
    assert "standing.agency: 70 不在 0 到 1 之间；70% 应写作 0.7" in said


def test_text_wraps_between_chinese_characters_but_not_within_a_figure_or_before_punctuation():
    text = "申报滞纳金 5,525.03 元，应为 1,381.26 元，相差（约）4,143.77 元。"
    for width in range(12, 60):
        lines = wrapped(text, width)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(cell_len(line) <= width and line[0] not in "，。）" for line in lines)
        assert any("1,381.26" in line for line in lines)


def test_a_last_column_with_little_room_goes_under_its_row():
    rows = [["n" * 50, "补正", "理由" * 15]]
    assert laid_out(["a", "b", "c"], rows, 80)[1] == [f"  {'n' * 50}  补正", f"      {'理由' * 15}"]
    assert (
        laid_out(["a", "b", "c"], rows, 120)[1]
        == laid_out(["a", "b", "c"], rows, None)[1]
        == ["  " + "  ".join(rows[0])]
    )


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_tables_fit_80_columns(command, monkeypatch, office, tmp_path, lang):
    name = "2026-10-某某市某某区-失业保险金-0001"
    office.put(name, jobless(card=None)).run()
    monkeypatch.setenv("POLICY_REVIEW_AUDIT_KEY", str(office.settings.audit_key))
    monkeypatch.setattr("review.cli.accounts._password", lambda: "a long password")
    command("accounts", "add", office.out, "王小明", "admin", "reviewer")
    shutil.copy(DEFAULT, "w.yaml")
    assert command("accounts", "list", office.out, "--lang", lang)[1] == "王小明\tadmin,reviewer\n"  # in a pipe
    monkeypatch.setattr(terminal, "width", lambda: 80)
    for words, expected in [
        (("stats", office.out), {"zh": "共 1 份材料：待经办 1", "en": "1 submissions: 1 open"}[lang]),
        (("audit", "show", office.out), name),
        (("accounts", "list", office.out), {"zh": "王小明  管理, 经办", "en": "王小明   admin, reviewer"}[lang]),
        (("weights", "compare", office.out, "w.yaml"), {"zh": "0 份的初审意见会改变", "en": "0 of 1 outcomes"}[lang]),
    ]:
        code, said = command(*words, "--lang", lang)
        assert code == 0
        assert expected in said
        assert max(cell_len(line) for line in said.splitlines() if "  " in line) <= 80
