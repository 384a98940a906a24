"""CrossRefOrchestrator: settles the facts, then derives the outcome. It checks nothing itself."""

from agents.orchestrator.interventions import amended
from agents.orchestrator.outcome import decide
from agents.orchestrator.settling import settle

__all__ = ["amended", "decide", "settle"]
