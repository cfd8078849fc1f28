import random
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from halimeda_microalgae.architecture import PRETRAINED, START, Architecture, Layer, Skip
from halimeda_microalgae.search.distance import distance
from halimeda_microalgae.search.inheritance import inherit
from halimeda_microalgae.search.journal import Trial
from halimeda_microalgae.search.morphisms import MORPHISMS
from halimeda_microalgae.search.proposals import STRATEGIES, propose_bayesian
from halimeda_microalgae.search.surrogate import Surrogate
from halimeda_microalgae.tiles import TileFormat
from halimeda_microalgae.training.networks import ChainNetwork

SMALL = Architecture(TileFormat((16, 16)), tuple(replace(x, width=x.width // 16) for x in START.layers))
edits = st.lists(st.sampled_from(list(MORPHISMS)), max_size=6)
seeds = st.integers(0, 2**16)


def morphed(architecture, names, seed):
    chance = random.Random(seed)
    for name in names:
        architecture = MORPHISMS[name](architecture, chance) or architecture
    return architecture


def as_if_trained(architecture, seed):
    torch.manual_seed(seed)
    network = ChainNetwork(architecture, 3, fresh=False)
    for parameter in network.parameters():
        parameter.data += 0.1 * torch.randn_like(parameter)
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1
    network(random_tiles(architecture))
    return network.eval()


def random_tiles(architecture):
    return torch.randint(256, (6, 2, *architecture.tile.size_wh[::-1]), dtype=torch.uint8)


def assert_same_function(parent, architecture):
    child, tiles = inherit(parent, architecture, random_tiles(architecture)), random_tiles(architecture)
    torch.testing.assert_close(child(tiles), parent(tiles), atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("name", MORPHISMS)
@settings(max_examples=20)
@given(history=edits, seed=seeds)
def test_each_morphism_keeps_the_output(name, history, seed):
    parent = morphed(SMALL, history, seed)
    assert_same_function(as_if_trained(parent, seed), morphed(parent, [name], seed))


@settings(max_examples=40)
@given(history=edits, further=edits, seed=seeds)
def test_several_morphisms_at_once_keep_the_output(history, further, seed):
    parent = morphed(SMALL, history, seed)
    assert_same_function(as_if_trained(parent, seed), morphed(parent, further, seed + 1))


def test_morphisms_keep_the_output_above_an_encoder():
    child = morphed(PRETRAINED, ["deepen", "deepen", *MORPHISMS], 1)
    assert child.skips
    assert_same_function(as_if_trained(PRETRAINED, 0), child)


@pytest.mark.parametrize("name", MORPHISMS)
def test_each_morphism_adds_to_the_cost_and_the_distance(name):
    child = morphed(START, [name], 0)
    assert child.cost() > START.cost()
    assert 0 < distance(START, child) <= 1


def test_the_cost_of_the_starting_network():
    assert START.cost() == 9 * 64 * (2 * 64**2 + 64 * 32**2 + 64 * 16**2) + 64 * 64


@pytest.mark.parametrize(
    ("layers", "expected"),
    [
        (START.layers, 0),
        (START.layers[:-1], 1),
        ((Layer(0, "conv", 128, 5), *START.layers[1:]), (1 / 2 + 2 / 5) / 3),
        ((Layer(0, "dense", 64), *START.layers[1:]), 1),
    ],
)
def test_distance_between_chains(layers, expected):
    assert distance(START, replace(START, layers=layers)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("skips", "expected"),
    [
        ((), 1),
        ((Skip("concat", 0, 2),), 1),
        ((Skip("add", 0, 4),), 2 / 4),
        ((Skip("add", 2, 4),), 2 / (2 + 2)),
        ((Skip("add", 2, 4), Skip("add", 0, 2)), 1),
    ],
)
def test_distance_between_skips(skips, expected):
    assert distance(replace(START, skips=(Skip("add", 0, 2),)), replace(START, skips=skips)) == expected


@settings(max_examples=30)
@given(histories=st.lists(edits, min_size=2, max_size=12), seed=seeds)
def test_the_kernel_matrix_is_symmetric_and_positive_semi_definite(histories, seed):
    everything = [morphed(START, history, seed + n) for n, history in enumerate(histories)]
    trained = everything[::2]
    surrogate = Surrogate(trained, np.random.default_rng(seed).random(len(trained)), random.Random(seed))
    matrix = surrogate.kernel_matrix(everything)
    np.testing.assert_allclose(matrix, matrix.T)
    assert np.linalg.eigvalsh(matrix).min() > -1e-9


def test_the_bound_is_highest_near_what_did_well():
    deep, skipped = morphed(START, ["deepen"] * 4, 0), morphed(START, ["add skip"] * 3, 0)
    trained = [morphed(base, ["widen"], seed) for base in (deep, skipped) for seed in range(4)]
    bounds = Surrogate(trained, [1] * 4 + [0] * 4, random.Random(0)).upper_bound([deep, skipped])
    assert bounds[0] > bounds[1] + 0.5


@pytest.mark.parametrize("propose", STRATEGIES.values())
def test_proposals_are_allowed_or_absent(propose):
    trials = [Trial(START, None, (), 0.5, 1, 1)]
    proposal = propose(trials, lambda a: a.cost() < 1.1 * START.cost(), random.Random(0))
    assert proposal.parent == 0
    assert START.cost() < proposal.architecture.cost() < 1.1 * START.cost()
    assert propose(trials, lambda a: False, random.Random(0)) is None


def test_the_search_grows_the_strong_network():
    scores = [0.5, 0.52, 0.9, 0.51]
    trials = [
        Trial(morphed(START, ["deepen"] * bool(n), n), 0 if n else None, (), s, 1, 1)
        for n, s in enumerate(scores)
    ]
    assert propose_bayesian(trials, lambda a: True, random.Random(0)).parent == 2
