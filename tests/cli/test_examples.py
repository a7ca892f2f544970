"""`ladder examples`."""

from tests.support.data import ROOT


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_examples_are_written_as_the_repository_has_them(direct, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "examples/products.txt" in direct("examples").stdout
    assert files_in(tmp_path / "examples") == files_in(ROOT / "examples")


def test_a_folder_that_exists_is_left_as_it_is(direct, tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    (folder / "moves.csv").write_text("my own")
    assert "Name a new folder" in direct("examples", folder, exits=2).stderr
    assert files_in(folder) == {"moves.csv": b"my own"}
