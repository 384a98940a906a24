"""`llm check`."""

from typing import Annotated

import typer

from policy_kb.errors import UsageError
from review.cli import options
from review.cli.terminal import say, table
from review.settings import LlmEndpoint

app = typer.Typer(no_args_is_help=True, help="The language model, which is optional.")


@app.command()
def check(
    llm_base_url: options.LlmBaseUrl = None,
    llm_model: options.LlmModel = None,
    llm_timeout: options.LlmTimeout = LlmEndpoint.timeout,
    llm_budget: options.LlmBudget = LlmEndpoint.budget,
    llm_max_tokens: options.LlmMaxTokens = None,
    llm_extra: options.LlmExtra = None,
    lang: options.Lang = "zh",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with each example's result.")] = False,
) -> None:
    """Try an endpoint on the bundled examples, which are invented and model-labelled.

    Exit 0: it replied to all, however badly. 1: some requests went unanswered. 2: the call was wrong.
    """
    endpoint = options.endpoint(llm_base_url, llm_model, False, llm_timeout, llm_budget, 1, llm_max_tokens, llm_extra)
    if endpoint is None:
        raise UsageError("no model is set up; give --llm-base-url and --llm-model")
    from review.llm.client import LlmClient
    from review.llm.evaluation import evaluate

    report = evaluate(LlmClient(endpoint), endpoint.model, options.language(lang))
    if as_json:
        typer.echo(report.model_dump_json(indent=1))
    else:
        rows = []
        for use, s in report.scores.items():
            shares = _of(s.valid, s.examples), _of(s.grounded, s.valid), _of(s.right, s.labelled)
            rows.append((use, *shares, s.wrong, s.tokens, s.seconds))
        say(f"{report.model} on {len(report.examples)} invented, model-labelled examples", "")
        table(("use", ">valid", ">grounded", ">right", ">wrong, yet shown", ">tokens", ">seconds"), rows)
    for reason in report.unheard:
        say(f"policy-review: not every example was tried: {reason}", err=True)
    raise typer.Exit(1 if report.unheard else 0)


def _of(part: int, whole: int) -> str:
    return f"{part}/{whole}" if whole else "-"
