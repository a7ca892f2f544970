"""RFC 6962 Merkle trees, as pure functions in prove/check pairs."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

HASH_SIZE = 32

# The hash of the complete subtree of 2**level leaves whose last leaf has this index.
Stored = Callable[[int, int], bytes]


def leaf_hash(data: bytes) -> bytes:
    return hashlib.sha256(b"\x00" + data).digest()


def node_hash(left: bytes, right: bytes) -> bytes:
    return hashlib.sha256(b"\x01" + left + right).digest()


def peaks(start: int, end: int) -> Iterator[tuple[int, int]]:
    """The complete subtrees that make up leaves [start, end), left to right: (level, last leaf)."""
    while start < end:
        level = (end - start).bit_length() - 1
        start += 1 << level
        yield level, start - 1


@dataclass
class Frontier:
    """All that must be known of a tree to append to it: the hashes of its peaks."""

    size: int = 0
    hashes: list[bytes] = field(default_factory=list)

    def append(self, data: bytes) -> bytes:
        """Add a leaf. Returns its hash, followed by those of the subtrees that it completes."""
        completed = [leaf_hash(data)]
        while self.size >> (len(completed) - 1) & 1:
            completed.append(node_hash(self.hashes.pop(), completed[-1]))
        self.hashes.append(completed[-1])
        self.size += 1
        return b"".join(completed)

    def root(self) -> bytes:
        return _fold(self.hashes)


def _fold(hashes: Sequence[bytes]) -> bytes:
    if not hashes:
        return hashlib.sha256().digest()
    return hashes[0] if len(hashes) == 1 else node_hash(hashes[0], _fold(hashes[1:]))


def tree_hash(stored: Stored, start: int, end: int) -> bytes:
    """MTH(D[start:end]) of section 2.1."""
    return _fold([stored(level, last) for level, last in peaks(start, end)])


def _split(start: int, end: int) -> int:
    return start + (1 << (end - start - 1).bit_length() - 1)


def prove_inclusion(stored: Stored, index: int, size: int) -> list[bytes]:
    """The audit path of section 2.1.1, from the leaf upwards."""
    proof, start, end = [], 0, size
    while end - start > 1:
        middle = _split(start, end)
        if index < middle:
            proof.append(tree_hash(stored, middle, end))
            end = middle
        else:
            proof.append(tree_hash(stored, start, middle))
            start = middle
    return proof[::-1]


def check_inclusion(
    proof: Sequence[bytes], leaf: bytes, index: int, size: int, root: bytes
) -> bool:
    if not 0 <= index < size or any(len(part) != HASH_SIZE for part in (leaf, *proof)):
        return False
    on_the_left, start, end = [], 0, size
    while end - start > 1:
        middle = _split(start, end)
        on_the_left.append(index < middle)
        start, end = (start, middle) if index < middle else (middle, end)
    if len(proof) != len(on_the_left):
        return False
    for sibling, left in zip(proof, reversed(on_the_left), strict=True):
        leaf = node_hash(leaf, sibling) if left else node_hash(sibling, leaf)
    return leaf == root


def prove_consistency(stored: Stored, old_size: int, size: int) -> list[bytes]:
    """The proof of section 2.1.2 that the tree of `old_size` > 0 leaves begins this one."""
    proof, start, end = [], 0, size
    while end != old_size:
        middle = _split(start, end)
        if old_size <= middle:
            proof.append(tree_hash(stored, middle, end))
            end = middle
        else:
            proof.append(tree_hash(stored, start, middle))
            start = middle
    if start:
        proof.append(tree_hash(stored, start, end))
    return proof[::-1]


def check_consistency(
    proof: Sequence[bytes], old_size: int, old_root: bytes, size: int, root: bytes
) -> bool:
    if not 0 < old_size <= size:
        return False
    beyond_old, start, end = [], 0, size
    while end != old_size:
        middle = _split(start, end)
        beyond_old.append(old_size <= middle)
        start, end = (start, middle) if old_size <= middle else (middle, end)
    # Where the old tree is a complete subtree of the new one, its root is left out of the proof.
    hashes = list(proof) if start else [old_root, *proof]
    if len(hashes) != len(beyond_old) + 1 or any(len(part) != HASH_SIZE for part in proof):
        return False
    old = new = hashes[0]
    for sibling, beyond in zip(hashes[1:], reversed(beyond_old), strict=True):
        if beyond:
            new = node_hash(new, sibling)
        else:
            old, new = node_hash(sibling, old), node_hash(sibling, new)
    return (old, new) == (old_root, root)
