"""Against RFC 6962's own recursive definitions, and the C2SP formats read by hand."""

from base64 import b64decode
from hashlib import sha256

import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tables.evidence.merkle import audit_path, leaf_hash, root_by_path, root_of
from tables.evidence.notes import Checkpoint, Malformed, Note, VerifierKey


def split(leaves):
    return 1 << (len(leaves) - 1).bit_length() - 1


def mth(leaves):
    if len(leaves) < 2:
        return sha256(b"\0" + leaves[0] if leaves else b"").digest()
    return sha256(b"\1" + mth(leaves[: split(leaves)]) + mth(leaves[split(leaves) :])).digest()


def path(index, leaves):
    if len(leaves) == 1:
        return []
    left, right = leaves[: split(leaves)], leaves[split(leaves) :]
    return (
        [*path(index, left), mth(right)]
        if index < len(left)
        else [*path(index - len(left), right), mth(left)]
    )


def test_roots_and_proofs_are_those_of_rfc_6962():
    for size in range(70):
        leaves = [str(each).encode() for each in range(size)]
        hashes = list(map(leaf_hash, leaves))
        assert root_of(hashes) == mth(leaves)
        for index in range(size):
            proof = audit_path(hashes, index)
            assert proof == path(index, leaves)
            assert root_by_path(hashes[index], index, size, proof) == mth(leaves)
            assert root_by_path(hashes[index], index ^ 1, size, proof) != mth(leaves)
            assert root_by_path(hashes[index], index, size, [*proof, hashes[0]]) is None


PRIVATE = Ed25519PrivateKey.from_private_bytes(bytes(range(32)))
KEY = VerifierKey("pitbook/ab", PRIVATE.public_key().public_bytes_raw())
SIGNED = Checkpoint("pitbook/ab/house", 20, bytes(32)).signed(KEY.name, PRIVATE)


def test_a_checkpoint_is_a_c2sp_signed_note():
    origin, size, root, blank, signature, end = SIGNED.decode().split("\n")
    assert (origin, size, b64decode(root), blank, end) == ("pitbook/ab/house", "20", bytes(32), "", "")
    dash, name, encoded = signature.split(" ")
    key_id = sha256(b"pitbook/ab\n\1" + KEY.public).digest()[:4]
    assert (dash, name, b64decode(encoded)[:4]) == ("\N{EM DASH}", "pitbook/ab", key_id)
    PRIVATE.public_key().verify(b64decode(encoded)[4:], f"{origin}\n{size}\n{root}\n".encode())
    assert VerifierKey.parse(str(KEY)) == KEY


def test_unknown_signatures_are_ignored_and_a_false_known_one_rejects_the_note():
    assert Note.parse(SIGNED + "\N{EM DASH} witness AAAAAAAA\n".encode() * 16).signed_by([KEY]) == KEY
    assert Note.parse(SIGNED).signed_by([KEY._replace(name="other")]) is None
    with pytest.raises(InvalidSignature):
        Note.parse(SIGNED.replace(b"\n20\n", b"\n21\n")).signed_by([KEY])


@pytest.mark.parametrize(
    ("old", "new"), [(b"\n20\n", b"\n020\n"), (b"\n\n", b"\n"), (b"house", b"ho\tuse"), (b"house", b"\xff")]
)
def test_what_the_specifications_forbid_is_malformed(old, new):
    with pytest.raises(Malformed):
        Checkpoint.of(Note.parse(SIGNED.replace(old, new)))
