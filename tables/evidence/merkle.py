"""The Merkle tree of RFC 6962, section 2.1, grown a leaf at a time."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from msgspec import Struct

# Leaves in a tile. The signer keeps each full tile's hash, so a proof or a check reads one tile of records.
TILE = 64


def leaf_hash(record: bytes) -> bytes:
    return sha256(b"\x00" + record).digest()


def node_hash(left: bytes, right: bytes) -> bytes:
    return sha256(b"\x01" + left + right).digest()


class Tree(Struct):
    """`peaks` are the roots of its perfect subtrees, largest first: one for each bit set in `size`."""

    size: int = 0
    peaks: list[bytes] = []

    def add(self, leaf: bytes) -> None:
        self.size += 1
        for _ in range((self.size & -self.size).bit_length() - 1):
            leaf = node_hash(self.peaks.pop(), leaf)
        self.peaks.append(leaf)

    @property
    def root(self) -> bytes:
        if not self.peaks:
            return sha256().digest()
        root = self.peaks[-1]
        for peak in reversed(self.peaks[:-1]):
            root = node_hash(peak, root)
        return root

    def copy(self) -> "Tree":
        return Tree(self.size, self.peaks.copy())


def root_of(nodes: Iterable[bytes]) -> bytes:
    tree = Tree()
    for node in nodes:
        tree.add(node)
    return tree.root


def audit_path(nodes: Sequence[bytes], index: int) -> list[bytes]:
    """The hashes that lead from one node to the root, the lowest first."""
    path, level = [], list(nodes)
    while len(level) > 1:
        if index ^ 1 < len(level):
            path.append(level[index ^ 1])
        # A node without a sibling moves up as it is.
        level = [
            node_hash(*level[at : at + 2]) if at + 1 < len(level) else level[at]
            for at in range(0, len(level), 2)
        ]
        index //= 2
    return path


def root_by_path(leaf: bytes, index: int, size: int, path: Sequence[bytes]) -> bytes | None:
    """The root that an audit path leads to; None if it is no path for that place in a tree of that size."""
    if not 0 <= index < size:
        return None
    siblings = iter(path)
    while size > 1:
        if index ^ 1 < size:
            sibling = next(siblings, None)
            if sibling is None:
                return None
            leaf = node_hash(sibling, leaf) if index & 1 else node_hash(leaf, sibling)
        index, size = index // 2, (size + 1) // 2
    return leaf if next(siblings, None) is None else None
