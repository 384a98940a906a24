"""CrossRefOrchestrator: settles the facts, then derives the outcome. It checks nothing itself."""

from agents.orchestrator.outcome import decide
from agents.orchestrator.settling import settle

__all__ = ["decide", "settle"]
