"""Crossings lead, and collisions follow as a part of them."""

import io

import openpyxl


def test_the_job_the_page_and_the_workbook_lead_with_crossings(web):
    ada = web.site.service()
    job = web.site.solved([("SAV", "LON"), ("SAN", "SAN")], "products")
    assert (job.crossings, job.summary.collisions) == (2, 1)
    page = web.visit("admin", "GET", f"/jobs/{job.id}").text
    assert page.index("2 crossings") < page.index("Of these, 1 code at which")
    book = openpyxl.load_workbook(io.BytesIO(b"".join(ada.export(job.id, "xlsx"))))
    facts = [(name, str(value)) for name, value in book["Summary"].values]
    assert facts.index(("Crossings", "2")) + 1 == facts.index(("Collisions", "1"))
    assert web.site.solved([("SAV", "SAL")], "products").crossings == 0
    assert ada.cancel(ada.submit([("SAV", "LON")], "products").id).crossings is None
