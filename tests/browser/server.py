"""A static host under a sub-path, as on GitHub Pages, whose network the tests can spoil.

It also answers for the solver's stand-in, `stand-in.js`.
"""

import json
import threading
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path
from urllib.parse import urlsplit

from pegsolitaire.worker.scheduler import Scheduler
from sitebuild.serve import HOST, SiteHandler, SiteServer

SUB_PATH = "/games/pegs/"
# A round trip costs more than a slice of work, so it takes several while there is nothing to say.
_SLICES = 5


class Server:
    def __init__(self, dist):
        self.sites = {SUB_PATH: dist}
        self.sent = []  # The path of each file that was sent whole.
        self._solvers = defaultdict(Scheduler)  # One for each worker that a page has started.
        self._faults = {}
        self._released = threading.Event()
        self._http = SiteServer((HOST, 0), _Handler)
        self._http.owner = self
        self.origin = f"http://{HOST}:{self._http.server_port}"
        self.url = self.origin + SUB_PATH
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def deploy(self, dist, sub_path=SUB_PATH):
        self.sites[sub_path] = dist

    def fail(self, pattern):
        """Answer 503 to paths like this."""
        self._faults[pattern] = "fail"

    def damage(self, pattern):
        """Send the right number of wrong bytes."""
        self._faults[pattern] = "damage"

    def hold(self, pattern):
        """Send half of the file, and the rest only after `mend`."""
        self._faults[pattern] = "hold"

    def mend(self):
        self._faults = {}
        self._released.set()
        self._released = threading.Event()

    def stop(self):
        self._http.shutdown()
        self._http.server_close()
        self.mend()


class _Handler(SiteHandler):
    def do_POST(self):  # noqa: N802 (the name that http.server calls)
        exchange = self.server.owner._solvers[self.path].exchange
        answer = exchange(self.rfile.read(int(self.headers["Content-Length"])).decode())
        for _ in range(_SLICES - 1):
            if json.loads(answer) == {"replies": [], "busy": True}:
                answer = exchange("[]")
        self.send_response(200)
        self.end_headers()
        self.wfile.write(answer.encode())

    def translate_path(self, path):
        path = urlsplit(path).path
        sites = self.server.owner.sites
        sub_path = max((each for each in sites if path.startswith(each)), key=len, default=None)
        return str(Path(sites[sub_path], path.removeprefix(sub_path))) if sub_path else ""

    def send_head(self):
        # Never "not modified": what works offline must not be the HTTP cache's doing.
        del self.headers["If-Modified-Since"]
        owner = self.server.owner
        self.released = owner._released
        self.fault = next((f for p, f in owner._faults.items() if fnmatch(self.path, p)), None)
        if self.fault == "fail":
            return self.send_error(503)
        return super().send_head()

    def copyfile(self, source, outputfile):
        content = source.read()
        if self.fault == "damage":
            content = content[::-1]
        half = len(content) // 2
        outputfile.write(content[:half])
        if self.fault == "hold":
            self.released.wait()
        self.server.owner.sent.append(urlsplit(self.path).path)
        outputfile.write(content[half:])
