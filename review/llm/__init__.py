"""The language model's client, its limits, and its evaluation. Agents know only the `LanguageModel` interface."""
