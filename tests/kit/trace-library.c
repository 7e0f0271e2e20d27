/* The port of trace.c to libsokenban, which has no events for plates, goals and the win. */

#include "support.h"

#include <stdio.h>

#define N_TURNS 100

static void
print_events(const SkbPlan *plan)
{
  const SkbPhase *phase;

  for (guint at = 0; (phase = skb_plan_get_phase(plan, at)) != NULL; at++) {
    /* The library counts an undo's waves down. */
    int wave = ABS((int)phase->wave - (int)skb_plan_get_phase(plan, 0)->wave);

    for (const SkbEvent *event = phase->events; event < phase->events + phase->n_events; event++)
      printf("%d %d %u %d %d %d %d %d %d %d %d\n", event->kind, wave, event->piece, event->cell.x,
             event->cell.y, event->offset.x, event->offset.y, event->passage, event->entry.x,
             event->entry.y, event->value);
  }
}

static void
play(const SkbLevel *level, gint64 *seed)
{
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  g_autoptr(SkbPlan) plan = skb_plan_new();

  for (int turn = 0; turn < N_TURNS; turn++) {
    *seed = *seed * 16807 % 2147483647;

    int digit = (int)(*seed % 10);
    if (digit < 8)
      skb_game_move_with_plan(game, digit % 4, plan);
    else if (!(digit == 8 ? skb_game_undo_with_plan : skb_game_redo_with_plan)(game, plan))
      continue;
    print_events(plan);
  }

  g_autofree char *fingerprint = skb_level_dup_fingerprint(level);
  g_autofree char *moves = skb_game_dup_moves(game);
  printf("%s %s\n", fingerprint, moves);
}

int
main(int argc, char **argv)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) pack = argc == 2 ? skb_reader_read_path(reader, argv[1], NULL) : NULL;
  gint64 seed = 1;

  g_assert_nonnull(pack);
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    play(skb_pack_get_level(pack, i), &seed);
  return 0;
}
