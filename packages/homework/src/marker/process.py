"""Each half of a student's work is marked by a process of its own, in a scratch copy."""

from __future__ import annotations

import atexit
import contextlib
import functools
import json
import os
import py_compile
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from code_mark import mark_code
from files import Entry
from guard import brief
from limits import allow_processor_time, limit_space, use_processor_clocks
from mark import CODE_FILE, TESTS_FILE, Mark, Marks, Note, unmarked
from program import Program, Usage, Usages
from submission import Submission
from tests_mark import mark_tests

# The first argument of such a process.
CHILD = "--mark-here"
# Only a process that has got round every other limit meets this one, and it is then left unmarked.
LONGEST_WAIT_SECONDS = 900
KEPT_VARIABLES = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH")
FIXED_VARIABLES = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "OMP_NUM_THREADS": "1",
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
}
MARKER = os.path.abspath(sys.argv[0])
KIT_FOLDER = os.path.dirname(os.path.realpath(MARKER))


def mark_student(entries: list[Entry], seconds: float) -> Marks:
    try:
        submission = Submission(entries)
        code, usages = mark_file(CODE_FILE, submission, seconds, {})
        return Marks(code, mark_file(TESTS_FILE, submission, seconds, usages)[0])
    except Exception as error:  # One student's work must not cost the others their marks.
        failed = unmarked("The work", f"the marker failed ({type(error).__name__}: {brief(str(error))})")
        return Marks(failed, failed)


def mark_file(name: str, submission: Submission, seconds: float, usages: Usages) -> tuple[Mark, Usages]:
    settled = submission.without_marking(name)
    if settled:
        return settled, usages
    temporary = Path(tempfile.mkdtemp(prefix="hw5-")).resolve()
    try:
        scratch, result = temporary / "work", temporary / "mark.json"
        scratch.mkdir()
        submission.copy_to(scratch)
        code = submission.chosen.get(CODE_FILE)
        aliases = [code.name] if code and re.fullmatch(r"\w+\.py", code.name) and code.name != TESTS_FILE else []
        # The child finds the libraries that this process would, but not the kit's folder, which has the starter files.
        libraries = [os.path.abspath(each) for each in sys.path if os.path.realpath(each) != KIT_FOLDER]
        status = run_child([name, str(result), json.dumps([seconds, usages, aliases, libraries])], scratch)
        try:
            score, notes, found = json.loads(result.read_text())
            mark, usages = Mark(score, [Note(*note) for note in notes]), as_usages(found)
        except (OSError, ValueError):
            mark = unmarked(name, f"it {describe_end(status)}")
    finally:
        shutil.rmtree(temporary, ignore_errors=True)
    return Mark(mark.score, submission.naming_notes(name) + mark.notes), usages


def as_usages(lists: dict[str, list[str]]) -> Usages:
    return {wanted: Usage(*usage) for wanted, usage in lists.items()}


@functools.lru_cache(maxsize=None)
def compiled_marker() -> str:
    """Compiling this file takes longer than marking most students' work."""
    folder = tempfile.mkdtemp(prefix="hw5-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return str(py_compile.compile(MARKER, os.path.join(folder, "grade.pyc"), doraise=True, optimize=0))


def run_child(arguments: list[str], scratch: Path) -> int | None:
    """Its exit status, or None if it had to be ended."""
    variables = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
    variables.update(FIXED_VARIABLES, HOME=str(scratch), TMPDIR=str(scratch))
    command = [sys.executable, "-B", compiled_marker(), CHILD, *arguments]
    nothing = subprocess.DEVNULL
    child = subprocess.Popen(
        command, cwd=scratch, env=variables, stdin=nothing, stdout=nothing, stderr=nothing, start_new_session=True
    )
    try:
        return child.wait(LONGEST_WAIT_SECONDS)
    except subprocess.TimeoutExpired:
        return None
    finally:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):  # Ends whatever the student's code has started.
                os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        child.wait()


def describe_end(status: int | None) -> str:
    if status is None or -status == getattr(signal, "SIGXCPU", None):
        return "ran out of time, and could be stopped only by ending Python"
    if status < 0:
        return f"crashed Python ({signal.strsignal(-status)}), perhaps by endless recursion or lack of memory"
    return f"made Python exit, with status {status}"


def be_child(name: str, result: str, job: str) -> None:
    seconds, lists, aliases, libraries = json.loads(job)
    limit_space()
    allow_processor_time(seconds)
    use_processor_clocks()
    sys.path[:] = [*libraries, os.getcwd()]
    sys.argv = [name]
    if name == CODE_FILE:
        program = Program(seconds)
        mark, usages = mark_code(program), program.usages
    else:
        mark, usages = mark_tests(seconds, as_usages(lists), aliases), {}
    Path(result).write_text(json.dumps([*mark, usages]))
    os._exit(0)  # Waits for no thread of the student's.
