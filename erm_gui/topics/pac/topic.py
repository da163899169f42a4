"""PAC learning, with its controls, its statements and the numbers that captions may quote."""

from collections.abc import Iterator

from erm_gui.experiments.curves import next_size
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import BOUND, PICK, RUNS, TRUE_ERROR
from erm_gui.scene.scene import Scene
from erm_gui.topics.common.animation import Animation, steps_to
from erm_gui.topics.common.latex import BEST_ERROR, PICK_ERROR
from erm_gui.topics.common.runs import topic_of_runs
from erm_gui.topics.common.topic import Quantity, Slip, Statement
from erm_gui.topics.pac.board import BOARD_PANEL
from erm_gui.topics.pac.panels import ERRORS_PANEL, FAILURES_PANEL
from erm_gui.topics.pac.results import GameResults
from erm_gui.topics.pac.settings import MAX_GAME_M, STRIPS, TARGET, Game
from erm_gui.words.number_styles import chance, percent, thousandths


def _bound_slips(results: GameResults) -> Iterator[Slip]:
    m, gamma = results.m, results.gamma
    yield Slip(
        results.bound / 4, "{given} is the chance for one strip, but any of four may be empty."
    )
    yield Slip(
        4 * (1 - gamma) ** m,
        "{given} gives each strip the mass <tolerance>, but the four share it.",
    )
    yield Slip(
        (1 - gamma) ** m,
        "{given} is the chance that all four are empty, but one is enough to fail.",
    )


def _points_grow(scene: Scene, jobs: Jobs) -> Animation:
    """Up to the number that the bound asks for."""

    def at(m: int) -> Scene:
        return scene.set(Game.game_m, min(m, MAX_GAME_M))

    here, end = scene[Game.game_m], min(GameResults(scene, jobs).enough, MAX_GAME_M)
    sizes = steps_to(end, here, lambda m: m + max(m // 15, 1))
    return Animation(
        "points",
        milliseconds=140,
        start=scene if sizes else at(1),
        values=sizes,
        scene_at=at,
        nudged=lambda direction: at(next_size(here, direction)),
        prepare=lambda: GameResults(at(sizes[0]), jobs).prepare(),
    )


SOME_LEARNER = "For all $<tolerance>$ and $<failure>$, some learner and $<size>$ give"
PROBABLY = r"\bound{1 - <failure>}"
STATEMENTS = (
    Statement(
        "pac",
        "Definition · PAC learnable",
        "bound",
        f"{SOME_LEARNER}\n"
        rf"$<probability>({PICK_ERROR} \leq \bound{{<tolerance>}}) \geq {PROBABLY}$"
        "\n"
        r"on every $<distribution>$ where a member of $<class>$ is perfect.",
        "With {game_m} points, {failure_rate}\nof the runs end above {game_gamma}",
        needs=[RUNS, TRUE_ERROR],
    ),
    Statement(
        "agnostic-pac",
        "Definition · agnostic PAC",
        "bound",
        f"{SOME_LEARNER}\n"
        rf"$<probability>({PICK_ERROR} \leq {BEST_ERROR} + \bound{{<tolerance>}})$ "
        rf"$\geq {PROBABLY}$"
        "\n"
        r"on every $<distribution>$, even with noise.",
    ),
    Statement(
        "pac-and-vc",
        "Theorem · what can be learned",
        "bound",
        r"$<class>$ is PAC learnable exactly when $\bound{<vc> < \infty}.$"
        "\nSo too for agnostic PAC, where no member need be perfect. ERM then does both.",
    ),
    Statement(
        "rectangle-bound",
        "Theorem · the tightest rectangle",
        "bound",
        "If a rectangle gives the labels,\n"
        rf"$<probability>({PICK_ERROR} > <tolerance>)$ $\leq 4 (1 - <tolerance>/4)^<size>,$"
        "\n"
        r"at most $<failure>$ once $<size> \geq \bound{(4 / <tolerance>) \ln(4 / <failure>)}$",
        "For $<tolerance>$ = {game_gamma} and $<failure>$ = {delta},\n"
        "{rectangle_m} points are enough",
        needs=[BOUND],
    ),
)
PAC = topic_of_runs(
    "pac",
    GameResults,
    panels=(BOARD_PANEL, ERRORS_PANEL, FAILURES_PANEL),
    controls=(Game.game_m, Game.game_gamma, Experiment.delta, Game.uneven),
    animation=_points_grow,
    varied={"m": Game.game_m, "gamma": Game.game_gamma},
    statements=STATEMENTS,
    quantities=(
        Quantity("game_m", "sample size", lambda r: r.m, by_formula=True),
        Quantity("game_gamma", "<tolerance>", lambda r: r.gamma, by_formula=True),
        Quantity(
            "game_error", "the last run’s <true error>", lambda r: r.error, thousandths, "pick"
        ),
        Quantity(
            "failure_rate",
            "share of runs above <tolerance>",
            lambda r: r.ran().failed.mean(),
            percent,
        ),
        Quantity(
            "empty_strip_bound",
            "the bound on the chance of an empty strip",
            lambda r: r.bound,
            chance.up,
            "bound",
            by_formula=True,
            safe_with=(TARGET, STRIPS, PICK),
            slips=_bound_slips,
        ),
        Quantity(
            "rectangle_m",
            "points that are enough",
            lambda r: r.enough,
            idea="bound",
            by_formula=True,
        ),
    ),
)
