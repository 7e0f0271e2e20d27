"""Loads, plans, plays and solves from Python. The argument is the engine's build folder."""

import ctypes
import os
import sys
from pathlib import Path
from xml.etree import ElementTree

from tap import Skip, assert_equal, main

BUILD = Path(sys.argv[1])
PACK = str(Path(__file__).with_name("pack.skb"))


def engine():
    os.environ["GI_TYPELIB_PATH"] = str(BUILD)
    ctypes.CDLL(str(BUILD / "libsokenban-1.so"))
    try:
        import gi
    except ImportError:
        raise Skip("PyGObject is not installed") from None
    gi.require_version("Sokenban", "1")
    from gi.repository import Sokenban

    return Sokenban


def describe(steps):
    items = [steps.get(i) for i in range(steps.get_length())]
    return [(chr(step.piece), step.from_.x, step.to.x) for step in items]


def test_load_plan_and_play():
    Skb = engine()
    level = Skb.Pack.load(PACK).get_level(0)
    game, plan = Skb.Game.new(level), Skb.Plan.new()
    assert_equal(level.get_title(), "In tow")

    assert not game.plan(Skb.Direction.LEFT, plan)
    step, reason = plan.get_blocker(0)
    assert_equal((step.to.x, step.to.y, reason), (0, 1, Skb.BlockReason.WALL))

    assert game.plan(Skb.Direction.RIGHT, plan)
    expected = [("@", 1, 2), ("A", 2, 3), ("B", 3, 4)]
    assert_equal(describe(plan.get_steps()), expected)
    assert_equal(describe(game.move(Skb.Direction.RIGHT)), expected)
    assert game.is_solved()
    assert game.undo() is not None and not game.is_solved()


def test_solve():
    Skb = engine()
    level = Skb.Pack.load(PACK).get_level(1)
    result = Skb.Solver.new().solve(level, None)
    assert_equal((result.get_verdict(), result.get_solution()), (Skb.Verdict.SOLVED, "rR"))


def test_an_error_is_an_exception():
    Skb = engine()
    from gi.repository import GLib

    try:
        Skb.Game.new(Skb.Level.new(1, 1))
    except GLib.Error as error:
        assert error.matches(Skb.error_quark(), Skb.Error.NOT_PLAYABLE)
    else:
        raise AssertionError("a level without a pusher gave a game")


def test_the_chain_planner_calls_back():
    Skb = engine()
    planner, steps = Skb.ChainPlanner.new(lambda x, y: x in (0, 5)), Skb.StepList.new()
    log = []

    def through_portal(step, direction):
        to = step.to  # a copy
        to.x = 5 if to.x == 1 else to.x
        step.to = to

    planner.set_destination_func(through_portal)
    assert_equal(planner.plan(0, 0, Skb.Direction.RIGHT, steps), Skb.ChainResult.ACCEPTED)
    steps.commit(
        move=lambda step: log.append(f"move {step.to.x}"),
        move_data=(),
        arrive=lambda step: log.append(f"arrive {step.to.x}"),
    )
    assert_equal(log, ["move 6", "move 5", "arrive 5", "arrive 6"])


def test_every_function_is_bindable_and_documented():
    core = "{http://www.gtk.org/introspection/core/1.0}"
    for node in ElementTree.parse(BUILD / "Sokenban-1.gir").iter():
        name = node.get("{http://www.gtk.org/introspection/c/1.0}identifier", "")
        if name.startswith("skb_") and name != "skb_error_quark":
            assert node.get("introspectable") != "0", f"{name} cannot be bound"
            assert node.find(f"{core}doc") is not None, f"{name} has no documentation"


main(globals())
