"""The plot of a bridge's choices, and taking one."""

from playwright.sync_api import expect

from tests.support.bridges import BRANCHES, MOVES


def test_one_press_in_the_plot_or_the_table_takes_a_choice(page, console):
    job = console.plan(MOVES, console.catalogue(BRANCHES))
    page.sign_in(console, "admin", f"/jobs/{job.id}")
    page.get_by_role("button", name="Compare choices").click()
    card, points = page.locator("#bridge"), page.locator(".plot button")
    expect(points).to_have_count(2, timeout=90_000)
    expect(page.locator("#choices")).to_be_in_viewport()
    fewest, shortest = (point.bounding_box() for point in points.all())
    assert (shortest["x"] < fewest["x"], shortest["y"] < fewest["y"]) == (True, True)

    points.last.click()
    expect(card).to_contain_text("Register 3 codes to unblock 3 rows", timeout=90_000)
    assert abs(card.bounding_box()["y"]) < 2  # the redraw has not moved it from the top
    expect(points.last).to_have_attribute("aria-current", "true")
    page.get_by_role("table").get_by_role("button", name="Take 1 code").click()
    expect(card).to_contain_text("The longest chain then has 4 steps", timeout=90_000)

    # What is registered is what the page shows, though another bridge has been proposed since.
    console.service.bridge(job.id, max_steps=2)
    page.get_by_role("button", name="Register these codes").click()
    expect(card).to_contain_text("Register 3 codes")
    assert console.service.stored_bridge(job.id, 4).connected_in
    assert not console.service.stored_bridge(job.id, 2).connected_in
