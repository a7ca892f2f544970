"""RFC 6962 Merkle trees, as pure functions in prove/check pairs."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile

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


def _siblings(index: int, size: int) -> list[tuple[int, int]]:
    """List the subtrees beside the way from a leaf up to the root, as leaves [start, end)."""
    siblings, start, end = [], 0, size
    while end - start > 1:
        middle = start + (1 << (end - start - 1).bit_length() - 1)
        if index < middle:
            siblings.append((middle, end))
            end = middle
        else:
            siblings.append((start, middle))
            start = middle
    return siblings[::-1]


def prove_inclusion(stored: Stored, index: int, size: int) -> list[bytes]:
    """The audit path of section 2.1.1, from the leaf upwards."""
    return [tree_hash(stored, start, end) for start, end in _siblings(index, size)]


def check_inclusion(
    proof: Sequence[bytes], leaf: bytes, index: int, size: int, root: bytes
) -> bool:
    if not 0 <= index < size or any(len(part) != HASH_SIZE for part in (leaf, *proof)):
        return False
    siblings = _siblings(index, size)
    if len(proof) != len(siblings):
        return False
    for sibling, (start, _) in zip(proof, siblings, strict=True):
        leaf = node_hash(leaf, sibling) if start > index else node_hash(sibling, leaf)
    return leaf == root


def _last_shared_subtree(old_size: int, size: int) -> tuple[int, list[tuple[int, int]]]:
    """Find the largest subtree that ends where the old tree does: its start, and its siblings."""
    # Up from the last old leaf, all is inside that subtree until a sibling holds new leaves.
    siblings = list(dropwhile(lambda leaves: leaves[0] < old_size, _siblings(old_size - 1, size)))
    return max((end for start, end in siblings if start < old_size), default=0), siblings


def prove_consistency(stored: Stored, old_size: int, size: int) -> list[bytes]:
    """The proof of section 2.1.2 that the tree of `old_size` > 0 leaves begins this one."""
    first, siblings = _last_shared_subtree(old_size, size)
    subtrees = [(first, old_size), *siblings] if first else siblings
    return [tree_hash(stored, start, end) for start, end in subtrees]


def check_consistency(
    proof: Sequence[bytes], old_size: int, old_root: bytes, size: int, root: bytes
) -> bool:
    if not 0 < old_size <= size:
        return False
    first, siblings = _last_shared_subtree(old_size, size)
    # Where the old tree is a complete subtree of the new one, its root is left out of the proof.
    hashes = list(proof) if first else [old_root, *proof]
    if len(hashes) != len(siblings) + 1 or any(len(part) != HASH_SIZE for part in proof):
        return False
    old = new = hashes[0]
    for sibling, (start, _) in zip(hashes[1:], siblings, strict=True):
        if start >= old_size:
            new = node_hash(new, sibling)
        else:
            old, new = node_hash(sibling, old), node_hash(sibling, new)
    return (old, new) == (old_root, root)
