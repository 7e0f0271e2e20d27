#include "document/play/motion.h"
#include "shown-row.h"

static void
on_moved(Motion *motion, const GPtrArray *plans)
{
  motion_add(motion, (SkbPlan *const *)plans->pdata, plans->len);
}

static Fixture *
start(const char *board, Motion *motion)
{
  Fixture *fixture = fixture_new(board);

  fixture_play(fixture, "");
  g_signal_connect_swapped(fixture->play_mode, "moved", G_CALLBACK(on_moved), motion);
  return fixture;
}

/* Each tile that is under way counts for the cell that it is nearest. */
static char *
dup_frame(Fixture *fixture, const Motion *motion)
{
  char *row = dup_shown_row(workspace_get_board(fixture->workspace), &motion->mid_move);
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
  play_mode_undo(fixture->play_mode);
  assert_frames(fixture, &motion, "-@~~$ -@~$% -@$~% @$~~%");
  play_mode_redo(fixture->play_mode);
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
  play_mode_undo(fixture->play_mode);
  assert_frames(fixture, &motion, "-@~$X -@$=X @$~=X @$~=|");
}

static void
test_a_walk_follows_its_steps(void)
{
  g_auto(Motion) motion = {0};
  g_autoptr(Fixture) fixture = start("@~-?#?-", &motion);

  g_assert_true(play_mode_go_to(fixture->play_mode, (SkbPoint){6, 0}, NULL));
  assert_frames(fixture, &motion, "@~-?#?- -@-?#?- -~@?#?- -~-@#?- -~-?#@- -~-?#?@");
}

/* @mid_move must turn @drawn into @expected, in pieces, pits and gates. */
static void
assert_shows(const SkbLevel *drawn, const MidMove *mid_move, const SkbLevel *expected)
{
  g_autoptr(SkbLevel) shown = skb_level_copy(drawn);
  g_autoptr(SkbGame) game = skb_game_new(expected, NULL);

  for (guint i = 0; i < mid_move_get_length(mid_move); i++) {
    MidMoveCell cell = g_array_index(mid_move->cells, MidMoveCell, i);

    skb_level_set_piece(shown, cell.at.x, cell.at.y, cell.piece);
    if (cell.ground == MID_MOVE_GROUND_FILLED_PIT)
      skb_level_set_terrain(shown, cell.at.x, cell.at.y, SKB_TERRAIN_FLOOR);
    else if (cell.ground != MID_MOVE_GROUND_SAME)
      g_assert_cmpint(skb_game_is_gate_open(game, cell.at.x, cell.at.y), ==,
                      cell.ground == MID_MOVE_GROUND_OPEN_GATE);
  }
  g_assert_true(skb_level_same_puzzle(shown, expected));
}

static void
play_at_random(PlayMode *play_mode, Proposal *proposal, GRand *rand)
{
  SkbDirection direction = g_rand_int_range(rand, 0, 4);
  g_autoptr(SkbLevel) before = skb_level_copy(play_mode_get_position(play_mode));
  g_auto(MidMove) stepped = {0};

  proposal_set_resolver(proposal, g_rand_boolean(rand));
  proposal_set_from_pusher(proposal, direction);
  proposal_step(proposal, G_MAXINT);
  mid_move_complete(&stepped, proposal_get_mid_move(proposal));
  play_mode_move(play_mode, direction);

  g_autoptr(SkbLevel) after = skb_game_dup_position(play_mode_get_game(play_mode));
  assert_shows(before, &stepped, after);
  g_assert_true(skb_level_same_puzzle(play_mode_get_position(play_mode), after));
  if (g_rand_int_range(rand, 0, 4) == 0)
    play_mode_undo(play_mode);
}

static void
test_the_stepper_ends_where_the_game_does(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 200; round++) {
    g_autoptr(SkbLevel) level = support_level_new_random_mechanics(rand, 8);
    g_autoptr(Proposal) proposal = proposal_new();
    g_autoptr(PlayMode) play_mode = play_mode_new(proposal);

    g_autoptr(LevelEntry) entry = level_entry_new(level);
    g_assert_true(play_mode_start(play_mode, entry, NULL));
    for (int move = 0; move < 20; move++)
      play_at_random(play_mode, proposal, rand);
  }
}

static void
test_a_squeeze_crosses_its_gap(void)
{
  g_auto(Motion) motion = {0};
  g_autoptr(Fixture) fixture = start("@''-", &motion);

  fixture_play(fixture, "r");
  assert_frames(fixture, &motion, "@''- -@'- -'@- -''@");
  play_mode_undo(fixture->play_mode);
  assert_frames(fixture, &motion, "-''@ -'@- -@'- @''-");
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
  g_test_add_func("/motion/the-stepper-ends-where-the-game-does",
                  test_the_stepper_ends_where_the_game_does);
  g_test_add_func("/motion/a-squeeze-crosses-its-gap", test_a_squeeze_crosses_its_gap);
  return g_test_run();
}
