"""Starts the host. With no argument, it says where this Python is."""

import json
import os
import sys

sys.path.insert(0, os.path.dirname(__file__))
from kataref_host.server import serve

del sys.path[0]

if len(sys.argv) > 1:
    serve(json.loads(sys.argv.pop()))
else:
    # Only the parts of an installation that Python needs, in case its prefix is a home folder.
    parts = ("bin", "lib", "lib64", "pyvenv.cfg")
    folders = {os.path.join(prefix, part) for prefix in (sys.prefix, sys.base_prefix) for part in parts}
    is_virtual = sys.prefix != sys.base_prefix
    executable = sys.executable if is_virtual else os.path.realpath(sys.executable)
    print(json.dumps({"executable": executable, "folders": sorted(folders)}))
