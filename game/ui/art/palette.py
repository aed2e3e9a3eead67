"""The one palette, by grid character and by name."""

import tomllib

from game.storage.folders import bundled

Colour = tuple[int, int, int]


def _rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


_ENTRIES = tomllib.loads(bundled("assets", "art", "palette.toml").read_text(encoding="utf-8"))
BY_CHARACTER: dict[str, Colour] = {key: _rgb(code) for key, (_, code) in _ENTRIES.items()}
PALETTE: dict[str, Colour] = {name: _rgb(code) for name, code in _ENTRIES.values()}
