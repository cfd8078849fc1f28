import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from halimeda_perception.jobs.threads import map_in_threads, read_ahead


@given(st.lists(st.none() | st.integers()), st.integers(1, 4))
def test_items_keep_their_order_even_if_they_are_falsy(items, workers):
    assert list(read_ahead(iter(items))) == items
    assert list(map_in_threads(str, items, workers)) == list(map(str, items))


def test_an_endless_source_is_read_only_a_little_ahead():
    source = itertools.count()
    ahead = read_ahead(source)
    assert list(itertools.islice(ahead, 5)) == [0, 1, 2, 3, 4]
    ahead.close()
    assert next(source) <= 8


def test_the_error_of_a_source_comes_after_its_earlier_items():
    def source():
        yield from (1, 2)
        raise OSError("cut off")

    ahead = read_ahead(source())
    assert [next(ahead), next(ahead)] == [1, 2]
    with pytest.raises(OSError, match="cut off"):
        next(ahead)
