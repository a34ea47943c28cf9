"""bidkt-plus's network in PyTorch, with a fused LSTM, attention and optimiser, on batches of like length.

Its windows and features come ready-made from bidkt-plus-inputs.ts and are not timed, which favours it.
"""

import argparse
import copy
import time

import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from sklearn.metrics import roc_auc_score
from torch import Tensor, nn

from peer import DEVICE, median_step, report

BATCH, LENGTH, WIDTH, HIDDEN, HEADS, ITEM_WIDTH, FEATURES = 24, 64, 64, 128, 2, 16, 55
DROPOUT, AVERAGED_STEPS, TOKENS_PER_PREDICTION_BATCH = 0.2, 400, 6400
IDS = ["subject", "item", "previousSubject", "previousItem", "previousResponse"]
Batch = dict[str, Tensor]


def table(rows: int, width: int, spread: float) -> nn.Embedding:
    return nn.Embedding.from_pretrained(torch.randn(rows, width) * spread, freeze=False)


class BidktPlus(nn.Module):
    def __init__(self, subjects: int, items: int) -> None:
        super().__init__()
        self.subjects, self.interactions, self.responses = (table(rows, WIDTH, 0.05) for rows in (subjects, 3 * subjects, 3))
        self.subject_ease, self.item_ease, self.item_vectors = table(subjects, 1, 0), table(items, 1, 0), table(items, ITEM_WIDTH, 0)
        self.inputs, self.linear = nn.Linear(2 + 2 * ITEM_WIDTH + FEATURES, WIDTH), nn.Linear(FEATURES, 1, bias=False)
        self.lstm = nn.LSTM(WIDTH, WIDTH, batch_first=True)
        self.project, self.mix = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH)), nn.Linear(WIDTH, WIDTH)
        self.feed = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, HIDDEN), nn.ReLU(inplace=True), nn.Linear(HIDDEN, WIDTH))
        self.norm, self.drop = nn.LayerNorm(WIDTH), nn.Dropout(DROPOUT)
        self.head = nn.Sequential(nn.Linear(2 * WIDTH, HIDDEN), nn.GELU(), nn.Dropout(DROPOUT), nn.Linear(HIDDEN, 1))
        back = torch.arange(LENGTH)[:, None] - torch.arange(LENGTH)
        slopes = -(2 ** (-8 * torch.arange(1, HEADS + 1) / HEADS))
        self.bias = (back * slopes[None, :, None, None]).masked_fill(back < 0, -torch.inf).to(DEVICE)

    def forward(self, batch: Batch) -> Tensor:
        subject, item, previous_subject, previous_item, response = (batch[name] for name in IDS)
        ease = self.subject_ease(subject) + self.item_ease(item)
        previous_ease = self.subject_ease(previous_subject) + self.item_ease(previous_item)
        numbers = torch.cat([ease, previous_ease, self.item_vectors(item), self.item_vectors(previous_item), batch["features"]], -1)
        embedded = self.subjects(subject) + self.interactions(3 * previous_subject + response) + self.responses(response) + self.inputs(numbers)
        x = self.drop(embedded)
        x = x + self.drop(self.lstm(x)[0])
        length = x.shape[1]
        queries, keys, values = self.project(x).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        context = F.scaled_dot_product_attention(queries, keys, values, self.bias[..., :length, :length])
        x = x + self.drop(self.mix(context.transpose(1, 2).flatten(2)))
        x = x + self.drop(self.feed(x))
        return (self.head(torch.cat([self.norm(x), embedded], -1)) + ease + self.linear(batch["features"]))[..., 0]

    def penalty(self) -> Tensor:
        strengths = {self.item_ease: 2, self.subject_ease: 2, self.item_vectors: 20, self.subjects: 3, self.interactions: 3}
        return sum(strength * part.weight.square().sum() for part, strength in strengths.items())


class Learner:
    def __init__(self, subjects: int, items: int, responses: float) -> None:
        self.model, self.responses, self.steps = BidktPlus(subjects, items).to(DEVICE), responses, 0
        self.average = copy.deepcopy(self.model).eval().requires_grad_(False)
        self.weights, self.averaged = list(self.model.parameters()), list(self.average.parameters())
        self.optimiser = torch.optim.AdamW(self.weights, 2.5e-3, weight_decay=0.01, fused=True)

    def step(self, batch: Batch) -> float:
        loss = F.binary_cross_entropy_with_logits(self.model(batch), batch["targets"], batch["lossWeights"], reduction="sum")
        loss = loss / (BATCH * LENGTH) + self.model.penalty() / self.responses
        self.optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.weights, 1, foreach=True)
        self.optimiser.step()
        with torch.no_grad():
            torch._foreach_lerp_(self.averaged, self.weights, 1 / min(AVERAGED_STEPS, 1 + self.steps / 4))
        self.steps += 1
        return loss.item()


def batches(part: Batch, tokens: int) -> list[Batch]:
    lengths = part["lossWeights"].sum(1).long()
    order = torch.randperm(len(lengths))
    order, groups = order[lengths[order].argsort(descending=True, stable=True)], []
    while len(order) > 0:
        length = int(lengths[order[0]])
        rows, order = order[: tokens // length], order[tokens // length :]
        groups.append({name: values[rows, :length].to(DEVICE) for name, values in part.items()})
    return groups


@torch.inference_mode()
def auc_of(model: BidktPlus, groups: list[Batch]) -> float:
    pairs = [(batch["targets"][batch["asked"] > 0], model(batch)[batch["asked"] > 0]) for batch in groups]
    return roc_auc_score(*(torch.cat(column).cpu() for column in zip(*pairs)))


def time_steps() -> dict[str, float]:
    sizes = dict(zip(IDS, [111, 17001, 111, 17001, 3]))
    batch = {name: torch.randint(size, (BATCH, LENGTH)) for name, size in sizes.items()}
    batch |= {"features": torch.randn(BATCH, LENGTH, FEATURES), "targets": torch.rand(BATCH, LENGTH).round(), "lossWeights": torch.ones(BATCH, LENGTH)}
    batch = {name: values.to(DEVICE) for name, values in batch.items()}
    learner = Learner(111, 17001, 200_000)
    return {"seconds": median_step(250, lambda: learner.step(batch))}


def time_run(file: str, epochs: int) -> dict[str, float]:
    parts: dict[str, Batch] = {}
    for key, values in load_file(file).items():
        part, name = key.split("/")
        shaped = values.view(-1, LENGTH, FEATURES) if name == "features" else values
        parts.setdefault(part, {})[name] = shaped.long() if name in IDS else shaped.clone()

    started = time.perf_counter()
    subjects, items = (1 + max(int(part[name].max()) for part in parts.values()) for name in ("subject", "item"))
    learner = Learner(subjects, items, float(parts["train"]["lossWeights"].sum()))
    valid = batches(parts["valid"], TOKENS_PER_PREDICTION_BATCH)
    best = (-1.0, learner.average)
    for _ in range(epochs):
        groups = batches(parts["train"], BATCH * LENGTH)
        for index in torch.randperm(len(groups)):
            learner.step(groups[index])
        auc = auc_of(learner.average, valid)
        if auc > best[0]:
            best = (auc, copy.deepcopy(learner.average))
    auc = auc_of(best[1], batches(parts["test"], TOKENS_PER_PREDICTION_BATCH))
    return {"seconds": time.perf_counter() - started, "auc": auc}


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("work", choices=["step", "run"])
    parser.add_argument("--inputs")
    parser.add_argument("--epochs", type=int)
    arguments = parser.parse_args()
    report(**time_steps() if arguments.work == "step" else time_run(arguments.inputs, arguments.epochs))
