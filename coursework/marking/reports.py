"""One student's marked work, as it is kept in a folder of results and read back."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, NamedTuple

from coursework.core.errors import InputError
from coursework.core.files import MIB, read_bytes
from coursework.core.records import read_record
from coursework.marking.feedback import output_file
from coursework.marking.results import Replay, Result, Verdict

VERSION = 1
RESULTS_FILE = "results.json"
LARGEST_FILE = 64 * MIB


class Report(NamedTuple):
    stamp: str  # the student's, when this was made
    language: str
    notes: list[str]
    results: dict[str, Result]  # stored without their inputs and output, which are files
    written: dict[str, str]  # a digest of each file, by which an edit is noticed


def report_text(report: Report) -> str:
    results = {name: result_record(result) for name, result in report.results.items()}
    return json.dumps({"version": VERSION, **report._replace(results=results)._asdict()}) + "\n"


def result_record(result: Result) -> Any:
    replay = result.replay._asdict() if result.replay else None
    record = result._replace(output="", inputs=())._asdict()
    record |= {"verdict": result.verdict.value, "replay": replay}
    return {key: value for key, value in record.items() if value}


def read_report(folder: Path) -> Report:
    record = read_record(folder / RESULTS_FILE, LARGEST_FILE, VERSION)
    try:
        results = {name: result_from(each) for name, each in record.get("results", dict).items()}
    except (KeyError, TypeError, ValueError):
        record.fail("The results are damaged.")
    stamp, language = record.get("stamp", str), record.get("language", str)
    return Report(stamp, language, record.get("notes", list), results, record.get("written", dict))


def result_from(record: dict[str, Any]) -> Result:
    result = Result(**record)
    replay = Replay(**record["replay"]) if result.replay else None
    return result._replace(verdict=Verdict(record["verdict"]), replay=replay)


def with_output(folder: Path, name: str, result: Result) -> Result:
    try:
        data = read_bytes(folder / output_file(name), LARGEST_FILE)
    except InputError:  # it printed nothing
        return result
    return result._replace(output=data.decode("utf-8", "replace"))
