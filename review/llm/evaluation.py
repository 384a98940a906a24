"""Tries a model on labelled examples, through the very code that a review uses."""

from collections.abc import Sequence
from datetime import date
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from agents.document_parser.extraction.assemble import assemble
from agents.document_parser.extraction.sentences import running_text
from agents.document_parser.llm_fallback import claim_of, kind_of
from agents.llm.gateway import LanguageModel, LlmGateway, Reply
from agents.llm.redaction import Redactor
from agents.orchestrator.llm_dispute import exchange
from agents.policy_checker import find_basis
from agents.policy_checker.llm_opinion import OpinionAsker
from agents.protocol.blocks import Block, Box, Locator, ParsedFile
from agents.protocol.messages import Candidate, Conflict, Finding, ReviewContext, ScoredSource
from agents.protocol.passage import Spot
from agents.protocol.review_json import JsonRecord
from agents.report_composer.llm_suggestions import suggestion
from policy_kb.library import Library
from policy_kb.pack_format.load import load_pack
from policy_kb.text import Language, Model, Text
from policy_kb.values.types import to_json
from policy_kb.yaml_file import YamlFile
from review.store.inputs import shipped_wording

EXAMPLES = Path(str(files("samples"))) / "model_check.yaml"
NOTHING = "none"


class _Example(Model):
    name: str
    matter: str
    text: str = ""  # a paper, line by line
    expect: str | None = None  # none where no one answer is right

    def blocks(self) -> list[Block]:
        lines = enumerate(self.text.splitlines(), 1)
        return [Block("text", line, Locator(self.name, paragraph=n), Box(0, n, 1, n + 1)) for n, line in lines]


class _Paper(_Example):
    use: Literal["paper"]

    def run(self, asker: OpinionAsker) -> str:
        found = kind_of(running_text([[block] for block in self.blocks()]), asker.context.pack, asker.gateway)
        return found[0] if found else NOTHING


class _Field(_Example):
    use: Literal["field"]
    field: str

    def run(self, asker: OpinionAsker) -> str:
        body = running_text([[block] for block in self.blocks()])
        claim = claim_of(body, asker.context.pack.fields[self.field], asker.gateway)
        return str(to_json(claim.value)) if claim and claim.value is not None else NOTHING


class _Opinion(_Example):
    use: Literal["opinion"]
    check: str

    def run(self, asker: OpinionAsker) -> str | None:
        matter = asker.context.matter
        questions = {rule.check: (rule.judgement, rule.clauses) for rule in matter.checks if rule.judgement}
        questions |= {each.check: (each, each.clauses) for each in matter.judgements}
        advice = asker.opinion(self.check, *questions[self.check])
        return (advice.answer or "ask") if advice else None


class _Side(Model):
    value: str
    paper: str
    text: str


class _Dispute(_Example):
    use: Literal["dispute"]
    fact: str
    sides: tuple[_Side, ...]

    def run(self, asker: OpinionAsker) -> str | None:
        candidates = (
            Candidate(side.value, (ScoredSource(asker.context.title(side.paper), None, (Spot(Locator(), side.text),)),))
            for side in self.sides
        )
        conflict = Conflict(self.fact, "sources", "person", tuple(candidates))
        advice = list(exchange(conflict, asker.gateway, asker.context))
        return next((each.text for each in advice if each.kind == "summary"), None)


class _Suggestion(_Example):
    use: Literal["suggestion"]
    check: str
    defect: Text
    remedy: Text

    def run(self, asker: OpinionAsker) -> str | None:
        rule = next(rule for rule in asker.context.matter.checks if rule.check == self.check)
        title, defect, remedy = (text[asker.gateway.language] for text in (rule.title, self.defect, self.remedy))
        check = rule.check
        failed = Finding(check, title, "DataValidator", "fail", rule.otherwise, (defect,), remedy, (), rule.clauses)
        advice = suggestion(failed, asker.gateway, asker.context)
        return advice.text if advice else None


class Examples(Model):
    pack: str
    as_of: date
    examples: tuple[Annotated[_Paper | _Field | _Opinion | _Dispute | _Suggestion, Field(discriminator="use")], ...]


class ExampleResult(JsonRecord):
    name: str
    use: str
    valid: bool  # every reply had the shape that was asked for
    grounded: bool
    expected: str | None
    got: str | None  # what a report would show
    tokens: int
    seconds: float


class Score(JsonRecord):
    examples: int
    valid: int
    grounded: int
    labelled: int
    right: int
    wrong: int  # and grounded, so that a reviewer would see it
    tokens: int
    seconds: float

    @classmethod
    def of(cls, results: Sequence[ExampleResult]) -> "Score":
        labelled = [result for result in results if result.expected is not None]
        shown = [result for result in labelled if result.grounded]
        return cls(
            examples=len(results),
            valid=sum(result.valid for result in results),
            grounded=sum(result.grounded for result in results),
            labelled=len(labelled),
            right=sum(result.got == result.expected for result in shown),
            wrong=sum(result.got not in (result.expected, NOTHING) for result in shown),
            tokens=sum(result.tokens for result in results),
            seconds=round(sum(result.seconds for result in results), 1),
        )


class Evaluation(JsonRecord):
    model: str
    scores: dict[str, Score]  # by use, and for all
    examples: list[ExampleResult]
    unheard: list[str]


def evaluate(model: LanguageModel, name: str, language: Language) -> Evaluation:
    given = YamlFile.read(EXAMPLES).parse(Examples)
    pack, results, replies = load_pack(given.pack), [], list[Reply]()
    for example in given.examples:
        context = ReviewContext(pack, pack.matters[example.matter], given.as_of, shipped_wording(language))
        dossier = assemble([ParsedFile.of(example.blocks())], pack)
        gateway = LlmGateway(Redactor.of(dossier, (), pack), language, model)
        got = example.run(OpinionAsker(dossier, find_basis(dossier, Library(pack), context), (), gateway, context))
        replies += (own := gateway.replies.values())
        valid = bool(own) and not any(reply.failure for reply in own)
        result = ExampleResult(
            name=example.name,
            use=example.use,
            valid=valid,
            grounded=valid and not gateway.void,
            expected=example.expect,
            got=got if valid else None,
            tokens=sum(reply.tokens_in + reply.tokens_out for reply in own),
            seconds=round(sum(reply.seconds for reply in own), 3),
        )
        results.append(result)
    scores = {use: Score.of([r for r in results if r.use == use]) for use in dict.fromkeys(r.use for r in results)}
    scores["all"] = Score.of(results)
    unanswered = (shipped_wording("en")(f"unheard.{r.failure}", status=r.status) for r in replies if not r.heard)
    return Evaluation(model=name, scores=scores, examples=results, unheard=[*dict.fromkeys(unanswered)])
