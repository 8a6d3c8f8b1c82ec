"""Choose a device and a precision, and name the machine."""

import platform
from collections.abc import Mapping
from typing import Any, Literal

import torch

from ..errors import InputError

Precision = Literal["auto", "float32", "bfloat16"]


def choose_device(name: str) -> torch.device:
    if name not in ("auto", "cpu", "cuda"):
        raise InputError(f"unknown device {name!r}; choose auto, cpu or cuda")
    if name == "cuda" and not torch.cuda.is_available():
        raise InputError("the device cuda was asked for, but PyTorch finds no CUDA GPU; use cpu or auto")
    torch.backends.cuda.enable_cudnn_sdp(False)  # cuDNN's attention plans anew for each length, and each turn has one
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


def choose_dtype(precision: str, device: torch.device) -> torch.dtype:
    """`auto` is bfloat16 where the hardware computes in it. Emulated, it is slower than float32."""
    if precision not in ("auto", "float32", "bfloat16"):
        raise InputError(f"unknown precision {precision!r}; choose auto, float32 or bfloat16")
    if precision == "auto":
        return torch.bfloat16 if _has_bfloat16(device) else torch.float32
    return torch.bfloat16 if precision == "bfloat16" else torch.float32


def _has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    probe = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)  # for a PyTorch that lists no capabilities
    return bool(_cpu_capabilities().get("avx512_bf16", probe()))


def _cpu_capabilities() -> Mapping[str, Any]:
    """Empty where PyTorch is too old to say."""
    return torch.cpu.get_capabilities() if hasattr(torch.cpu, "get_capabilities") else {}


def describe_hardware(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    threads = torch.get_num_threads()
    name = _cpu_capabilities().get("cpu_name") or platform.machine()
    return f"{name}, {threads} thread{'s' * (threads > 1)}"
