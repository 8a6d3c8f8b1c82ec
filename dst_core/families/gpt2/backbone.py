"""transformers' GPT-2 blocks, with LoRA and new tokens."""

import math
from collections.abc import Sequence
from typing import Any

import torch
import torch.nn.functional as F
from jaxtyping import Float, Int
from torch import Tensor, nn
from transformers import GPT2Model
from transformers.pytorch_utils import Conv1D
from transformers.utils import logging

from ...compute.hardware import choose_dtype
from ...compute.pretrained import load_token_embeddings, pretrained_folder
from .attention import ATTENTION, Memory, Pattern
from .config import Gpt2Config

TYPICAL_TOKENS = 100  # in a pass


class Adapted(nn.Module):
    """A frozen linear layer with LoRA and a trained bias: x (W + A B) + b. Only A, B and b are saved."""

    weight: Float[Tensor, "inputs outputs"]

    def __init__(self, layer: Conv1D, rank: int) -> None:
        super().__init__()
        inputs, outputs = layer.weight.shape
        self.register_buffer("weight", layer.weight.detach(), persistent=False)
        self.bias = nn.Parameter(layer.bias.detach().clone())
        self.lora_a = nn.Parameter(torch.randn(inputs, rank) / math.sqrt(inputs))
        self.lora_b = nn.Parameter(torch.zeros(rank, outputs))

    def forward(self, x: Tensor) -> Tensor:
        dtype = self.weight.dtype
        flat = x.flatten(0, -2).to(dtype)
        output = torch.addmm(self.bias.to(dtype), flat, self.weight)
        return output.addmm_(flat @ self.lora_a.to(dtype), self.lora_b.to(dtype)).unflatten(0, x.shape[:-1])


def _can_pack() -> bool:
    """oneDNN's packed layers have no public name, so another PyTorch may lack them."""
    operators = ("_reorder_linear_weight", "_linear_pointwise")
    return torch.backends.mkldnn.is_available() and all(hasattr(torch.ops.mkldnn, name) for name in operators)


class Merged(nn.Module):
    """A linear layer for inference. It alone works in low precision: the residual stream stays in float32."""

    weight: Float[Tensor, "outputs inputs"]
    bias: Float[Tensor, " outputs"]

    def __init__(self, layer: Adapted | Conv1D, dtype: torch.dtype, packed: bool) -> None:
        super().__init__()
        self.gelu = False  # a packed layer can apply it in the same kernel
        weight = layer.weight.float()
        if isinstance(layer, Adapted):
            weight = torch.addmm(weight, layer.lora_a, layer.lora_b)
        self.register_buffer("weight", weight.to(dtype).T.contiguous())
        self.register_buffer("bias", layer.bias.to(dtype, copy=True))
        if packed:  # into the blocked layout of oneDNN's kernel, which would otherwise rearrange it at every call
            self.weight = torch.ops.mkldnn._reorder_linear_weight(self.weight, TYPICAL_TOKENS)

    def forward(self, x: Tensor) -> Tensor:
        x = x.to(self.weight.dtype)
        if self.weight.is_mkldnn:
            activation, algorithm = ("gelu", "tanh") if self.gelu else ("none", "")
            return torch.ops.mkldnn._linear_pointwise(x, self.weight, self.bias, activation, [], algorithm)
        return F.linear(x, self.weight, self.bias)


class Backbone(nn.Module):
    words: Float[Tensor, "token feature"]
    positions: Float[Tensor, "position feature"]

    def __init__(self, config: Gpt2Config, seeds: Sequence[Sequence[int]]) -> None:
        """Each new token starts as the mean of its seed's tokens."""
        super().__init__()
        logging.disable_progress_bar()  # transformers' own, for reading weights; the download has the Hub's
        gpt2 = GPT2Model.from_pretrained(
            pretrained_folder(config.backbone, config.revision),
            use_safetensors=True,
            dtype=torch.float32,
            attn_implementation=ATTENTION,
            activation_function="gelu_pytorch_tanh",  # GPT-2's own GELU, as one kernel
            resid_pdrop=config.dropout,
        )
        self.blocks, self.norm = gpt2.h, gpt2.ln_f
        self.heads, self.dtype = gpt2.config.n_head, torch.float32
        words, positions = load_token_embeddings(config.backbone, config.revision), gpt2.wpe.weight.detach().clone()
        self.new_tokens = nn.Parameter(torch.stack([words[list(seed)].mean(0) for seed in seeds]))
        if config.rank:
            self.register_buffer("words", words, persistent=False)
            self.register_buffer("positions", positions, persistent=False)
            for name, layer in self.linear_layers():
                self.set_submodule(name, Adapted(layer, config.rank))
        else:
            self.words, self.positions = nn.Parameter(words.clone()), nn.Parameter(positions)
        for parameter in self.parameters():
            parameter.data = parameter.data.clone()  # a view would keep the whole mapped file in memory

    def linear_layers(self) -> list[tuple[str, Any]]:
        return [(name, layer) for name, layer in self.named_modules() if isinstance(layer, Conv1D | Adapted)]

    def lower_precision(self, dtype: torch.dtype) -> None:
        """For training: hold the frozen weights in `dtype`, so that no step has to cast them."""
        self.dtype = dtype
        for _, layer in self.linear_layers():
            if isinstance(layer, Adapted):
                layer.weight = layer.weight.to(dtype)

    @torch.no_grad()
    def merge(self, dtype: torch.dtype, device: torch.device) -> None:
        """For inference: fold LoRA into the weights. The model can no longer be trained or saved."""
        self.dtype = dtype
        native = dtype in (torch.float32, choose_dtype("auto", device))
        packed = native and device.type == "cpu" and _can_pack()
        for name, layer in self.linear_layers():
            self.set_submodule(name, Merged(layer, dtype, packed))
        if packed:
            for block in self.blocks:
                mlp: Any = block.mlp
                mlp.c_fc.gelu, mlp.act = True, nn.Identity()

    def new_memory(self, capacity: int) -> Memory:
        shape = (len(self.blocks), 2, self.heads, capacity, self.words.shape[1] // self.heads)
        return torch.empty(shape, dtype=self.dtype, device=self.words.device)

    def embed(self, tokens: Int[Tensor, " token"]) -> Float[Tensor, "token feature"]:
        known = len(self.words)
        new = F.embedding((tokens - known).clamp(min=0), self.new_tokens)
        return torch.where((tokens >= known)[:, None], new, F.embedding(tokens.clamp(max=known - 1), self.words))

    def forward(self, tokens: Tensor, positions: Tensor, pattern: Pattern) -> Float[Tensor, "token feature"]:
        hidden = (self.embed(tokens) + F.embedding(positions.clamp(max=len(self.positions) - 1), self.positions))[None]
        for block in self.blocks:
            hidden = block(hidden, pattern=pattern)
        return self.norm(hidden.squeeze(0))
