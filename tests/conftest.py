import gc
import json
import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["QT_LOGGING_RULES"] = ""  # every warning counts
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # leaves the developer's own screen saver alone
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def usual_notation():
    from erm_gui.words.notation import DEFAULT, using

    with using(DEFAULT):
        yield


@pytest.fixture
def distribution_file(tmp_path):
    """Writes two unit Gaussians; keyword arguments replace keys of the second."""

    def write(label_noise=0.05, **changes):
        first = {"label": 0, "weight": 2, "mean": [-1, 0], "cov": [[1, 0], [0, 1]]}
        second = first | {"label": 1, "mean": [1, 0]} | changes
        path = tmp_path / "mixture.json"
        path.write_text(json.dumps({"label_noise": label_noise, "components": [first, second]}))
        return path

    return write


@pytest.fixture
def toys(monkeypatch):
    """All that it takes to add a class or a learner."""
    from erm_gui.theory import classes, learners
    from tests import toys

    for registry, entries in (
        (classes.FAMILIES, toys.FAMILIES),
        (learners.LEARNERS, toys.LEARNERS),
    ):
        for name, entry in entries.items():
            monkeypatch.setitem(registry, name, entry)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the long sweeps in full")


def pytest_configure(config):
    config.addinivalue_line("markers", "long: a test or a parameter that runs only with --long")
    examples = 300 if config.getoption("--long") else 50
    settings.register_profile(
        "seeded", derandomize=True, deadline=None, database=None, max_examples=examples
    )
    settings.load_profile("seeded")
    if not config.getoption("--long"):
        from erm_gui.jobs import scheduler, workers

        # The tests fill the cores already, and each further worker would import everything again.
        scheduler.MOST_CORES = 1
        gc.set_threshold(workers.COLLECT_AFTER)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        left_out = [item for item in items if item.get_closest_marker("long")]
        items[:] = [item for item in items if not item.get_closest_marker("long")]
        config.hook.pytest_deselected(items=left_out)


def pytest_collection_finish():
    gc.freeze()  # spares every later collection a walk over the imports


@pytest.fixture(scope="session")
def sweep(pytestconfig):
    """`sweep(200, short=20)` is 200 with --long and 20 without. Lists of cases work too."""

    def choose(full, *, short):
        return full if pytestconfig.getoption("--long") else short

    return choose


@pytest.fixture
def toy_topic(monkeypatch):
    """Registered, as its line in the catalog would."""
    from erm_gui.topics import catalog
    from tests.toy_topic import DICE

    monkeypatch.setattr(catalog, "TOPICS", [*catalog.TOPICS, DICE])
    return DICE
