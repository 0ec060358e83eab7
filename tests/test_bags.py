import datetime
from decimal import Decimal

import pytest

from fuzzer.expect.bags import Bag


@pytest.mark.parametrize(
    ("left", "right"),
    [
        (Decimal("1.0"), Decimal("1.00")),
        (Decimal("0.33333333333333333333"), 1 / 3),
        (Decimal("NaN"), float("nan")),
        (0.1 + 0.2, 0.3),
        (datetime.date(1995, 3, 1), "1995-03-01"),
        ([1, None], [1, None]),
        ({"a": [Decimal("1.0")]}, {"a": [1]}),
    ],
)
def test_equal_values(left, right):
    assert Bag([(left, 1)]).same(Bag([(right, 1)]))


@pytest.mark.parametrize(
    ("left", "right"),
    [
        (0, None),
        (2**62, 2**62 + 1),
        (Decimal("12345678901234.01"), Decimal("12345678901234.02")),
        (Decimal("0.33333333333333333333"), Decimal("0.3333")),
        ("a", "a "),
        ([1, 2], [2, 1]),
        (float("inf"), float("nan")),
    ],
)
def test_different_values(left, right):
    assert not Bag([(left,)]).same(Bag([(right,)]))


def test_multiplicity_counts_and_order_does_not():
    assert Bag([(1,), (2,), (2,)]).difference(Bag([(2,), (1,), (1,)])) == ([(2,)], [(1,)])
    assert Bag([(0.1 + 0.2,), (0.3,)]).difference(Bag([(0.3,), (0.4,)])) == ([(0.1 + 0.2,)], [(0.4,)])
