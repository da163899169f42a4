import os
import subprocess
import sys
import time
from operator import mul, truediv

import psutil
import pytest

from erm_gui.jobs.instant import Pace
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.jobs.workers import WorkFailed
from tests.ui.conftest import QUICK_SCENE


@pytest.fixture
def jobs():
    jobs = WorkerJobs()
    yield jobs
    jobs.close()


def poll_until(jobs, done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        jobs.poll()
        time.sleep(0.002)


def test_the_newest_request_wins_and_the_old_answer_is_marked_stale(jobs):
    jobs.ask(truediv, 1, 0)
    jobs.forget_requests()
    poll_until(jobs, lambda: jobs.follow("a half", truediv, 6, 3).is_current)
    answer = jobs.follow("a half", truediv, 6, 2)
    assert (answer.latest, answer.current) == (2, None)


def test_quick_work_does_not_wait_for_slow_work(jobs):
    jobs.ask(time.sleep, 600, pace=Pace.SLOW)
    poll_until(jobs, lambda: jobs.ask(mul, 6, 7) == 42)
    assert jobs.busy


def test_a_series_comes_in_order_and_is_reused_when_lengthened(jobs):
    poll_until(jobs, lambda: len(jobs.series(mul, 3, 8)) == 8)
    assert jobs.series(mul, 3, 50) == list(range(0, 24, 3))
    assert jobs.progress == (8, 50)


def test_a_failure_is_raised_once_and_not_retried(jobs):
    jobs.ask(truediv, 1, 0)
    with pytest.raises(WorkFailed, match="ZeroDivisionError"):
        poll_until(jobs, lambda: False)
    assert not jobs.busy


def test_work_that_kills_every_worker_is_given_up(jobs):
    jobs.ask(os._exit, 1)
    with pytest.raises(ChildProcessError):
        poll_until(jobs, lambda: False)
    assert not jobs.busy


def test_killed_workers_are_replaced(open_window, jobs):
    user = open_window(jobs=jobs)
    user.session.change(QUICK_SCENE.with_experiment(trials=30, m=5000))
    user.session.refreshing.emit()
    jobs.poll()
    for worker in jobs.workers:
        worker.process.kill()
    user.wait()
    assert (user.results.curves.trials, user.results.pick.is_current) == (30, True)


def test_closing_in_the_middle_of_work_leaves_no_worker(open_window, jobs):
    user = open_window(jobs=jobs)
    jobs.ask(time.sleep, 600)
    jobs.poll()
    pids = [worker.process.pid for worker in jobs.workers]
    user.window.close()
    assert pids
    assert not any(map(psutil.pid_exists, pids))


def test_workers_leave_when_the_program_is_killed():
    code = (
        "import os, time; from erm_gui.jobs.workers import Worker\n"
        "worker = Worker(False); worker.begin(time.sleep, (600,)); os._exit(0)"
    )
    # The output pipe closes only when the worker, which shares it, has gone too.
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60).stderr == b""
    )


def test_lengthening_a_finished_series_takes_nothing_back(jobs):
    poll_until(jobs, lambda: len(jobs.series(mul, 3, 11)) == 11)
    assert len(jobs.series(mul, 3, 12)) == 11
