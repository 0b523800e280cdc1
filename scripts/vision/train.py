"""Trains one of the screenshot reader's networks, and writes it into the source.

Usage: python scripts/vision/train.py cell|character EPOCHS SAMPLE_FILE...
"""

import base64
import json
import pathlib
import sys

import numpy
import torch
from torch import nn

# The input's side and channels, each hidden layer's kernel, stride and channels, and the labels.
SHAPES = {
    "cell": (24, 3, [(4, 2, 24), (3, 2, 48), (3, 1, 64), (3, 1, 128)], 17),
    "character": (16, 1, [(4, 2, 12), (3, 2, 32), (3, 1, 48)], 12),
}
BATCH = 256
HELD_BACK = 20_000
INPUT_SCALE = 24
# Small whole numbers compress well, and lose no accuracy that could be measured.
LARGEST_WEIGHT = 31


def build(channels, hidden, labels):
    layers = []
    for kernel, stride, outputs in hidden:
        convolution = nn.Conv2d(channels, outputs, kernel, stride, bias=False)
        layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU()]
        channels = outputs
    network = nn.Sequential(*layers, nn.Conv2d(channels, labels, 1), nn.Flatten())
    return network.to(memory_format=torch.channels_last)


def split(records, side, channels):
    inputs = records[:, 1:].reshape(-1, side, side, channels).permute(0, 3, 1, 2)
    return inputs.float() / INPUT_SCALE, records[:, 0].long()


def train(network, records, epochs, side, channels):
    held_back, rest = records[:HELD_BACK], records[HELD_BACK:]
    steps = len(rest) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 6e-3, total_steps=epochs * steps, pct_start=0.1
    )
    for epoch in range(epochs):
        network.train()
        for batch in torch.randperm(len(rest))[: steps * BATCH].split(BATCH):
            inputs, labels = split(rest[batch], side, channels)
            optimiser.zero_grad()
            nn.functional.cross_entropy(network(inputs), labels).backward()
            optimiser.step()
            schedule.step()
        network.eval()
        inputs, labels = split(held_back, side, channels)
        with torch.no_grad():
            right = (network(inputs).argmax(1) == labels).float()
        shares = [f"{right[labels == label].mean():.3f}" for label in labels.unique()]
        print(f"Epoch {epoch + 1}, right by label:", *shares, flush=True)


def export(convolution):
    weights = convolution.weight.detach().permute(0, 2, 3, 1).flatten(1)
    scales = weights.abs().amax(1) / LARGEST_WEIGHT
    whole = (weights / scales[:, None]).round().to(torch.int8)
    return {
        "kernel": convolution.kernel_size[0],
        "stride": convolution.stride[0],
        "scales": [float(f"{scale:.4g}") for scale in scales],
        "biases": [round(bias, 3) for bias in convolution.bias.tolist()],
        "weights": base64.b64encode(whole.numpy().tobytes()).decode(),
    }


def main(name, epochs, *files):
    torch.manual_seed(1)
    side, channels, hidden, labels = SHAPES[name]
    data = numpy.concatenate([numpy.fromfile(file, numpy.int8) for file in files])
    records = torch.from_numpy(data).reshape(-1, 1 + side * side * channels)
    network = build(channels, hidden, labels)
    train(network, records, int(epochs), side, channels)
    fuse = nn.utils.fusion.fuse_conv_bn_eval
    layers = [fuse(network[3 * at], network[3 * at + 1]) for at in range(len(hidden))]
    exported = [export(layer) for layer in [*layers, network[-2]]]
    folder = pathlib.Path(__file__).parents[2] / "src" / "vision" / "trained"
    (folder / f"{name}.ts").write_text(
        "// Written by scripts/vision/train.py.\n\n"
        f"export default {json.dumps({'side': side, 'layers': exported})};\n"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
