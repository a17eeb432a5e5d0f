import os
import shutil

from sitebuild.assemble import build_site
from sitebuild.cache import locked
from sitebuild.project import SITE


def copy_source(folder):
    """A copy of `site/` that a test can change and build."""
    return shutil.copytree(SITE, folder / "site", ignore=shutil.ignore_patterns("node_modules"))


def build_changed(tmp_path_factory, name, change):
    """The site after `change(source)`. It is built once for all the processes of a run."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / f"site-{name}"
    with locked(folder.name):
        if not (folder / "dist").exists():
            source = copy_source(tmp_path_factory.mktemp(name))
            change(source)
            build_site(source.parent / "dist", source)
            folder.mkdir()
            (source.parent / "dist").rename(folder / "dist")
    return folder / "dist"
