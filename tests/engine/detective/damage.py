"""A Hypothesis strategy that spoils one place in a table."""

import json

from hypothesis import strategies as st

WORDS = st.text(max_size=6) | st.sampled_from(["lab", "cora", "en", "culprit = ben", "dog != quiet"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def damaged(draw, table):
    spoiled = json.loads(json.dumps(table))
    parent, key = draw(st.sampled_from(list(_places(spoiled))))
    if draw(st.booleans()):
        parent[key] = draw(ANYTHING)
    else:
        del parent[key]
    return spoiled


def _places(value):
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    # The first few entries of a long list stand for the rest, so that the top keys get their share.
    for key in keys if isinstance(value, dict) else keys[:3]:
        yield value, key
        yield from _places(value[key])
