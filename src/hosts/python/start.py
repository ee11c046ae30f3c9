"""Starts the host. With no argument, it says where this Python and its packages are."""

import os
import site
import sys

sys.path.insert(0, os.path.dirname(__file__))
from kataref_host.quick_json import decode, encode
from kataref_host.server import serve

del sys.path[0]

if len(sys.argv) > 1:
    config = decode(sys.argv.pop())
    # Searching for packages can take longer than all the rest, so it was done once, below.
    sys.path[:] = config["path"]
    site.setquit()
    serve(config)
else:
    # Only the parts of an installation that Python needs, in case its prefix is a home folder.
    parts = ("bin", "lib", "lib64")
    folders = {
        os.path.join(prefix, part) for prefix in (sys.prefix, sys.base_prefix) for part in parts
    }
    print(
        encode(
            {
                "executable": os.path.realpath(sys.executable),
                "folders": sorted(folders),
                "path": sys.path,
            }
        )
    )
