"""The programs that write data lie beside the wheel, and `build.py data` runs each."""

import re
import sys

import pytest

from datatools import MAKERS
from sitebuild.project import PYPKG, ROOT, output_of

_MAKING = re.compile(
    r"__name__ == .__main__.|write_text|write_bytes|multiprocessing|(from|import) datatools"
)


def test_the_wheel_holds_no_maker():
    files = [file for file in (PYPKG / "pegsolitaire").rglob("*.py") if file.stem != "__main__"]
    assert len(files) > 50
    assert [file.name for file in files if _MAKING.search(file.read_text("utf-8"))] == []


@pytest.mark.parametrize("name", MAKERS)
def test_a_maker_is_listed_and_documented(name):
    assert f"  {name} " in output_of(sys.executable, "build.py", "data")
    assert f"| `{name}` |" in (ROOT / "docs/hosting.md").read_text("utf-8")
    assert (PYPKG / f"datatools/{name}.py").exists()
