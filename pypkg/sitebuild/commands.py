"""The command line of `build.py`."""

import argparse
import sys
from pathlib import Path

from datatools import MAKERS

from .assemble import build_site
from .browsers import install_browsers
from .checks import lint, run_tests
from .project import PYODIDE, PYPKG, ROOT, BuildError, say, succeeds
from .serve import serve
from .tools import PYTHON, install_tools

_PASS_ARGUMENTS_ON = ("test", "bench", "data")


def main(arguments: list[str]) -> int:
    # After these commands even --help is passed on.
    parser = _parser(has_help=not arguments or arguments[0] not in _PASS_ARGUMENTS_ON)
    options, rest = parser.parse_known_args(arguments)
    if rest and options.command not in _PASS_ARGUMENTS_ON:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.port is not None and options.command != "serve":
        parser.error("--port goes with serve")
    try:
        return 0 if _run(options.command, options.out.resolve(), options.port, rest) else 1
    except BuildError as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run(command: str, out: Path, port: int | None, rest: list[str]) -> bool:
    env = {"PEG_DIST": str(out), "PEG_PYODIDE": str(PYODIDE), "PYTHONPATH": str(PYPKG)}
    if command == "data":
        return _make_data(rest, env)
    if command in ("lint", "test", "bench"):
        install_tools("dev")
    if command == "lint":
        return lint()
    build_site(out)
    say(f"Built the site in {out}")
    if command == "serve":
        serve(out, port)
    elif command == "test":
        install_browsers("chromium", "firefox")
        # Both run, so that one report shows all that is wrong.
        return all([lint(), run_tests(rest, env)])
    elif command == "bench":
        install_browsers("chromium")
        return succeeds(PYTHON, "-m", "tests.bench", *rest, env=env)
    return True


def _make_data(arguments: list[str], env: dict[str, str]) -> bool:
    """The site is not built first, since the build reads the very data that may be missing."""
    if not arguments or arguments[0] not in MAKERS:
        say("usage: build.py data NAME [arguments]\n")
        for name, made in MAKERS.items():
            say(f"  {name:<12}{made}")
        return arguments in ([], ["-h"], ["--help"])
    install_tools("dev")
    return succeeds(PYTHON, "-m", f"datatools.{arguments[0]}", *arguments[1:], env=env)


def _parser(has_help: bool) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="build.py",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
        add_help=has_help,
        description=(
            "  build   build the static site (the default)\n"
            "  serve   build it, and serve it on localhost\n"
            "  lint    run the linters and type checkers\n"
            "  test    lint, and run the tests; further arguments go to pytest\n"
            "  bench   run the benchmarks; further arguments go to them\n"
            "  data    make a generated file again; with no name, list the makers"
        ),
    )
    commands = ("build", "serve", "lint", "test", "bench", "data")
    parser.add_argument("command", nargs="?", choices=commands, default="build")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist"
    )
    parser.add_argument("--port", type=int, metavar="N", help="default: 8000, or a free one")
    return parser
