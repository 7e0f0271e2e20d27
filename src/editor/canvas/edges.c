#include "editor/canvas/edges.h"

#include "editor/label.h"

/* In pixels. */
#define GRIP_LENGTH 28
#define GRIP_INSET 3
#define LABEL_WIDTH 108
#define LABEL_HEIGHT 28
#define LABEL_FONT_SIZE 14

/* A strip along one side of a rectangle: outside it, or inside if @width is negative. */
static graphene_rect_t
get_strip(graphene_rect_t rect, SkbDirection side, float width)
{
  if (side == SKB_DIRECTION_LEFT || side == SKB_DIRECTION_RIGHT) {
    rect.origin.x += side == SKB_DIRECTION_LEFT ? -width : rect.size.width;
    rect.size.width = width;
  } else {
    rect.origin.y += side == SKB_DIRECTION_UP ? -width : rect.size.height;
    rect.size.height = width;
  }
  return *graphene_rect_normalize(&rect);
}

gboolean
edges_pick(const Viewport *viewport, double x, double y, SkbDirection *side)
{
  graphene_rect_t board = viewport_get_board(viewport);

  if (graphene_rect_contains_point(&board, &GRAPHENE_POINT_INIT(x, y)))
    return FALSE;
  for (*side = 0; *side <= SKB_DIRECTION_DOWN; (*side)++) {
    graphene_rect_t strip = get_strip(board, *side, VIEWPORT_EDGE_WIDTH);

    if (graphene_rect_contains_point(&strip, &GRAPHENE_POINT_INIT(x, y)))
      return TRUE;
  }
  return FALSE;
}

static void
draw_grip(const Scene *scene, graphene_rect_t board, SkbDirection side, gboolean lit)
{
  graphene_rect_t grip = get_strip(board, side, VIEWPORT_EDGE_WIDTH);

  graphene_rect_inset(&grip, GRIP_INSET, GRIP_INSET);
  if (!lit)
    graphene_rect_inset(&grip, MAX(grip.size.width - GRIP_LENGTH, 0) / 2,
                        MAX(grip.size.height - GRIP_LENGTH, 0) / 2);
  scene_fill_rounded(scene, grip, lit ? scene->theme->accent : scene->theme->text, lit ? 1 : 0.3F);
}

static graphene_rect_t
to_pixels(const Viewport *viewport, CellRect cells)
{
  graphene_point_t origin = viewport_get_origin(viewport);
  double size = viewport->cell_size;

  return GRAPHENE_RECT_INIT(origin.x + cells.x * size, origin.y + cells.y * size,
                            cells.width * size, cells.height * size);
}

/* Labels the dragged edge with the new size, and keeps the label inside the canvas. */
static void
draw_size(GtkWidget *canvas, const Scene *scene, const Viewport *viewport, const EdgeMove *move)
{
  g_autofree char *size = label_dup_size(move->frame.width, move->frame.height);
  graphene_rect_t edge = get_strip(to_pixels(viewport, move->frame), move->side, 0);
  graphene_point_t middle;

  graphene_rect_get_center(&edge, &middle);

  graphene_rect_t place =
      GRAPHENE_RECT_INIT(CLAMP(middle.x - LABEL_WIDTH / 2.0, 0, viewport->size[0] - LABEL_WIDTH),
                         CLAMP(middle.y - LABEL_HEIGHT / 2.0, 0, viewport->size[1] - LABEL_HEIGHT),
                         LABEL_WIDTH, LABEL_HEIGHT);
  scene_fill_rounded(scene, place, scene->theme->accent, 1);
  scene_write(scene->snapshot, canvas, size, LABEL_FONT_SIZE, place,
              colour_to_rgba(scene->theme->paper, 1));
}

static void
draw_move(GtkWidget *canvas, const Scene *scene, const Viewport *viewport, const EdgeMove *move)
{
  graphene_rect_t frame = to_pixels(viewport, move->frame);
  float cell = viewport->cell_size;
  const Theme *theme = scene->theme;

  if (move->n_lines > 0) {
    scene_fill(scene, get_strip(frame, move->side, -(move->n_lines + move->carries_wall) * cell),
               theme->floor[0], 0.85F);
  } else {
    scene_fill(scene, get_strip(frame, move->side, -move->n_lines * cell), theme->paper, 0.7F);
    scene_fill(scene, to_pixels(viewport, move->lost), theme->error, 0.25F);
  }
  if (move->carries_wall)
    scene_fill(scene, get_strip(frame, move->side, -cell), theme->wall, 0.75F);
  draw_grip(scene, frame, move->side, TRUE);
  draw_size(canvas, scene, viewport, move);
}

void
edges_draw(GtkWidget *canvas, const Scene *scene, const Viewport *viewport, const EdgeMove *move)
{
  if (move != NULL && move->n_lines != 0) {
    draw_move(canvas, scene, viewport, move);
    return;
  }
  for (SkbDirection side = 0; side <= SKB_DIRECTION_DOWN; side++)
    draw_grip(scene, viewport_get_board(viewport), side, move != NULL && move->side == side);
}
