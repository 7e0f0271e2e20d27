#include "editor/canvas/rulers.h"

#include <math.h>

#define FONT_SIZE 11   /* pixels */
#define LINE_HEIGHT 16 /* pixels */

void
rulers_clear(Rulers *self)
{
  for (int axis = 0; axis < 2; axis++)
    g_clear_pointer(&self->numbers[axis], g_ptr_array_unref);
}

static graphene_rect_t
get_area(const Viewport *viewport, GtkOrientation axis)
{
  graphene_rect_t board = viewport_get_board(viewport);
  float thickness = viewport_get_ruler_thickness(viewport, axis);
  float gap = VIEWPORT_EDGE_WIDTH + thickness;

  if (axis == GTK_ORIENTATION_HORIZONTAL)
    return GRAPHENE_RECT_INIT(board.origin.x, MAX(board.origin.y - gap, 0), board.size.width,
                              thickness);
  return GRAPHENE_RECT_INIT(MAX(board.origin.x - gap, 0), board.origin.y, thickness,
                            board.size.height);
}

gboolean
rulers_pick(const Viewport *viewport, double x, double y, GtkOrientation *axis)
{
  for (*axis = 0; *axis < 2; (*axis)++) {
    graphene_rect_t area = get_area(viewport, *axis);

    if (graphene_rect_contains_point(&area, &GRAPHENE_POINT_INIT(x, y)))
      return TRUE;
  }
  return FALSE;
}

/* The room that the longest number takes along a ruler. */
static float
get_pitch(const Viewport *viewport, GtkOrientation axis)
{
  return axis == GTK_ORIENTATION_HORIZONTAL ? viewport_measure_number(viewport->n_cells[axis] - 1)
                                            : LINE_HEIGHT;
}

/* The least of 1, 2, 5, 10, 20… at which the numbers stay apart. */
static int
find_stride(const Viewport *viewport, GtkOrientation axis)
{
  static const int firsts[] = {1, 2, 5};

  for (int scale = 1;; scale *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS(firsts); i++)
      if (firsts[i] * scale * viewport->cell_size >= get_pitch(viewport, axis))
        return firsts[i] * scale;
}

static graphene_rect_t
place_number(const Viewport *viewport, GtkOrientation axis, int number)
{
  graphene_rect_t area = get_area(viewport, axis);
  float length = get_pitch(viewport, axis);
  float start = roundf((number + 0.5) * viewport->cell_size - length / 2);

  if (axis == GTK_ORIENTATION_HORIZONTAL)
    return GRAPHENE_RECT_INIT(area.origin.x + start, area.origin.y, length, area.size.height);
  return GRAPHENE_RECT_INIT(area.origin.x, area.origin.y + start, area.size.width, length);
}

static void
draw_number(GtkSnapshot *snapshot, GtkWidget *canvas, int number, graphene_rect_t place,
            GdkRGBA colour)
{
  g_autofree char *text = g_strdup_printf("%d", number);

  scene_write(snapshot, canvas, text, FONT_SIZE, place, colour);
}

static GPtrArray *
make_numbers(GtkWidget *canvas, const Scene *scene, const Viewport *viewport, GtkOrientation axis)
{
  GPtrArray *numbers = g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);
  CellRect cells = cell_rect_intersect(scene->visible, cell_rect_of_level(scene->board));
  int first = axis == GTK_ORIENTATION_HORIZONTAL ? cells.x : cells.y;
  int end = first + (axis == GTK_ORIENTATION_HORIZONTAL ? cells.width : cells.height);
  int stride = find_stride(viewport, axis);
  graphene_rect_t other = get_area(viewport, !axis);

  for (int number = first - first % stride; number < end; number += stride) {
    graphene_rect_t place = place_number(viewport, axis, number);

    if (graphene_rect_intersection(&place, &other, NULL))
      continue;

    GtkSnapshot *snapshot = gtk_snapshot_new();
    draw_number(snapshot, canvas, number, place, colour_to_rgba(scene->theme->text, 0.75F));

    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
    if (node != NULL)
      g_ptr_array_add(numbers, node);
  }
  return numbers;
}

static void
update_numbers(Rulers *self, GtkWidget *canvas, const Scene *scene, const Viewport *viewport)
{
  graphene_point_t origin = viewport_get_origin(viewport);
  gboolean same = self->theme == scene->theme && graphene_point_equal(&origin, &self->origin) &&
                  self->viewport.cell_size == viewport->cell_size;

  for (int axis = 0; axis < 2; axis++)
    same &= self->viewport.size[axis] == viewport->size[axis] &&
            self->viewport.n_cells[axis] == viewport->n_cells[axis];
  if (same)
    return;
  rulers_clear(self);
  *self = (Rulers){.theme = scene->theme, .viewport = *viewport, .origin = origin};
  for (int axis = 0; axis < 2; axis++)
    self->numbers[axis] = make_numbers(canvas, scene, viewport, axis);
}

/* A number that the lit one would partly hide is left out. */
static void
draw_numbers(const Scene *scene, const GPtrArray *numbers, const graphene_rect_t *lit)
{
  for (guint i = 0; i < numbers->len; i++) {
    graphene_rect_t bounds;

    gsk_render_node_get_bounds(numbers->pdata[i], &bounds);
    if (!graphene_rect_intersection(&bounds, lit, NULL))
      gtk_snapshot_append_node(scene->snapshot, numbers->pdata[i]);
  }
}

void
rulers_draw(Rulers *self, GtkWidget *canvas, const Scene *scene, const Viewport *viewport,
            const SkbPoint *lit)
{
  graphene_rect_t board = viewport_get_board(viewport);

  update_numbers(self, canvas, scene, viewport);
  for (GtkOrientation axis = 0; axis < 2; axis++) {
    graphene_rect_t area = get_area(viewport, axis);

    if (graphene_rect_intersection(&area, &board, NULL))
      scene_fill(scene, area, scene->theme->paper, 1);
  }
  for (GtkOrientation axis = 0; axis < 2; axis++) {
    if (lit == NULL) {
      draw_numbers(scene, self->numbers[axis], graphene_rect_zero());
      continue;
    }

    int number = axis == GTK_ORIENTATION_HORIZONTAL ? lit->x : lit->y;
    graphene_rect_t place = place_number(viewport, axis, number);
    draw_numbers(scene, self->numbers[axis], &place);
    scene_fill_rounded(scene, place, scene->theme->accent, 1);
    draw_number(scene->snapshot, canvas, number, place, colour_to_rgba(scene->theme->paper, 1));
  }
}
