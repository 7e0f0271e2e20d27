#include "editor/playtests/loss-map.h"

/* White reads on each, so they serve in both themes. */
#define LOST_COLOUR 0xd41c27
#define GAVE_UP_COLOUR 0x813d9c
#define WHITE 0xffffff

static void
fill_with_outline(const Painter *painter, Colour colour)
{
  painter_set_colour(painter, colour, 1);
  cairo_fill_preserve(painter->cr);
  painter_set_colour(painter, WHITE, 1);
  painter_stroke(painter, 0.03, 0);
}

/* An arrow across the edge of the pusher's cell, with the number of testers. */
static void
draw_losing_move(Painter *painter, const LosingMove *move)
{
  static const double outline[][2] = {{-0.27, -0.15}, {0.05, -0.15}, {0.05, -0.28}, {0.36, 0},
                                      {0.05, 0.28},   {0.05, 0.15},  {-0.27, 0.15}};
  SkbPoint step = point_advance((SkbPoint){0, 0}, move->direction, 1);
  double x = move->from.x + 0.5 + 0.5 * step.x;
  double y = move->from.y + 0.5 + 0.5 * step.y;

  cairo_new_path(painter->cr);
  for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
    cairo_line_to(painter->cr, x + outline[i][0] * step.x - outline[i][1] * step.y,
                  y + outline[i][0] * step.y + outline[i][1] * step.x);
  cairo_close_path(painter->cr);
  fill_with_outline(painter, LOST_COLOUR);
  painter_draw_number(painter, move->n_testers, x, y, 0.26);
}

/* A flag in a corner of the cell, likewise. */
static void
draw_give_up(Painter *painter, SkbPoint cell, guint n_testers)
{
  cairo_new_path(painter->cr);
  cairo_move_to(painter->cr, cell.x + 0.06, cell.y + 0.06);
  cairo_rel_line_to(painter->cr, 0.38, 0);
  cairo_rel_line_to(painter->cr, 0, 0.3);
  cairo_rel_line_to(painter->cr, -0.3, 0);
  cairo_rel_line_to(painter->cr, 0, 0.26);
  cairo_rel_line_to(painter->cr, -0.08, 0);
  cairo_close_path(painter->cr);
  fill_with_outline(painter, GAVE_UP_COLOUR);
  painter_draw_number(painter, n_testers, cell.x + 0.25, cell.y + 0.21, 0.24);
}

/* By point_to_key() of the cell. */
static GHashTable *
count_give_ups(const LevelFindings *findings)
{
  GHashTable *counts = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < findings->testers->len; i++) {
    const TesterFindings *tester = findings->testers->pdata[i];

    if (tester->given_up != NULL) {
      gpointer key = point_to_key(tester->given_up->pusher);
      guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));

      g_hash_table_insert(counts, key, GUINT_TO_POINTER(count + 1));
    }
  }
  return counts;
}

gboolean
loss_map_draw(const Scene *scene, const LevelFindings *findings, const GPtrArray *losing_moves)
{
  g_autoptr(GHashTable) give_ups = count_give_ups(findings);
  guint n_moves = losing_moves != NULL ? losing_moves->len : 0;
  g_auto(Sketch) sketch = {0};

  if (n_moves + g_hash_table_size(give_ups) == 0 ||
      !sketch_begin(&sketch, scene, cell_rect_of_level(scene->board)))
    return FALSE;
  FOR_EACH_CELL (cell, sketch.cells) {
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(give_ups, point_to_key(cell)));

    if (count > 0)
      draw_give_up(&sketch.painter, cell, count);
  }
  /* The commonest lies on top. */
  for (guint i = n_moves; i-- > 0;)
    draw_losing_move(&sketch.painter, losing_moves->pdata[i]);
  return TRUE;
}
