"""Loads a user's `file.py:Name`, under a private module name and never through `sys.path`."""

import sys
import traceback
from pathlib import Path
from types import ModuleType

from game.battle.dice import digest
from game.messages import BadInput, Fault, message, nearest
from game.policies.protocol import Policy


def policy_from_file(path: Path, name: str) -> Policy:
    """`name` is a class or a function that makes a policy from no arguments, or a policy."""
    module = _run(path)
    if not hasattr(module, name):
        own = [
            key
            for key, value in vars(module).items()
            if getattr(value, "__module__", None) == module.__name__ and not key.startswith("_")
        ]
        if not own:
            raise _refused(path, "empty")
        raise _refused(path, "no-name" if name else "which", name=name, nearest=nearest(name, own))
    found = getattr(module, name)
    try:
        ready = hasattr(found, "choose") and not isinstance(found, type)
        policy: Policy = found() if callable(found) and not ready else found
    except (Exception, SystemExit) as error:
        raise _raised(path, error) from error
    if not callable(getattr(policy, "choose", None)):
        raise _refused(path, "no-choose", name=name)
    return policy


def _run(path: Path) -> ModuleType:
    try:
        # As bytes, so that Python reads the encoding as it does for any module.
        code = compile(path.expanduser().read_bytes(), path, "exec", dont_inherit=True)
    except OSError as error:
        if not path.exists():
            raise BadInput(Fault(message("fault-no-file"), str(path))) from error
        raise _refused(path, "unreadable") from error
    except (SyntaxError, ValueError) as error:
        line, detail = getattr(error, "lineno", None) or 1, getattr(error, "msg", str(error))
        raise _refused(path, "syntax", line=line, detail=detail) from error
    module = ModuleType(f"_millet_policy_{digest(ascii(path.resolve())):x}")
    module.__file__ = str(path)
    # dataclasses look their module up by name.
    sys.modules[module.__name__] = module
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[module.__name__]
        raise _raised(path, error) from error
    return module


def _raised(path: Path, error: BaseException) -> BadInput:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno or 0 for frame in frames if frame.filename == str(path)]
    detail = f"{type(error).__name__}: {error}"
    if not lines:
        return _refused(path, "raised", detail=detail)
    return _refused(path, "raised-at", line=lines[-1], detail=detail)


def _refused(path: Path, why: str, **args: str | int) -> BadInput:
    return BadInput(Fault(message(f"policy-fault-{why}", **args), str(path)))
