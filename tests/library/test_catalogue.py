from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product
from math import factorial

import networkx as nx
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ladder import Catalogue, ReadOptions, Rules, errors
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
    cube = Catalogue(map("".join, product("01", repeat=16)))
    assert cube.count("0" * 16, "1" * 16) == factorial(16)
    assert len(list(islice(cube.chains("0" * 16, "1" * 16), 3))) == 3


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


def test_threads_may_share_a_catalogue():
    catalogue = Catalogue(registered := numbers(20_000, 5))
    pairs = pairs_of(registered, 400)
    with ThreadPoolExecutor(4) as pool:
        chains = list(pool.map(lambda pair: catalogue.chain(*pair), pairs))
    assert chains == [row.chain for row in catalogue.solve(pairs)]
