"""The ready grader's base in transformers, on the same tokens, in batches of like length."""

import argparse
import csv
import gzip
import time

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from peer import report

BASE = "MoritzLaurer/deberta-v3-large-zeroshot-v2.0"
QUESTION_TOKENS = 47
BATCH = 16

parser = argparse.ArgumentParser()
parser.add_argument("--answers", required=True)
parser.add_argument("--count", type=int, required=True)
arguments = parser.parse_args()

with gzip.open(arguments.answers, "rt", encoding="utf-8") as file:
    rows = list(csv.DictReader(file))[: arguments.count]
tokenizer = AutoTokenizer.from_pretrained(BASE)
# The checkpoint is in half precision, which most processors emulate slowly.
model = AutoModelForSequenceClassification.from_pretrained(BASE).float().eval()


def sequence_of(question, answer, reference):
    first, *rest = tokenizer(answer, reference)["input_ids"]
    return [first, *tokenizer(question, add_special_tokens=False)["input_ids"][-QUESTION_TOKENS:], *rest]


started = time.perf_counter()
texts = {(row["question"], row["answer"], row["reference"]) for row in rows}
sequences = sorted((sequence_of(*each) for each in texts), key=len)
with torch.inference_mode():
    for first in range(0, len(sequences), BATCH):
        model(**tokenizer.pad({"input_ids": sequences[first : first + BATCH]}, return_tensors="pt")).logits.softmax(-1)
report(seconds=time.perf_counter() - started)
