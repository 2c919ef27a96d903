"""Work that is done away from the frames. Its results come back between them, and its errors are reported."""

import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, TypeVar

_Result = TypeVar("_Result")
_WORKERS = 6  # more than the long jobs that can be in hand at once, so that short work never waits for them
_SWITCH_INTERVAL = 0.0005  # a frame gives up the interpreter at each new picture, and waits this long to win it back
_END = object()


class Job:
    """Long work, which can be stopped between its steps."""

    def __init__(self) -> None:
        self.going = True
        self.stopped = False  # before its end was told

    def stop(self) -> None:
        self.going, self.stopped = False, True


class Background:
    def __init__(self, report: Callable[[BaseException], object], executor: Executor | None = None) -> None:
        """A test passes one ``executor`` for everything, to step the game frame by frame."""
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self.thinker = executor or ThreadPoolExecutor(1, "thinker")  # for the AI and the coach at the table
        self._worker = executor or ThreadPoolExecutor(_WORKERS, "worker")
        self._report = report
        self._finished: deque[Callable[[], object]] = deque()
        self._pending: set[Future[Any]] = set()
        self.frame = threading.RLock()  # held while a frame is made
        self._jobs: list[Job] = []  # under way, the latest last
        self._turn, self._closing = threading.Condition(), False

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def run(self, work: Callable[[], _Result], then: Callable[[_Result], object] | None = None) -> None:
        """``then`` is given the result between frames, whatever scene is open by then."""
        future = self._worker.submit(work)
        self._pending.add(future)
        future.add_done_callback(lambda _: self._finished.append(partial(self._hand_over, future, then)))

    def start(self, steps: Iterator[object], then: Callable[[], object] | None = None) -> Job:
        """Long work. It lets each frame go first, and also any later job, which is what the player now looks at.

        ``then`` is called between frames, unless the job has been stopped by then.
        """
        job = Job()

        def work() -> bool:
            with self._turn:
                self._jobs.append(job)
                self._turn.notify_all()  # so that one which was stopped gives up its thread
            try:
                return self._step_through(steps, job)
            finally:
                job.going = False
                with self._turn:
                    self._jobs.remove(job)
                    self._turn.notify_all()
                if isinstance(steps, Generator):
                    steps.close()  # its last words are said now, and not whenever it is collected

        self.run(work, lambda finished: then() if finished and then and not job.stopped else None)
        return job

    def deliver(self) -> bool:
        """Hand over the results that have come. True if there were any."""
        arrived = bool(self._finished)
        while self._finished:
            self._finished.popleft()()
        return arrived

    def finish(self) -> None:
        """Give up the long work, wait for the rest and hand over its results. Never call it in a frame."""
        self._closing = True
        try:
            self.thinker.submit(lambda: None).result()
            while self._pending:
                wait(self._pending)
                self.deliver()
        finally:
            self._closing = False

    def close(self) -> None:
        self._closing = True
        for executor in (self.thinker, self._worker):
            executor.shutdown(cancel_futures=True)

    def _hand_over(self, future: Future[_Result], then: Callable[[_Result], object] | None) -> None:
        self._pending.discard(future)
        if error := future.exception():
            self._report(error)
        elif then:
            then(future.result())

    def _step_through(self, steps: Iterator[object], job: Job) -> bool:
        while True:
            with self._turn:
                self._turn.wait_for(lambda: self._jobs[-1] is job or job.stopped)
            with self.frame:
                if not job.going or self._closing:
                    return False
            if next(steps, _END) is _END:
                return True
