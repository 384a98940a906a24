"""How agents consult a language model: requests are redacted, and replies are checked against them."""
