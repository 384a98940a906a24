"""The five agents, and the protocol that they speak."""
