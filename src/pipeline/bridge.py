"""Carries puzzlemill's tasks to a Dask scheduler, and the workers' replies back.

The binary starts this script and talks to it in lines of JSON. The first line in holds the
cluster's address and the job's briefing; each further one is a task. Lines out are
`{"threads": n}`, about once a second; `{"reply": {"worker": name, "bytes": n}}` and then that
many bytes; and `{"error": text}`, which is the last.
"""

from __future__ import annotations

import json
import logging
import os
import queue
import signal
import socket
import subprocess
import sys
import threading
import time
from typing import Any

RETRIES = 2
HEARTBEAT_SECONDS = 1.0


def run_task(briefing: dict[str, Any], task: dict[str, Any]) -> tuple[str, bytes]:
    """Runs on a worker. The request goes by pipe, since others can read a command line."""
    worker = f"the Dask worker on {socket.gethostname()}"
    request = json.dumps({**briefing, "task": task}).encode()
    try:
        done = subprocess.run(["puzzlemill", "worker"], input=request, capture_output=True)
    except OSError as error:
        raise RuntimeError(
            f"{worker} cannot start `puzzlemill` ({error.strerror}); put it on that worker's PATH"
        ) from None
    if done.returncode != 0:
        reason = done.stderr.decode(errors="replace").strip().removeprefix("error: ")
        raise RuntimeError(f"`puzzlemill` failed on {worker}: {reason or done.returncode}")
    return worker, done.stdout


class Driver:
    """The pipes to the binary."""

    def __init__(self) -> None:
        # The pipe is for messages alone; whatever a library prints goes to standard error.
        self.pipe = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self.lines: queue.Queue[Any] = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        for line in sys.stdin.buffer:
            self.lines.put(json.loads(line))
        os._exit(0)  # The driver is gone.

    def send(self, message: dict[str, Any], payload: bytes = b"") -> None:
        self.pipe.write(json.dumps(message).encode() + b"\n" + payload)
        self.pipe.flush()

    def send_reply(self, worker: str, reply: bytes) -> None:
        self.send({"reply": {"worker": worker, "bytes": len(reply)}}, reply)


class Scheduler:
    """A connection that fails, and does not hang, when the scheduler or its workers are gone."""

    def __init__(self, address: str, timeout: float) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise RuntimeError(
                f'{sys.executable} has no Dask; run `pip install "dask[distributed]"`, '
                "or name another Python with --python"
            ) from None
        logging.disable(logging.CRITICAL)
        self.address, self.timeout = address, timeout
        self.last_seen_worker = time.monotonic()
        try:
            self.client: Any = Client(address, timeout=timeout)
        except OSError:
            raise RuntimeError(
                f"no Dask scheduler answered at {address} within {timeout:g} s"
            ) from None

    def threads(self) -> int:
        try:
            by_worker = self.client.nthreads(callback_timeout=self.timeout)
        except Exception:
            raise RuntimeError(f"lost the Dask scheduler at {self.address}") from None
        if by_worker:
            self.last_seen_worker = time.monotonic()
        elif time.monotonic() - self.last_seen_worker > self.timeout:
            raise RuntimeError(
                f"the Dask scheduler at {self.address} has had no workers for {self.timeout:g} s; "
                f"start some with `dask worker {self.address}`"
            )
        return sum(by_worker.values())

    def result(self, future: Any) -> Any:
        try:
            return future.result(timeout=self.timeout)
        except Exception:
            self.threads()  # A lost scheduler is the better explanation, if it is one.
            raise


def serve(driver: Driver) -> None:
    setup = driver.lines.get()
    briefing = setup["briefing"]
    scheduler = Scheduler(setup["address"], setup["timeout"])
    while not scheduler.threads():
        time.sleep(0.1)
    # An empty task on every worker finds a missing or different binary before any real work.
    probes = scheduler.client.run(run_task, briefing, setup["probe"], on_error="return")
    for probe in probes.values():
        if isinstance(probe, RuntimeError):
            raise probe
        if not isinstance(probe, Exception):  # Else the worker has just died, which Dask handles.
            driver.send_reply(*probe)

    # Tasks from the driver and finished futures share one queue, so neither waits on the other.
    running = set()
    next_heartbeat = 0.0
    while True:
        if time.monotonic() >= next_heartbeat:
            driver.send({"threads": scheduler.threads()})
            next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS
        try:
            event = driver.lines.get(timeout=HEARTBEAT_SECONDS)
        except queue.Empty:
            continue
        if isinstance(event, dict):
            future = scheduler.client.submit(run_task, briefing, event, pure=False, retries=RETRIES)
            running.add(future)
            future.add_done_callback(driver.lines.put)
            continue
        try:
            driver.send_reply(*scheduler.result(event))
        except TimeoutError:  # The result died with its worker, and Dask is computing it again.
            event.add_done_callback(driver.lines.put)
        else:
            running.remove(event)
            event.release()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The driver decides what Ctrl-C means.
    driver = Driver()
    try:
        serve(driver)
    except BrokenPipeError:
        pass
    except RuntimeError as error:
        driver.send({"error": str(error)})
    except BaseException as error:  # Dask's cancellations are not all of type Exception.
        driver.send({"error": f"Dask failed: {type(error).__name__}: {error}"})
    os._exit(1)


if __name__ == "__main__":
    main()
