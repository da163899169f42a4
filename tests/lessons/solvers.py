"""Solves tasks without the product's judges. Each solver gives a right answer and near misses."""

from functools import cache
from itertools import combinations, product
from math import ceil, comb, exp, log, sqrt
from pathlib import Path

import numpy as np
from scipy.special import ndtr

import erm_gui
from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.homework.answers import Answers
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer
from erm_gui.scene.distribution_file import ComponentEntry
from erm_gui.scene.source import Source
from erm_gui.topics.bias_variance.settings import Fitting
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.settings import LearnView
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.pac.settings import Game
from erm_gui.topics.shatter.settings import Placement
from tests.lessons.choice_keys import CHOICES, true_option
from tests.theory.brute_force import splits
from tests.theory.oracles import answers, fewest_line_mistakes_by_rotation

HOMEWORK = Path(__file__).parents[1] / "documents" / "formats" / "homework-2.ermlab"
VC = {"halfplane": 3, "stump": 3, "disc": 3, "rectangle": 4}


def solve(problem):
    right, *misses = SOLVERS[problem.task.goal](problem.task, problem.scene)
    return right, misses


def answered(lesson, student, answer=lambda problem: solve(problem)[0]):
    """As the window records them."""
    sheet = Answers.blank(lesson, student)
    for number in range(len(lesson.tasks)):
        attempt = sheet.attempt(lesson, number)
        attempt.draw.advance(Jobs())
        attempt.problem = attempt.draw.problem
        attempt.give(answer(attempt.problem))
        sheet = sheet.with_attempt(lesson, number, attempt)
    return sheet


def hand_in(path, student, marks="✓" * 10):
    """Answers to the sample homework: ✓ is right, ✗ a near miss, and anything else left out."""
    lesson = read_document(HOMEWORK)
    signs = iter(marks)

    def answer(problem):
        right, (miss, *_) = solve(problem)
        return {"✓": right, "✗": miss}.get(next(signs, ""), NO_ANSWER)

    sheet = answered(lesson, student, answer)
    path.write_bytes(document_bytes(sheet))
    return path


def labelings(class_id, points):
    """The points are whole tenths."""
    rows = splits(class_id, np.round(10 * np.array(points)).astype(int))
    return set((rows @ 2 ** np.arange(len(points))).tolist())


def pairs(points):
    return tuple(map(tuple, np.asarray(points, dtype=float).tolist()))


def _choice(task, scene):
    """A choice that a test made up has only its key to go by."""
    right = true_option(task.options) if task.options in CHOICES else task.right
    wrong = (index for index in range(len(task.options)) if index != right)
    return [Answer(choice=index) for index in (right, *wrong)]


def _shatter(task, scene):
    class_id = scene[Placement.class_id]
    count, found = int(task.target) or VC[class_id], {}
    random = np.random.default_rng(scene.experiment.seed)
    while len(found) < 2:
        points = pairs(random.integers(-3, 4, (count, 2)))
        missing = 2**count - len(labelings(class_id, points))
        if missing <= 2 and len(set(points)) == count:
            found[not missing] = points
    return [Answer(points=points) for points in (found[True], found[False], found[True][:-1])]


def _labeling(task, scene):
    points = scene[Placement.points]
    possible = labelings(scene[Placement.class_id], points)
    flips = product(set(range(2 ** len(points))) - possible, range(len(points)))
    right, near = next((each, each ^ 1 << i) for each, i in flips if each ^ 1 << i in possible)
    return Answer(labeling=right), Answer(labeling=near)


def _mistakes(task, scene):
    sample = scene.experiment.draw.sample()
    shapes = {"halfplane": _lines, "rectangle": _rectangles}[scene.experiment.class_id]
    handles, says = shapes(sample.points)
    counts = (says != sample.labels.astype(bool)).sum(axis=1)
    if shapes is _lines:
        assert counts.min() == fewest_line_mistakes_by_rotation(sample.points, sample.labels)
    allowed = counts.min() + task.target
    return [Answer(handles=pairs(handles(np.argmax(counts == n)))) for n in (allowed, allowed + 1)]


def _lines(points):
    """Each passes close by two points, and has ▲ to the left of its way from handle to handle."""
    a, b = np.array(
        [pair for two in combinations(points, 2) for pair in (two, two[::-1])]
    ).swapaxes(0, 1)
    aside = 1e-6 * (b - a)[:, ::-1] * [-1, 1]
    signs = list(product((-1, 1), repeat=2))
    a, b = (
        np.vstack([a + s * aside for s, _ in signs]),
        np.vstack([b + s * aside for _, s in signs]),
    )
    way, to = (b - a)[:, None], points - a[:, None]
    return lambda i: (a[i], b[i]), way[..., 0] * to[..., 1] > way[..., 1] * to[..., 0]


def _rectangles(points):
    across, up = (
        np.array(list(combinations([*np.sort(axis) - 1e-7, axis.max() + 1e-7], 2)))
        for axis in points.T
    )
    in_x, in_y = (
        (ends[:, :1] < axis) & (axis < ends[:, 1:])
        for ends, axis in zip((across, up), points.T, strict=True)
    )

    def corners(i):
        return np.transpose([across[i // len(up)], up[i % len(up)]])

    return corners, (in_x[:, None] & in_y).reshape(-1, len(points))


def _approximation(task, scene):
    """Of three far blobs in a row, ● ▲ ●, the best line gives up the lightest, and g none."""

    def row(lightest):
        blobs = zip((0, 1, 0), (-3.0, 0.0, 3.0), (lightest, 0.5, 0.5 - lightest), strict=True)
        cov = (0.04, 0.0), (0.0, 0.04)
        return tuple(ComponentEntry(y, weight=w, mean=(x, 0.0), cov=cov) for y, x, w in blobs)

    return [Answer(components=row(task.target + more)) for more in (0.002, -0.002)]


def least_m(scene):
    given, delta = scene.of(Calculator), scene.experiment.delta
    if given.kind == "vc":
        m = np.arange(given.vc, 100_000)
        gammas = np.sqrt(2 * given.vc * np.log(np.e * m / given.vc) / m)
        return int(m[gammas + np.sqrt(log(2 / delta) / (2 * m)) <= given.gamma][0])
    if given.kind == "rectangle":
        return next(m for m in range(10**6) if 4 * exp(-given.gamma * m / 4) <= delta)
    if given.kind == "realizable-vc":
        bits = 4 * np.log2(2 / delta) + 8 * given.vc * np.log2(13 / given.gamma)
        return ceil(bits / given.gamma)
    k = (
        2 ** (given.bits * given.parameters)
        if given.kind == "bits"
        else int(given.k.replace(",", ""))
    )
    if given.kind == "realizable":
        return ceil(log(k / delta) / given.gamma)
    return ceil((log(k) + log(2 / delta)) / (2 * given.gamma**2))


def _least_m(task, scene):
    m = least_m(scene)
    return Answer(m=m), Answer(m=m - 1), Answer(m=int(m * (1 + task.tolerance)) + 1)


def _line_errors(name, normals, thresholds):
    """Without label noise. One for each normal and threshold."""
    errors = 0
    blobs = Source(name).as_mixture().components
    for blob in blobs:
        spread = np.sqrt(np.einsum("ni,ij,nj->n", normals, blob.cov, normals))[:, None]
        heights = np.array(blob.centers) @ normals.T
        above = ndtr((heights[..., None] - thresholds) / spread).mean(axis=0)
        errors += blob.weight * (1 - above if blob.label else above)
    return errors / sum(blob.weight for blob in blobs)


@cache
def _best_line_error(name):
    angles = np.radians(np.arange(360))
    normals = np.column_stack([np.cos(angles), np.sin(angles)])
    return _line_errors(name, normals, np.linspace(-1, 1, 41)).min()


def _pick(scene):
    sample = scene.experiment.draw.sample()
    return erm_gui.erm(sample.points, sample.labels, "halfplane").rule, sample


def _training_error(scene):
    rule, sample = _pick(scene)
    return (answers(rule, sample.points) != sample.labels).mean()


def estimation_error(scene):
    (rule, _), source = _pick(scene), scene.experiment.source
    error = _line_errors(source.name, np.array([rule["weights"]]), rule["threshold"]).item()
    return (1 - 2 * source.label_noise) * (error - _best_line_error(source.name))


def _hoeffding(scene):
    return 2 * exp(-2 * scene[Flipping.gamma] ** 2 * scene[Flipping.flips])


def _line_on_even_inputs(scene):
    """Its mean squared error. The sine is odd, so the mean fit has only a slope."""
    m, noise = scene[Fitting.m], scene[Fitting.noise] ** 2
    x = (2 * np.arange(1, m + 1) - 1) / m - 1
    slope = x @ np.sin(np.pi * x) / (x @ x)
    return noise + (slope**2 / 3 - 2 * slope / np.pi + 1 / 2) + noise * (1 / m + 1 / (3 * x @ x))


NUMBERS = {
    "fit_total": _line_on_even_inputs,
    "fit_variance": lambda scene: (1 / 2 + scene[Fitting.noise] ** 2) / scene[Fitting.m],
    "training_error": _training_error,
    "estimation": estimation_error,
    "single_bound": _hoeffding,
    "summed_bound": lambda scene: scene[Coins.coins] * _hoeffding(scene),
    "test_margin": lambda s: sqrt(log(2 / s.experiment.delta) / (2 * s[LearnView.fresh])),
    "needed_m": least_m,
    "empty_strip_bound": lambda s: 4 * (1 - s[Game.game_gamma] / 4) ** s[Game.game_m],
    "possible": lambda scene: comb(len(scene[Placement.points]) + 1, 2) + 1,
    "sauer": lambda scene: sum(comb(len(scene[Placement.points]), i) for i in range(4)),
    "least_error": lambda scene: (1 - 1 / scene[Lunch.cells]) ** scene[Lunch.cell_m] / 2,
}


def _number(task, scene):
    value = NUMBERS[task.quantity](scene)
    step = 1 if isinstance(value, int) else 0.05 * value if task.relative else 0.003  # for rounding
    beyond = 1.1 * task.leeway(value) + step
    return [Answer(f"{each:.6g}") for each in (value, value + beyond, value - beyond)]


SOLVERS = {
    "number": _number,
    "choice": _choice,
    "shatter": _shatter,
    "labeling": _labeling,
    "mistakes": _mistakes,
    "approximation": _approximation,
    "least-m": _least_m,
}


def problems_of(answers, lesson):
    """That student's own."""
    return [each.problem(Jobs()) for each in answers.responses(lesson)]
