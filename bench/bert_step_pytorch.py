"""A fine-tuning step in transformers, with fused attention and optimiser, Tracemark's short word table and its dropout."""

import sys

import torch
from transformers import AutoModelForSequenceClassification, logging

from peer import median_step, report

BATCH, LENGTH, WORDS, SIDE = 16, 64, 3000, 2048

if sys.argv[1] == "peak":
    matrix = torch.rand(SIDE, SIDE)
    report(seconds=0, gigaflops=2 * SIDE**3 / min(median_step(2, lambda: matrix @ matrix) for _ in range(5)) / 1e9)
    sys.exit()

logging.set_verbosity_error()
logging.disable_progress_bar()
model = AutoModelForSequenceClassification.from_pretrained(
    sys.argv[1], num_labels=3, attn_implementation="sdpa", attention_probs_dropout_prob=0
).train()
model.resize_token_embeddings(WORDS)
optimiser = torch.optim.Adam(model.parameters(), 3e-5, fused=True)
ids, labels = torch.randint(WORDS, (BATCH, LENGTH)), torch.randint(3, (BATCH,))


def step() -> None:
    model(input_ids=ids, labels=labels).loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1, foreach=True)
    optimiser.step()
    optimiser.zero_grad()


report(seconds=median_step(int(sys.argv[2]), step))
