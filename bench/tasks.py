"""The main thread's tasks, from a trace. The Long Tasks API misses those that run no script."""

import json
from typing import NamedTuple

CATEGORIES = ["toplevel", "v8"]


class Task(NamedTuple):
    milliseconds: float
    collects_garbage: bool  # a full collection, which the browser starts when it likes


def on_main_thread(trace: bytes) -> list[Task]:
    events = json.loads(trace)["traceEvents"]
    main = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    timed = [event for event in events if "dur" in event and (event["pid"], event["tid"]) in main]
    collections = [event["ts"] for event in timed if event["name"] == "MajorGC"]
    return [
        Task(task["dur"] / 1000, any(0 <= at - task["ts"] < task["dur"] for at in collections))
        for task in timed
        if task["name"] == "ThreadControllerImpl::RunTask"
    ]
