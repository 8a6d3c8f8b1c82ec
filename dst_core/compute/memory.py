"""Settings of a whole process that keep its memory level. Commands make them, and the library never does."""

import ctypes
import os
import platform

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h
KERNEL_CACHES, KERNELS = ("LRU_CACHE_CAPACITY", "ONEDNN_PRIMITIVE_CACHE_CAPACITY"), 128


def limit_kernel_caches() -> None:
    """PyTorch and oneDNN each keep 1,024 CPU kernels, one for every shape that they meet. They read this once.

    For GPT-2 that is 500 MB. Relay's kernels are small, but each splits the free space that a batch's tensors left.
    """
    for variable in KERNEL_CACHES:
        os.environ.setdefault(variable, str(KERNELS))


def keep_freed_memory(largest: int = 32 << 20) -> None:
    """glibc hands large blocks back to the system at once, and the next pass then pays to fault them in again."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, largest)
        ctypes.CDLL(None).mallopt(M_TRIM_THRESHOLD, 1 << 30)


def release_freed_memory() -> None:
    """glibc keeps what is freed between blocks that are still in use, which after loading is hundreds of MB."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
