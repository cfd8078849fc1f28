"""The pre-dive check: what would keep the stack from mapping, and how to mend it."""
