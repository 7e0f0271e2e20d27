#include "report-texts.h"
#include "reports/losing-moves.h"
#include "support.h"

#include <sokenban-internal.h>

#define ROOM "#######|#-----#|#-@$-.#|#-----#|#######"

static SkbPack *
make_pack(const char *rows, const char *id)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  SkbPack *pack = skb_pack_new();

  skb_level_set_id(level, id, NULL);
  skb_pack_add_level(pack, level);
  return pack;
}

/* Testers play the pack's first level. "|" parts them, and "," their attempts. */
static GPtrArray *
play(const SkbPack *pack, const char *all_events)
{
  const SkbLevel *level = skb_pack_get_level(pack, 0);
  g_autofree char *fingerprint = skb_level_dup_fingerprint(level);
  g_auto(GStrv) testers = g_strsplit(all_events, "|", -1);
  GPtrArray *reports = g_ptr_array_new_with_free_func((GDestroyNotify)report_unref);

  for (guint i = 0; testers[i] != NULL; i++) {
    g_auto(GStrv) attempts = g_strsplit(testers[i], ",", -1);
    g_autoptr(GString) lines = g_string_new(NULL);

    for (char **events = attempts; *events != NULL; events++)
      g_string_append_printf(lines, "level 1, %s, %s.\nattempt 1, %s.\n", skb_level_get_id(level),
                             fingerprint, *events);

    g_autofree char *text = make_report_text(i, 1, lines->str);
    g_ptr_array_add(reports, read_one_report(text));
  }
  return reports;
}

static Findings *
find(const SkbPack *pack, const char *all_events)
{
  g_autoptr(GPtrArray) reports = play(pack, all_events);

  return findings_new(pack, reports, NULL);
}

static void
test_wins_times_and_giving_up(void)
{
  g_autoptr(SkbPack) pack = make_pack(ROOM, "");
  g_autoptr(Findings) findings = find(pack, "5sux,10sRzyxzR99sx|u,3sulzx4s|25srr|LLRR|uurr");
  const LevelFindings *level = findings->levels->pdata[0];
  const TesterFindings *winner = level->testers->pdata[0];
  const TesterFindings *quitter = level->testers->pdata[1];

  g_assert_cmpuint(level->testers->len, ==, 5);
  g_assert_cmpuint(level->n_solved, ==, 2);
  g_assert_cmpuint(level->median_seconds, ==, 20);
  g_assert_cmpuint(level->n_restarts, ==, 4);
  g_assert_cmpstr(winner->first_win->moves, ==, "RR");
  g_assert_cmpuint(winner->effort.n_undos, ==, 2);
  g_assert_null(winner->given_up);
  g_assert_cmpstr(quitter->given_up->moves, ==, "u");
  g_assert_cmpint(quitter->given_up->pusher.y, ==, 1);
  g_assert_cmpuint(quitter->effort.seconds, ==, 7);
}

static void
test_losing_moves(void)
{
  g_autoptr(SkbPack) pack = make_pack(ROOM, "");
  g_autoptr(Findings) findings = find(pack, "urDlzrxRR|urDxulrrD|drU|Ru");
  g_autoptr(SkbSolver) solver = skb_solver_new();
  LevelFindings *level = findings->levels->pdata[0];

  losing_moves_find(level, solver, NULL);
  g_assert_cmpuint(level->n_unjudged, ==, 0);
  g_assert_cmpuint(level->losing_moves->len, ==, 2);

  const LosingMove *commonest = level->losing_moves->pdata[0];
  g_assert_cmpint(commonest->from.x, ==, 3);
  g_assert_cmpint(commonest->from.y, ==, 1);
  g_assert_cmpint(commonest->direction, ==, SKB_DIRECTION_DOWN);
  g_assert_cmpuint(commonest->n_testers, ==, 2);
  g_assert_cmpuint(commonest->n_times, ==, 3);
  g_assert_cmpstr(commonest->moves, ==, "urD");
  g_assert_true(commonest->is_exact);

  skb_solver_set_time_limit(solver, 1e-9);
  losing_moves_find(level, solver, NULL);
  g_assert_cmpuint(level->losing_moves->len, ==, 0);
  g_assert_cmpuint(level->n_unjudged, ==, 6);
}

static void
test_shortcuts(void)
{
  g_autoptr(SkbPack) pack = make_pack("-!---|-@$-.|-----", "");

  skb_level_set_solution(skb_pack_get_level(pack, 0), "udRR");
  skb_level_set_needs(skb_pack_get_level(pack, 0), "move:crate at:pusher:1:0 pusher-on-post");

  g_autoptr(Findings) findings = find(pack, "udRR|lrlrRR|udududRRxRR|RR");
  const GPtrArray *shortcuts = ((LevelFindings *)findings->levels->pdata[0])->shortcuts;
  g_assert_cmpuint(shortcuts->len, ==, 3);
  g_assert_cmpuint(((LevelFindings *)findings->levels->pdata[0])->n_different_shortcuts, ==, 2);
  for (guint i = 0; i < shortcuts->len; i++) {
    const Shortcut *shortcut = shortcuts->pdata[i];

    g_assert_cmpstr(shortcut->moves, ==, i < 2 ? "RR" : "lrlrRR");
    g_assert_cmpint(shortcut->report->tester[15], ==, "231"[i]);
    g_assert_cmpint(shortcut->is_shorter, ==, i < 2);
    g_assert_cmpstrv(shortcut->avoided_pins,
                     ((const char *[]){"pusher-on-post", "at:pusher:1:0", NULL}));
  }
}

static void
test_a_changed_board_is_marked(void)
{
  g_autoptr(SkbPack) pack = make_pack(ROOM, "room");
  g_autoptr(GPtrArray) reports = play(pack, "udRR|udRxRR|drU");
  g_autoptr(SkbLevel) other = support_level_new("@$.");
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_level_set_terrain(skb_pack_get_level(pack, 0), 2, 1, SKB_TERRAIN_WALL);
  skb_pack_insert_level(pack, 0, other);

  g_autoptr(Findings) findings = findings_new(pack, reports, NULL);
  LevelFindings *level = findings->levels->pdata[0];
  g_assert_cmpuint(level->index, ==, 1);
  g_assert_cmpuint(level->n_changed, ==, 3);
  g_assert_cmpuint(level->n_solved, ==, 1);
  g_assert_null(((TesterFindings *)level->testers->pdata[0])->given_up);
  losing_moves_find(level, solver, NULL);
  g_assert_cmpuint(level->losing_moves->len, ==, 0);

  skb_level_set_piece(skb_pack_get_level(pack, 1), 2, 2, SKB_PIECE_NONE);
  g_autoptr(Findings) unplayable = findings_new(pack, reports, NULL);
  g_assert_cmpuint(((LevelFindings *)unplayable->levels->pdata[0])->n_solved, ==, 0);

  skb_pack_remove_level(pack, 1);
  g_autoptr(Findings) removed = findings_new(pack, reports, NULL);
  g_assert_cmpuint(removed->levels->len, ==, 0);
  g_assert_cmpuint(removed->n_strays, ==, 3);
}

static void
test_looks_and_fresh_starts(void)
{
  g_autoptr(SkbPack) pack = make_pack(ROOM, "");
  g_autoptr(Findings) findings = find(pack, "40s,2sRR,u,RR|u,9s,l,RR|uz,ux,RR|1su,5s");
  const LevelFindings *level = findings->levels->pdata[0];
  const Effort efforts[] = {{42}, {9, .n_restarts = 2}, {0, .n_restarts = 1}, {6, .n_restarts = 1}};

  for (gsize i = 0; i < G_N_ELEMENTS(efforts); i++) {
    const TesterFindings *tester = level->testers->pdata[i];

    g_assert_cmpuint(tester->effort.seconds, ==, efforts[i].seconds);
    g_assert_cmpuint(tester->effort.n_restarts, ==, efforts[i].n_restarts);
  }
  g_assert_cmpstr(((TesterFindings *)level->testers->pdata[3])->given_up->moves, ==, "u");
}

static void
test_cancelling(void)
{
  g_autoptr(SkbPack) pack = make_pack(ROOM, "");
  g_autoptr(GPtrArray) reports = play(pack, "RR");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(findings_new(pack, reports, cancellable));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/findings/wins-times-and-giving-up", test_wins_times_and_giving_up);
  g_test_add_func("/findings/losing-moves", test_losing_moves);
  g_test_add_func("/findings/shortcuts", test_shortcuts);
  g_test_add_func("/findings/a-changed-board-is-marked", test_a_changed_board_is_marked);
  g_test_add_func("/findings/looks-and-fresh-starts", test_looks_and_fresh_starts);
  g_test_add_func("/findings/cancelling", test_cancelling);
  return g_test_run();
}
