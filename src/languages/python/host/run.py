"""Starts the runner of whole programs or, where there is no fork, one run of a program."""

import os
import site
import sys

sys.path.insert(0, os.path.dirname(__file__))
site.setquit()

if sys.argv[1] == "once":
    from kataref_host.program import Program, compile_main
    from kataref_host.quick_json import decode

    with open(4, encoding="utf-8") as given:
        config = decode(given.read())
    Program(config, config["cover"]).run(compile_main(config["main"]), sys.argv[2:])
else:
    from kataref_host.runner import Runner

    Runner(sys.argv[1], is_sandbox=len(sys.argv) > 2).serve()
