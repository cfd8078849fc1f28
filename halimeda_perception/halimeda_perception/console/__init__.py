"""What all commands share: dispatch, options, progress and the report page."""
