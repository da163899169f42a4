import time

import psutil
import pytest

from erm_gui.jobs.pool import WorkerJobs
from erm_gui.ui.shell import toolbar
from tests.ui.conftest import QUICK_SCENE


def test_killed_workers_are_replaced(open_window):
    jobs = WorkerJobs()
    user = open_window(jobs=jobs)
    user.session.change(QUICK_SCENE.with_experiment(trials=30, m=5000))
    user.session.refreshing.emit()
    jobs.poll()
    for worker in jobs.scheduler.workers:
        worker.process.kill()
    user.wait()
    assert (user.results.curves.trials, user.results.pick.is_current) == (30, True)


@pytest.mark.parametrize(("patience", "is_shown"), [(0, True), (10**9, False)])
def test_progress_shows_only_for_a_long_wait(open_window, monkeypatch, patience, is_shown):
    monkeypatch.setattr(toolbar, "PATIENCE_MILLISECONDS", patience)
    user, seen = open_window(), []
    bar = user.window.toolbar.progress
    user.session.progressed.connect(lambda: seen.append(bar.isVisible()))
    user.set(QUICK_SCENE.with_experiment(trials=30, seed=4100 + is_shown))  # none is in the cache
    assert (any(seen), seen[-1]) == (is_shown, False)


def test_closing_in_the_middle_of_work_leaves_no_worker(open_window):
    jobs = WorkerJobs()
    user = open_window(jobs=jobs)
    jobs.ask(time.sleep, 600)
    jobs.poll()
    pids = [worker.process.pid for worker in jobs.scheduler.workers]
    user.window.close()
    assert pids
    assert not any(map(psutil.pid_exists, pids))
