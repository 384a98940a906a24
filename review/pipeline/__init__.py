"""The LangGraph graph that reviews one submission, and what it needs to run."""
