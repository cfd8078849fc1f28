"""Memory and thread settings for a process that works on a stream of large images."""

import ctypes
import platform

import cv2

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGEST_MMAP_THRESHOLD = 32 << 20


def prepare_process() -> None:
    """Tune OpenCV and malloc. This is for commands and nodes, which own their process."""
    # Frames are worked on in parallel already; OpenCV's own threads would only compete with them.
    cv2.setNumThreads(0)
    if _GLIBC:
        # Left alone, malloc asks the kernel for fresh pages for every copy of an image, which can
        # cost as much as a network does.
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _LARGEST_MMAP_THRESHOLD)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 4 * _LARGEST_MMAP_THRESHOLD)
        # With several arenas, every thread would keep freed frames of its own.
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def release_memory() -> None:
    """Give freed memory back to the system, as after compiling or dropping a network."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
