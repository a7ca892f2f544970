import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product
from math import factorial

import networkx as nx
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladder import Catalogue, ReadOptions, Rules, errors
from ladder.shapes import Row
from ladder_core.search import bfs, table
from tests.support.data import MAPPING, PRODUCTS, WORDS, numbers, pairs_of, real

codes = st.text("abc", min_size=3, max_size=3)


def test_knuths_words_give_his_published_figures():
    words = Catalogue.read(real("words/sgb-words.txt"))
    assert dict(words.stats()) == {
        "codes": 5_757,
        "edges": 14_135,
        "components": 853,
        "largest": 4_493,
        "isolated": 671,
    }
    ends = [("chaos", "order"), ("nodes", "graph"), ("pound", "marks")]
    assert [words.length(*pair) for pair in ends] == [13, 10, 0]
    assert words.count("chaos", "order") == len(list(words.chains("chaos", "order"))) == 37
    effort = words.explain("chaos", "order")
    assert effort.bidirectional.visited * 3 < effort.forward.visited


@settings(max_examples=50)
@given(st.sets(codes, min_size=1), codes, st.data())
def test_every_answer_agrees_with_networkx(registered, old, data):
    new = data.draw(st.sampled_from(sorted(registered)))
    avoid = data.draw(st.sets(st.sampled_from(sorted(registered)), max_size=2))
    catalogue, rules = Catalogue(registered), Rules(avoid=avoid)
    graph = nx.Graph()
    graph.add_nodes_from(registered - avoid | {old, new})
    graph.add_edges_from(
        (a, b) for a, b in product(graph, graph) if sum(map(str.__ne__, a, b)) == 1
    )
    chains = sorted(nx.all_shortest_paths(graph, old, new)) if nx.has_path(graph, old, new) else []
    assert list(catalogue.chains(old, new, rules)) == chains
    assert catalogue.count(old, new, rules) == len(chains)
    assert catalogue.chain(old, new, rules) == (chains[0] if chains else [])
    assert catalogue.neighbours(old, rules) == sorted(set(graph[old]) & registered - avoid)

    forward, both = dict(catalogue.explain(old, new, rules)).values()
    from_old, from_new = ([len(layer) for layer in nx.bfs_layers(graph, end)] for end in (old, new))
    assert both.visited == sum(both.levels)
    if chains:
        assert forward.levels == from_old[: len(chains[0])]
        assert both.levels[: both.from_old] == from_old[: both.from_old]
        assert len(both.levels) in (len(chains[0]), len(chains[0]) + 1)
        assert (
            both.levels[both.from_old :][:0:-1] == from_new[: len(both.levels[both.from_old + 1 :])]
        )
    elif old in registered:
        assert forward.levels == from_old


def test_chains_are_made_only_when_asked_for():
    cube = Catalogue(map("".join, product("01", repeat=13)))
    assert cube.count("0" * 13, "1" * 13) == factorial(13)
    first, _second = islice(cube.chains("0" * 13, "1" * 13), 2)
    assert first == ["0" * (13 - n) + "1" * n for n in range(14)]


def test_rows_and_bridges_are_those_of_a_job(local):
    frame = pd.read_csv(MAPPING, dtype=str)
    frame.loc[0, "old"], rules = " sav", Rules(avoid=["SAN"], max_steps=3)
    service, catalogue = local.service(), Catalogue.read(PRODUCTS)
    service.import_catalogue("products", PRODUCTS)
    job = local.solved(frame, "products", rules=rules)
    assert catalogue.solve(frame, rules) == list(service.results(job.id))
    assert dict(catalogue.bridge(frame, rules)).items() <= dict(service.bridge(job.id)).items()
    plan = service.plan("SAV", "LON", "products", rules, explain=True)
    assert catalogue.explain("SAV", "LON", rules) == plan.explain


def test_what_has_no_chain_gives_an_empty_answer():
    words = Catalogue(WORDS)
    for ends in [("hit", "cat"), ("hit", "cogs"), ("", "cog"), (None, "cog"), ("xyz", "cog")]:
        assert (words.chain(*ends), words.length(*ends), words.count(*ends)) == ([], 0, 0)
        assert list(words.chains(*ends)) == []
    assert words.count("hit", "cog", Rules(max_steps=3)) == 0
    assert words.explain("hit", "cat").forward.visited == 0
    assert (
        words.solve([])
        == words.bridge([]).register
        == words.bridge([("hot", "dog")]).register
        == []
    )


def test_bad_codes_are_refused_and_changes_are_told(caplog):
    for codes, says in [("hot", "Catalogue.read"), ([], "No codes"), (["a\nb"], "line break")]:
        with pytest.raises(errors.BadInput, match=says):
            Catalogue(codes)
    assert list(Catalogue(["b ", "A", "A"])) == ["A", "b"]
    assert "Repeated codes merged: 1" in caplog.text
    assert list(Catalogue.read(["742"], ReadOptions(width=4))) == ["0742"]
    Catalogue(WORDS).chain("hit", "cog", Rules(avoid=["dig"]))
    assert "dig" in caplog.text


@pytest.mark.parametrize("others", [0, 10_000], ids=["small", "large"])
def test_one_pair_is_cleaned_and_refused_as_a_row_is(others):
    words = Catalogue([*WORDS, "ho", "hé", *numbers(others, 5)])
    typed = ["hot", " HOT\u200b", "hit", "ho", "ho\0", "HE\u0301", "\ud800ot", "", None, "h" * 99]
    pairs = list(product(typed, [*typed, "Cog"]))
    assert [words.chain(*pair) for pair in pairs] == [row.chain for row in words.solve(pairs)]
    assert [code in words for code in typed] == [True, True, False, True, False, True, *[False] * 4]
    assert words.neighbours(" HOT") == ["dot", "lot"]
    for call, says in [
        (lambda: words.chain(742, "cog"), "the old code is the int"),
        (lambda: words.count("", ["cog"]), "the new code is the list"),
        (lambda: words.neighbours("ho\0"), "control character"),
    ]:
        with pytest.raises(errors.BadInput, match=says):
            call()


def test_rules_are_checked_once_and_again_after_any_change(caplog):
    words, rules = Catalogue(WORDS), Rules(avoid=["dig"])
    for _ in range(3):
        assert words.neighbours("hot", rules) == ["dot", "lot"]
    assert caplog.text.count("dig") == 1
    for change, left in [
        ("rules.avoid.append('dot')", ["lot"]),
        ("rules.avoid[1] = 'lot'", ["dot"]),
        ("rules.avoid.remove('lot')", ["dot", "lot"]),
        ("rules.avoid.extend(['lot'])", ["dot"]),
        ("rules.avoid.pop()", ["dot", "lot"]),
        ("rules.avoid.insert(0, 'dot')", ["lot"]),
        ("del rules.avoid[0]", ["dot", "lot"]),
        ("codes = rules.avoid; codes += ['dot']", ["lot"]),
        ("codes = rules.avoid; codes *= 0", ["dot", "lot"]),
        ("rules.avoid = ['lot']", ["dot"]),
        ("rules.avoid.clear()", ["dot", "lot"]),
        ("rules.lock.append(1)", []),
        ("rules.lock = []", ["dot", "lot"]),
        ("rules.avoid_live = True", []),
    ]:
        exec(change, {"rules": rules})
        assert words.neighbours("hot", rules) == left, change

    unvalidated = Rules().model_copy(update={"avoid": ["dot"]})
    assert words.neighbours("hot", unvalidated) == ["lot"]
    unvalidated.avoid[0] = "lot"
    assert words.neighbours("hot", unvalidated) == ["dot"]


def test_a_long_list_to_avoid_is_not_read_again():
    class Code(str):
        compared = 0

        def __eq__(self, other):
            Code.compared += 1
            return str.__eq__(self, other)

        __hash__ = str.__hash__

    words, rules = Catalogue(WORDS), Rules(avoid=["dot"])
    words.chain("hot", "dog", rules)
    rules.avoid = ["dot"]  # another list, which must be compared once
    list.__setitem__(rules.avoid, 0, Code("dot"))
    assert [words.length("hot", "dog", rules) for _ in range(3)] == [4] * 3
    assert Code.compared == 1


def test_an_answer_is_the_callers_to_change():
    words = Catalogue(WORDS)
    for _ in range(3):
        assert words.neighbours("hot").pop() == "lot"


def test_only_many_calls_make_a_table_and_few_rules_are_kept():
    words = Catalogue(WORDS)
    table.table_of.cache_clear()
    for calls, tables in [(100, 0), (5_000, 1)]:
        assert {words.length("hot", "cog") for _ in range(calls)} == {4}
        assert table.table_of.cache_info().misses == tables
    rules = [Rules(max_steps=steps) for steps in range(9)]
    assert [words.length("hot", "cog", one) for one in rules] == [0, 0, 0, *[4] * 6]
    assert len(words._memory._with_rules) == 4


@pytest.mark.parametrize("method", ["chain", "length", "count", "chains"])
def test_ctrl_c_in_compiled_code_comes_out_as_itself(monkeypatch, method):
    def interrupted(*_arguments):
        raise SystemError from KeyboardInterrupt()

    for kernel in ("first_chains", "shortest_graph"):
        monkeypatch.setattr(bfs, kernel, interrupted)
    with pytest.raises(KeyboardInterrupt):
        getattr(Catalogue(WORDS), method)("hot", "cog")


def test_threads_may_share_a_catalogue_and_processes_copy_it():
    catalogue = Catalogue(registered := numbers(20_000, 5))
    pairs, rules = pairs_of(registered, 400), Rules(avoid=registered[::9])

    def answers(pair):
        return catalogue.chain(*pair, rules), catalogue.count(*pair, rules)

    with ThreadPoolExecutor(4) as pool:
        shared = list(pool.map(answers, pairs))
    assert shared == list(map(answers, pairs))
    rows = pickle.loads(pickle.dumps(catalogue)).solve(pairs, rules)
    assert [chain for chain, _ in shared] == [row.chain for row in rows]


def test_rows_go_straight_into_a_frame():
    # Unless told otherwise, Polars guesses a column's type from its first hundred cells.
    rows = Catalogue(WORDS).solve([("hot", "cat")] * 101 + [("hot", "dog")])
    records = [row.model_dump() for row in rows]
    assert rows == [Row(**record) for record in records]
    assert pl.DataFrame(rows, infer_schema_length=None).to_dicts() == records
    assert pl.DataFrame(rows[-2:]).to_dicts() == records[-2:]
    frame = pd.DataFrame(rows)
    assert list(frame.columns) == list(Row.model_fields)
    assert frame.to_dict("records")[-1] == records[-1]
