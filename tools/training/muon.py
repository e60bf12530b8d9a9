"""The Muon optimiser, in single precision.

PyTorch's own works in bfloat16, which most processors only imitate. On those, training with it
takes nearly three times as long.
"""

from collections.abc import Iterable
from math import sqrt

import torch
from torch import Tensor

MOMENTUM = 0.9
QUINTIC = 3.4445, -4.775, 2.0315
"""Keller Jordan's polynomial. Applied five times, it takes each singular value to about 1."""


def orthogonalised(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:  # The square below is then the smaller of the two.
        return orthogonalised(matrix.T).T
    first, third, fifth = QUINTIC
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = first * matrix + (third * square + fifth * square @ square) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    """For weight matrices. Its steps are scaled to be as large as AdamW's at the same rate."""

    def __init__(self, matrices: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            mean = self.state[matrix].setdefault("mean", torch.zeros_like(matrix))
            mean.lerp_(matrix.grad, 1 - MOMENTUM)
            direction = orthogonalised(matrix.grad.lerp(mean, MOMENTUM))
            size = 0.2 * sqrt(max(matrix.shape))
            matrix -= group["lr"] * (size * direction + group["weight_decay"] * matrix)
