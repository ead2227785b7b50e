#!/usr/bin/env python3
"""Checks the loss model against real Spark. Linux only; needs pyspark and a JDK.

    kill_executors.py SPOTPLAN FOLDER

Runs three stages of sleeping tasks on four local executors: once undisturbed, then with two
executors killed at several moments. There is no shuffle service, so their output dies with them.
Each disturbed run is predicted from the undisturbed log alone. Times count from the first task,
because the start of four JVMs on one machine varies by more than the model does.
"""
import csv
import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

MOMENTS = [8, 22, 30, 40]


def executors_under(pid):
    for child in subprocess.run(["pgrep", "-P", str(pid)], capture_output=True, text=True).stdout.split():
        if b"CoarseGrainedExecutorBackend" in Path(f"/proc/{child}/cmdline").read_bytes():
            yield int(child)
        else:
            yield from executors_under(child)


def run_job(folder, moment, codec):
    from pyspark import SparkConf, SparkContext

    folder.mkdir(parents=True)
    settings = {
        "spark.eventLog.enabled": "true",
        "spark.eventLog.dir": folder.as_uri(),
        "spark.eventLog.rolling.enabled": "false",
        "spark.eventLog.compress": str(codec != "plain"),
        "spark.eventLog.compression.codec": "zstd" if codec == "plain" else codec,
        "spark.ui.enabled": "false",
        "spark.executor.memory": "512m",
        "spark.driver.host": "127.0.0.1",
        "spark.scheduler.minRegisteredResourcesRatio": "1",
        "spark.cores.max": "8",
        "spark.locality.wait": "0",
    }
    spark = SparkContext("local-cluster[4,2,512]", "sleep", conf=SparkConf().setAll(settings.items()))

    def kill():
        # Without a lower target, the workers would start new executors.
        spark._jsc.sc().requestTotalExecutors(2, 0, spark._jvm.PythonUtils.toScalaMap({}))
        for pid in sorted(executors_under(os.getpid()))[:2]:
            os.kill(pid, signal.SIGKILL)
        (folder.parent / f"{folder.name}.killed").write_text(str(time.time()))

    def sleep(seconds):
        def task(rows):
            rows = list(rows)
            time.sleep(seconds)
            return rows

        return task

    if moment:
        threading.Timer(moment, kill).start()
    scale = 1 if codec == "plain" else 0
    rows = spark.parallelize([(key, 0) for key in range(4800)], 48).mapPartitions(sleep(3 * scale))
    rows = rows.partitionBy(32).mapPartitions(sleep(4 * scale))
    rows.partitionBy(24).mapPartitions(sleep(3 * scale)).count()
    spark.stop()


def log_of(folder, moment=0, codec="plain"):
    if not folder.exists():
        subprocess.run([sys.executable, __file__, "--job", folder, str(moment), codec], check=True,
                       env=os.environ | {"SPARK_LOCAL_IP": "127.0.0.1"}, stderr=subprocess.DEVNULL)
    return next(folder.glob("app-*"))


def moments_in(log):
    """When the application and its first task began, and its last task and itself ended."""
    events = [json.loads(line) for line in log.read_text().splitlines()]
    tasks = [event["Task Info"] for event in events if event["Event"] == "SparkListenerTaskEnd"]
    began, ended = (event["Timestamp"] for event in events if event["Event"].startswith("SparkListenerApplication"))
    first = min(task["Launch Time"] for task in tasks)
    last = max(task["Finish Time"] for task in tasks)
    return began / 1000, first / 1000, last / 1000, ended / 1000


def main(spotplan, folder):
    calm = log_of(folder / "calm")
    began, first, last, ended = moments_in(calm)
    print(f"Undisturbed: {last - first:.1f} s\n| Killed after | Measured | Predicted | Error |\n|---|---|---|---|")
    for moment in MOMENTS:
        _, start, end, _ = moments_in(log_of(folder / f"kill-{moment}", moment))
        killed = float((folder / f"kill-{moment}.killed").read_text()) - start
        # A killed process closes its sockets, so Spark notices at once.
        table = subprocess.check_output(
            [spotplan, "simulate", "--job", calm, "--measured-nodes", "4", "--nodes", "4", "--spot-nodes", "2",
             "--detection", "0", "--lose-at", str(first - began + killed), "--format", "csv"], text=True)
        predicted = float(next(csv.DictReader(table.splitlines()))["seconds"]) - (first - began) - (ended - last)
        print(f"| {killed:.1f} s | {end - start:.1f} s | {predicted:.1f} s | {predicted / (end - start) - 1:+.1%} |")
    for codec in ["lz4", "snappy", "zstd"]:
        subprocess.run([spotplan, "inspect", log_of(folder / codec, codec=codec)], check=True)


if __name__ == "__main__":
    if sys.argv[1] == "--job":
        run_job(Path(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
    else:
        main(sys.argv[1], Path(sys.argv[2]).resolve())
