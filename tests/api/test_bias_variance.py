import json
import math

import numpy as np
import pytest

from erm_gui import bias_variance
from erm_gui.cli import main
from tests.sweeps import long

KEYS = ["noise", "bias_squared", "variance", "total", "approximation", "estimation", "accuracy"]
COMMAND = ["bias-variance", "--target", "sine", "--model", "polynomial:1"]


def test_the_command_and_the_function_agree(capsys):
    flags = ["--m", "12", "--noise", "0.3", "--penalty", "0.01", "--trials", "900", "--seed", "4"]
    result = bias_variance("sine", "polynomial:1", 12, noise=0.3, penalty=0.01, trials=900, seed=4)
    assert main([*COMMAND, *flags, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == result and list(result) == KEYS
    assert main([*COMMAND, *flags]) == 0
    assert capsys.readouterr().out == f"{result}\n" and "from 900 trials" in str(result)


def test_both_splits_add_up_to_the_total():
    result = bias_variance("sine", "polynomial:1", m=2)
    assert result["approximation"] == pytest.approx(0.5 - 3 / math.pi**2)
    assert result["total"] == pytest.approx(result["bias_squared"] + result["variance"])
    assert result["total"] == pytest.approx(result["approximation"] + result["estimation"])
    assert "1.676282" in str(result) and "exact" in str(result)


@pytest.mark.parametrize(
    ("m", "word", "missing"),
    [(2, "undefined", ["bias_squared"]), (3, "infinite", []), (4, "unsettled", [])],
)
def test_a_term_without_a_value_is_null_and_the_report_says_why(m, word, missing, capsys):
    main([*COMMAND, "--m", str(m), "--noise", "0.3", "--json"])
    fields = json.loads(capsys.readouterr().out)
    assert [key for key in KEYS if fields[key] is None] == [
        *missing,
        "variance",
        "total",
        "estimation",
    ]
    assert word in str(bias_variance("sine", "polynomial:1", m, noise=0.3))


@pytest.mark.parametrize(
    "function",
    [
        lambda x: np.sin(np.pi * x),
        lambda x: math.sin(math.pi * x),
        lambda x: np.sin(np.multiply(x, np.pi, out=x))[:, None],
    ],
)
def test_the_target_may_be_a_function(function):
    named = bias_variance("sine", "polynomial:1", m=2)
    assert bias_variance(function, "polynomial:1", m=2) == pytest.approx(named, abs=1e-8)


@pytest.mark.parametrize("edge", [0.3, 1 / 3, -0.7071, 0.12345, 0.9003])
def test_a_jump_anywhere_is_within_the_stated_accuracy(edge):
    result = bias_variance(lambda x: 1 if x > edge else 0, "polynomial:0", m=4)
    share = (1 - edge) / 2
    assert abs(result["bias_squared"] - share * (1 - share)) <= result["accuracy"] < 1e-3


@pytest.mark.parametrize(
    "function", [np.sign, lambda x: x > 0.3, lambda x: np.sin(np.pi * x) + 0.1 * (x > 0.3)]
)
@pytest.mark.parametrize("seed", range(4))
def test_a_jump_that_makes_the_variance_infinite_gives_no_number(function, seed):
    assert bias_variance(function, "polynomial:1", m=2, seed=seed)["variance"] is None


def test_a_penalty_too_weak_for_the_trials_to_feel_settles_nothing():
    def variance(penalty):
        return bias_variance("sine", "polynomial:1", m=3, noise=0.1, penalty=penalty)["variance"]

    assert variance(1e-12) is None and variance(1e-4) is not None


@pytest.mark.parametrize(
    "ramp",
    [lambda x: np.max([0 * x, x]), long(lambda x: np.linalg.norm(x) / 2 + np.sum(x) / 2)],
)
def test_a_function_of_one_number_that_reduces_an_array_is_no_constant(ramp):
    result = bias_variance(ramp, "polynomial:0", m=4)
    assert result["bias_squared"] == pytest.approx(1 / 6 - 1 / 16)


def test_a_target_in_the_class_has_no_error():
    assert bias_variance(lambda x: 3, "polynomial:2", m=5)["total"] == pytest.approx(0, abs=1e-12)
    assert bias_variance(lambda x: 0 * x, "origin-line", m=5)["total"] == 0


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"target": "cosine"}, "choose from: sine, parabola, step"),
        ({"target": [1, 2]}, "must be a function"),
        ({"target": lambda x: x[:3]}, "one number for each"),
        ({"target": lambda x: np.where(x < 0, np.nan, x)}, "gives nan at x = -"),
        ({"target": lambda x: "high"}, "real numbers"),
        ({"target": lambda x: np.random.default_rng(1).normal(x)}, "same output"),
        ({"target": lambda x: x - x.mean()}, "same output"),
        ({"target": lambda x: 1 / x}, "a pole"),
        ({"target": lambda x: abs(x) ** -0.5}, "a pole"),
        ({"model": "polynomial:16"}, "from 0 to 15"),
        ({"model": 3}, "an id such as"),
        ({"m": 2.5}, "whole number"),
        ({"m": 10**9}, "m must be between 1 and 10,000"),
        ({"m": 10_000, "trials": 10**6}, "m times trials"),
        ({"noise": -1}, "noise must be between"),
        ({"penalty": math.nan}, "penalty must be between"),
        ({"inputs": "grid"}, "choose from: random, even"),
        ({"trials": 1}, "trials must be between"),
    ],
)
def test_bad_input_is_named(changes, message):
    with pytest.raises(ValueError, match=message):
        bias_variance(**{"target": "sine", "model": "polynomial:1", "m": 2} | changes)


@pytest.mark.parametrize(
    "flags", [["--m", "0"], ["--m", "2", "--noise", "inf"], ["--m", "two"], []]
)
def test_the_command_refuses_in_one_line(flags, capsys):
    assert main([*COMMAND, *flags]) == 2
    assert capsys.readouterr().err.count("\n") == 1
