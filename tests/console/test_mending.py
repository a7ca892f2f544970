"""The pages that lead to mistaken rows, and to what a withdrawn code affects."""

from playwright.sync_api import expect

from tests.console.test_every_page import MARKUP, faults_of


def test_a_filtered_file_shows_its_errors_and_its_unregistered_old_codes(page, console):
    name = console.catalogue()
    rows = ["old,new,region", "SAV,LOM,N", f"SAV,{MARKUP},N", "SAV,LOX,S", *["SAX,SOL,N"] * 25]
    page.sign_in(console, "submitter", "/submit")
    page.choose("Mapping", "\n".join([*rows, "SAL,PEN,N"]))
    page.field("Catalogue").select_option(f"{name}@1")
    page.get_by_text("How to read the file").click()
    page.field("Only rows where").fill("region=N")
    page.button("Dry run").click()
    errors = page.get_by_role("region", name="Rows with errors").locator("tbody tr")
    expect(errors).to_contain_text(["LOM", MARKUP.upper()])
    assert faults_of(page) == []
    listed = page.download_rows(page.button("Download all these rows"))
    assert [(row["finding"], row["row"]) for row in listed if row["reason"]] == [
        ("unknown_new", "2"),
        ("length_mismatch", "3"),
    ]

    page.button("Submit").click()
    expect(page.locator("#notes")).to_contain_text("Only the rows where 'region' is 'N'")
    page.link("Show all these rows").click()
    expect(page.field("The old code is not registered")).to_be_checked()
    assert faults_of(page) == []
    page.link("Next rows").click()
    expect(page.locator(".chains > *")).to_contain_text(["Row 29"])
    expect(page.locator(".chains > *")).to_have_count(1)


def test_a_withdrawn_code_shows_on_the_plans_and_the_bridges_that_need_it(page, console):
    name = console.catalogue(["AA", "AB", "BA", "BB"])
    broken = console.plan([("AA", "BB")], name, title=f"Merger {MARKUP}")
    page.sign_in(console, "admin", "/catalogues")
    page.field("Name").fill(name)
    page.choose("Codes", "AB\nBA\nBX\n")
    page.field("Remove from the latest version").check()
    page.button("Import").click()
    expect(page.locator("#outcome")).to_contain_text(f"was not in {name}@1: BX")
    page.link("See its impact on past plans").click()
    expect(page.link(broken.title)).to_have_attribute("href", f"/jobs/{broken.id}")

    job = console.plan([("AA", "BB")], name)
    [code] = console.service.bridge(job.id).register
    page.goto(f"{console.url}/plan")
    page.field("Old code").fill("AA")
    page.field("New code").fill("BB")
    page.field("Catalogue").select_option(f"{name}@2")
    page.button("Find the chain").click()
    expect(page.locator("#outcome .warn")).to_contain_text(f"has withdrawn: {code}.")
    page.goto(f"{console.url}/jobs/{job.id}")
    expect(page.locator("#bridge .warn")).to_contain_text(f"has withdrawn: {code}.")
    expect(page.button("Register these codes")).to_have_count(0)

    name = console.catalogue(["AA", "BB"])
    job = console.plan([("AA", "BB")], name)
    [code] = console.service.bridge(job.id).register
    page.goto(f"{console.url}/jobs/{job.id}")
    console.service.import_catalogue(name, [code[::-1]], add=True)
    page.button("Register these codes").click()  # on a page that is out of date
    expect(page.locator("#bridge")).to_contain_text(f"{name}@2 already connects these rows")
    expect(page.button("Register these codes")).to_have_count(0)
    assert console.service.catalogue(name).version == 2
