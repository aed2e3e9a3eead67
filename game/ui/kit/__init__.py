"""A small widget layer. A scene describes a page; the page is redrawn until something changes."""
