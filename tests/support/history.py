"""A site on which everything has happened once."""

from ladder.shapes import Rules
from tests.support.data import PRODUCTS
from tests.support.site import text_file

PAIRS = [
    ("SAV", "LON"),
    ("SAL", "PEN"),
    ("BND", "CRD"),
    ("SAV", "LOM"),
    ("", "LON"),
    ("SAX", "SOL"),
]


def eventful(site):
    """Returns an approved plan of three chunks, which has a bridge."""
    ada = site.service("ada", chunk_rows=2)
    site.add_catalogue("products", PRODUCTS.read_text().split())
    plan = ada.wait(ada.submit(PAIRS, "products", Rules(avoid=["CUR"]), key="first").id)
    ada.import_catalogue("products", text_file(ada.bridge(plan.id).register), add=True)
    site.service("bob").review(plan.id, "approve", "Read every row", "CHG-1")
    ada.wait(ada.replan(plan.id).id)
    ada.cancel(ada.submit([("CAP", "FXD")], "products").id)
    site.token("cy", "auditor")
    return ada.status(plan.id)
