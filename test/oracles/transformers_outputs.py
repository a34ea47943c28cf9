"""Writes test/fixtures/transformers-outputs.json: what Hugging Face's transformers makes of real checkpoints.

Run it from the project's root, with torch and transformers installed.
"""

import json
from pathlib import Path

import torch
from transformers import AutoModel, AutoModelForPreTraining, AutoModelForSequenceClassification, AutoTokenizer

MODELS = [
    "sentence-transformers/all-MiniLM-L6-v2",
    "google-bert/bert-base-uncased",
    "cross-encoder/nli-deberta-v3-xsmall",
    "cross-encoder/nli-MiniLM2-L6-H768",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
]
TEXTS = [
    "Metal conducts heat faster than wood.",
    "Café naïve Ångström İstanbul ß ﬁne ½ x² µm",
    "so good 😀👍🏽 👨‍👩‍👧 ❤️ ok",
    "  two  spaces\tand\nlines ",
    "光合作用 한국어 Привет مرحبا नमस्ते ภาษาไทย ΟΔΟΣ οδός",
    "e\u0301 don't 3.14 [SEP] <s> a\u200bb\u00a0c\u00add",
    "①Ⅳ ｆｕｌｌ ～ ™ … “q” — \ufffd \x07",
    "",
]
# The second pair is long enough to reach DeBERTa's logarithmic distances.
PAIRS = [(TEXTS[0], TEXTS[1]), (" ".join([TEXTS[0]] * 22), TEXTS[2])]


def rounded(values: torch.Tensor) -> list[float]:
    return [round(value, 5) for value in values.tolist()]


@torch.no_grad()
def outputs(name: str) -> dict:
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)
    pairs = []
    for first, second in PAIRS:
        inputs = tokenizer(first, second, return_tensors="pt")
        hidden = model(**inputs).last_hidden_state[0]
        expected = {"first": rounded(hidden[0, :24]), "third": rounded(hidden[2, :24])}
        if "nli" in name:
            classifier = AutoModelForSequenceClassification.from_pretrained(name)
            order = [classifier.config.label2id[label] for label in ("entailment", "neutral", "contradiction")]
            expected["marks"] = rounded(classifier(**inputs).logits[0, order])
        if "bert-base" in name:
            heads = AutoModelForPreTraining.from_pretrained(name)(**inputs)
            expected["words"] = rounded(heads.prediction_logits[0, 2, :24])
            expected["nextSentence"] = rounded(heads.seq_relationship_logits[0])
        pairs.append({"texts": [first, second], "ids": inputs["input_ids"][0].tolist(), "expected": expected})
    tokens = [[text, tokenizer(text, add_special_tokens=False)["input_ids"]] for text in TEXTS]
    return {"name": name, "tokens": tokens, "pairs": pairs}


lines = ",\n".join(json.dumps(outputs(name)) for name in MODELS)
Path("test/fixtures/transformers-outputs.json").write_text(f"[\n{lines}\n]\n")
