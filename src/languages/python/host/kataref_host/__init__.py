"""Answers kataref's protocol for Python code. It knows no kata.

Everything is imported before the submission is, so that its own json.py cannot stand in.
"""
