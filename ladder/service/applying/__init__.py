"""From a signed plan to moved accounts: runbooks, and reconciling what came of them."""
