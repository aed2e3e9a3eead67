"""A battle's record: its file, verifying it, undoing steps and replaying it."""
