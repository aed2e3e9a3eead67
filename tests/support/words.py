"""Runs `millet` in this process, and catches the errors that Fluent would swallow."""

import json

from click.testing import CliRunner

from game.cli.app import app
from game.text.language import Language


def millet(*args):
    return CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)


def millet_json(*args):
    result = millet(*args, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def refused(*args):
    """What a command says when it refuses its input."""
    result = millet(*args)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


class StrictLanguage(Language):
    """Fails on a missing message or variable, and remembers the keys that were used."""

    def __init__(self, code):
        super().__init__(code)
        self.used = set()

    def _format(self, key, args):
        assert self.has(key), f"{self.code} has no {key}"
        _, errors = self._bundle.format_pattern(self._bundle.get_message(key).value, dict(args))
        assert not errors, f"{key}: {errors}"
        self.used.add(key)
        return super()._format(key, args)
