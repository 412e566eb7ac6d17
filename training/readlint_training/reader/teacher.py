"""Fine-tune a transformer on the levels that people gave, so that it can rate far more text."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, smooth_l1_loss
from tqdm import trange

from readlint_training.corpora.levels import Levelled
from readlint_training.optimizing import rate_share, resume, save_checkpoint
from readlint_training.precision import fast_precision

_LONGEST = 128
_SENTENCES_PER_STEP = 32
_SENTENCES_PER_RUN = 16
_LEARNING_RATE = 1e-4
_WARM_UP = 0.06
_STEPS_PER_CHECKPOINT = 100


class Teacher(nn.Module):
    def __init__(self, name: str) -> None:
        from transformers import AutoModel, AutoTokenizer

        super().__init__()
        self.tokenizer: Any = AutoTokenizer.from_pretrained(name)
        # Dropout would double the time on a CPU, and a few epochs do not need it.
        self.encoder = AutoModel.from_pretrained(
            name, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0
        )
        self.encoder.get_input_embeddings().requires_grad_(False)
        self.head = nn.Linear(self.encoder.config.hidden_size, 1)
        self.per_length = nn.Parameter(torch.tensor(0.8))

    def forward(self, texts: Sequence[str]) -> Tensor:
        pieces = self.tokenizer(list(texts), truncation=True, max_length=_LONGEST)["input_ids"]
        lengths = torch.tensor([len(own) for own in pieces])
        scores = torch.zeros(len(texts))
        for alike in torch.split(lengths.argsort(), _SENTENCES_PER_RUN):
            padded = self.tokenizer.pad(
                {"input_ids": [pieces[i] for i in alike]}, return_tensors="pt"
            )
            with fast_precision():
                states = self.encoder(**padded).last_hidden_state
            shares = self.head(states.float()).squeeze(-1) * padded["attention_mask"]
            scores[alike] = shares.sum(dim=1) / lengths[alike]
        return scores + 1 + self.per_length * lengths.log()

    @torch.inference_mode()
    def levels(self, texts: Sequence[str]) -> list[float]:
        return self.forward(texts).tolist()

    @torch.inference_mode()
    def word_vectors(self, words: Sequence[str]) -> NDArray[np.float16]:
        """The mean embedding of each word's pieces, so a rare word is known by its parts."""
        pieces = self.tokenizer(list(words), add_special_tokens=False)["input_ids"]
        starts = torch.tensor([0, *map(len, pieces[:-1])]).cumsum(0)
        table = self.encoder.get_input_embeddings().weight
        return embedding_bag(torch.tensor([*chain(*pieces)]), table, starts).half().numpy()


def fine_tune(name: str, rated: Sequence[Levelled], epochs: int, checkpoint: Path) -> Teacher:
    """Goes on from the checkpoint, if there is one."""
    torch.manual_seed(0)
    teacher = Teacher(name)
    optimizer = torch.optim.AdamW(teacher.encoder.parameters(), fused=True)
    optimizer.add_param_group({"params": [*teacher.head.parameters(), teacher.per_length]})
    done = resume(checkpoint, teacher, optimizer)
    random = np.random.default_rng(0)
    order = np.concatenate([random.permutation(len(rated)) for _ in range(epochs)])
    steps = np.array_split(order, -(-len(order) // _SENTENCES_PER_STEP))
    for step in trange(done, len(steps), desc=name):
        elapsed = (step + 0.5) / len(steps)
        for group, boost in zip(optimizer.param_groups, (1, 10), strict=True):
            group["lr"] = boost * _LEARNING_RATE * rate_share(elapsed, _WARM_UP)
        texts, levels = zip(*(rated[index] for index in steps[step]), strict=True)
        optimizer.zero_grad()
        smooth_l1_loss(teacher(texts), torch.tensor(levels)).backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(teacher.parameters(), 1.0, foreach=True)
        optimizer.step()
        if (step + 1) % _STEPS_PER_CHECKPOINT == 0 or step + 1 == len(steps):
            save_checkpoint(checkpoint, step + 1, teacher, optimizer)
    return teacher
