"""The language model's endpoint: the client, the limits on it, and a trial of it. Agents know only `Model`."""
