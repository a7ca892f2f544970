import hashlib
import json
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

import pytest
import rfc8785
import sqlalchemy as sa

from models.audit import log, merkle
from models.audit.events import Action, Actor, Event
from tests.support.data import real


def definition(leaves):
    """MTH, as section 2.1 of RFC 6962 has it."""
    if len(leaves) <= 1:
        return hashlib.sha256(b"\0" + leaves[0] if leaves else b"").digest()
    half = 1
    while half * 2 < len(leaves):
        half *= 2
    return hashlib.sha256(b"\1" + definition(leaves[:half]) + definition(leaves[half:])).digest()


def spoiled(proof):
    """The proof with each part flipped, dropped and doubled in turn."""
    for n, part in enumerate(proof):
        for instead in ([bytes([part[0] ^ 1]) + part[1:]], [], [part, part]):
            yield [*proof[:n], *instead, *proof[n + 1 :]]


def test_every_proof_in_every_small_tree_holds_and_none_survives_damage():
    leaves, tree, rows = [b"%d" % n for n in range(21)], merkle.Frontier(), []

    def stored(level, last):
        return rows[last][32 * level :][:32]

    assert tree.root() == definition([])
    for size, leaf in enumerate(leaves, 1):
        rows.append(tree.append(leaf))
        root = definition(leaves[:size])
        assert tree.root() == merkle.tree_hash(stored, 0, size) == root
        for n in range(size):
            claim = merkle.leaf_hash(leaves[n]), n, size, root
            proof = merkle.prove_inclusion(stored, n, size)
            assert merkle.check_inclusion(proof, *claim)
            assert not any(merkle.check_inclusion(bad, *claim) for bad in spoiled(proof))
            claim = n + 1, definition(leaves[: n + 1]), size, root
            proof = merkle.prove_consistency(stored, n + 1, size)
            assert merkle.check_consistency(proof, *claim)
            assert not any(merkle.check_consistency(bad, *claim) for bad in spoiled(proof))


@pytest.mark.parametrize(
    ("name", "check", "fields"),
    [
        ("inclusion", merkle.check_inclusion, ["leafHash", "leafIdx", "treeSize", "root"]),
        ("consistency", merkle.check_consistency, ["size1", "root1", "size2", "root2"]),
    ],
)
def test_the_published_vectors_give_their_verdicts(name, check, fields):
    vectors = list(map(json.loads, real(f"merkle/{name}.jsonl").read_text().splitlines()))
    assert len(vectors) == 98
    for vector in vectors:
        values = [v if isinstance(v := vector[f], int) else b64decode(v or "") for f in fields]
        proof = [b64decode(part) for part in vector["proof"] or []]
        assert check(proof, *values) != vector["wantErr"], vector["desc"]


def note(site, count=1, commit=True):
    with site.database.write() as connection:
        events = [Event(Action.BRIDGE_REQUESTED, None, {"é": [1.0, None]})] * count
        log.append(connection, Actor("ada"), *events)
        if not commit:
            connection.rollback()


def test_concurrent_writers_and_rollbacks_leave_no_gap(site):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: note(site, 1 + n % 2, commit=n % 3 > 0), range(90)))
    rows = site.sql('SELECT "index", body FROM audit_entries ORDER BY 1')
    assert [index for index, _ in rows] == list(range(90))
    bodies = [body.encode() for _, body in rows]
    assert bodies == [rfc8785.dumps(json.loads(body)) for body in bodies]
    with site.database.read() as connection:
        assert merkle.tree_hash(log.stored_hashes(connection), 0, 90) == definition(bodies)


def test_appending_and_proving_read_a_logarithmic_part_of_the_log(local):
    note(local, 4095)
    statements = []
    sa.event.listen(local.database.engine, "before_cursor_execute", lambda *a: statements.append(a))
    with local.database.read() as connection:
        merkle.prove_inclusion(log.stored_hashes(connection), 1000, 4095)
    assert len(statements) <= 2 * 12
    statements.clear()
    note(local)
    assert sum(len(parameters) for _, _, _, parameters, *_ in statements) <= 2 * 12
