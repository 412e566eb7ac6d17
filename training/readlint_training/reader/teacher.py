"""A fine-tuned transformer, which puts levels on far more text than people have rated."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm, trange

from readlint.tokens.batch import like_lengths
from readlint.tokens.tokenizer import CODE
from readlint_training.precision import fast_precision
from readlint_training.reader.examples import Examples
from readlint_training.reader.tasks import Tasks

_CODE_STAND_IN = "tool"
_LONGEST = 128
_LEARNING_RATE = 1e-4
_WARM_UP = 0.06
_STEPS_PER_CHECKPOINT = 100
_DRAWS = {
    "cefr-sp": (22, 1.5),
    "model-labelled": (22, 1.0),
    "onestop": (6, 0.2),
    "rewrites": (3, 0.1),
}


class Teacher(nn.Module):
    def __init__(self, name: str) -> None:
        from transformers import AutoModel, AutoTokenizer

        super().__init__()
        self.tokenizer: Any = AutoTokenizer.from_pretrained(name)
        self.encoder = AutoModel.from_pretrained(
            name, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0
        )
        self.encoder.get_input_embeddings().requires_grad_(False)
        self.head = nn.Linear(self.encoder.config.hidden_size, 1)
        self.per_length = nn.Parameter(torch.tensor(0.8))

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        plain = [text.replace(CODE, _CODE_STAND_IN) for text in texts]
        return list(self.tokenizer(plain, truncation=True, max_length=_LONGEST)["input_ids"])

    def forward(self, sentences: Sequence[list[int]]) -> Tensor:
        lengths = torch.tensor([len(pieces) for pieces in sentences])
        scores = torch.zeros(len(sentences))
        for group in like_lengths(lengths.numpy(), 2_048, padding=0.3):
            pieces = pad_sequence([torch.tensor(sentences[i]) for i in group], batch_first=True)
            mask = torch.arange(pieces.shape[1]) < lengths[group, None]
            with fast_precision():
                states = self.encoder(input_ids=pieces, attention_mask=mask).last_hidden_state
            scores[group] = (self.head(states.float()).squeeze(-1) * mask).sum(1) / lengths[group]
        return scores + 1 + self.per_length * lengths.log()

    @torch.inference_mode()
    def levels(self, texts: Sequence[str]) -> list[float]:
        self.eval()
        parts = np.array_split(np.array(texts, object), len(texts) // 4_000 + 1)
        scores = [self(self.encode(part.tolist())) for part in tqdm(parts, "Teacher's levels")]
        return torch.cat(scores).tolist()


def fine_tune(name: str, examples: Examples, steps: int, checkpoint: Path) -> Teacher:
    """Train for `steps` in all, going on from the checkpoint if there is one."""
    torch.manual_seed(0)
    teacher, texts = Teacher(name), examples.texts()
    tasks = Tasks(examples, texts)
    both = nn.ModuleList([teacher, tasks])
    own = [*teacher.head.parameters(), teacher.per_length, *tasks.parameters()]
    optimizer = torch.optim.AdamW(
        [{"params": teacher.encoder.parameters()}, {"params": own}], fused=True
    )
    done = 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        both.load_state_dict(weights)
        optimizer.load_state_dict(moments)
    encoded = teacher.encode(texts)
    for step in trange(done, steps, desc="Teacher"):
        torch.manual_seed(step)
        elapsed = (step + 0.5) / steps
        for group, boost in zip(optimizer.param_groups, (1, 20), strict=True):
            group["lr"] = boost * _LEARNING_RATE * min(elapsed / _WARM_UP, 1 - elapsed)
        optimizer.zero_grad()
        loss = tasks.loss(lambda ids: teacher([encoded[i] for i in ids.tolist()]), _DRAWS)
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(teacher.parameters(), 1.0, foreach=True)
        optimizer.step()
        if (step + 1) % _STEPS_PER_CHECKPOINT == 0 or step + 1 == steps:
            unfinished = checkpoint.with_suffix(".part")
            torch.save((step + 1, both.state_dict(), optimizer.state_dict()), unfinished)
            unfinished.replace(checkpoint)
    return teacher
