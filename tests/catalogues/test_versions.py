"""Removing codes from a catalogue, and the spellings of its name."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from ladder import errors
from models import catalogues


def codes_of(ladder, ref):
    return b"".join(ladder.export_catalogue(ref)).decode().split()


def test_a_removal_is_recorded_and_reports_the_plans_that_it_breaks(ladder, job):
    ladder.approve(job.id, "Fine")
    before = codes_of(ladder, "products")
    version = ladder.import_catalogue("products", ["san", "SAM"], remove=True)
    assert codes_of(ladder, version.ref) == [code for code in before if code != "SAN"]
    absent, dropped, broken = version.warnings
    assert "1 listed code was not in products@1: SAM" in absent
    assert ("drops 1 of the 18" in dropped, job.id in broken) == (True, True)
    details = list(ladder.audit_log())[-1].details
    assert (details["removed_from"], details["extends"]) == ("products@1", None)
    again = ladder.import_catalogue("products", ["SAN"], remove=True)
    assert (again.ref, again.created, ladder.verify().ok) == ("products@2", False, True)
    [back] = ladder.import_catalogue("products", ["SAN", "NEW"], add=True).warnings
    assert back == "This brings back 1 withdrawn code: SAN."


def test_a_removal_that_cannot_be_meant_is_refused(ladder):
    for codes, options, cause in [
        (codes_of(ladder, "products"), {}, "every code of products@1"),
        (["SAM"], {}, "never had any of these codes: SAM"),
        (["SAN"], {"add": True}, "not both"),
    ]:
        with pytest.raises(errors.BadInput, match=cause):
            ladder.import_catalogue("products", codes, remove=True, **options)
    with pytest.raises(errors.NotFound):
        ladder.import_catalogue("other", ["SAN"], remove=True)
    assert [version.ref for version in ladder.catalogues()] == ["products@1"]


def test_a_removal_keeps_what_was_imported_meanwhile(site, monkeypatch):
    service, add_version = site.service(), catalogues.add_version
    service.import_catalogue("products", ["AAA", "BBB"])

    def overtaken(*arguments, **options):
        monkeypatch.setattr(catalogues, "add_version", add_version)
        service.import_catalogue("products", ["CCC"], add=True)
        return add_version(*arguments, **options)

    monkeypatch.setattr(catalogues, "add_version", overtaken)
    assert service.import_catalogue("products", ["AAA"], remove=True).ref == "products@3"
    assert codes_of(service, "products") == ["BBB", "CCC"]


def test_another_spelling_of_a_name_is_the_same_catalogue(ladder, job):
    ladder.approve(job.id, "Fine")
    version = ladder.import_catalogue("Products", ["SAV", "LON"])
    assert version.ref == "products@2"
    assert "'Products' was taken as the catalogue 'products'" in version.warnings[0]
    assert job.id in version.warnings[-1]
    assert ladder.submit([("SAV", "LON")], "PRODUCTS@1").catalogue == "products@1"
    [slip] = ladder.import_catalogue("product", ["SAV"]).warnings
    assert "separate catalogue from 'products'" in slip
    assert ladder.import_catalogue("branches", ["SAV"]).warnings == []


def test_spellings_that_are_imported_at_once_make_one_catalogue(site):
    service, spellings = site.service(), ["old codes", "Old  Codes", "OLD CODES", "ｏld codes"]
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(service.import_catalogue, spellings, [["A"], ["B"], ["C"], ["D"]]))
    assert len({version.name for version in made}) == 1
    assert sorted(version.version for version in made) == [1, 2, 3, 4]


def test_spellings_that_an_earlier_release_kept_apart_stay_apart(local, monkeypatch):
    service = local.service()
    with monkeypatch.context() as earlier:
        earlier.setattr(catalogues, "name_key", str)
        service.import_catalogue("products", ["AAA"])
        service.import_catalogue("Products", ["BBB"])
    version = service.import_catalogue("Products", ["CCC"], add=True)
    assert (version.ref, codes_of(service, "products")) == ("Products@2", ["AAA"])
    assert "the plans on 'products' were not checked" in version.warnings[0]
    with pytest.raises(errors.BadInput, match="could mean"):
        service.import_catalogue("PRODUCTS", ["DDD"])
    assert service.verify().ok
