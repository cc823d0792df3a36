"""The file of weights, whose form `network.read` in the game describes."""

import struct
from collections.abc import Sequence

import numpy as np

from game.games.hearts.network import ONE, SHIFT

# What a real weight of each layer is multiplied by. Two layers take plain inputs, not outputs.
UNITS = (ONE << SHIFT, 1 << SHIFT, ONE << SHIFT, 1 << SHIFT, 1 << SHIFT)

Layer = tuple[np.ndarray, np.ndarray]  # a row of weights for each output, and the biases


def whole(data: bytes) -> list[Layer]:
    """Returns the whole numbers that the page reckons with."""
    layers = []
    while data:
        inputs, width = struct.unpack_from("<2H", data)
        biases = np.frombuffer(data, "<i4", width, 4)
        rows = np.frombuffer(data, f"<u2, ({width},)i1", inputs, 4 + biases.nbytes)
        layers.append((rows["f1"].T * rows["f0"].astype(float), biases.astype(float)))
        data = data[4 + biases.nbytes + rows.nbytes :]
    return layers


def real(data: bytes) -> list[Layer]:
    """Returns the layers as the policy holds them: the context's biases are the card's there."""
    weights, biases = zip(*whole(data), strict=True)
    biases = biases[0], biases[2], biases[1], *biases[3:]
    return [(w / unit, b / UNITS[0]) for w, b, unit in zip(weights, biases, UNITS, strict=True)]


def written(layers: Sequence[Sequence[np.ndarray]]) -> bytes:
    """Returns the file for layers of real weights, biases and the mean of their inputs.

    Each input's weights are rounded to one byte, on a scale of their own.
    """
    tables, biases = [], []
    for (weight, bias, mean), unit in zip(layers, UNITS, strict=True):
        rows = np.empty(weight.shape[1], f"<u2, ({len(weight)},)i1")
        rows["f0"] = np.abs(weight * unit).max(0) // 127 + 1
        rows["f1"] = (weight * unit / rows["f0"]).round().T
        tables.append(rows)
        biases.append((bias * UNITS[0] - (mean * rows["f0"]) @ rows["f1"]).round().astype("<i4"))
    biases[1], biases[2] = biases[2], biases[1]
    return b"".join(
        struct.pack("<2H", len(rows), len(bias)) + bias.tobytes() + rows.tobytes()
        for rows, bias in zip(tables, biases, strict=True)
    )
