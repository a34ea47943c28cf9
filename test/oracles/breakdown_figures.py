"""Writes test/fixtures/breakdown-figures.json. Needs scipy and scikit-learn."""

import json
import pathlib

import numpy as np
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

random = np.random.default_rng(5)
RESAMPLES = 2000


def figures(measures, units, *columns):
    """Each measure's value, and its percentile interval when the units are resampled."""
    numbers = np.unique(units, return_inverse=True)[1]
    size = numbers.max() + 1

    def all_of(drawn):
        weights = np.bincount(drawn, minlength=size)[numbers]
        return np.array([measure(*(np.repeat(column, weights) for column in columns)) for measure in measures.values()])

    everyone = np.arange(size)
    low, high = stats.bootstrap((everyone,), all_of, vectorized=False, n_resamples=RESAMPLES, method="percentile", rng=random).confidence_interval
    return {name: [value, low[index], high[index]] for index, (name, value) in enumerate(zip(measures, all_of(everyone)))}


def calibration(outcomes, chances):
    observed, predicted = calibration_curve(outcomes, chances, n_bins=10)
    counts = np.histogram(chances, np.linspace(0, 1, 11))[0]
    error = np.average(abs(observed - predicted), weights=counts[counts > 0])
    return {"predicted": predicted.tolist(), "observed": observed.tolist(), "error": error}


def abroca(outcomes, chances, in_group, steps):
    grid = (np.arange(steps) + 0.5) / steps
    curves = [metrics.roc_curve(outcomes[side], chances[side], drop_intermediate=False) for side in (in_group, ~in_group)]
    first, second = (np.interp(grid, x, y) for x, y, _ in curves)
    return abs(first - second).mean()


def auc_within(outcomes, chances, slices):
    kept = [rows for rows in slices if len(set(outcomes[rows])) == 2]
    return np.average([metrics.roc_auc_score(outcomes[rows], chances[rows]) for rows in kept], weights=[rows.sum() for rows in kept])


def off_the_edges(chances):
    """With ties, and with none on the edge of a bin."""
    return np.floor(chances.clip(0, 0.999) * 100) / 100 + 0.005


STUDENTS = 90
students = np.repeat(np.arange(STUDENTS), random.integers(2, 14, STUDENTS))
in_group = students % 3 == 0
ability = random.normal(size=STUDENTS)[students]
ease = random.normal(size=len(students))
right = (ability + ease + random.normal(size=len(students)) > 0).astype(int)
# The model errs by whole students, so rows are far from independent, and it errs more in the smaller group.
chances = off_the_edges(stats.norm.cdf(0.6 * ability + ease + np.where(in_group, 1.2, 0.4) * random.normal(size=STUDENTS)[students]))
skills = np.array(["a", "b", "c", "a~~b"])[random.integers(0, 4, len(students))]
of_skill = {skill: np.char.find(skills, skill) >= 0 for skill in "abc"}
OF_CHANCES = {
    "auc": metrics.roc_auc_score,
    "accuracy": lambda y, p: metrics.accuracy_score(y, p >= 0.5),
    "rmse": metrics.root_mean_squared_error,
    "logLoss": metrics.log_loss,
    "predicted": lambda y, p: p.mean(),
    "observed": lambda y, p: y.mean(),
    "bias": lambda y, p: p.mean() - y.mean(),
}
permuted = stats.permutation_test(
    (np.unique(students[in_group]), np.unique(students[~in_group])),
    lambda some, _: abroca(right, chances, np.isin(students, some), 2000),
    vectorized=False, n_resamples=RESAMPLES, alternative="greater", rng=random,
)
tracing = {
    "rows": list(zip(students.tolist(), skills.tolist(), right.tolist(), chances.round(3).tolist())),
    "slices": {
        name: {"count": int(rows.sum()), "scores": figures(OF_CHANCES, students[rows], right[rows], chances[rows]), "calibration": calibration(right[rows], chances[rows])}
        for name, rows in {"All": students >= 0, "a": of_skill["a"]}.items()
    },
    "further": {
        "rmse": metrics.root_mean_squared_error(right, chances),
        "aucWithinSkill": auc_within(right, chances, of_skill.values()),
        "aucWithinStudent": auc_within(right, chances, [students == student for student in range(STUDENTS)]),
    },
    "abroca": {
        "abroca": abroca(right, chances, in_group, 4_000_000),
        "byChance": permuted.null_distribution.mean(),
        "chanceLimit": np.quantile(permuted.null_distribution, 0.95),
        "p": permuted.pvalue,
    },
}

QUESTIONS, LABELS = 30, 4
questions = np.repeat(np.arange(QUESTIONS), 12)
labels = random.integers(0, LABELS, len(questions))
logits = random.normal(size=(len(questions), LABELS)) + np.eye(LABELS)[labels] * random.uniform(0, 3, QUESTIONS)[questions, None]
label_chances = (np.exp(logits) / np.exp(logits).sum(1, keepdims=True)).round(5)
given, confidence = label_chances.argmax(1), label_chances.max(1)
OF_LABELS = {
    "accuracy": lambda y, p, *_: metrics.accuracy_score(y, p),
    "macroF1": lambda y, p, *_: metrics.f1_score(y, p, average="macro"),
    "auc": lambda y, p, sure, first: metrics.roc_auc_score(y == 0, first),
    "bias": lambda y, p, sure, first: sure.mean() - (y == p).mean(),
}
scores = random.integers(0, 6, len(questions))
estimates = (scores + random.normal(size=len(questions)) + random.normal(size=QUESTIONS)[questions]).clip(0, 5).round(2)
OF_SCORES = {
    "meanAbsoluteError": metrics.mean_absolute_error,
    "rmse": metrics.root_mean_squared_error,
    "correlation": lambda y, p: stats.pearsonr(y, p).statistic,
    "auc": lambda y, p: metrics.roc_auc_score(y >= 3, p),
    "bias": lambda y, p: p.mean() - y.mean(),
}
output = {
    "tracing": tracing,
    "labels": {
        "rows": list(zip(questions.tolist(), labels.tolist(), given.tolist(), label_chances.tolist())),
        "scores": figures(OF_LABELS, questions, labels, given, confidence, label_chances[:, 0]),
        "calibration": calibration(labels == given, confidence),
    },
    "score": {
        "rows": list(zip(questions.tolist(), scores.tolist(), estimates.tolist())),
        "scores": figures(OF_SCORES, questions, scores, estimates),
    },
    "tailsOfT": [[t, freedom, 2 * stats.t.sf(t, freedom)] for t in (0.5, 2, 4) for freedom in (9, 30, 500)],
}
(pathlib.Path(__file__).parent.parent / "fixtures/breakdown-figures.json").write_text(json.dumps(output, separators=(",", ":")) + "\n")
