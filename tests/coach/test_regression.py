"""The judge's arithmetic."""

import pytest

from game.coach.regression import fit, predict

WEIGHTS = (0.5, -2, 1.25)


def test_known_weights_are_found_again():
    rows = [(1, x / 10, y / 10) for x in range(-20, 21) for y in range(-20, 21)]
    found = fit(rows, [predict(WEIGHTS, row) for row in rows])
    assert found == pytest.approx(WEIGHTS, abs=0.02)


def test_twin_columns_and_a_whitewash_give_a_finite_answer():
    rows = [(1, 1, 0)] * 500
    assert 0.99 < predict(fit(rows, [1] * 500), rows[0]) < 1
