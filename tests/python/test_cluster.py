"""`run --cluster` against a real Dask scheduler and workers on loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from distributed import Client

BINARY = Path(os.environ["PUZZLEMILL"]).resolve()
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(reached):
    deadline = time.monotonic() + 120
    while not reached():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        contact = folder / "scheduler.json"
        self.scheduler = self.dask("scheduler", "--port", "0", "--scheduler-file", contact)
        wait_until(lambda: contact.exists() and contact.read_text().rstrip().endswith("}"))
        self.address = json.loads(contact.read_text())["address"]

    def dask(self, *arguments, path=os.defpath):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        environment = {**os.environ, "PATH": str(path)}
        self.processes.append(
            subprocess.Popen(command, cwd=self.folder, env=environment, start_new_session=True)
        )
        return self.processes[-1]

    def workers(self, *paths):
        """Starts one worker for each value of PATH."""
        flags = ["--nthreads", "1", "--no-nanny"]
        started = [self.dask("worker", self.address, *flags, path=path) for path in paths]
        with Client(self.address) as client:
            client.wait_for_workers(len(paths), timeout=120)
        return started

    def start(self, job):
        return start(self.folder, f"{job} --cluster {self.address} --python {sys.executable}")


def kill(process):
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def start(folder, arguments):
    return subprocess.Popen(
        [BINARY, *arguments.split()],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def finish(process, status):
    try:
        stdout, stderr = process.communicate(timeout=300)
    finally:
        process.kill()
    assert process.returncode == status, stderr
    return stdout + stderr


def manifest(run):
    file = run / "manifest.json"
    return json.loads(file.read_text()) if file.exists() else {"attempts_done": 0}


@pytest.fixture
def cluster(tmp_path):
    cluster = Cluster(tmp_path)
    yield cluster
    for process in cluster.processes:
        kill(process)


def test_a_worker_killed_mid_run_and_a_resume_leave_the_local_digest(cluster, tmp_path):
    finish(start(tmp_path, "run --sizes 8,9 --seeds 1000 --workers 1 --out probe"), 0)
    seeds_a_second = 1000 / sum(manifest(tmp_path / "probe")["stage_seconds"].values())
    job = f"run --sizes 8,9 --seeds {int(20 * seeds_a_second)} --salt pepper"
    victim, _ = cluster.workers(BINARY.parent, BINARY.parent)

    run = cluster.start(f"{job} --out remote")
    wait_until(lambda: manifest(tmp_path / "remote")["attempts_done"] > 0)
    run.terminate()
    assert "same command again" in finish(run, 130)

    stopped_at = manifest(tmp_path / "remote")["attempts_done"]
    run = cluster.start(f"{job} --out remote")
    wait_until(lambda: manifest(tmp_path / "remote")["attempts_done"] > stopped_at)
    kill(victim)
    assert not manifest(tmp_path / "remote")["complete"]
    assert "resuming" in finish(run, 0)

    finish(start(tmp_path, f"{job} --out local"), 0)
    assert manifest(tmp_path / "remote")["digest"] == manifest(tmp_path / "local")["digest"]


def test_a_count_and_the_users_words_travel(cluster, tmp_path):
    exported = finish(start(tmp_path, "words export"), 0).splitlines()
    (tmp_path / "mine.csv").write_text("\n".join(exported[: len(exported) // 3]))
    cluster.workers(BINARY.parent)
    job = "run --game outlier --words mine.csv --count 500"
    finish(cluster.start(f"{job} --out remote"), 0)
    finish(start(tmp_path, f"{job} --out local"), 0)
    assert manifest(tmp_path / "remote")["digest"] == manifest(tmp_path / "local")["digest"]


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (None, "put it on that worker's PATH"),
        ("echo hello", "is a different program"),
        ('{sed} \'s/"version": "/&9/\' | {binary} worker', "and the driver's is"),
        ("{sed} 's/\"revision\": /&9/' | {binary} worker", "would give other rows"),
    ],
)
def test_a_missing_or_different_binary_is_named(cluster, tmp_path, script, message):
    path = tmp_path / "bin"
    path.mkdir()
    if script:
        script = script.format(sed=shutil.which("sed"), binary=BINARY)
        (path / "puzzlemill").write_text(f"#!/bin/sh\n{script}\n")
        (path / "puzzlemill").chmod(0o755)
    cluster.workers(BINARY.parent, path)
    assert message in finish(cluster.start("run --out a"), 1)
    assert not (tmp_path / "a").exists()


def test_no_workers(cluster):
    assert "no workers for 3 s" in finish(cluster.start("run --cluster-timeout 3"), 1)


def test_a_scheduler_that_dies_mid_run(cluster, tmp_path):
    cluster.workers(BINARY.parent)
    run = cluster.start("run --seeds 1000000000 --cluster-timeout 5 --out a")
    wait_until(lambda: manifest(tmp_path / "a")["attempts_done"] > 0)
    kill(cluster.scheduler)
    said = finish(run, 1)
    assert "Dask scheduler" in said
    assert "same command again" in said


def test_no_scheduler_no_dask_and_no_python(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        job = f"run --cluster tcp://127.0.0.1:{silent.getsockname()[1]} --cluster-timeout 1"
        for python, message in [
            (sys.executable, "no Dask scheduler answered"),
            ("bare/bin/python", "has no Dask"),
            ("bare/bin/nothing", "needs Python"),
        ]:
            assert message in finish(start(tmp_path, f"{job} --python {python}"), 1)
    assert not (tmp_path / "results").exists()
