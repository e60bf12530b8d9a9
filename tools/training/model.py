"""The network of search/network.h in PyTorch, and the file of its weights."""

import numpy as np
import torch
from torch import Tensor, nn

from tools.training.examples import INPUTS, MOST_OPTIONS, Examples

WIDE, NARROW, STYLES, MOVES = 256, 128, 2, 66
UNIT, WEIGHT = 2**9, 2**11
BEST, CASUAL, GAIN = range(3)
"""The two styles, and an estimate of what each move gains, which only training uses."""
SCORE_SCALE = 4


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(INPUTS, WIDE, bias=False)
        self.second, self.third = nn.Linear(WIDE, NARROW), nn.Linear(NARROW, NARROW)
        self.last = nn.Linear(NARROW, 3 * MOVES, bias=False)
        nn.init.normal_(self.first.weight, std=0.05)
        nn.init.zeros_(self.last.weight)

    def forward(self, examples: Examples) -> tuple[Tensor, Tensor, Tensor]:
        """The scores by example, head and option; which options there are; the units' activity."""
        fast = torch.cpu._is_avx512_bf16_supported()
        with torch.autocast("cpu", torch.bfloat16, enabled=fast):
            units = torch.from_numpy(examples["inputs"]).to(torch.bfloat16 if fast else torch.float)
            wide = self.first(units).relu_()
            narrow = self.second(wide).relu_()
            scores = self.last(self.third(narrow).relu_()).view(-1, 3, MOVES)
        outputs = torch.from_numpy(examples["outputs"].astype(np.int64))
        legal = torch.from_numpy(np.arange(MOST_OPTIONS) < examples["options"][:, None])
        scores = SCORE_SCALE * scores.gather(2, outputs[:, None].expand(-1, 3, -1)).float()
        return scores, legal, wide.mean() + narrow.mean()

    @torch.no_grad()
    def export(self) -> bytes:
        parts = [self.first.weight.T * UNIT]
        for layer in (self.second, self.third):
            parts += [layer.weight.view(NARROW, -1, 2).transpose(0, 1) * WEIGHT, layer.bias * UNIT]
        parts.append(self.last.weight[: STYLES * MOVES] * SCORE_SCALE * WEIGHT)
        whole = torch.cat([part.flatten() for part in parts]).round()
        if whole.abs().max() >= 2**15:
            raise OverflowError("a weight has outgrown its 16 bits")
        return bytes(whole.numpy().astype("<i2").tobytes())
