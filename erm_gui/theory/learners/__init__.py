"""The ways to turn a sample into a hypothesis, by id."""

from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.learners import solvers
from erm_gui.theory.learners.protocol import Erm, Learner, Loss, Setting
from erm_gui.theory.learners.surrogates import Surrogate, hinge_loss, logistic_loss, perceptron_loss

ERM = Erm()
LEARNERS: dict[str, Learner] = {
    "erm": ERM,
    "logistic": Surrogate(
        "Logistic regression", solvers.fit_logistic, Loss("logistic", logistic_loss)
    ),
    "svm": Surrogate("SVM", solvers.fit_svm, Loss("hinge", hinge_loss)),
    "perceptron": Surrogate(
        "Perceptron", solvers.fit_perceptron, Loss("perceptron", perceptron_loss), settings=()
    ),
}


def learners_for(hypotheses: HypothesisClass) -> dict[str, Learner]:
    """The first is the default. A class with none is for shattering only."""
    return {id: each for id, each in LEARNERS.items() if each.picks_from(hypotheses)}


def all_settings() -> dict[str, Setting]:
    return {setting.name: setting for each in LEARNERS.values() for setting in each.settings}


def all_losses() -> dict[str, Loss]:
    return {id: each.loss for id, each in LEARNERS.items() if each.loss}
