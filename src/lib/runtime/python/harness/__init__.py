"""Runs a learner's Python inside Pyodide, and reports what it did as data."""
