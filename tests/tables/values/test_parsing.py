import json

from tables.values.parsing import MAX_MARKS, is_crammed


def test_only_brackets_and_commas_outside_text_make_a_body_crammed():
    assert is_crammed(json.dumps(['"\\', *[1] * MAX_MARKS]).encode())
    assert not is_crammed(json.dumps(['"{[,' * MAX_MARKS]).encode())


def test_the_densest_events_that_fit_in_a_body_are_not_crammed():
    for event in (b'{"type":"hit"},', b'{"type":"hit","seat":1,"hand":1},'):
        assert not is_crammed(event * (4 * 1024 * 1024 // len(event)))
