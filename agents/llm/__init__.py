"""How an agent consults a language model: what it may send, and what it may believe of the reply."""
