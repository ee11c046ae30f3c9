"""Starts the host. With no argument, it says where this Python and its packages are."""

import os
import site
import sys

sys.path.insert(0, os.path.dirname(__file__))
from kataref_host.quick_json import decode, encode
from kataref_host.server import Server

del sys.path[0]

if len(sys.argv) > 1:
    sys.argv.pop()
    requests = open(os.dup(0), encoding="utf-8")
    config = decode(requests.readline())
    # Searching for packages can take longer than all the rest, so it was done once, below.
    sys.path[:] = config["path"]
    site.setquit()
    Server(config, requests).serve()
else:
    # Only the parts of an installation that Python needs, in case its prefix is a home folder.
    parts = ("bin", "lib", "lib64")
    executable = os.path.realpath(sys.executable)
    prefixes = (sys.prefix, sys.base_prefix, os.path.dirname(os.path.dirname(executable)))
    folders = {os.path.join(prefix, part) for prefix in prefixes for part in parts}
    # What pip has installed for this user alone, which an isolated Python leaves out.
    if sys.prefix == sys.base_prefix and os.path.isdir(site.getusersitepackages()):
        folders.add(site.getusersitepackages())
        sys.path.append(site.getusersitepackages())
    # Python may be reached through a linked folder, and then knows its files by both names.
    folders |= {os.path.realpath(folder) for folder in folders}
    print(
        encode(
            {
                "executable": executable,
                "folders": sorted(folders),
                "path": sys.path,
            }
        )
    )
