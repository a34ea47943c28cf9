"""BiDKT in PyTorch, as the benchmark's peer.

It takes every shortcut that Tracemark does (batches of like length, a last layer that computes only the masked rows,
a fixed validation sample) and PyTorch's own (fused attention and optimiser). Prints one JSON object.
"""

import argparse
import copy
import time
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from sklearn.metrics import roc_auc_score
from torch import Tensor, nn

from peer import DEVICE, median_step, read_ghosh, report

MASK, WRONG, RIGHT = 1, 2, 3
BATCH, LENGTH, WIDTH, HIDDEN, LAYERS = 16, 200, 16, 64, 2
DROPOUT, MASK_RATE, FINE_TUNE_RATE, VALIDATION_SAMPLE = 0.1, 0.15, 0.25, 8000
TOKENS_PER_PREDICTION_BATCH = 12800


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key_value, self.mix = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.expand, self.contract = nn.Linear(WIDTH, HIDDEN), nn.Linear(HIDDEN, WIDTH)
        self.attention_norm, self.output_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.drop = nn.Dropout(DROPOUT)

    def forward(self, asking: Tensor, x: Tensor, visible: Tensor) -> Tensor:
        keys, values = self.key_value(x)[:, None].chunk(2, -1)
        context = F.scaled_dot_product_attention(self.query(asking)[:, None], keys, values, visible)[:, 0]
        x = self.attention_norm(asking + self.drop(self.mix(context)))
        return self.output_norm(x + self.drop(self.contract(F.relu(self.expand(x), inplace=True))))


class Bidkt(nn.Module):
    def __init__(self, subjects: int) -> None:
        super().__init__()
        self.subjects, self.responses, self.positions = (nn.Embedding(rows, WIDTH) for rows in (subjects, 4, LENGTH))
        self.embedded = nn.Sequential(nn.LayerNorm(WIDTH), nn.Dropout(DROPOUT))
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.head = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 4))
        for module in self.modules():
            if isinstance(module, nn.Embedding):
                nn.init.normal_(module.weight, std=0.02)
            elif isinstance(module, nn.Linear):
                nn.init.xavier_normal_(module.weight)
                nn.init.zeros_(module.bias)

    def forward(self, subjects: Tensor, responses: Tensor, wanted: Tensor) -> Tensor:
        subjects, responses, wanted = subjects.to(DEVICE), responses.to(DEVICE), wanted.to(DEVICE)
        x = self.embedded(self.subjects(subjects) + self.responses(responses) + self.positions.weight[: subjects.shape[1]])
        visible = (responses > 0)[:, None, None]
        for layer in self.layers[:-1]:
            x = layer(x, x, visible)
        asking = x.gather(1, wanted[..., None].expand(-1, -1, WIDTH))
        return self.head(self.layers[-1](asking, x, visible))


class Chunks:
    """Histories in chunks of LENGTH, padded with zeros."""

    def __init__(self, subjects: np.ndarray, responses: np.ndarray) -> None:
        self.subjects, self.responses = torch.from_numpy(subjects), torch.from_numpy(responses)
        self.lengths = (self.responses > 0).sum(1)

    @staticmethod
    def read(paths: list[Path]) -> "Chunks":
        rows = []
        for _, skills, correct in read_ghosh(paths):
            history = np.array([skills, correct + WRONG])
            rows.append(np.pad(history, ((0, 0), (0, -history.shape[1] % LENGTH))).reshape(2, -1, LENGTH))
        return Chunks(*np.concatenate(rows, axis=1))

    def masked(self, group: Tensor) -> tuple[Tensor, ...]:
        lengths = self.lengths[group, None]
        steps = torch.arange(int(lengths.max()))
        subjects, responses = self.subjects[group, : len(steps)], self.responses[group, : len(steps)]
        at_random = (torch.rand(responses.shape) < MASK_RATE) & (steps < lengths)
        hidden = torch.where(torch.rand(lengths.shape) < FINE_TUNE_RATE, steps == lengths - 1, at_random)
        is_hidden, wanted = hidden.int().topk(max(1, int(hidden.sum(1).max())), dim=1)
        return subjects, responses.masked_fill(hidden, MASK), wanted, responses.gather(1, wanted) * is_hidden


def step(model: Bidkt, optimiser: torch.optim.Optimizer, batch: tuple[Tensor, ...], weight: float) -> float:
    *inputs, targets = batch
    loss = F.cross_entropy(model(*inputs).flatten(0, 1), targets.flatten().to(DEVICE), ignore_index=0, reduction="sum") * weight
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
    return loss.item()


@torch.inference_mode()
def prefix_auc(model: Bidkt, chunks: Chunks, responses: Tensor) -> float:
    """Scores each (chunk, step) of `responses` from its true prefix."""
    model.eval()
    responses = responses[responses[:, 1].argsort(descending=True)]
    chances, first = [], 0
    while first < len(responses):
        length = int(responses[first, 1]) + 1
        rows, last = responses[first : first + min(1024, TOKENS_PER_PREDICTION_BATCH // length)].T
        steps, last = torch.arange(length), last[:, None]
        history = (chunks.responses[rows, :length] * (steps < last)).masked_fill(steps == last, MASK)
        logits = model(chunks.subjects[rows, :length], history, last)[:, 0]
        chances.append(torch.sigmoid(logits[:, RIGHT] - logits[:, WRONG]))
        first += len(rows)
    model.train()
    return roc_auc_score(chunks.responses[responses[:, 0], responses[:, 1]] == RIGHT, torch.cat(chances).cpu())


def time_steps() -> dict[str, float]:
    chunks = Chunks(np.random.randint(1, 111, (BATCH, LENGTH)), np.random.randint(WRONG, RIGHT + 1, (BATCH, LENGTH)))
    model = Bidkt(111).to(DEVICE)
    optimiser = torch.optim.Adam(model.parameters(), 1e-3, fused=True)
    batch = chunks.masked(torch.arange(BATCH))
    return {"seconds": median_step(250, lambda: step(model, optimiser, batch, 1 / 400))}


def fold_auc(test: Chunks, valid: Chunks, train: Chunks, epochs: int) -> float:
    model = Bidkt(max(int(part.subjects.max()) for part in (test, valid, train)) + 1).to(DEVICE)
    optimiser = torch.optim.Adam(model.parameters(), 1e-3, fused=True)
    sample = valid.responses.nonzero()
    sample = sample[torch.randperm(len(sample))[:VALIDATION_SAMPLE]]
    weight = 1 / (BATCH * float(train.lengths.float().mean()) * MASK_RATE)
    best = (-1.0, model.state_dict())
    for _ in range(epochs):
        order = torch.randperm(len(train.lengths))
        groups = order[((train.lengths[order] + 7) // 8).argsort(stable=True)].split(BATCH)
        for index in torch.randperm(len(groups)):
            step(model, optimiser, train.masked(groups[index]), weight)
        auc = prefix_auc(model, valid, sample)
        if auc > best[0]:
            best = (auc, copy.deepcopy(model.state_dict()))
    model.load_state_dict(best[1])
    return prefix_auc(model, test, test.responses.nonzero())


def time_folds(folder: Path, epochs: int) -> dict[str, float]:
    started = time.perf_counter()
    parts = [Chunks.read([folder / f"fold{k}.csv.gz"]) for k in range(1, 6)]
    aucs = []
    for k in range(5):
        test, valid, *rest = parts[k:] + parts[:k]
        train = Chunks(*(np.concatenate([getattr(part, name) for part in rest]) for name in ("subjects", "responses")))
        aucs.append(fold_auc(test, valid, train, epochs))
    return {"seconds": time.perf_counter() - started, "auc": float(np.mean(aucs))}


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("work", choices=["step", "folds"])
    parser.add_argument("--folder", type=Path)
    parser.add_argument("--epochs", type=int)
    arguments = parser.parse_args()
    report(**time_steps() if arguments.work == "step" else time_folds(arguments.folder, arguments.epochs))
