import os
import subprocess
import sys
import time
from contextlib import closing
from operator import mul, truediv

import numpy as np
import psutil
import pytest

from erm_gui.experiments.curves import Trials, run_trial
from erm_gui.jobs import scheduler, waiting
from erm_gui.jobs.instant import Pace
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.jobs.waiting import WaitingJobs
from erm_gui.jobs.workers import WorkFailed
from erm_gui.theory.methods import Method
from erm_gui.theory.presets import PRESETS


@pytest.fixture
def jobs():
    jobs = WorkerJobs(cores=2)
    yield jobs
    jobs.close()


def forever(*_):
    while True:
        time.sleep(0.01)


def process_id(*_):
    time.sleep(0.05)
    return os.getpid()


def priority():
    return psutil.Process().nice()


def at_work(jobs):
    return [worker for worker in jobs.scheduler.workers if worker.tasks]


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
    jobs.series(forever, 0, 10)
    poll_until(jobs, lambda: jobs.ask(mul, 6, 7) == 42)
    assert jobs.busy


def test_a_series_comes_in_order_and_is_reused_when_lengthened(jobs):
    poll_until(jobs, lambda: len(jobs.series(mul, 3, 8)) == 8)
    assert jobs.series(mul, 3, 50) == list(range(0, 24, 3))
    assert jobs.progress == (8, 50)


def test_booked_work_outlasts_refreshes_and_is_neither_awaited_nor_news():
    with closing(WorkerJobs(cores=2, is_watched=False)) as jobs:
        with jobs.booking():
            jobs.ask(mul, 6, 7)
            jobs.series(mul, 3, 20)
        assert not jobs.poll()
        while at_work(jobs):
            jobs.forget_requests()
            assert not (jobs.busy or jobs.poll())
        assert jobs.ask(mul, 6, 7) == 42 and jobs.series(mul, 3, 20) == list(range(0, 60, 3))


def test_booked_work_is_awaited_once_it_is_wanted_and_makes_way_for_what_is():
    with closing(WorkerJobs(cores=1, is_watched=False)) as jobs:
        with jobs.booking():
            jobs.ask(mul, 6, 7)
            jobs.series(process_id, 0, 10_000)
        jobs.poll()
        assert jobs.ask(mul, 6, 7) is jobs.ask(mul, 2, 3) is None
        poll_until(jobs, lambda: not jobs.busy)
        assert (jobs.ask(mul, 6, 7), jobs.ask(mul, 2, 3)) == (42, 6)


def has_loaded(module, index):
    return module in sys.modules


def test_warming_up_starts_every_worker_on_its_imports():
    with closing(WorkerJobs(cores=2, is_watched=False)) as jobs:
        jobs.warm_up("wave")
        poll_until(jobs, lambda: not jobs.busy)
        assert len(jobs.scheduler.workers) == 2
        jobs.series(has_loaded, "wave", 2)
        poll_until(jobs, lambda: not jobs.busy)
        assert jobs.series(has_loaded, "wave", 2) == [True, True]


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


def test_workers_leave_when_the_program_is_killed():
    code = (
        "import os, time; from erm_gui.jobs.workers import Worker\n"
        "worker = Worker(); worker.begin(0, time.sleep, (600,)); time.sleep(1); os._exit(0)"
    )
    # The output pipe closes only when the worker, which shares it, has gone too.
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60).stderr == b""
    )


def test_lengthening_a_finished_series_takes_nothing_back(jobs):
    poll_until(jobs, lambda: len(jobs.series(mul, 3, 11)) == 11)
    assert len(jobs.series(mul, 3, 12)) == 11


@pytest.mark.parametrize("pace", [Pace.QUICK, Pace.SLOW])
def test_unwanted_work_is_stopped_and_its_workers_go_on(jobs, pace):
    poll_until(jobs, lambda: jobs.ask(process_id, pace=pace))
    jobs.ask(forever, pace=pace)
    jobs.poll()
    (worker,) = at_work(jobs)
    poll_until(jobs, lambda: worker.seconds > 0.1)
    jobs.forget_requests()
    poll_until(jobs, lambda: not jobs.busy)
    poll_until(jobs, lambda: jobs.ask(process_id, 1, pace=pace))
    assert jobs.ask(process_id, 1) == jobs.ask(process_id)


def test_a_worker_that_cannot_hear_a_recall_is_killed(jobs, monkeypatch):
    poll_until(jobs, lambda: jobs.ask(process_id))
    monkeypatch.setattr(scheduler, "KILL_AFTER", 0.2)
    jobs.ask(time.sleep, 600)
    jobs.poll()
    jobs.forget_requests()
    poll_until(jobs, lambda: not jobs.busy)
    assert not psutil.pid_exists(jobs.ask(process_id))


def test_trials_leave_one_core_to_an_animation_and_two_to_a_drag(jobs):
    def drawing(workers):
        jobs.scheduler.note_frame()
        return len(at_work(jobs)) == workers

    jobs.series(forever, 0, 10)
    jobs.poll()
    assert len(at_work(jobs)) == 2
    poll_until(jobs, lambda: drawing(1))
    jobs.scheduler.is_dragging = True
    poll_until(jobs, lambda: drawing(0))
    poll_until(jobs, lambda: len(at_work(jobs)) == 2)


def test_trials_run_at_the_usual_priority(jobs):
    poll_until(jobs, lambda: jobs.ask(priority, pace=Pace.LAST) is not None)
    assert jobs.ask(priority) == priority()


@pytest.mark.parametrize("cores", [1, 3])
def test_results_do_not_depend_on_the_number_of_workers(cores, monkeypatch):
    monkeypatch.setattr(waiting, "WORTH_WORKERS", 0)
    plan, seen = Trials(PRESETS["xor"].distribution(), Method.named("stump"), 5, (10, 40)), []
    shared = WaitingJobs(lambda *count: seen.append(count), cores).series(run_trial, plan, 25)
    assert np.array_equal(shared, [run_trial(plan, index) for index in range(25)])
    assert seen[-1] == (25, 25)


def test_a_long_series_is_shared_out(monkeypatch):
    monkeypatch.setattr(waiting, "WORTH_WORKERS", 0)
    assert len(set(WaitingJobs(lambda *_: None, 2).series(process_id, 0, 8))) == 3


def test_unwatched_work_has_a_worker_for_each_core_whatever_is_drawn():
    with closing(WorkerJobs(cores=2, is_watched=False)) as jobs:
        jobs.scheduler.note_frame()
        jobs.scheduler.note_frame()
        jobs.series(mul, 3, 40)
        jobs.poll()
        assert len(at_work(jobs)) == 2
        poll_until(jobs, lambda: jobs.ask(mul, 6, 7) == 42)
        assert len(jobs.scheduler.workers) == 2


def test_an_unwatched_series_is_news_only_once_it_is_whole():
    with closing(WorkerJobs(cores=1, is_watched=False)) as jobs:
        jobs.series(mul, 3, 40)
        while not jobs.poll():
            assert jobs.busy
            time.sleep(0.002)
        assert jobs.series(mul, 3, 40) == list(range(0, 120, 3))
