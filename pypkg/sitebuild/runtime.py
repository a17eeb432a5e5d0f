"""Gathers the Python that the browser runs: Pyodide, a trimmed library, and micropip."""

import json
import tempfile
from pathlib import Path

from .cache import Files, cached, read_files
from .project import PYODIDE, SITE, output_of, program, say
from .tools import PYTHON
from .wheel import gzipped, zipped

_MICROPIP = (
    "micropip==0.11.1 "
    "--hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
# What the wheel needs of Python's library beyond what Pyodide and micropip import. A module that is
# missing here fails tests/build/test_library.py.
_EXTRA_MODULES = (
    "datetime",
    "shlex",
    *(
        f"encodings.{name}"
        for name in ("cp1252", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32")
    ),
)
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PRECOMPILE = (SITE / "tools/precompile.mjs", Path(__file__).with_name("bytecode.py"))
# What micropip imports does not depend on the wheel. With this one in the real one's place, the
# library need not be made again when the wheel changes.
_SAMPLE_WHEEL = {
    "sample/__init__.py": b"",
    "sample-1.dist-info/METADATA": b"Metadata-Version: 2.4\nName: sample\nVersion: 1\n",
    "sample-1.dist-info/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "sample-1.dist-info/RECORD": b"",
}


def runtime_files() -> Files:
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    files = {name: (PYODIDE / name).read_bytes() for name in _PYODIDE_FILES}
    # Pyodide's own lock file lists hundreds of packages that the site does not host.
    files["pyodide-lock.json"] = json.dumps({"info": info, "packages": {}}).encode()
    return files | _trimmed(_micropip(info["python"]))


def _trimmed(micropip: Path) -> Files:
    sources = (*_PRECOMPILE, SITE / "js/solver/install.js", Path(__file__))
    inputs = {path.name: path.read_bytes() for path in (*sources, PYODIDE / "package.json")}

    def trim(folder: Path) -> None:
        say("Trimming and compiling Python's library")
        with tempfile.TemporaryDirectory() as scratch:
            sample = Path(scratch, "sample-1-py3-none-any.whl")
            sample.write_bytes(zipped(_SAMPLE_WHEEL))
            output_of(program("node"), *_PRECOMPILE, micropip, sample, folder, *_EXTRA_MODULES)
        library = folder / "python_stdlib.zip"
        library.with_suffix(".bin").write_bytes(gzipped(library.read_bytes()))
        library.unlink()

    return read_files(cached("stdlib", inputs, trim))


def _micropip(python_version: str) -> Path:
    def download(folder: Path) -> None:
        say("Downloading micropip")
        requirements = folder.parent / "requirements.txt"
        requirements.write_text(_MICROPIP)
        # Without the version, pip offers only what the build's own Python could run.
        target = ("--python-version", python_version, "--only-binary", ":all:", "--no-deps")
        output_of(PYTHON, "-m", "pip", "download", *target, "-r", requirements, "-d", folder)

    return next(cached("micropip", {"pin": _MICROPIP.encode()}, download).glob("*.whl"))
