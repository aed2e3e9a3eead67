"""The builder, the quick battle, and opening a file that is dropped on the window."""
