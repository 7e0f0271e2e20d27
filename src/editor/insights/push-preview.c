#include "editor/insights/push-preview.h"

#include "render/board.h"

#include <math.h>

struct PushPreview {
  SkbLevel *position;
  guint open_channels;
  SkbPoint pusher;
  SkbDirection direction;
};

static const char *
find_push(const char *solution, guint push)
{
  for (const char *move = solution; *move != '\0'; move++)
    if (g_ascii_isupper(*move) && push-- == 0)
      return move;
  return NULL;
}

PushPreview *
push_preview_new(const SkbLevel *level, const char *solution, guint push)
{
  const char *move = find_push(solution, push);
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);

  if (move == NULL || game == NULL)
    return NULL;

  g_autofree char *before = g_strndup(solution, move - solution);
  if (!skb_game_play(game, before, NULL, NULL, NULL, NULL))
    return NULL;

  PushPreview *self = g_new0(PushPreview, 1);
  self->position = skb_game_dup_position(game);
  self->open_channels = skb_level_get_open_channels(self->position);
  skb_game_get_pusher(game, &self->pusher);
  skb_direction_from_letter(*move, &self->direction);
  return self;
}

void
push_preview_free(PushPreview *self)
{
  skb_level_unref(self->position);
  g_free(self);
}

static void
draw_arrow(const PushPreview *self, const Painter *painter)
{
  cairo_t *cr = painter->cr;
  int dx;
  int dy;

  skb_direction_get_offset(self->direction, &dx, &dy);
  cairo_save(cr);
  cairo_translate(cr, self->pusher.x + 0.5, self->pusher.y + 0.5);
  cairo_rotate(cr, atan2(dy, dx));
  cairo_move_to(cr, 0.3, -0.08);
  cairo_line_to(cr, 0.65, -0.08);
  cairo_line_to(cr, 0.65, -0.22);
  cairo_line_to(cr, 1, 0);
  cairo_line_to(cr, 0.65, 0.22);
  cairo_line_to(cr, 0.65, 0.08);
  cairo_line_to(cr, 0.3, 0.08);
  cairo_close_path(cr);
  cairo_restore(cr);
  painter_set_colour(painter, painter->theme->arrow, 1);
  cairo_fill_preserve(cr);
  painter_set_colour(painter, painter->theme->arrow_text, 1);
  painter_stroke(painter, 0.03, 0);
}

void
push_preview_draw(const PushPreview *self, const Scene *scene)
{
  CellRect board = cell_rect_of_level(self->position);
  g_auto(Sketch) sketch = {0};

  if (!sketch_begin(&sketch, scene, board))
    return;
  board_draw(&sketch.painter, self->position, sketch.cells, NULL, self->open_channels);
  draw_arrow(self, &sketch.painter);

  /* The frame says that this is not the level as it is designed. */
  scene_frame(scene, board, 3, scene->theme->accent, 1);
}
