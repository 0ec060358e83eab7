"""The process that local workers are forked from. It imports their code once, beside the coordinator's own imports."""

import multiprocessing
import os
from multiprocessing import forkserver
from multiprocessing.context import ForkServerContext


def start_forkserver() -> ForkServerContext:
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["fuzzer.campaign.worker", "fuzzer.campaign.pool"])
    os.environ["PYTHONSAFEPATH"] = "1"  # or it would import from the current folder first
    forkserver.ensure_running()
    return context
