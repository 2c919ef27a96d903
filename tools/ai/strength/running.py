"""Runs the jobs that the store lacks, on some cores."""

import os
import signal
import sys
from collections.abc import Mapping, Sequence
from math import ceil
from multiprocessing import get_context
from time import process_time
from typing import NamedTuple

from tools.ai.strength.parts import Series
from tools.ai.strength.store import Done, Store


class Job(NamedTuple):
    part: str
    series: Series
    number: int


def jobs_left(parts: Mapping[str, Sequence[Series]], effort: float, store: Store) -> list[Job]:
    """Part by part. The series of a part advance together, so a run that is stopped leaves each with some results."""
    jobs = []
    for part, every in parts.items():
        done = {(each.series, each.number) for each in store.done(part)}
        wanted = [Job(part, series, number) for series in every for number in range(ceil(effort * series.jobs))]
        left = (job for job in wanted if (job.series.name, job.number) not in done)
        jobs += sorted(left, key=lambda job: job.number / job.series.jobs)
    return jobs


def run(jobs: Sequence[Job], cores: int, store: Store) -> None:
    if not jobs:
        return
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the workers, which leave Ctrl+C to this process
    with get_context("spawn").Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for count, done in enumerate(pool.imap_unordered(_do, jobs), 1):
            store.add(done)
            print(f"{count}/{len(jobs)} {done.part}, {done.series}: {done.seconds:.1f} s", file=sys.stderr)


def _do(job: Job) -> Done:
    began = process_time()
    found = job.series.measure(job.number)
    return Done(job.part, job.series.name, job.number, process_time() - began, found)
