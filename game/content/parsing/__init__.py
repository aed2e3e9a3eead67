"""Reads what people type, however they spell it, and reports each fault with its place."""
