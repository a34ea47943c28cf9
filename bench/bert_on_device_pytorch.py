"""The graders' work in transformers, in float32, with random weights and pairs of the lengths in random-bert.ts."""

import json
import sys
import time
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModelForSequenceClassification

from peer import DEVICE, median_step, report

BATCH, READING_BATCH, LENGTH, WORDS = 16, 32, 64, 3000

work, base, count = sys.argv[1], sys.argv[2], int(sys.argv[3])
shape = json.loads(Path(__file__).with_name("base-shapes.json").read_text())[base]
config = AutoConfig.for_model(**shape, vocab_size=WORDS, num_labels=3, attention_probs_dropout_prob=0)
model = AutoModelForSequenceClassification.from_config(config).to(DEVICE)
optimiser = torch.optim.Adam(model.parameters(), 3e-5, fused=True)


def batch_of(lengths: torch.Tensor) -> dict[str, torch.Tensor]:
    visible = torch.arange(int(lengths.max())) < lengths[:, None]
    return {"input_ids": torch.randint(WORDS, visible.shape).to(DEVICE), "attention_mask": visible.long().to(DEVICE)}


def step(lengths: torch.Tensor) -> float:
    loss = model(**batch_of(lengths), labels=torch.randint(3, lengths.shape).to(DEVICE)).loss
    loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1, foreach=True)
    optimiser.step()
    optimiser.zero_grad()
    return loss.item()


@torch.inference_mode()
def read(lengths: torch.Tensor) -> None:
    model(**batch_of(lengths)).logits.cpu()


model.train(work != "suggest")
if work == "step":
    report(seconds=median_step(count, lambda: step(torch.full((BATCH,), LENGTH))))
else:
    run, size = (read, READING_BATCH) if work == "suggest" else (step, BATCH)
    started = time.perf_counter()
    for group in (24 + torch.arange(count) % 64).sort().values.split(size):
        run(group)
    report(seconds=time.perf_counter() - started)
