build-failed = no page was changed
