#include "document/play/motion.h"
#include "shown-row.h"

static void
on_moved(Motion *motion, const PlayedMoves *played)
{
  motion_add_moves(motion, played->plans, played->backwards);
}

static Fixture *
start(const char *board, Motion *motion)
{
  Fixture *fixture = fixture_new(board);

  fixture_play(fixture, "");
  g_signal_connect_swapped(fixture->playtest, "moved", G_CALLBACK(on_moved), motion);
  return fixture;
}

/* Each tile that is under way counts for the cell that it is nearest. */
static char *
dup_frame(Fixture *fixture, const Motion *motion)
{
  char *row = dup_shown_row(workspace_get_board(fixture->workspace), &motion->interim);
  const SkbStepList *steps = motion_get_steps(motion);

  for (guint i = 0; steps != NULL && i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);

    row[(int)(step->from.x + motion_get_pose(motion, step).dx + 0.5)] = (char)step->piece;
  }
  return row;
}

/* Plays the motion to its end, and compares the frames that differ. */
static void
assert_frames(Fixture *fixture, Motion *motion, const char *expected)
{
  g_autoptr(GString) frames = g_string_new(NULL);
  gboolean goes_on = TRUE;

  for (gint64 now = 1; goes_on; now += G_TIME_SPAN_MILLISECOND) {
    goes_on = motion_advance(motion, now);

    g_autofree char *frame = dup_frame(fixture, motion);
    if (!g_str_has_suffix(frames->str, frame))
      g_string_append_printf(frames, "%s%s", frames->len > 0 ? " " : "", frame);
  }
  g_assert_cmpstr(frames->str, ==, expected);
}

static void
test_waves_play_forwards_and_backwards(void)
{
  g_auto(Motion) motion = {0};
  g_autoptr(Fixture) fixture = start("@$~~%", &motion);

  fixture_play(fixture, "r");
  assert_frames(fixture, &motion, "@$~~% -@$~% -@~$% -@~~$ -@~~-");
  playtest_undo(fixture->playtest);
  assert_frames(fixture, &motion, "-@~~$ -@~$% -@$~% @$~~%");
  playtest_redo(fixture->playtest);
  assert_frames(fixture, &motion, "@$~~% -@$~% -@~$% -@~~$ -@~~-");
}

static void
test_moves_during_a_slide_follow_it(void)
{
  g_auto(Motion) motion = {0};
  g_autoptr(Fixture) fixture = start("@~~-$%", &motion);

  fixture_play(fixture, "r");
  motion_advance(&motion, 1);
  fixture_play(fixture, "rr");
  assert_frames(fixture, &motion, "@~~-$% -@~-$% -~@-$% -~~@$% -~~-@$ -~~-@- -~~--@");
}

static void
test_a_gate_changes_in_its_wave(void)
{
  g_auto(Motion) motion = {0};
  g_autoptr(Fixture) fixture = start("@$~=|\n-----", &motion);

  fixture_play(fixture, "r");
  assert_frames(fixture, &motion, "@$~=X -@$=X -@~$X -@~$|");
  playtest_undo(fixture->playtest);
  assert_frames(fixture, &motion, "-@~$X -@$=X @$~=X @$~=|");
}

static void
test_a_walk_follows_its_steps(void)
{
  g_auto(Motion) motion = {0};
  g_autoptr(Fixture) fixture = start("@~-?#?-", &motion);

  g_assert_true(playtest_go_to(fixture->playtest, (SkbPoint){6, 0}, NULL));
  assert_frames(fixture, &motion, "@~-?#?- -@-?#?- -~@?#?- -~-@#?- -~-?#@- -~-?#?@");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/motion/waves-play-forwards-and-backwards",
                  test_waves_play_forwards_and_backwards);
  g_test_add_func("/motion/moves-during-a-slide-follow-it", test_moves_during_a_slide_follow_it);
  g_test_add_func("/motion/a-gate-changes-in-its-wave", test_a_gate_changes_in_its_wave);
  g_test_add_func("/motion/a-walk-follows-its-steps", test_a_walk_follows_its_steps);
  return g_test_run();
}
