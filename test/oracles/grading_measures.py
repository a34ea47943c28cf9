"""Writes test/fixtures/grading-measures.json. Needs scipy and scikit-learn."""

import json
import pathlib

import numpy as np
from scipy import stats
from sklearn import metrics

random = np.random.default_rng(1)
ROWS, GROUPS = 80, 10
groups = random.integers(0, GROUPS, ROWS)
counts = random.multinomial(GROUPS, np.ones(GROUPS) / GROUPS)
# Of six labels, 2 never occurs, 3 is only predicted, and 5 is never predicted.
labels = random.choice([0, 1, 4, 5], ROWS)
guesses = np.where((random.random(ROWS) < 0.6) & (labels != 5), labels, random.choice([0, 1, 3, 4], ROWS))
# No score rounds to 1, so kappa must not close that gap in the scale.
scores = random.choice([0, 2, 2.5, 3.5, 4, 5], ROWS)
estimates = np.clip(np.round(4 * (scores + random.normal(size=ROWS))) / 4, 1.75, 5)


def figures(rows):
    given, guessed, score, estimate = (values[rows] for values in (labels, guesses, scores, estimates))
    whole = [np.floor(values + 0.5).astype(int) for values in (score, estimate)]
    return {
        "macroF1": metrics.f1_score(given, guessed, average="macro", labels=[0, 1, 3, 4]),
        "macroF1OfAll": metrics.f1_score(given, guessed, average="macro"),
        "weightedF1": metrics.f1_score(given, guessed, average="weighted"),
        "accuracy": metrics.accuracy_score(given, guessed),
        "rmse": metrics.root_mean_squared_error(score, estimate),
        "pearson": stats.pearsonr(score, estimate).statistic,
        "weightedKappa": metrics.cohen_kappa_score(*whole, weights="quadratic", labels=range(6)),
    }


columns = {"groups": groups, "counts": counts, "labels": labels, "guesses": guesses, "scores": scores, "estimates": estimates}
content = {name: values.tolist() for name, values in columns.items()}
content["once"] = figures(np.arange(ROWS))
content["resampled"] = figures(np.repeat(np.arange(ROWS), counts[groups]))
(pathlib.Path(__file__).parent.parent / "fixtures" / "grading-measures.json").write_text(json.dumps(content) + "\n")
