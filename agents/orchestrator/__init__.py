"""CrossRefOrchestrator: settles the facts, then derives the outcome. It checks nothing itself."""

from agents.orchestrator.outcome import decide
from agents.orchestrator.resolve_facts import settle
from agents.orchestrator.reviewer_decisions import amended

__all__ = ["amended", "decide", "settle"]
