"""Writes test/fixtures/bootstrap-figures.json. Needs scipy, scikit-learn and statsmodels."""

import json
import pathlib

import numpy as np
from scipy import stats
from sklearn.metrics import f1_score, roc_auc_score
from statsmodels.stats.multitest import multipletests

random = np.random.default_rng(1)
GROUPS = 60
groups = np.repeat(np.arange(GROUPS), random.integers(2, 12, GROUPS))
ability = random.normal(size=GROUPS)[groups]
right = (ability + random.normal(size=len(groups)) > 0).astype(int)
# Rounded, so that there are ties. The second model errs by whole students, so rows are far from independent.
chances = [
    np.round(stats.norm.cdf(ability + noise), 2)
    for noise in (0.4 * random.normal(size=len(groups)), random.normal(size=GROUPS)[groups])
]
marks = random.integers(0, 3, len(groups))
suggestions = [np.where(random.random(len(groups)) < share, marks, random.integers(0, 3, len(groups))) for share in (0.7, 0.6)]
counts = random.multinomial(GROUPS, np.ones(GROUPS) / GROUPS)


def figures(truths, predictions, score):
    def difference(drawn):
        weights = np.bincount(drawn, minlength=GROUPS)[groups]
        first, second = (score(truths, predicted, sample_weight=weights) for predicted in predictions)
        return first - second

    result = stats.bootstrap((np.arange(GROUPS),), difference, vectorized=False, n_resamples=10_000, method="percentile", rng=random)
    return {
        "truths": truths.tolist(),
        "predictions": [predicted.tolist() for predicted in predictions],
        "weighted": score(truths, predictions[0], sample_weight=counts[groups]),
        "difference": difference(np.arange(GROUPS)),
        "interval": list(result.confidence_interval),
        "error": result.standard_error,
    }


p_values = [0.04, 0.001, 0.3, 0.011, 0.012, 0.9]
output = {
    "groups": groups.tolist(),
    "counts": counts.tolist(),
    "auc": figures(right, chances, roc_auc_score),
    "macroF1": figures(marks, suggestions, lambda *given, **more: f1_score(*given, average="macro", **more)),
    "tails": [[z, 2 * stats.norm.sf(z)] for z in (0, 0.5, 1.96, 2.99, 3.01, 5, 12)],
    "holm": [p_values, multipletests(p_values, method="holm")[1].tolist()],
    "quantiles": [[share, np.quantile(p_values, share)] for share in (0, 0.025, 0.5, 0.975, 1)],
    "widthsForFour": stats.norm.isf(0.05 / 4 / 2),
}
(pathlib.Path(__file__).parent.parent / "fixtures/bootstrap-figures.json").write_text(json.dumps(output) + "\n")
