"""Fit the student to the teacher's tags and trees."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from tqdm import trange

from readlint.syntax.dependencies import equal_lengths, parser_inputs
from readlint.syntax.tagset import LABEL_IDS, TAG_IDS
from readlint.tokens.batch import Ints, TokenBatch
from readlint.words.spelling import spell
from readlint.words.vocabulary import UNKNOWN, Vocabulary
from readlint_training.optimizing import rate_share, resume, save_checkpoint
from readlint_training.precision import fast_precision
from readlint_training.syntax.network import ParserNetwork
from readlint_training.syntax.silver import SilverSentence

_TOKENS_PER_STEP = 1_000
_LEARNING_RATE = 5e-3
_WEIGHT_DECAY = 0.03
_WARM_UP = 0.03
_WORD_DROPOUT = 0.03


def fit_parser(
    sentences: Sequence[SilverSentence],
    vocabulary: Vocabulary,
    vectors: Tensor,
    epochs: int,
    checkpoint: Path,
) -> ParserNetwork:
    """Train for `epochs` in all, going on from the checkpoint if there is one."""
    torch.manual_seed(0)
    network = ParserNetwork(vectors)
    optimizer = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.97), weight_decay=_WEIGHT_DECAY, fused=True
    )
    done = resume(checkpoint, network, optimizer)

    batch = TokenBatch([sentence.forms for sentence in sentences])
    inputs = torch.from_numpy(encode(batch, vocabulary)[batch.type_ids])
    tags, heads, labels = map(torch.from_numpy, targets(sentences))
    progress = trange(done, epochs, desc="Parser", unit="epoch")
    for epoch in progress:
        random = np.random.default_rng(epoch)
        order = random.permutation(len(sentences))
        steps = list(equal_lengths(batch.starts[order], batch.lengths[order], _TOKENS_PER_STEP))
        total = 0.0
        for number, step in enumerate(random.permutation(len(steps))):
            elapsed = (epoch + (number + 0.5) / len(steps)) / epochs
            optimizer.param_groups[0]["lr"] = _LEARNING_RATE * rate_share(elapsed, _WARM_UP)
            tokens = torch.from_numpy(steps[step])
            loss = _loss(network, inputs[tokens], tags[tokens], heads[tokens], labels[tokens])
            optimizer.zero_grad()
            (loss / _TOKENS_PER_STEP).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
            optimizer.step()
            total += loss.item()
        progress.set_postfix(loss=total / len(batch))
        save_checkpoint(checkpoint, epoch + 1, network, optimizer)
    return network


def encode(batch: TokenBatch, vocabulary: Vocabulary) -> Ints:
    """The parser's inputs for each of the batch's types."""
    spellings = spell(batch.types)
    return parser_inputs(spellings, vocabulary.look_up(spellings["key"]))


def targets(sentences: Sequence[SilverSentence]) -> tuple[Ints, Ints, Ints]:
    """Token arrays of tags, head positions and labels."""
    tags = [TAG_IDS.get(tag, TAG_IDS["XX"]) for sentence in sentences for tag in sentence.tags]
    heads = list(chain.from_iterable(sentence.heads for sentence in sentences))
    labels = [LABEL_IDS[label] for sentence in sentences for label in sentence.labels]
    return np.array(tags), np.array(heads), np.array(labels)


def _loss(
    network: ParserNetwork, inputs: Tensor, tags: Tensor, heads: Tensor, labels: Tensor
) -> Tensor:
    inputs[..., 0].masked_fill_(torch.rand(tags.shape) < _WORD_DROPOUT, UNKNOWN)
    with fast_precision():
        logits = network(inputs, heads)
    losses = [
        weight * cross_entropy(scores.float().flatten(0, 1), wanted.flatten(), reduction="sum")
        for weight, scores, wanted in zip(
            (0.7, 0.3, 1.0, 0.7), logits, (tags, tags, heads, labels), strict=True
        )
    ]
    return torch.stack(losses).sum()
