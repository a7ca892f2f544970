import errno
import json
import mmap
from concurrent.futures import ThreadPoolExecutor

import pytest

from ladder_core.errors import Refused
from models import catalogues
from tests.support.data import BANK, numbers
from worker import index_cache


def version_of(site, name, codes):
    site.add_catalogue(name, codes)
    with site.database.read() as connection:
        return catalogues.resolve(connection, name)


def builds(site, version, **settings):
    """How many times a fresh process would build the index: 0 or 1."""
    built = []
    index = site.new_runtime(**settings).indexes.get(version, lambda: built.append(1))
    assert len(index) == version.codes
    return len(built)


def files(site):
    return sorted((site.folder / "home" / "indexes").glob("*.index"))


def test_an_index_is_built_once_and_then_mapped(local):
    version = version_of(local, "big", numbers(20_000, 6))
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(lambda _: builds(local, version), range(4))) == 1
    assert isinstance(local.runtime.indexes.get(version).links.base, mmap.mmap)


def other_format(data):
    header = json.loads(data[:4096])
    return json.dumps({**header, "format": 0}).encode().ljust(4096) + data[4096:]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-64],
        lambda data: b"junk" + data[4:],
        lambda data: data[:4200] + bytes([data[4200] ^ 1]) + data[4201:],
        lambda data: data.replace(b"[7]", b"[6]", 1),
        other_format,
    ],
)
def test_a_damaged_file_is_built_again(local, damage):
    version = version_of(local, "bank", BANK)
    builds(local, version)
    [path] = files(local)
    path.write_bytes(damage(path.read_bytes()))
    assert [builds(local, version), builds(local, version)] == [1, 0]


def test_the_disk_keeps_the_indexes_used_last(local):
    a, b, c = (version_of(local, f"c{seed}", numbers(1000, 4, seed)) for seed in range(3))
    builds(local, a)
    room = int(files(local)[0].stat().st_size * 2.5)
    assert [builds(local, v, index_disk_bytes=room) for v in (b, a, c, a, b)] == [1, 0, 1, 0, 1]
    assert len(files(local)) == 2


def test_memory_keeps_the_indexes_used_last(local):
    a, b = (version_of(local, f"c{seed}", numbers(1000, 4, seed)) for seed in range(2))
    for room, kept in ((2**30, True), (1, False)):
        cache = local.new_runtime(index_memory_bytes=room).indexes
        first = cache.get(a)
        assert cache.get(a) is first
        cache.get(b)
        assert (cache.get(a) is first) == kept


def test_a_full_disk_leaves_the_index_in_memory(local, monkeypatch, caplog):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(index_cache, "write_index", full)
    assert builds(local, version_of(local, "bank", BANK)) == 1
    assert "No space left" in caplog.records[-1].cause


def test_codes_that_do_not_match_their_digest_are_never_indexed(local):
    version = version_of(local, "bank", BANK)
    local.sql("DROP TRIGGER catalogue_parts_no_update")
    local.sql("UPDATE catalogue_parts SET text = replace(text, 'SAN', 'SAM')")
    with pytest.raises(Refused, match="do not match its digest"):
        builds(local, version)
