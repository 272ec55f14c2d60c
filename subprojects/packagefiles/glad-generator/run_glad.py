#!/usr/bin/env python3
"""Runs the glad package that lies beside this file."""
import runpy
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).absolute().parent))
runpy.run_module("glad", run_name="__main__")
