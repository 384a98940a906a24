"""The application: the graph of agents, the batch around it, and the command line."""
