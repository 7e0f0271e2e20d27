"""Usage: confine.py FOLDER PROGRAM [ARGUMENT...]

Runs a program that can change files only in FOLDER and can start no other program, such as a
browser. The kernel's Landlock sees to that, which needs no privilege.
"""

import ctypes
import os
import struct
import sys
from pathlib import Path

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION = 1
PATH_BENEATH = 1
PR_SET_NO_NEW_PRIVS = 38

EXECUTE = 1 << 0
WRITE_FILE = 1 << 1
MAKE_AND_REMOVE = 0x1FF0
REFER = 1 << 13  # since version 2; without it, no file can move between folders

libc = ctypes.CDLL(None, use_errno=True)


def is_available():
    return sys.platform == "linux" and libc.syscall(CREATE_RULESET, None, 0, ASK_VERSION) >= 2


def check(result):
    if result < 0:
        raise OSError(ctypes.get_errno(), "Landlock refused")
    return result


def find_loader():
    mapped = Path("/proc/self/maps").read_text().split()
    return next(path for path in mapped if os.path.basename(path).startswith("ld-"))


def confine(folder, program):
    change = WRITE_FILE | MAKE_AND_REMOVE | REFER
    allowed = {folder: change, os.devnull: WRITE_FILE, program: EXECUTE, find_loader(): EXECUTE}
    ruleset = check(libc.syscall(CREATE_RULESET, struct.pack("=Q", change | EXECUTE), 8, 0))
    for path, rights in allowed.items():
        rule = struct.pack("=Qi", rights, os.open(path, os.O_PATH))
        check(libc.syscall(ADD_RULE, ruleset, PATH_BENEATH, rule, 0))
    check(libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
    check(libc.syscall(RESTRICT_SELF, ruleset, 0))


if __name__ == "__main__":
    confine(sys.argv[1], sys.argv[2])
    os.execv(sys.argv[2], sys.argv[2:])
