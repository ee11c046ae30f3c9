"""The yardstick: plays every case on one submission, unguarded, and reports nothing."""

import json
import sys

sys.path.insert(0, sys.argv[1])
from mancala import MancalaBoard

with open(sys.argv[2]) as file:
    cases = json.load(file)

passed = 0
for case in cases:
    board = MancalaBoard()
    outcome = "NoError"
    try:
        for move in case["moves"]:
            board.move(move)
    except Exception as error:
        outcome = type(error).__name__.removesuffix("Error")
    passed += outcome == case["outcome"] and board.bins == case["bins"]
