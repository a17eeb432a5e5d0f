"""Puts the static site together: wheel + Pyodide + `site/`.

Everything but the pages and the service worker goes into a folder named by a hash of its content.
An address therefore never changes its meaning, and two releases cannot mix.
"""

from pathlib import Path

from . import generated
from .bundle import bundle_modules, bundle_script
from .cache import Files, cached, fingerprint, read_files, write_files
from .catalogues import late_messages
from .core import with_one_core
from .late import with_late_imports
from .offline import release_data
from .output import SERVICE_WORKER, write_site
from .pages import point_at, read_pages, references
from .project import SITE
from .runtime import runtime_files
from .static import static_pages
from .static.page import PREVIEW
from .tools import install_tools
from .wheel import build_wheel, gzipped, split_wheel, zipped

_WORKER = "js/solver/worker.js"


def build_site(out: Path, source: Path = SITE) -> None:
    install_tools("build")
    files = _solver_files()
    files |= _page_files(source, solver_files=files)
    release = release_data(files)
    files[SERVICE_WORKER] = bundle_script(source, SERVICE_WORKER, {"release": release})
    write_site(out, files)


def _solver_files() -> Files:
    wheel = build_wheel()
    package, tables = split_wheel(wheel)

    def compress(folder: Path) -> None:
        write_files(folder, {name: gzipped(table) for name, table in tables.items()})

    return (
        _hashed("pyodide", runtime_files())
        | _hashed("wheel", {wheel.name: zipped(package)})
        | _hashed("tables", read_files(cached("tables", tables, compress)))
    )


def _page_files(source: Path, solver_files: Files) -> Files:
    pages = read_pages(source) | static_pages(source)
    entries, copied = references(source, pages)
    data = generated.page_data(source) | {"runtime": generated.file_list(solver_files)}
    bundle = bundle_modules(with_one_core(source), [*entries, _WORKER], data)
    bundle = with_late_imports(bundle, late_messages(source))
    app = bundle.files | {path: (source / path).read_bytes() for path in copied}
    folder = _folder("app", app)
    as_they_are = {name: (source / name).read_bytes() for name in ("notices.txt", PREVIEW)}
    pointed = {name: point_at(folder, name, text, bundle).encode() for name, text in pages.items()}
    return _hashed("app", app) | pointed | as_they_are


def _folder(kind: str, files: Files) -> str:
    return f"assets/{kind}-{fingerprint(files)}"


def _hashed(kind: str, files: Files) -> Files:
    folder = _folder(kind, files)
    return {f"{folder}/{name}": content for name, content in files.items()}
