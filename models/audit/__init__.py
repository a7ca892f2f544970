"""The audit log: an append-only Merkle tree of everything that changed."""
