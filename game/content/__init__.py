"""The files that people write, checked at the boundary with pydantic."""
