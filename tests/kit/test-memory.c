/* Fails each allocation in turn. The call must say so, change nothing and leak nothing. */

#include "allocator.h"
#include "games.h"

static gboolean
has_failed(void)
{
  gboolean has_failed = allocator_countdown < 0;

  allocator_countdown = -1;
  return has_failed;
}

static SkpPack *
read_pack(const char *text)
{
  for (long n = 0;; n++) {
    SkpError error = {0};

    allocator_countdown = n;
    SkpPack *pack = skp_pack_new(text, strlen(text), &error);
    if (!has_failed())
      return pack;
    g_assert_null(pack);
    g_assert_cmpstr(error.message, ==, "Out of memory");
  }
}

static SkpGame *
start_game(const SkpPack *pack, int level)
{
  for (long n = 0;; n++) {
    SkpError error = {0};

    allocator_countdown = n;
    SkpGame *game = skp_game_new(pack, level, &error);
    if (!has_failed())
      return game;
    g_assert_null(game);
    g_assert_cmpstr(error.message, ==, "Out of memory");
  }
}

static char *
dup_state(SkpGame *game)
{
  int count = 0;
  const SkpEvent *list = skp_game_events(game, &count);
  g_autofree char *events = games_dup_events(list, count);
  g_autofree char *board = games_dup_board(game);
  SkpStatus status;

  skp_game_status(game, &status);
  return g_strdup_printf("%s %s %s %d %d %d %d", board, events, skp_game_save(game), status.pushes,
                         status.redos, status.direction, skp_game_is_solved(game));
}

#define N_CALLS 18

static gboolean
call(SkpGame *game, int choice, const char *saved)
{
  int count = 0;

  switch (choice) {
  case 0:
  case 1:
    return skp_game_undo(game);
  case 2:
    return skp_game_redo(game);
  case 3:
    return skp_game_look_ahead(game, SKP_RIGHT, &count) != NULL;
  case 4:
    return skp_game_find_walk(game, 1, 1) != NULL;
  case 5:
    return skp_game_restore(game, saved) != SKP_RESTORE_FAILED;
  case 6:
    return skp_game_save(game) != NULL;
  default:
    return skp_game_move(game, choice % 4);
  }
}

/* Returns how often it failed. */
static long
call_until_it_works(SkpGame *game, int choice)
{
  g_autofree char *before = dup_state(game);
  g_autofree char *saved = g_strdup(skp_game_save(game));

  /* What a failed call has got is kept, so the next allocation is not always a later one. */
  for (long n = 0;; n++) {
    SkpStatus status;

    allocator_countdown = choice >= 4 && choice <= 6 ? n : n % 2;
    gboolean has_worked = call(game, choice, saved);
    gboolean ran_out = has_failed();
    skp_game_status(game, &status);
    g_assert_cmpint(status.out_of_memory, ==, ran_out);
    if (!ran_out)
      return n;

    g_autofree char *after = dup_state(game);
    g_assert_false(has_worked);
    g_assert_cmpstr(after, ==, before);
  }
}

static void
test_each_allocation(void)
{
  g_autoptr(SkbPack) levels = games_make_pack(150);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  long n_failures = 0;

  skb_details_set_title(skb_pack_get_details(levels), "Title");
  skb_details_set_notes(skb_pack_get_details(levels), "Notes");

  g_autofree char *text = games_dup_text(levels);
  SkpPack *pack = read_pack(text);
  for (int level = 0; level < skp_pack_count(pack); level++) {
    g_autoptr(SkpGame) game = start_game(pack, level);
    g_autoptr(SkpGame) spared = skp_game_new(pack, level, NULL);

    for (int turn = 0; turn < 60; turn++) {
      int choice = g_rand_int_range(random, 0, N_CALLS);
      int count = 0;

      skp_game_show_wave(game, turn % 3, &count);
      skp_game_show_wave(spared, turn % 3, &count);
      n_failures += call_until_it_works(game, choice);
      call(spared, choice, skp_game_save(spared));

      g_autofree char *found = dup_state(game);
      g_autofree char *expected = dup_state(spared);
      g_assert_cmpstr(found, ==, expected);
    }
  }
  skp_pack_free(pack);
  g_assert_cmpint(n_failures, >, 1000);
  g_assert_cmpint(allocator_n_blocks, ==, 0);
}

/* Looking for a cut needs memory, but only where a row ends the text. */
static void
test_last_row(void)
{
  g_autoptr(SkpPack) pack = read_pack("#####\n#@$.#\n#####");

  g_assert_cmpint(skp_pack_count(pack), ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/kit/each-allocation", test_each_allocation);
  g_test_add_func("/kit/last-row", test_last_row);
  return g_test_run();
}
