"""A network is a chain of convolutions, which host/vision/network.ts runs from what `exported` gives."""

import base64
import time
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

# Some cameras and programs squeeze a picture. These are the share of crops that are squeezed, and the logarithm of
# the most by which each is made wider and less high, or the reverse.
STRETCHED, MOST_STRETCH = 0.25, 0.26


@dataclass
class Layer:
    channels: int
    size: int = 3
    stride: int = 1
    pad: int = 1
    joins: int | None = None
    """The layer whose output is added to this one's, once this one's has been doubled in width and height."""


class Network(nn.Module):
    def __init__(self, layers: list[Layer]) -> None:
        super().__init__()
        self.layers = layers
        inputs = [3] + [layer.channels for layer in layers]
        # Muon takes only matrices, so each kernel is kept as one.
        self.kernels = nn.ParameterList(
            torch.randn(layer.channels, layer.size**2 * before) / (layer.size**2 * before) ** 0.5
            for layer, before in zip(layers, inputs, strict=False)
        )
        self.norms = nn.ModuleList(nn.BatchNorm2d(layer.channels) for layer in layers[:-1])
        self.bias = nn.Parameter(torch.zeros(layers[-1].channels))
        self.kernels[-1].data *= 0.1

    def forward(self, x: Tensor) -> Tensor:
        outputs = []
        with torch.autocast("cpu", torch.bfloat16):
            for index, (layer, flat) in enumerate(zip(self.layers, self.kernels, strict=True)):
                kernel = flat.view(layer.channels, layer.size, layer.size, -1).permute(0, 3, 1, 2)
                x = functional.conv2d(x, kernel, None, layer.stride, layer.pad)
                if index < len(self.norms):
                    x = self.norms[index](x).relu_()
                if layer.joins is not None:
                    x = functional.interpolate(x, scale_factor=2) + outputs[layer.joins]
                outputs.append(x)
        return x.float() + self.bias[:, None, None]

    @torch.no_grad()
    def exported(self) -> list[dict[str, object]]:
        """With the norms folded in, and each kernel as signed bytes that have a scale for each output channel."""
        layers = []
        for index, (layer, flat) in enumerate(zip(self.layers, self.kernels, strict=True)):
            scales, biases = flat.abs().amax(1) / 127, self.bias
            kernel = (flat / scales[:, None]).round().to(torch.int8).T.contiguous()
            if index < len(self.norms):
                norm = self.norms[index]
                gain = norm.weight / (norm.running_var + norm.eps).sqrt()
                scales, biases = scales * gain, norm.bias - norm.running_mean * gain
            shape = {name: value for name, value in vars(layer).items() if value is not None}
            numbers = {"scales": rounded(scales), "biases": rounded(biases)}
            layers.append(shape | numbers | {"kernel": base64.b64encode(kernel.numpy().tobytes()).decode()})
        return layers


def rounded(numbers: Tensor) -> list[float]:
    return [float(f"{number:.4g}") for number in numbers.tolist()]


def fit(name: str, network: Network, steps: int, next_loss: Callable[[], Tensor]) -> None:
    inner = list(network.kernels)[1:-1]
    others = [network.kernels[0], network.kernels[-1], network.bias, *network.norms.parameters()]
    optimisers = [
        torch.optim.Muon(inner, lr=4e-3, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, lr=4e-3, weight_decay=0),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 50, 1, 1.4 * (1 - step / steps)))
        for optimiser in optimisers
    ]
    network.train()
    total, start = 0.0, time.process_time()
    for step in range(1, steps + 1):
        loss = next_loss()
        network.zero_grad()
        loss.backward()
        for stepper in optimisers + schedules:
            stepper.step()
        total += loss.item()
        if step % 500 == 0:
            seconds = time.process_time() - start
            print(f"{name}, step {step} of {steps}: loss {total / 500:.3f}, {seconds:.0f} s", flush=True)
            total = 0.0
    network.eval()


def recoloured(pictures: Tensor) -> Tensor:
    """A batch with its channels last, from 0 to 1, as other dice would look to other cameras in other light."""
    count = len(pictures)

    def between(low: float, high: float, width: int = 1) -> Tensor:
        return torch.empty(count, 1, width).uniform_(low, high)

    swapped = torch.eye(3)[torch.rand(count, 3).argsort(1)]
    mix = torch.where(between(0, 1) < 0.25, swapped, torch.eye(3))
    strength = torch.where(between(0, 1) < 0.05, 0, between(0.6, 1.25))
    mix = (mix * strength + (1 - strength) / 3) * between(0.92, 1.08, 3) * between(0.65, 1.2)
    pixels = torch.baddbmm(between(-0.07, 0.09), pictures.reshape(count, -1, 3), mix).clamp_(0, 1)
    pixels = torch.addcmul(pixels, pixels - pixels * pixels, between(-0.5, 0.6))
    return pixels.view(pictures.shape).permute(0, 3, 1, 2)
