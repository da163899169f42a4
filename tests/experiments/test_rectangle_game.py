import numpy as np
import pytest
from scipy.integrate import quad
from scipy.stats import beta, binom

from erm_gui.experiments.rectangle_game import RectangleGame, empty_strip_bound
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.theory.geometry import Box
from erm_gui.topics.pac.results import GameResults
from erm_gui.topics.pac.settings import Game

TARGET = Box(0.2, 0.8, 0.2, 0.8)
OBLONG = Box(0.05, 0.95, 0.5, 0.8)


def exact_failure(m, gamma, mass=0.36):
    """n points in the target span two independent Beta(n − 1, 2) shares of its sides."""
    kept, n = 1 - gamma / mass, np.arange(2, m + 1)
    weights = binom.pmf(n, m, mass)

    def density(across):
        return weights @ (beta.pdf(across, n - 1, 2) * beta.sf(kept / across, n - 1, 2))

    return 1 - quad(density, kept, 1)[0]


def test_errors_follow_the_law_of_the_range_of_uniform_points():
    game = RectangleGame(TARGET, (20, 50, 176), seed=1)
    errors = np.vstack([game.batch(index) for index in range(200)])
    assert errors.mean(axis=0) == pytest.approx([0.162, 0.074, 0.022], rel=0.03)
    exact = [exact_failure(m, 0.1) for m in game.sizes]
    assert (errors > 0.1).mean(axis=0) == pytest.approx(exact, abs=0.02)
    assert all(exact <= empty_strip_bound(np.array(game.sizes), 0.1))


@pytest.mark.parametrize("uneven", [False, True])
@pytest.mark.parametrize("m", [1, 4, 60])
def test_the_picture_shows_the_run_that_is_measured(uneven, m):
    scene = Scene().having(Game, game_m=m, game_target=OBLONG, uneven=uneven, runs=53)
    results, random = GameResults(scene, Jobs()), np.random.default_rng(0)
    world = random.triangular(0, 1, 1, (400_000, 2)) if uneven else random.random((400_000, 2))
    points, labels = results.sample.points, results.sample.labels
    assert (labels == OBLONG.contains(points)).all()
    says = Box.bounding(points[labels]).contains(world) if labels.any() else False
    assert results.error == pytest.approx((says != OBLONG.contains(world)).mean(), abs=0.003)
    assert results.runs[-1] == results.error
    for strip, is_hit in zip(results.game.strips(0.1), results.hits, strict=True):
        drawn = Box.bounding(results.placed(strip.corners))
        assert drawn.contains(world).mean() == pytest.approx(0.025, abs=0.001)
        assert drawn.contains(points).any() == is_hit


def test_no_run_fails_with_all_strips_hit_and_more_points_never_hurt():
    game, all_hit = RectangleGame(OBLONG, (5, 20, 40, 80), seed=2), 0
    for run in range(300):
        gaps = game.gaps(game.points(run))
        assert (np.diff(game.errors(gaps)) <= 0).all()
        assert (game._replace(sizes=(20,)).points(run) == game.points(run)[:20]).all()
        for each in gaps:
            assert game.errors(each) <= 0.2 or not game.hits(each, 0.2).all()
            all_hit += game.hits(each, 0.2).all()
    assert 300 < all_hit < 900


def test_a_light_target_needs_no_strips():
    game = RectangleGame(Box(0, 0.3, 0, 0.3), (1,), seed=0)
    assert game.strips(0.1) == [] and game.batch(0).max() == pytest.approx(0.09)
