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

/* @interim must turn @drawn into @expected, in pieces, pits and gates. */
static void
assert_shows(const SkbLevel *drawn, const Interim *interim, const SkbLevel *expected)
{
  g_autoptr(SkbLevel) shown = skb_level_copy(drawn);
  g_autoptr(SkbGame) game = skb_game_new(expected, NULL);

  for (guint i = 0; i < interim_get_length(interim); i++) {
    InterimCell cell = g_array_index(interim->cells, InterimCell, i);

    skb_level_set_piece(shown, cell.at.x, cell.at.y, cell.piece);
    if (cell.ground == INTERIM_GROUND_FILLED_PIT)
      skb_level_set_terrain(shown, cell.at.x, cell.at.y, SKB_TERRAIN_FLOOR);
    else if (cell.ground != INTERIM_GROUND_SAME)
      g_assert_cmpint(skb_game_is_gate_open(game, cell.at.x, cell.at.y), ==,
                      cell.ground == INTERIM_GROUND_OPEN_GATE);
  }
  g_assert_true(skb_level_same_puzzle(shown, expected));
}

static void
play_at_random(Playtest *playtest, Proposal *proposal, GRand *rand)
{
  SkbDirection direction = g_rand_int_range(rand, 0, 4);
  g_autoptr(SkbLevel) before = skb_level_copy(playtest_get_position(playtest));
  g_auto(Interim) stepped = {0};

  proposal_set_resolver(proposal, g_rand_boolean(rand));
  proposal_set_from_pusher(proposal, direction);
  proposal_step(proposal, G_MAXINT);
  interim_complete(&stepped, proposal_get_interim(proposal));
  playtest_move(playtest, direction);

  g_autoptr(SkbLevel) after = skb_game_dup_position(playtest_get_game(playtest));
  assert_shows(before, &stepped, after);
  g_assert_true(skb_level_same_puzzle(playtest_get_position(playtest), after));
  if (g_rand_int_range(rand, 0, 4) == 0)
    playtest_undo(playtest);
}

static void
test_the_stepper_ends_where_the_game_does(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 200; round++) {
    g_autoptr(SkbLevel) level = support_level_new_random_mechanics(rand, 8);
    g_autoptr(Proposal) proposal = proposal_new();
    g_autoptr(Playtest) playtest = playtest_new(proposal);

    g_autoptr(LevelEntry) entry = level_entry_new(level);
    g_assert_true(playtest_start(playtest, entry, NULL));
    for (int move = 0; move < 20; move++)
      play_at_random(playtest, proposal, rand);
  }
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
  return g_test_run();
}
