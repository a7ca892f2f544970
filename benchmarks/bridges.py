"""How small bridges are, and what they cost to find. Times are processor time."""

import json
import random
import time

from benchmarks.catalogues import DATA, MERGER, branches, distinct_pairs, ifsc, numbers, words
from benchmarks.installs import Install
from benchmarks.measure import duration, megabytes, row, sized
from ladder import Catalogue, Rules
from tests.ladder_core import exact_bridges

# For the merger: the limit that is asked for, and the most codes and steps that may come of it.
THROUGH_LIVE_CODES = [(None, 9, 12), (10, 17, 10), (8, 80, 8), (7, 400, 7)]
OFF_LIVE_CODES = [(None, 1_800, 12), (8, 1_850, 8), (6, 2_700, 6)]
MERGER_ROWS = 6_777


def on_ifsc(folder):
    if MERGER.exists():
        install = Install(folder / "merger", branches())
        merger(install, "through live codes", THROUGH_LIVE_CODES)
        merger(install, "off live codes", OFF_LIVE_CODES, "--avoid-live")
    install, pairs = Install(folder / "random", ifsc()), distinct_pairs(ifsc().codes, sized(10_000))
    install.submit(pairs)
    took, found = bridge(install, job := install.latest())
    assert len(found["unblocks"]) == job["counts"]["no_chain"]
    row(f"bridge, {len(pairs):,} random pairs, {ifsc().name}", cost(took), in_words(found))


def merger(install, how, targets, *rules):
    install.submit(MERGER, *rules)
    job = install.latest()
    bridge(install, job, "--max-steps", "11")  # compiles the kernels
    for limit, codes, steps in targets:
        took, found = bridge(install, job, *(["--max-steps", str(limit)] if limit else []))
        assert len(found["unblocks"]) == MERGER_ROWS
        what = f"the merger {how}, {f'at most {limit} steps' if limit else 'no limit'}"
        row(f"{what}: codes", in_words(found), ratio=len(found["register"]), at_most=codes)
        row(f"{what}: longest chain", "", ratio=found["longest"], at_most=steps)
        within_bounds(what, took, seconds=30)
    took, found = bridge(install, job, "--compare")
    choices = (f"{one['codes']:,} with {one['longest']}" for one in found["choices"])
    row(f"the merger {how}, `--compare`", ", ".join(choices))
    within_bounds(f"the merger {how}, `--compare`", took, seconds=120)


def bridge(install, job, *flags):
    took = install.run("bridge", job["id"], *flags, "--json", output=install.folder / "bridge")
    return took, json.loads((install.folder / "bridge").read_text())


def within_bounds(what, took, seconds):
    row(f"{what}: seconds", cost(took), ratio=took.processor_seconds, at_most=seconds)
    row(f"{what}: GB", "", ratio=took.peak_bytes / 10**9, at_most=1)


def cost(took):
    return f"{duration(took.processor_seconds)}, {megabytes(took.peak_bytes)}"


def in_words(found):
    return (
        f"{len(found['register']):,} codes for {len(found['unblocks']):,} rows, "
        f"{found['longest']} steps at most, {found['steps']:,} in all"
    )


def other_cases(_folder):
    excess = exact_bridges.excess(range(sized(1_000)))
    row(
        "bridges on small catalogues, beside the smallest",
        f"{excess[0]:,} of {excess.total():,} are the smallest",
        f"at worst {max(excess)} too many",
    )
    for what, codes, pairs, limit in cases():
        catalogue = Catalogue(codes)
        for rules, max_steps in ((None, None), (None, limit), (Rules(avoid_live=True), limit)):
            started = time.process_time()
            found = catalogue.bridge(pairs, rules, max_steps).model_dump()
            how = f"{'off live codes, ' if rules else ''}{max_steps or 'any'} steps"
            left = f"; {len(found['unbridged']):,} unbridged" if found["unbridged"] else ""
            row(f"{what}, {how}", duration(time.process_time() - started), in_words(found) + left)


def cases():
    """Each is its name, its codes, its pairs, and a limit to try."""
    if MERGER.exists():
        codes = (DATA / "ifsc" / "ifsc-2020.txt").read_text().split()
        olds, news = of_bank(codes, "ORBC"), of_bank(codes, "PUNB")
        yield "ORBC onto PUNB in order, 2020", codes, list(zip(olds, news, strict=False)), 11
        olds, news = of_bank(ifsc().codes, "KKBK"), set(of_bank(ifsc().codes, "HDFC"))
        kept = [(old, "HDFC" + old[4:]) for old in olds if "HDFC" + old[4:] in news]
        yield "KKBK onto HDFC with the same numbers, 2026", ifsc().codes, kept, 8
    codes = [with_check_digit(code) for code in numbers(20_000, 5)]
    yield "five digits and a check digit", codes, distinct_pairs(codes, sized(300)), 8
    codes = [f"{n:06}" for n in random.Random(1).sample(range(10**6), 15_000)]
    yield "six digits", codes, distinct_pairs(codes, sized(500)), 8
    yield words().name, words().codes, distinct_pairs(words().codes, sized(1_000)), 8


def of_bank(codes, bank):
    return [code for code in codes if code.startswith(bank)]


def with_check_digit(digits):
    """Luhn's, as on a payment card."""
    doubled = (int(digit) * (2 - place % 2) for place, digit in enumerate(reversed(digits)))
    return f"{digits}{-sum(sum(divmod(number, 10)) for number in doubled) % 10}"
