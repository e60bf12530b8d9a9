"""A pytest plugin. nbval has no option for how its kernels start, so its manager is replaced."""

from jupyter_client import KernelManager
from nbval import kernel

from cardwidgets.hosts.jupyter.kernels import OverSockets


class LessonKernel(OverSockets, KernelManager):
    def start_kernel(self, **options):
        # nbval discards stderr, where a kernel that dies at its start says why.
        super().start_kernel(**{**options, "stderr": None})


kernel.KernelManager = LessonKernel
