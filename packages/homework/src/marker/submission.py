"""Finding a student's two files, however they were named, packed and encoded."""

from __future__ import annotations

import codecs
import contextlib
import importlib.util
import re
from pathlib import Path
from typing import NamedTuple

from files import MOST_BYTES, MOST_FILES, Entry, Unpacker, Unreadable, copy_number
from guard import brief
from mark import CODE_FILE, TESTS_FILE, Mark, Note, unmarked

MOST_SOURCE_BYTES = 2**20
SOURCE_NAME = re.compile(r".*\.(py|txt)|[^.]+", re.IGNORECASE)
OTHER_ARCHIVE = re.compile(r".*\.(rar|7z|tar|t?gz|bz2|xz)", re.IGNORECASE)
# A document, or a notebook, that was only renamed. Of texts, only UTF-16 has zero bytes.
NOT_TEXT = re.compile(rb"""\{\\rtf|%PDF|(?!\xff\xfe|\xfe\xff)[^\0]*\0|\s*\{\s*"(cells|nbformat|metadata)":""")
DEFINES = re.compile(r"^[ \t]*def (?!test)\w*(solv|valid_?m)", re.IGNORECASE | re.MULTILINE)
ASSERTS = re.compile(r"^[ \t]*(assert\b.*(solv|valid_?m)|self\.assert|def test(?s:.*?)\b(assert|fail))", re.MULTILINE)
DECLARED_ENCODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")
UNWRITTEN = re.compile(r"valid_moves is still to be written.*solveable is still to be written", re.DOTALL)


class File(NamedTuple):
    # With its own name, which `given` may have a number added to.
    path: tuple[str, ...]
    given: str
    order: tuple[int, ...]
    data: bytes

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def source(self) -> str:
        """To be saved as UTF-8, so without the name of another encoding."""
        with contextlib.suppress(SyntaxError, ValueError, LookupError):
            return DECLARED_ENCODING.sub(r"\1utf-8", importlib.util.decode_source(self.data))
        is_wide = self.data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return re.sub(r"\r\n?", "\n", self.data.decode("utf-16" if is_wide else "utf-8-sig", "replace"))

    @property
    def has_tests(self) -> bool:
        """The starter file has an assertion only in its docstring."""
        return bool(ASSERTS.search(re.sub(r'(?s)""".*?"""', "", self.source)))

    @property
    def defines_code(self) -> bool:
        return bool(DEFINES.search(self.source)) and not UNWRITTEN.search(self.source)

    @property
    def may_be_code(self) -> bool:
        """It may import the functions, or give them other names."""
        return self.defines_code or not (self.has_tests or UNWRITTEN.search(self.source) or not self.source.strip())

    @property
    def is_named_as_tests(self) -> bool:
        return bool(re.search(r"(?<!la)test.*\.py", self.name, re.IGNORECASE))


class Submission:
    """`chosen` has the file to mark under each proper name. One file may be both."""

    def __init__(self, entries: list[Entry]) -> None:
        self.files: list[File] = []
        # Why each file that may hold the work was not read.
        self.unread: dict[str, str] = {}
        self.others: list[str] = []
        self.read_all(entries)
        self.files.sort(key=lambda file: (len(file.path), file.path))
        self.files.sort(key=lambda file: file.order, reverse=True)

        sources = [file for file in self.files if SOURCE_NAME.fullmatch(file.name)]
        # An earlier version is never marked, whatever it holds.
        self.latest = [
            file for file in sources if not any(each.name == file.name and each.order > file.order for each in sources)
        ]
        code = code_among(self.latest)
        tests = tests_among([file for file in self.latest if not code or file.name != code.name], code)
        self.chosen = {name: file for name, file in ((CODE_FILE, code), (TESTS_FILE, tests)) if file}

    def read_all(self, entries: list[Entry]) -> None:
        unpacker, files = Unpacker(), []
        for entry in entries:
            try:
                files += unpacker.opened(entry) if entry.name else []
            except (Unreadable, OSError) as error:
                self.unread[entry.name] = str(error)
        room = MOST_BYTES
        for entry in sorted(files, key=lambda entry: (not entry.name.endswith(".py"), len(entry.path))):
            try:
                if OTHER_ARCHIVE.fullmatch(entry.name):
                    raise Unreadable("is an archive, but no zip")
                if entry.size > min(room, MOST_SOURCE_BYTES) or len(self.files) >= MOST_FILES:
                    raise Unreadable("is over 1 MB, or one file too many")
                data = entry.read()
                if NOT_TEXT.match(data):
                    raise Unreadable("is not plain text")
            except (Unreadable, OSError) as error:
                if entry.name.lower().endswith(".py") or OTHER_ARCHIVE.fullmatch(entry.name):
                    self.unread[entry.name] = str(error)
                self.others.append(entry.name)
                continue
            room -= len(data)
            name, number = copy_number(entry.name)
            self.files.append(File((*entry.path[:-1], name), entry.name, (*entry.order, number), data))

    def copy_to(self, scratch: Path) -> None:
        """The two files get their proper names, and whatever lies beside them comes too."""
        homes = {file.path[:-1] for file in self.chosen.values()}
        for file in reversed(self.files):
            for depth in sorted(len(home) for home in homes if file.path[: len(home)] == home):
                # pytest would take the scratch folder itself for a package.
                for name in {file.name, file.given} - ({"__init__.py"} if file.path[:-1] in homes else set()):
                    parts = (re.sub(r'[<>:"|?*/\\\0]|^\.*$', "_", part) for part in (*file.path[depth:-1], name))
                    copy = scratch.joinpath(*parts)
                    with contextlib.suppress(OSError, ValueError):  # This system may not allow the name.
                        copy.parent.mkdir(parents=True, exist_ok=True)
                        copy.write_bytes(file.source.encode("utf-8") if name.endswith(".py") else file.data)
        for name, file in self.chosen.items():
            (scratch / name).write_bytes(file.source.encode("utf-8"))

    def naming_notes(self, name: str) -> list[Note]:
        file = self.chosen[name]
        notes = [Note(f"{each} {why}, and was not read.", needs_a_look=True) for each, why in self.unread.items()]
        if self.chosen.get(CODE_FILE) == self.chosen.get(TESTS_FILE):
            notes.append(Note(f"The code and the tests are both in {file.given}, and both were marked."))
        elif file.name != name:
            notes.append(Note(f"{name} is misnamed: {file.given} was marked in its place.", "a misnamed file"))
        rivals = [each for each in self.files if each.name == file.name and each is not file]
        if rivals and file.order > rivals[0].order:
            notes.append(Note(f"{file.given} was marked, as the later version of {file.name}."))
        elif any(each.data != file.data for each in rivals):
            text = f"There is more than one {file.name}, and {'/'.join(file.path)} was marked."
            notes.append(Note(text, needs_a_look=True))
        left = (each for each in self.latest if each not in self.chosen.values())
        more = brief(", ".join(sorted({each.name for each in left if may_be_meant(name, each, file)})))
        if more:
            what = f"The code in {more} was" if name == CODE_FILE else f"The tests in {more} were"
            notes.append(Note(f"{what} not marked.", needs_a_look=True))
        return notes

    def without_marking(self, name: str) -> Mark | None:
        """For a file that is missing or holds no work. That is 0 only where nothing that is left could be the work."""
        file = self.chosen.get(name)
        if file and (file.may_be_code if name == CODE_FILE else file.has_tests):
            return None
        if self.unread:
            return unmarked(name if self.chosen else "The work", "; ".join(map(" ".join, self.unread.items())))
        rest = [each.given for each in self.files if each not in self.chosen.values()] + self.others
        if not self.chosen:
            found = f"no Python was found, only {brief(', '.join(rest))}" if rest else "no file was handed in"
            return unmarked("The work", found)
        hint = "test" if name == TESTS_FILE else r"^(?!.*test).*(hw|homework|knight|\.py$|\.ipynb$)"
        likely = [each for each in rest if re.search(hint, each, re.IGNORECASE)]
        if likely:
            lack = "it holds no work, which may be in" if file else "it is missing, unless it is"
            return unmarked(name, f"{lack} {brief(likely[0])}")
        return None if file else Mark(0, [Note(f"{name} is missing.", f"{name} is missing", needs_a_look=True)])


def may_be_meant(name: str, other: File, marked: File) -> bool:
    """Whether the student may have meant the other file. Knight's own tests often lie beside a student's."""
    if other.data == marked.data or other.name == marked.name:
        return False
    if name == CODE_FILE:
        is_imported = re.search(rf"\b(from|import)\b.*\b{re.escape(Path(other.name).stem)}\b", marked.source)
        return other.defines_code and not other.is_named_as_tests and not is_imported
    return other.has_tests and (marked.name != name or other.order > marked.order)


def code_among(files: list[File]) -> File | None:
    """A file of the proper name that holds no code gives way to any other that defines the functions."""
    proper = [file for file in files if file.name.lower() == CODE_FILE]
    defining = [file for file in files if DEFINES.search(file.source) and file not in proper]
    written = [file for file in proper if file.may_be_code]
    return best(CODE_FILE, written or [file for file in defining if not file.is_named_as_tests] or defining or proper)


def tests_among(files: list[File], code: File | None) -> File | None:
    """So does one of tests, even to the code's own file."""
    proper = [file for file in files if file.name.lower() == TESTS_FILE.lower()]
    testing = [file for file in files if file.has_tests] or ([code] if code and code.has_tests else [])
    return best(TESTS_FILE, testing or proper or [file for file in files if file.is_named_as_tests])


def best(name: str, candidates: list[File]) -> File | None:
    """The first, and so the latest, of those that are best named."""

    def distance(file: File) -> tuple[bool, ...]:
        lower = file.name.lower()
        return lower != name.lower(), not lower.endswith(".py"), "hw" not in lower

    return min(candidates, key=distance) if candidates else None
