/* Plays a pack in a terminal: an XML pack, a folder of TMX maps, or any other level file.
 * Type l, u, r or d to move and z to undo, and then Enter.
 *
 *   cc terminal-game.c $(pkg-config --cflags --libs sokenban-1) -o terminal-game
 */

#include <sokenban.h>
#include <stdio.h>

static void
show_board(const SkbGame *game)
{
  g_autoptr(SkbLevel) position = skb_game_dup_position(game);

  for (int y = 0; y < skb_level_get_height(position); y++) {
    for (int x = 0; x < skb_level_get_width(position); x++)
      putchar(skb_level_get_glyph(position, x, y));
    putchar('\n');
  }
}

/* A game with pictures would slide the sprite of step->box here. */
static void
show_steps(const SkbStepList *steps)
{
  for (guint i = 0; steps != NULL && i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    printf("%c %d,%d -> %d,%d\n", (char)step->piece, step->from.x, step->from.y, step->to.x,
           step->to.y);
  }
}

static void
move(SkbGame *game, SkbDirection direction)
{
  g_autoptr(SkbPlan) plan = skb_plan_new();

  if (skb_game_plan(game, direction, plan)) {
    show_steps(skb_game_move(game, direction));
  } else {
    g_autofree char *why = skb_plan_describe(plan);
    puts(why);
  }
}

/* Returns FALSE when the input ends. */
static gboolean
play(SkbGame *game)
{
  for (int key = '\n'; !skb_game_is_solved(game);) {
    SkbDirection direction;

    if (key == '\n')
      show_board(game);
    key = getchar();
    if (key == EOF)
      return FALSE;
    if (key == 'z')
      show_steps(skb_game_undo(game));
    else if (skb_direction_from_letter((char)key, &direction))
      move(game, direction);
  }

  g_autofree char *moves = skb_game_dup_moves(game);
  printf("Solved: %s\n", moves);
  return TRUE;
}

int
main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SkbPack) pack = skb_pack_load(argc > 1 ? argv[1] : ".", &error);

  for (guint i = 0; pack != NULL && i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    g_autoptr(SkbGame) game = skb_game_new(level, &error);

    printf("Level %u: %s\n", i + 1, skb_level_get_title(level));
    if (game == NULL || !play(game))
      break;
  }
  if (error != NULL)
    fprintf(stderr, "%s\n", error->message);
  return error != NULL;
}
