"""A batch spread over machines. The broker delivers tasks, and the store knows what became of each."""
