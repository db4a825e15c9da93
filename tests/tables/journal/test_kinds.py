from typing import get_args

from tables.journal.kinds import Payload, RecordKind, payload_type


def test_each_kind_has_a_payload_of_its_own_and_each_payload_a_kind():
    assert sorted(map(payload_type, RecordKind), key=str) == sorted(get_args(Payload), key=str)
