"""The arithmetic by which the coach's model is fitted."""

import numpy as np
import pytest

from docs.tools.fitting.regression import fit, predict

WEIGHTS = np.array([0.5, -2, 1.25])
ROWS = np.array([(1, x / 10, y / 10) for x in range(-20, 21) for y in range(-20, 21)])


@pytest.mark.parametrize("ceiling", [1.0, 0.6])
def test_known_weights_are_found_again(ceiling):
    found = fit(ROWS, ceiling * predict(WEIGHTS, ROWS), ceilings=ceiling)
    assert found == pytest.approx(WEIGHTS, abs=0.04)


def test_twin_columns_and_a_whitewash_give_a_finite_answer():
    rows = np.array([(1.0, 1, 0)] * 500)
    assert 0.99 < predict(fit(rows, np.ones(500)), rows[0]) < 1
