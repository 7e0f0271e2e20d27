#!/usr/bin/env python3
"""Puts the WebAssembly inside the module: make-module.py MODULE WASM OUTPUT"""

import base64
import sys
from pathlib import Path

module, wasm, output = map(Path, sys.argv[1:])
output.write_bytes(module.read_bytes().replace(b"@WASM@", base64.b64encode(wasm.read_bytes())))
