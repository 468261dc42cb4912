"""A guest is a user with a name and no password, known by one browser's session."""
