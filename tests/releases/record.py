"""Records a new release's answers to the calls on standard input; see README.md."""

import json
import sys

from calls import RELEASE, make_call

with (RELEASE / "answers.jsonl").open("x") as answers:
    for line in sys.stdin:
        asked = json.loads(line)
        call = {key: asked[key] for key in ("call", "input") if key in asked}
        outcome = make_call(call["call"], call.get("input", ""))
        print(json.dumps(call | outcome, ensure_ascii=False), file=answers)
