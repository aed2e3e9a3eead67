"""Logistic regression by Newton's method. numpy would add half again to a worker's memory."""

from collections.abc import Sequence
from math import exp
from operator import mul

_RIDGE = 0.3
_STEPS = 7

Numbers = Sequence[float]


def predict(weights: Numbers, features: Numbers) -> float:
    return 1 / (1 + exp(-max(min(_dot(weights, features), 30), -30)))


def fit(rows: Sequence[Numbers], results: Numbers) -> list[float]:
    columns = list(zip(*rows, strict=True))
    weights = [0.0] * len(columns)
    for _ in range(_STEPS):
        chances = [predict(weights, row) for row in rows]
        misses = [result - chance for result, chance in zip(results, chances, strict=True)]
        spreads = [chance * (1 - chance) for chance in chances]
        equations = []
        for index, column in enumerate(columns):
            weighted = list(map(mul, column, spreads))
            curve = [_dot(weighted, other) for other in columns]
            curve[index] += _RIDGE
            equations.append([*curve, _dot(column, misses) - _RIDGE * weights[index]])
        weights = [weight + step for weight, step in zip(weights, _solve(equations), strict=True)]
    return weights


def _dot(first: Numbers, second: Numbers) -> float:
    return float(sum(map(mul, first, second)))


def _solve(equations: list[list[float]]) -> list[float]:
    """Gauss-Jordan. The ridge keeps every pivot above 0, so no rows need changing places."""
    for index, pivot in enumerate(equations):
        for row in equations:
            if row is not pivot:
                share = row[index] / pivot[index]
                row[:] = [own - share * other for own, other in zip(row, pivot, strict=True)]
    return [row[-1] / row[index] for index, row in enumerate(equations)]
