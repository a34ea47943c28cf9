"""The ready grader's base in transformers, on batches of like length. Merged adapters would cost the same."""

import argparse
import csv
import gzip
import time

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from peer import report

BASE = "cross-encoder/nli-deberta-v3-xsmall"
BATCH = 32

parser = argparse.ArgumentParser()
parser.add_argument("--answers", required=True)
parser.add_argument("--count", type=int, required=True)
arguments = parser.parse_args()

with gzip.open(arguments.answers, "rt", encoding="utf-8") as file:
    rows = list(csv.DictReader(file))[: arguments.count]
tokenizer, model = AutoTokenizer.from_pretrained(BASE), AutoModelForSequenceClassification.from_pretrained(BASE).eval()

started = time.perf_counter()
pairs = list({(row["answer"], row["reference"]) for row in rows})
sequences = sorted(tokenizer(pairs)["input_ids"], key=len)
with torch.inference_mode():
    for first in range(0, len(sequences), BATCH):
        model(**tokenizer.pad({"input_ids": sequences[first : first + BATCH]}, return_tensors="pt")).logits.softmax(-1)
report(seconds=time.perf_counter() - started)
