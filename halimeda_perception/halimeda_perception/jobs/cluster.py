"""Running independent jobs on this machine or on a Dask cluster, with the same results."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from halimeda_perception.errors import HalimedaError

_CONNECT_TIMEOUT_S = 15
_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[0-9a-fA-F:.]+\]):[0-9]{1,5}")


def map_jobs[Job, Result](
    function: Callable[[Job], Result], jobs: Iterable[Job], scheduler: str | None = None
) -> Iterator[Result]:
    """Yield the results in the order of the jobs. Without a scheduler they run here, one after another.

    A cluster repeats the job of a worker that died, so a job must bear being run twice. Its paths must
    be absolute. A job's exception is raised here.
    """
    if scheduler is None:
        yield from map(function, jobs)
        return

    import distributed

    # Dask's client takes half a minute to give up on a malformed address, and then prints a traceback.
    if not _ADDRESS.fullmatch(scheduler):
        raise HalimedaError(f"{scheduler!r} is not the address of a Dask scheduler, such as tcp://host:8786")
    connect: Any = distributed.Client
    try:
        client = connect(scheduler, timeout=_CONNECT_TIMEOUT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise HalimedaError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from error
    with client:
        # Wrapped, or Dask would search each job for tasks of its own and rebuild it.
        futures = [client.submit(_bound(function, job), pure=False) for job in jobs]
        try:
            for future in futures:
                yield future.result()
        except distributed.KilledWorker as error:
            raise HalimedaError("one job killed each worker that took it; they may lack memory") from error


def _bound[Job, Result](function: Callable[[Job], Result], job: Job) -> Callable[[], Result]:
    def halimeda_job() -> Result:
        return function(job)

    return halimeda_job
