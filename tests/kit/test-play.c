#include "games.h"

static char *
dup_last_events(const SkpGame *game)
{
  int count = 0;
  const SkpEvent *events = skp_game_events(game, &count);

  return games_dup_events(events, count);
}

#define assert_text(call, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = (call);                                                               \
    g_assert_cmpstr(found, ==, expected);                                                          \
  }                                                                                                \
  G_STMT_END

static void
test_events(void)
{
  static const char *const cases[][3] = {
      {"@$~.",
       "0 move #0 0,0 by 1,0; 0 move #1 1,0 by 1,0; 1 move #1 2,0 by 1,0; "
       "1 goal #0 3,0 = 1; 1 win #0 0,0",
       "0 goal #0 3,0; 0 move #1 3,0 by -1,0; 1 move #1 2,0 by -1,0; 1 move #0 1,0 by -1,0"},
      {"@$%", "0 move #0 0,0 by 1,0; 0 move #1 1,0 by 1,0; 0 fall #1 2,0",
       "0 rise #1 2,0; 0 move #1 2,0 by -1,0; 0 move #0 1,0 by -1,0"},
      {"@=|", "0 move #0 0,0 by 1,0; 0 plate #0 1,0 = 1; 0 gate #0 2,0 = 1",
       "0 gate #0 2,0; 0 plate #0 1,0; 0 move #0 1,0 by -1,0"},
      {"@''}", "0 move #0 0,0 by 3,0 gap 1,0; 0 goal #0 3,0 = 1; 0 win #0 0,0",
       "0 goal #0 3,0; 0 move #0 3,0 by -3,0 gap 1,0"},
      {"@*-", "0 move #0 0,0 by 1,0; 0 move #1 1,0 by 1,0; 0 goal #0 1,0",
       "0 goal #0 1,0 = 1; 0 move #1 2,0 by -1,0; 0 move #0 1,0 by -1,0; 0 win #0 0,0"},
      {"@[", "0 attempt #0 0,0 by 1,0; 0 block #0 0,0 by 1,0 = 9", ""},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkpGame) game = games_start(cases[i][0]);
    gboolean is_legal = *cases[i][2] != '\0';

    g_assert_cmpint(skp_game_move(game, SKP_RIGHT), ==, is_legal);
    assert_text(dup_last_events(game), cases[i][1]);
    g_assert_cmpint(skp_game_undo(game), ==, is_legal);
    assert_text(dup_last_events(game), cases[i][2]);
    g_assert_cmpint(skp_game_redo(game), ==, is_legal);
    assert_text(dup_last_events(game), is_legal ? cases[i][1] : "");
  }
}

/* A board that is kept from the events alone. */
typedef struct {
  SkpCell cells[16][16];
  gboolean is_pressed[16][16];
  SkpPiece pieces[256];
} Copy;

static void
copy_board(Copy *copy, const SkpGame *game)
{
  for (int y = 0; y < skp_game_height(game); y++)
    for (int x = 0; skp_game_cell(game, x, y, &copy->cells[y][x]); x++)
      copy->is_pressed[y][x] = copy->cells[y][x].terrain == '=' && copy->cells[y][x].piece >= 0;
  for (int id = 0; skp_game_piece(game, id, &copy->pieces[id]); id++)
    continue;
}

static void
flip(int *flag, int value)
{
  g_assert_cmpint(*flag, ==, !value);
  *flag = value;
}

static void
follow_event(Copy *copy, const SkpEvent *event)
{
  SkpPiece *piece = &copy->pieces[event->piece];

  if (event->kind == SKP_EVENT_MOVE) {
    g_assert_true(piece->x == event->x && piece->y == event->y);
    piece->x += event->dx;
    piece->y += event->dy;
  } else if (event->kind == SKP_EVENT_FALL || event->kind == SKP_EVENT_RISE) {
    flip(&piece->has_fallen, event->kind == SKP_EVENT_FALL);
  } else if (event->kind == SKP_EVENT_GATE) {
    flip(&copy->cells[event->y][event->x].is_open, event->value);
  } else if (event->kind == SKP_EVENT_GOAL) {
    flip(&copy->cells[event->y][event->x].is_covered, event->value);
  } else if (event->kind == SKP_EVENT_PLATE) {
    flip(&copy->is_pressed[event->y][event->x], event->value);
  }
}

static void
assert_shows(const SkpGame *game, const Copy *copy)
{
  static Copy shown;

  copy_board(&shown, game);
  for (int y = 0; y < skp_game_height(game); y++) {
    for (int x = 0; x < skp_game_width(game); x++) {
      g_assert_cmpint(shown.cells[y][x].is_open, ==, copy->cells[y][x].is_open);
      g_assert_cmpint(shown.cells[y][x].is_covered, ==, copy->cells[y][x].is_covered);
      g_assert_cmpint(shown.is_pressed[y][x], ==, copy->is_pressed[y][x]);
    }
  }
  for (int id = 0; skp_game_piece(game, id, &shown.pieces[id]); id++) {
    g_assert_cmpint(shown.pieces[id].x, ==, copy->pieces[id].x);
    g_assert_cmpint(shown.pieces[id].y, ==, copy->pieces[id].y);
    g_assert_cmpint(shown.pieces[id].has_fallen, ==, copy->pieces[id].has_fallen);
  }
}

static void
take_turn(SkpGame *game, int choice)
{
  if (choice == 4) {
    skp_game_undo(game);
  } else if (choice == 5) {
    skp_game_redo(game);
  } else {
    int count = 0;
    const SkpEvent *events = skp_game_look_ahead(game, choice, &count);
    g_autofree char *foreseen = games_dup_events(events, count);

    skp_game_move(game, choice);
    assert_text(dup_last_events(game), foreseen);
  }
}

/* The next turn comes in the middle of an animation, as it does in a game. */
static void
test_waves_show_what_events_say(void)
{
  g_autoptr(SkbPack) levels = games_make_pack(400);
  g_autofree char *text = games_dup_text(levels);
  g_autoptr(SkpPack) pack = skp_pack_new(text, strlen(text), NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  static Copy copy;

  for (int level = 0; level < skp_pack_count(pack); level++) {
    g_autoptr(SkpGame) game = skp_game_new(pack, level, NULL);

    copy_board(&copy, game);
    for (int turn = 0; turn < 50; turn++) {
      take_turn(game, g_rand_int_range(random, 0, 6));

      g_autofree char *end = games_dup_board(game);
      bool is_solved = skp_game_is_solved(game);
      int count = 1;
      for (int wave = 0; count > 0; wave++) {
        const SkpEvent *events = skp_game_show_wave(game, wave, &count);

        assert_shows(game, &copy);
        g_assert_true(skp_game_is_solved(game) == is_solved);
        for (int i = 0; i < count; i++)
          follow_event(&copy, &events[i]);
      }
      assert_text(games_dup_board(game), end);
      skp_game_show_wave(game, g_rand_int_range(random, 0, 3), &count);
    }
  }
}

static void
test_board(void)
{
  g_autoptr(SkpGame) game =
      games_start("Push-limit: 3\nSokenban-weights: A=2\n@-A\n.AA\nUnder: 2,0=a=2\n");
  SkpCell cell;
  SkpPiece piece;
  SkpStatus status;

  g_assert_true(skp_game_cell(game, 2, 0, &cell));
  g_assert_cmpmem(&cell, sizeof cell, (&(SkpCell){'=', 2, 'a', 1, 1}), sizeof cell);
  g_assert_false(skp_game_cell(game, 3, 0, &cell));
  g_assert_cmpmem(&cell, sizeof cell, (&(SkpCell){'#', 0, '-', -1}), sizeof cell);
  g_assert_cmpint(skp_game_piece_at(game, 1, 1), ==, 'A');
  g_assert_cmpint(skp_game_piece_at(game, -1, G_MAXINT), ==, '-');

  const SkpPoint shape[] = {{0, 0}, {-1, 1}, {0, 1}};
  g_assert_true(skp_game_piece(game, 1, &piece));
  g_assert_true(piece.glyph == 'A' && piece.x == 2 && piece.y == 0 && piece.weight == 2);
  g_assert_cmpmem(piece.tiles, piece.n_tiles * sizeof *piece.tiles, shape, sizeof shape);
  g_assert_false(skp_game_piece(game, 2, &piece) || skp_game_piece(game, -1, &piece));

  g_assert_false(skp_game_move(game, 4) || skp_game_move(game, -1));
  g_assert_true(skp_game_move(game, SKP_RIGHT) && skp_game_undo(game));
  skp_game_status(game, &status);
  g_assert_cmpmem(&status, sizeof status, (&(SkpStatus){0, 0, 1, SKP_RIGHT, 2, 1, 2, 3}),
                  sizeof status);
}

static void
test_walk(void)
{
  g_autoptr(SkpGame) game = games_start("@$-\n---\n#-#");

  g_assert_cmpstr(skp_game_find_walk(game, 2, 0), ==, "drru");
  g_assert_cmpstr(skp_game_find_walk(game, 0, 0), ==, "");
  g_assert_null(skp_game_find_walk(game, 0, 2));
  g_assert_null(skp_game_find_walk(game, -5, 9));
}

static void
test_saving(void)
{
  g_autoptr(SkpGame) game = games_start("@-$-.");
  g_autoptr(SkpGame) edited = games_start("@-$-#");
  g_autofree char *hash =
      g_compute_checksum_for_string(G_CHECKSUM_SHA256, "5 1 0\n\n-----\n----.\n@-$--\n-----", -1);
  g_autofree char *saved = g_strdup_printf("%.16s rRR", hash);
  g_autofree char *line = g_strconcat(saved, "\r\n", NULL);

  g_assert_cmpint(skp_game_restore(game, line), ==, SKP_RESTORE_DONE);
  g_assert_true(skp_game_is_solved(game));
  g_assert_cmpstr(skp_game_save(game), ==, saved);
  g_assert_cmpint(skp_game_restore(edited, saved), ==, SKP_RESTORE_EDITED);
  g_assert_cmpstr(skp_game_save(edited) + 16, ==, " rR");

  g_autofree char *too_far = g_strconcat(saved, "r", NULL);
  g_autofree char *damaged = g_strconcat(saved, "x", NULL);
  const char *const bad[] = {too_far, damaged, saved + 1, "rRR"};
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_assert_cmpint(skp_game_restore(game, bad[i]), ==, SKP_RESTORE_FAILED);
    g_assert_cmpstr(skp_game_save(game), ==, saved);
  }

  g_assert_cmpint(skp_game_restore(game, ""), ==, SKP_RESTORE_DONE);
  g_assert_false(skp_game_is_solved(game) || skp_game_undo(game));
  g_assert_cmpint(skp_game_restore(game, skp_game_save(game)), ==, SKP_RESTORE_DONE);
}

/* Boards of many sizes end their text at each place in a block of the hash. */
static void
test_fingerprint(void)
{
  g_autoptr(SkbPack) pack = games_make_pack(300);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    g_autofree char *text = skb_level_dup_board_text(skb_pack_get_level(pack, i));
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    hash[SKB_FINGERPRINT_LENGTH] = '\0';
    assert_text(skb_level_dup_fingerprint(skb_pack_get_level(pack, i)), hash);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/kit/events", test_events);
  g_test_add_func("/kit/waves-show-what-events-say", test_waves_show_what_events_say);
  g_test_add_func("/kit/board", test_board);
  g_test_add_func("/kit/walk", test_walk);
  g_test_add_func("/kit/saving", test_saving);
  g_test_add_func("/kit/fingerprint", test_fingerprint);
  return g_test_run();
}
