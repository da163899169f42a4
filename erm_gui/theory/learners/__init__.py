"""The ways to turn a sample into a hypothesis, by id."""

from erm_gui.errors import InputError, look_up, require_between
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.learners import solvers
from erm_gui.theory.learners.flexible import FLEXIBLE
from erm_gui.theory.learners.protocol import Erm, Hyperparameter, Learner, Loss, Tuning
from erm_gui.theory.learners.surrogates import (
    SVM_WORDS,
    Surrogate,
    hinge_loss,
    logistic_loss,
    perceptron_loss,
)

ERM = Erm()
LEARNERS: dict[str, Learner] = {
    "erm": ERM,
    "logistic": Surrogate(
        "Logistic regression", solvers.fit_logistic, Loss("logistic", logistic_loss)
    ),
    "svm": Surrogate(
        "Axis-scaled SVM",
        solvers.fit_svm,
        Loss("hinge", hinge_loss),
        words=SVM_WORDS,
        solve_on_table=solvers.fit_svm_on_table,
    ),
    "perceptron": Surrogate(
        "Perceptron", solvers.fit_perceptron, Loss("perceptron", perceptron_loss), settings=()
    ),
    **FLEXIBLE,
}


def learners_for(hypotheses: HypothesisClass) -> dict[str, Learner]:
    """The first is the default. A class with none is for shattering only."""
    return {id: each for id, each in LEARNERS.items() if each.picks_from(hypotheses)}


def flexible_learners() -> dict[str, Learner]:
    return {id: each for id, each in LEARNERS.items() if not each.needs_class}


def learner_patterns() -> list[str]:
    """Their ids as a command takes them, such as knn:K."""
    return [
        f"{id}:{each.named_setting.placeholder}" if each.named_setting else id
        for id, each in LEARNERS.items()
    ]


def parsed_learner(id: str) -> tuple[str, Tuning]:
    """The learner's name, and the setting that follows a colon, if one does."""
    name, colon, text = id.partition(":")
    if name not in LEARNERS:
        look_up("learner", id, dict.fromkeys(learner_patterns()))
    if not colon:
        return name, {}
    if (setting := LEARNERS[name].named_setting) is None:
        raise InputError(f"learner {name} takes no setting, but got {id!r}")
    subject = f"in {name}:{setting.placeholder}, {setting.placeholder}"
    try:
        value = int(text) if setting.is_whole else float(text)
    except ValueError:
        kind = "a whole number" if setting.is_whole else "a number"
        raise InputError(f"{subject} must be {kind}; got {id!r}") from None
    require_between(subject, value, *setting.limits)
    return name, {setting.name: value}


def learners_with_ladders() -> dict[str, Learner]:
    return {id: each for id, each in LEARNERS.items() if each.settings}


def all_settings() -> dict[str, Hyperparameter]:
    return {setting.name: setting for each in LEARNERS.values() for setting in each.settings}


def all_losses() -> dict[str, Loss]:
    return {id: each.loss for id, each in LEARNERS.items() if each.loss}
