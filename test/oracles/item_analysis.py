"""Writes test/fixtures/item-analysis.json. Needs pandas, scipy and pingouin."""

import json
import pathlib

import numpy as np
import pandas as pd
import pingouin
from scipy import special, stats

random = np.random.default_rng(7)
OPTIONS = list("ABCD")


def make_cells(questions, ability):
    """A row for each student. A cell has points, a chosen option, or why it has neither."""
    cells = pd.DataFrame(index=range(len(ability)), columns=range(len(questions)), dtype=object)
    for place, question in enumerate(questions):
        chance = special.expit(question.get("slope", 1.4) * ability + random.normal(0.3, 0.6))
        if question.get("choice"):
            column = np.where(random.random(len(ability)) < chance, "A", random.choice(["B", "C"], len(ability)))
        else:
            # In half points, so that there are many ties.
            column = random.binomial(2 * question["points"], chance) / 2
        cells[place] = pd.Series(column.tolist(), dtype=object)
        for status, share in (("blank", 0.3 if question.get("bonus") else 0.05), ("unmarked", 0.01), ("absent", 0.005)):
            cells.loc[random.random(len(ability)) < share, place] = status
    return cells


def points_of(cell):
    if cell in OPTIONS:
        return float(cell == "A")
    return {"blank": 0.0}.get(cell, np.nan) if isinstance(cell, str) else cell


def figures(questions, cells, excused, adjustments):
    cells = cells.drop(index=excused, errors="ignore")
    points = cells.map(points_of).astype(float)
    counted = [place for place, question in enumerate(questions) if not question.get("voided")]
    ordinary = [place for place in counted if not questions[place].get("bonus")]
    worth = (cells != "not-asked") * pd.Series([question["points"] for question in questions])
    has_total = ~(cells[counted] == "unmarked").any(axis=1) & ~(cells[ordinary] == "absent").any(axis=1)

    maxima = worth[ordinary].sum(axis=1)[has_total]
    earned = points[counted].sum(axis=1) + pd.Series(adjustments).reindex(cells.index, fill_value=0)
    totals = (earned[has_total].clip(lower=0) / maxima * maxima.max()).round(2)

    def of_question(place):
        own = points[place].dropna()
        if questions[place].get("bonus"):
            own = own[cells[place] != "blank"]
        others = [other for other in ordinary if other != place]
        paired = own[has_total]
        rest = (points[others].sum(axis=1) / worth[others].sum(axis=1))[paired.index].round(12)
        groups = {"strongest": rest >= rest.quantile(0.73), "weakest": rest <= rest.quantile(0.27)}
        out_of = questions[place]["points"]
        result = {
            "points": {"students": len(own)},
            "meanShare": own.mean() / out_of,
            "discrimination": {
                "correlation": stats.pearsonr(paired, rest).statistic,
                "students": len(paired),
                "shares": {name: paired[members].mean() / out_of for name, members in groups.items()},
            },
        }
        if questions[place].get("choice"):
            # An unmarked answer here is one that names no option.
            written = cells[place][cells[place].isin([*OPTIONS, "unmarked"])]
            result["options"] = {"answers": len(written), "options": [{"chosen": int((written == each).sum())} for each in OPTIONS]}
        return result

    width = 1 if len(totals) >= 60 and maxima.max() <= 20 else 2
    edges = np.arange(0, maxima.max() + width + 0.001, width)
    common = points.loc[has_total, ordinary].dropna(axis=1)
    return {
        "totals": {
            "students": len(totals),
            "outOf": float(maxima.max()),
            "distribution": {
                "mean": totals.mean(),
                "standardDeviation": totals.std(),
                "lowest": totals.min(),
                "lowerQuartile": totals.quantile(0.25),
                "median": totals.median(),
                "upperQuartile": totals.quantile(0.75),
                "highest": totals.max(),
                "bins": [{"count": int(count)} for count in np.histogram(totals, edges)[0]],
            },
        },
        "reliability": {"alpha": pingouin.cronbach_alpha(common)[0], "questions": common.shape[1]},
        "questions": [of_question(place) if place in counted else {"meanShare": None} for place in range(len(questions))],
    }


def make_case(name, students, questions, drawn=()):
    cells = make_cells(questions, random.normal(size=students))
    cells.loc[[3, 11]] = "absent"
    for student in cells.index if drawn else ():
        cells.loc[student, random.choice(drawn)] = "not-asked"
    sections = pd.Series(random.choice(["North", "South"], students))
    excused = [5, 17]
    adjustments = {2: 1.5, 8: -2, 20: -100}
    whole = figures(questions, cells, excused, adjustments)
    by_section = {name: figures(questions, cells[sections == name], excused, adjustments) for name in ("North", "South")}
    return {
        "name": name,
        "questions": questions,
        "cells": cells.values.tolist(),
        "sections": sections.tolist(),
        "excused": excused,
        "adjustments": adjustments,
        "whole": whole,
        "bySection": by_section,
    }


ordinary_questions = [{"points": 1, "choice": True}, {"points": 2}, {"points": 5}, {"points": 3}, {"points": 4}]
cases = [
    make_case(
        "a bonus, a voided and a reversed question",
        90,
        [*ordinary_questions, {"points": 5, "slope": -0.5}, {"points": 2, "bonus": True}, {"points": 3, "voided": "dropped"}],
    ),
    make_case("questions drawn at random", 80, [*ordinary_questions, {"points": 4}, {"points": 6}], drawn=(5, 6)),
]
(pathlib.Path(__file__).parent.parent / "fixtures/item-analysis.json").write_text(json.dumps(cases) + "\n")
