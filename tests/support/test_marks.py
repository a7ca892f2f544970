import pytest

from tests.support.servers import Redis


def served_by_a_helper(site):
    return site.serving()


def test_a_test_without_the_mark_cannot_start_a_server(local):
    with pytest.raises(pytest.fail.Exception, match="no `server` mark"), served_by_a_helper(local):
        pass
    redis = Redis()
    with pytest.raises(pytest.fail.Exception, match="no `server` mark"), redis:
        pass
    redis.folder.rmdir()


def test_the_mark_follows_the_database(request, database_url):
    marked = request.node.get_closest_marker("server") is not None
    assert marked == database_url.startswith("postgresql")
