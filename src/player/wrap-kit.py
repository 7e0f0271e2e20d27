#!/usr/bin/env python3
"""Gives the kit's module a scope of its own, and packs its WebAssembly: wrap-kit.py MODULE OUTPUT"""

import base64
import re
import sys
import zlib
from pathlib import Path

module, output = map(Path, sys.argv[1:])
text = re.sub(r"^export ", "", module.read_text(encoding="utf-8"), flags=re.MULTILINE)
# "AGFzbQ" is how all WebAssembly starts, in Base64.
before, wasm, after = re.split(r'"(AGFzbQ[^"]*)"', text)
packed = base64.b64encode(zlib.compress(base64.b64decode(wasm), 9)).decode()
output.write_text(
    f'const PACKED_WASM = "{packed}";\nconst openKit = (wasm) => {{\n{before}wasm{after}return {{ load }};\n}};\n',
    encoding="utf-8",
)
