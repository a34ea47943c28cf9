"""A model of pykt-toolkit on fold 1 of Ghosh's files: the time until the end of its best epoch, and its validation AUC.

The sizes are the smallest in pyKT's own search. Loading the data, and the epochs after the best, are not counted.
"""

import argparse
import contextlib
import sys
import time
from pathlib import Path

import numpy as np
import torch
from pykt.models.akt import AKT
from pykt.models.dkt import DKT
from pykt.models.evaluate_model import evaluate
from pykt.models.sakt import SAKT
from pykt.models.train_model import model_forward

from peer import read_ghosh, report

BATCH, LENGTH, WIDTH, HEADS, DROPOUT = 64, 200, 64, 4, 0.1
# pyKT's own trainer counts the same gain, but waits ten epochs for it.
LEAST_GAIN, PATIENCE = 1e-3, 3


def read(folder: Path, folds: list[int]) -> torch.Tensor:
    """[items, skills or responses; chunk; step], padded with -1."""
    histories = read_ghosh([folder / f"fold{k}.csv.gz" for k in folds])
    padded = [np.pad(rows, ((0, 0), (0, -rows.shape[1] % LENGTH)), constant_values=-1) for rows in histories]
    return torch.from_numpy(np.concatenate([rows.reshape(3, -1, LENGTH) for rows in padded], axis=1))


def batches(chunks: torch.Tensor) -> list[dict[str, torch.Tensor]]:
    """As pyKT's KTDataset gives them. That class makes CUDA tensors, so it cannot run on a processor."""
    groups = []
    for items, skills, responses in chunks[:, torch.randperm(chunks.shape[1])].split(BATCH, dim=1):
        real = skills[:, 1:] >= 0
        batch = {"masks": real, "smasks": real}
        for name, values in {"qseqs": items, "cseqs": skills, "rseqs": responses.float(), "tseqs": items}.items():
            batch |= {name: values[:, :-1] * real, f"shft_{name}": values[:, 1:] * real}
        groups.append(batch)
    return groups


parser = argparse.ArgumentParser()
parser.add_argument("--model", choices=["dkt", "sakt", "akt"])
parser.add_argument("--folder", type=Path)
arguments = parser.parse_args()
train, valid = read(arguments.folder, [3, 4, 5]), read(arguments.folder, [2])
item_count, skill_count = (1 + int(max(train[column].max(), valid[column].max())) for column in (0, 1))
model = {
    "dkt": lambda: DKT(skill_count, WIDTH, DROPOUT),
    "sakt": lambda: SAKT(skill_count, LENGTH, WIDTH, HEADS, DROPOUT, num_en=1),
    "akt": lambda: AKT(skill_count, item_count, WIDTH, n_blocks=1, dropout=DROPOUT, d_ff=WIDTH, num_attn_heads=HEADS),
}[arguments.model]()
optimiser = torch.optim.Adam(model.parameters(), 1e-3, fused=True)

started, epoch, best = time.perf_counter(), 0, {"auc": 0.0, "epochs": 0}
while epoch < best["epochs"] + PATIENCE:
    epoch += 1
    model.train()
    for batch in batches(train):
        loss = model_forward(model, batch)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    with contextlib.redirect_stdout(None):
        auc, _ = evaluate(model, batches(valid), arguments.model)
    print(f"pyKT {arguments.model}, epoch {epoch}: {auc:.4f} after {time.perf_counter() - started:.0f} s", file=sys.stderr)
    if auc > best["auc"] + LEAST_GAIN:
        best = {"auc": auc, "epochs": epoch, "seconds": time.perf_counter() - started}
report(**best)
