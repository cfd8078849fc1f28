import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from halimeda_perception.imaging.balancing import balanced

SEABED = cv2.resize(np.random.default_rng(0).integers(60, 190, (18, 24, 3), np.uint8), (240, 180))


def apart(one, other):
    return cv2.absdiff(one, other).mean()


@given(st.tuples(*[st.floats(0.3, 0.8)] * 3), st.floats(0, 40))
def test_other_water_changes_a_balanced_picture_far_less(gains, veil):
    other = cv2.transform(SEABED, np.column_stack([np.diag(gains) * 0.7, np.multiply(gains, veil)]))
    assert apart(balanced(other), balanced(SEABED)) < 0.5 * apart(other, SEABED)


def test_a_black_border_does_not_count():
    bordered = np.pad(SEABED, ((0, 0), (0, 240), (0, 0)))
    assert apart(balanced(bordered)[:, :240], balanced(SEABED)) < 3


@given(st.tuples(*[st.integers(0, 255)] * 3), st.integers(1, 5))
def test_a_blank_picture_stays_blank(colour, side):
    assert np.ptp(balanced(np.full((side, side, 3), colour, np.uint8)), axis=(0, 1)).max() == 0
