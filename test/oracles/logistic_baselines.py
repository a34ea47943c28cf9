"""Writes test/fixtures/logistic-baselines.json: a log, and what IRT, PFA and DAS3H predict. Needs scikit-learn."""

import json
import math
import pathlib

import numpy as np
from scipy import optimize, special
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

HOUR, DAY = 3600, 86400
WINDOWS = [HOUR, DAY, 7 * DAY, 30 * DAY, math.inf]
PENALTY = 2
SKILLS_OF_ITEM = ["a", "a", "b", "b", "c", "c", "ab", "bc"]


def make_student(random):
    """Each response is [skills, item, seconds, correct]. Some gaps are exactly a window long."""
    ability, time, responses = random.normal(), 0, []
    for step in range(20):
        time += int(random.choice([40, 1500, HOUR, 5 * HOUR, DAY, 4 * DAY, 20 * DAY]))
        item = int(random.integers(len(SKILLS_OF_ITEM)))
        correct = random.random() < special.expit(ability + item / 4 + step / 15 - 1)
        responses.append([SKILLS_OF_ITEM[item], item, time, int(correct)])
    return responses


def pfa(earlier, skills, item, time):
    for skill in skills:
        results = [correct for on, _, _, correct in earlier if skill in on]
        yield from [(skill, 1), (f"right {skill}", sum(results)), (f"wrong {skill}", len(results) - sum(results))]


def das3h(earlier, skills, item, time, windows=WINDOWS):
    # Within a sitting the clock stands at the response before, so that the time spent answering is no input.
    if earlier and time - earlier[-1][2] < HOUR / 2:
        time = earlier[-1][2]
    yield f"item {item}", 1
    for skill in skills:
        yield skill, 1
        for window in windows:
            results = [correct for on, _, then, correct in earlier if skill in on and time - then < window]
            yield f"wins {skill} {window}", math.log1p(sum(results))
            yield f"attempts {skill} {window}", math.log1p(len(results))


def fit(rows, students):
    """Gives the logits of other rows. The constant column is an intercept whose prior has a deviation of 2."""
    with_intercept = lambda rows: [{**row, "intercept": 2 * math.sqrt(PENALTY)} for row in rows]
    columns = DictVectorizer()
    model = LogisticRegression(C=1 / PENALTY, fit_intercept=False, tol=1e-10, max_iter=10_000)
    model.fit(columns.fit_transform(with_intercept(rows)), [row[3] for student in students for row in student])
    return lambda rows: model.decision_function(columns.transform(with_intercept(rows)))


def on_counts(features, train, test):
    def rows(students):
        return [dict(features(student[:step], *row[:3])) for student in students for step, row in enumerate(student)]

    return special.expit(fit(rows(train), train)(rows(test)))


def irt(train, test):
    rows = [{f"student {name}": 1, f"item {row[1]}": 1} for name, student in enumerate(train) for row in student]
    logits = fit(rows, train)
    for student in test:
        ease = logits([{f"item {row[1]}": 1} for row in student])
        correct = np.array([row[3] for row in student])
        for step in range(len(student)):
            slope = lambda ability: np.sum(correct[:step] - special.expit(ability + ease[:step])) - PENALTY * ability
            yield special.expit(optimize.brentq(slope, -10, 10) + ease[step])


if __name__ == "__main__":
    random = np.random.default_rng(5)
    train = [make_student(random) for _ in range(25)]
    test = [make_student(random) for _ in range(3)]
    chances = {
        "irt": irt(train, test),
        "pfa": on_counts(pfa, train, test),
        "das3h": on_counts(das3h, train, test),
        "das3hWithoutTimes": on_counts(lambda *row: das3h(*row, [math.inf]), train, test),
    }
    rounded = {name: [round(float(chance), 5) for chance in values] for name, values in chances.items()}
    path = pathlib.Path(__file__).parent.parent / "fixtures" / "logistic-baselines.json"
    path.write_text(json.dumps({"penalty": PENALTY, "train": train, "test": test, "chances": rounded}) + "\n")
