"""A ready grader's base in transformers, on the same tokens, in batches of like length."""

import argparse
import csv
import gzip
import time

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from peer import report

# Each grader's base, and how many of a question's last tokens it reads.
GRADERS = {
    "ready": ("MoritzLaurer/deberta-v3-large-zeroshot-v2.0", 47),
    "ready-small": ("cross-encoder/nli-deberta-v3-xsmall", 0),
}
BATCH = 32

parser = argparse.ArgumentParser()
parser.add_argument("--answers", required=True)
parser.add_argument("--count", type=int, required=True)
parser.add_argument("--grader", choices=GRADERS, required=True)
arguments = parser.parse_args()
base, question_tokens = GRADERS[arguments.grader]

with gzip.open(arguments.answers, "rt", encoding="utf-8") as file:
    rows = list(csv.DictReader(file))[: arguments.count]
tokenizer = AutoTokenizer.from_pretrained(base)
# The large checkpoint is in half precision, which most processors emulate slowly.
model = AutoModelForSequenceClassification.from_pretrained(base).float().eval()


def sequence_of(question, answer, reference):
    first, *rest = tokenizer(answer, reference)["input_ids"]
    asked = tokenizer(question, add_special_tokens=False)["input_ids"]
    return [first, *asked[max(0, len(asked) - question_tokens) :], *rest]


started = time.perf_counter()
texts = {(row["question"], row["answer"], row["reference"]) for row in rows}
sequences = sorted((sequence_of(*each) for each in texts), key=len)
with torch.inference_mode():
    for first in range(0, len(sequences), BATCH):
        model(**tokenizer.pad({"input_ids": sequences[first : first + BATCH]}, return_tensors="pt")).logits.softmax(-1)
report(seconds=time.perf_counter() - started)
