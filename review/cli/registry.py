"""`registry check`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from review.cli import options
from review.cli.options import setting
from review.cli.terminal import say
from review.settings import DEFAULT_PACK

if TYPE_CHECKING:
    from agents.data_validator.check import Finding
    from policy_kb.text import Language

app = typer.Typer(no_args_is_help=True, help="The registry against which papers are checked.")
Source = Annotated[str, setting("registry", "URL|PATH", "The registry: a URL, a workbook or a folder of CSVs.")]

# In Chinese, then in English.
_SENTENCES = {
    "unreachable": ("无法读取登记库（{detail}）", "the registry cannot be read ({detail})"),
    "missing_table": ("没有这张表；请在 tables 的 name 中写明实际表名", "no such table; give its name under 'tables'"),
    "missing_column": (
        "没有这一列，或有两列同名；请在 columns 中写明实际列名，确无此列则写 null",
        "no such column, or two of that name; give its heading under 'columns', or null if there is none",
    ),
    "query_fails": ("查询失败（{detail}）", "the query fails ({detail})"),
    "lost_digits": (
        "{rows}的号码存成了数字，末几位已丢失，查不到任何人；请按文本格式重新导出",
        "{rows} with a number that has lost digits and matches nobody; export the column as text",
    ),
    "bad_key": ("{rows}的号码为空或无效，审核时查不到", "{rows} with an empty or invalid key, which no review finds"),
    "undeclared_code": (
        "{rows}的代码 {detail} 未声明；请加入 codes",
        "{rows} with the code {detail}; add it to 'codes'",
    ),
    "undeclared_value": (
        "{rows}的值未声明（可能是个人信息，不予显示）；请核对列名和 codes",
        "{rows} with undeclared values that may be personal, and are not shown; check the heading and 'codes'",
    ),
    "impossible_date": (
        "{rows}的日期无法识别或不可能；如某个值表示“无”，请加入 empty",
        "{rows} with an unreadable or impossible date; if a value means \"none\", add it to 'empty'",
    ),
    "bad_value": ("{rows}的值无法识别", "{rows} with a value that cannot be read"),
    "empty_value": ("{rows}为空，而此列必须有值", "{rows} with no value, where one is needed"),
    "conflicting_rows": ("{rows}重复，且此列互相矛盾", "{rows} that are duplicates, and disagree here"),
    "unread_sheet": (
        "表头与“{detail}”相同，但不会被读取；是续表的，请改名为“{detail}(2)”，否则请删除",
        "it has the headings of {detail} and is not read; name it {detail}(2) if it continues that, or remove it",
    ),
    "absent_optional_table": (
        "没有这张可选的表；用到它的事项转人工",
        "an optional table is absent; matters that read it go to a person",
    ),
    "empty_table": ("表中没有数据", "it has no rows"),
    "repeated_rows": ("{rows}与其他行完全重复", "{rows} that only repeat others"),
    "stale": (
        "{rows}已过时（其中最新的是 {detail}），不能作为不予通过的依据",
        "{rows} too old to justify a refusal, the newest of {detail}",
    ),
    "no_age": (
        "{rows}没有可识别的同步日期，不能作为不予通过的依据",
        "{rows} with no date, which cannot justify a refusal",
    ),
    "not_counted": (
        "查询 {detail} 可以运行，但 SQL 较复杂，未逐行检查",
        "the query {detail} runs, but its SQL is too involved for its rows to be checked",
    ),
    "misread": ("会被读错：", "Would be misread:"),
    "remarks": ("提示：", "Remarks:"),
    "sound": ("共 {queries} 个查询，未发现会被读错的内容。", "{queries} queries; nothing would be misread."),
    "unsound": ("共 {queries} 个查询，{faults} 处会被读错。", "{queries} queries; faults to mend: {faults}."),
}


@app.command()
def check(
    registry: Source,
    pack: options.Pack = DEFAULT_PACK,
    as_of: options.AsOf = None,
    lang: Annotated[str, setting("lang", "zh|en", "The findings' language.")] = "zh",
    registry_timeout: options.Timeout = 10.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Try every query, and count what would be misread. Exit 1 if anything would. It shows no personal data."""
    from agents.data_validator.check import check as check_rows
    from agents.data_validator.registry import Registry
    from policy_kb.pack_format.load import load_pack
    from review.pipeline.registry_files import open_registry
    from review.pipeline.resources import check_registry

    language, day, rules = options.language(lang), options.day(as_of), load_pack(pack)
    check_registry(Registry(database := open_registry(registry, registry_timeout)))
    checked = check_rows(database, rules, day)
    if as_json:
        findings = [asdict(finding) | {"misread": finding.misread} for finding in checked.findings]
        result = {"sound": checked.sound, "as_of": str(day), "queries": checked.rows, "findings": findings}
        typer.echo(json.dumps(result, ensure_ascii=False, indent=2))
    else:
        for heading, misread in (("misread", True), ("remarks", False)):
            if lines := [f"  {described(each, language)}" for each in checked.findings if each.misread == misread]:
                say(_sentence(heading, language), *lines)
        faults = sum(finding.misread for finding in checked.findings)
        say(_sentence("unsound" if faults else "sound", language, queries=len(checked.rows), faults=faults))
    raise typer.Exit(0 if checked.sound else 1)


def described(finding: "Finding", language: "Language") -> str:
    key = "undeclared_value" if finding.kind == "undeclared_code" and not finding.detail else finding.kind
    rows = f"{finding.rows:,} " + ("行" if language == "zh" else "row" if finding.rows == 1 else "rows")
    place = ".".join(filter(None, (finding.table, finding.column)))
    return ": ".join(filter(None, (place, _sentence(key, language, rows=rows, detail=finding.detail))))


def _sentence(key: str, language: "Language", **values: object) -> str:
    return _SENTENCES[key][language == "en"].format(**values)
