"""Logistic regression with a ridge penalty, fitted by Fisher scoring."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

_STEPS = 9


def predict(weights: Array, inputs: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.clip(inputs @ weights, -30, 30))))


def fit(
    inputs: Array,
    results: Array,
    ridge: float = 0.3,
    shares: Array | float = 1.0,
    *,
    prior: Array | None = None,
    ceilings: Array | float = 1.0,
) -> Array:
    """The weights for which `ceilings` times the prediction best foretells the results.

    `shares` is how much each row counts. The penalty pulls the weights to `prior`, or to 0.
    """
    start = np.zeros(inputs.shape[1]) if prior is None else prior
    weights = start.copy()
    for _ in range(_STEPS):
        found = predict(weights, inputs)
        chances = ceilings * found
        pull = shares * (1 - found) / np.maximum(1 - chances, 1e-13)
        gradient = inputs.T @ (pull * (results - chances)) - ridge * (weights - start)
        information = (inputs.T * (pull * chances * (1 - found))) @ inputs
        weights += np.linalg.solve(information + ridge * np.eye(len(weights)), gradient)
    return weights
