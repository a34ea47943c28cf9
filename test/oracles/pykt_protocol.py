"""Asks pykt-toolkit which responses it scores, for test/tracing/pykt-protocol.test.ts.

    python test/oracles/pykt_protocol.py test/fixtures/pykt $TRACEMARK_DATA/tracing/pykt/assist2015

It makes up a log, splits it with pyKT's own scripts, and reads the masks that pyKT's loader gives to its evaluation.
"""

import gzip
import hashlib
import json
import random
import sys
import tempfile
from pathlib import Path

import pandas as pd
import torch
from pykt.datasets import data_loader
from pykt.preprocess import split_datasets, split_datasets_que

# The loader asks for tensors on a GPU, even where there is none.
data_loader.LongTensor, data_loader.FloatTensor = torch.LongTensor, torch.FloatTensor

# Six students have under three responses. pyKT's shuffle puts some of the long histories in the test.
LENGTHS = [1, 2, 1, 2, 2, 2] + [3, 203, 4, 9, 6] * 4


def made_up_students():
    generator = random.Random(1)
    skills = [generator.sample(range(6), generator.choice([1, 1, 2, 3])) for _ in range(12)]
    for student, length in enumerate(LENGTHS):
        questions = [generator.randrange(12) for _ in range(length)]
        rows = [(f"q{q}", "_".join(map(str, skills[q])), generator.randrange(2)) for q in questions]
        # A skill of the student's own, which is unknown to training if they are in the test.
        rows[-1] = (f"own{student}", str(100 + student), rows[-1][2])
        yield f"s{student}", rows


def split_in(folder):
    lines = []
    for name, rows in made_up_students():
        lines += [f"{name},{len(rows)}", *(",".join(map(str, column)) for column in zip(*rows)), "NA", "NA"]
    (folder / "data.txt").write_text("\n".join(lines) + "\n")
    (folder / "config.json").write_text("")
    for script in (split_datasets_que, split_datasets):
        script.main(str(folder), str(folder / "data.txt"), "made-up", str(folder / "config.json"))


def selected(path, index_column, inputs, folds):
    """The uid and the index column's value at each step that the loader selects."""
    table = pd.read_csv(path)
    table = table[table["fold"].isin(folds)]
    masks = data_loader.KTDataset(str(path), inputs, folds).dori["smasks"].tolist()
    for uid, indices, mask in zip(table["uid"], table[index_column], masks):
        yield from ((uid, int(index)) for index, keep in zip(indices.split(",")[1:], mask) if keep)


def scored_steps(path, index_column, inputs):
    """'uid step' for each scored response. The indices run on from student to student."""
    table = pd.read_csv(path)
    firsts = {}
    for uid, indices in zip(table["uid"], table[index_column]):
        firsts.setdefault(uid, int(indices.split(",")[0]))
    return sorted({f"{uid} {index - firsts[uid]}" for uid, index in selected(path, index_column, inputs, {-1})})


def benchmark_figures(source, folder):
    keys = ["fold", "uid", "concepts", "responses"]
    windows = split_datasets.generate_window_sequences(pd.read_csv(source / "test.csv.gz"), keys + ["cidxs"])
    windows.to_csv(folder / "windows.csv", index=None)
    scored = scored_steps(folder / "windows.csv", "cidxs", ["concepts"])
    table = pd.read_csv(source / "train_valid.csv.gz")
    split_datasets.generate_sequences(table[table["fold"] == 0], keys).to_csv(folder / "valid.csv", index=None)
    return {
        "test": len(scored),
        "sha256": hashlib.sha256("\n".join(scored).encode()).hexdigest(),
        "validationOfFirstFold": len(list(selected(folder / "valid.csv", "concepts", ["concepts"], {0}))),
    }


def main(out, benchmark):
    out.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        split_in(folder)
        for file in folder.glob("t*.csv"):
            (out / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
        ids = json.loads((folder / "keyid2idx.json").read_text())["uid"]
        folds = pd.read_csv(folder / "train_valid.csv").groupby("fold")["uid"]
        expected = {
            "log": {name: " ".join(f"{c.replace('_', '+')}:{q}:{r}" for q, c, r in rows) for name, rows in made_up_students()},
            "uids": ids,
            "folds": [sorted(uids.tolist()) for _, uids in folds],
            "scored": scored_steps(folder / "test_question_window_sequences.csv", "qidxs", ["questions", "concepts"]),
            "assist2015": benchmark_figures(benchmark, folder),
        }
    (out / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
