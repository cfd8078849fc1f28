"""Starting and checking the stack."""
