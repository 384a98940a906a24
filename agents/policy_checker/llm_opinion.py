"""A model's opinion on what a pack marks as needing judgement. It decides nothing: at most it calls a person."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from pydantic import Field, model_validator

from agents.llm.gateway import PROMPTS, LlmAnswer, LlmGateway, OneLine, Prompt
from agents.llm.grounding import Ungrounded, faithful, occurrences, quoted, shown
from agents.protocol import messages
from agents.protocol.messages import Advice, Dossier, Evidence, Finding, LegalBasis, Lookup, Paper, ReviewContext
from agents.protocol.passage import Spot
from policy_kb.rules.schema import Judgement, Question
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Gap
from policy_kb.values.types import to_json

MAX_PAPERS, MAX_ROWS, MAX_CLAUSE_CHARS = 4, 12, 1500


class Opinion(LlmAnswer):
    answer: Literal["yes", "no", "ask"]
    source_reference: str | None = None
    quote: str | None = None
    reason: OneLine | None = None
    match_score: int | None = Field(None, ge=0, le=100)
    confidence_level: messages.Confidence | None = None
    question: OneLine | None = None
    about: str | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        needed = [self.source_reference, self.quote, self.reason, self.match_score, self.confidence_level]
        if any(part in (None, "") for part in ([self.question] if self.answer == "ask" else needed)):
            raise ValueError(f"a key is missing for the answer '{self.answer}'")
        return self


OPINION = Prompt(PROMPTS / "opinion.md", Opinion)


@dataclass(frozen=True)
class OpinionAsker:
    """Asks for opinions. Nothing that it shows the model depends on the weights."""

    dossier: Dossier
    basis: LegalBasis
    lookups: tuple[Lookup, ...]
    gateway: LlmGateway
    context: ReviewContext

    def opine(self, findings: Sequence[Finding], scope: Scope) -> tuple[list[Finding], list[Advice]]:
        """Asks about checks that unclear wording left open, and about the pack's judgements, which get findings."""
        unclear = {f.check for f in findings if any(gap.kind == "unclear" for gap in f.gaps)}
        advice = [
            self.opinion(rule.check, rule.judgement, rule.clauses)
            for rule in self.context.matter.checks
            if rule.judgement and rule.check in unclear
        ]
        judged = []
        for judgement in self.context.matter.judgements:
            if papers := self._papers(judgement):
                advice.append(reply := self.opinion(judgement.check, judgement, judgement.clauses))
                judged.append(self._finding(judgement, papers, reply, scope))
        return judged, list(filter(None, advice))

    def opinion(self, check: str, question: Question, clauses: Sequence[str]) -> Advice | None:
        """The model may ask one question back. If the data cannot answer it, or it asks again, a reviewer is asked."""
        papers, language = self._papers(question), self.gateway.language
        law = {
            **dict(self._clauses_in_force(clauses)),
            **dict(self._cited_clauses(papers) if question.on_citations else ()),
        }
        if not (papers and law):
            return None
        bodies = [shown(paper.body) for paper in papers]
        data: dict[str, object] = {
            "question": question.question[language],
            "clauses": list(law.values()),
            "papers": [{"kind": self._title(p.kind), "text": b.text} for p, b in zip(papers, bodies, strict=True)],
        }

        def ground(reply: Opinion, learnt: object = "") -> tuple[Advice, str | None]:
            sources = [question.question[language], json.dumps(learnt, ensure_ascii=False)]
            sources += [body.text for body in bodies]
            sources += [text for clause in law.values() for text in clause.values()]
            if reply.answer == "ask":
                return Advice("question", check, faithful(reply.question or "", *sources)), reply.about
            if reply.source_reference not in law:
                raise Ungrounded("a clause that it was not given")
            spot, reason = quoted(reply.quote or "", *bodies).spot(), faithful(reply.reason or "", *sources)
            scored = reply.source_reference, reply.match_score, reply.confidence_level
            return Advice("opinion", check, reason, reply.answer, (spot,), *scored), None

        may_ask = {name: self._title(name) for name in question.may_ask}
        first, about = self.gateway.ask(OPINION, {**data, "may_ask": may_ask}, ground) or (None, None)
        if not (first and about and about in may_ask and (answers := list(self._data_about(about)))):
            return first
        learnt = {"question": first.text, "about": may_ask[about], "answers": [reply for reply, _ in answers]}
        second, _ = self.gateway.ask(OPINION, {**data, "learnt": learnt}, lambda a: ground(a, learnt)) or (first, None)
        return replace(second, evidence=tuple(dict.fromkeys([*second.evidence, *(e for _, e in answers)])))

    def _papers(self, question: Question) -> list[Paper]:
        papers = (paper for paper in self.dossier.papers if paper.kind in question.papers)
        return [paper for paper in papers if not question.on_citations or any(self._cited_clauses([paper]))][
            :MAX_PAPERS
        ]

    def _clauses_in_force(self, clauses: Sequence[str]) -> Iterator[tuple[str, dict[str, str]]]:
        pack, day = self.context.pack, self.context.as_of
        for name in clauses:
            if name not in self.basis.lapsed and not pack.graph.displacement(name, day):
                clause, official = pack.clauses[name], self.basis.texts.get(name)
                text = official.text if official else clause.gist[self.gateway.language]
                yield name, _clause(name, pack.laws[clause.law].title, clause.article, text)

    def _cited_clauses(self, papers: Sequence[Paper]) -> Iterator[tuple[str, dict[str, str]]]:
        """The valid citations whose text is known. Code has already found what is wrong with the others."""
        for cited in self.basis.cited:
            if cited.standing.is_sound and any(_is_on(paper, cited.evidence) for paper in papers):
                if cited.clause:
                    yield from self._clauses_in_force([cited.clause])
                elif cited.text:
                    yield (name := f"{cited.law}#{cited.article}"), _clause(name, cited.law, cited.article, cited.text)

    def _data_about(self, name: str) -> Iterator[tuple[Mapping[str, object], Evidence]]:
        """DataValidator's rows for a query, or what DocumentParser read for a field."""
        answered = [lookup for lookup in self.lookups if lookup.query == name and lookup.answered]
        if len(answered) == 1:  # rows for rival keys may be someone else's
            columns = self.context.pack.queries[name].columns
            rows = ({c: None if row.get(c) is None else str(row[c]) for c in columns} for row in answered[0].rows)
            yield {"rows": sorted(rows, key=str)[:MAX_ROWS]}, answered[0]
        for paper in self.dossier.papers:
            if (claim := paper.claims.get(name)) and claim.value is not None:
                yield {"paper": self._title(paper.kind), "value": str(to_json(claim.value))}, claim.evidence

    def _title(self, name: str) -> str:
        title = self.context.pack.title_of(name, self.context.matter)
        return title[self.gateway.language] if title else name

    def _finding(self, judgement: Judgement, papers: list[Paper], reply: Advice | None, scope: Scope) -> Finding:
        wording = self.context.wording
        lean, title = "silent" if reply is None else reply.answer or "ask", judgement.title[wording.language]
        evidence = (reply.evidence if reply else ()) or tuple(paper.heading for paper in papers)
        return Finding(
            check=judgement.check,
            title=title,
            agent="PolicyChecker",
            status="unknown",
            severity=judgement.otherwise if lean in ("no", "ask") else "note",
            statements=(wording(f"judgement.{lean}", subject=title),),
            remedy=scope.say(judgement.remedy) if lean == "no" else "",
            clauses=judgement.clauses,
            evidence=evidence,
            on_the_spot=len(evidence),
            gaps=(Gap("judgement", judgement.check),),
        )


def _is_on(paper: Paper, spot: Spot) -> bool:
    """Whether a spot is on this paper. One file may hold several papers."""
    return spot.at.file == paper.heading.at.file and any(occurrences(spot.text, paper.body))


def _clause(name: str, law: str, article: int | None, text: str) -> dict[str, str]:
    return {"id": name, "source": f"《{law}》" + (f"第{article}条" if article else ""), "text": text[:MAX_CLAUSE_CHARS]}
