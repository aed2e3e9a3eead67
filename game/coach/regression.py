"""Logistic regression with a ridge penalty, fitted by Newton's method."""

from collections.abc import Sequence
from math import exp
from operator import mul

_RIDGE = 0.3
_STEPS = 7

Numbers = Sequence[float]


def predict(weights: Numbers, features: Numbers) -> float:
    return 1 / (1 + exp(-max(min(sum(map(mul, weights, features)), 30), -30)))


def fit(rows: Sequence[Numbers], results: Numbers) -> list[float]:
    # Imported here, so that only the worker that fits pays for it in memory and start-up time.
    import numpy as np

    features = np.array(rows, dtype=float)
    weights = np.zeros(features.shape[1])
    for _ in range(_STEPS):
        chances = 1 / (1 + np.exp(-np.clip(features @ weights, -30, 30)))
        gradient = features.T @ (np.array(results) - chances) - _RIDGE * weights
        hessian = (features.T * chances * (1 - chances)) @ features + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(hessian, gradient)
    return [float(weight) for weight in weights]
