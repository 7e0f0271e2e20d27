#include "editor/canvas/viewport.h"

#include <math.h>

/* In pixels. */
#define MARGIN (VIEWPORT_EDGE_WIDTH + 4)
#define DIGIT_WIDTH 7
#define NUMBER_PADDING 6
#define TOP_RULER_HEIGHT 16
#define LARGEST_FITTED_CELL 80

static const double zoom_steps[] = {0.25, 0.5, 1,  2,  3,  4,  6,  8,  12,  16,
                                    20,   24,  32, 40, 48, 64, 80, 96, 128, 160};

int
viewport_measure_number(int number)
{
  return g_snprintf(NULL, 0, "%d", MAX(number, 10)) * DIGIT_WIDTH + NUMBER_PADDING;
}

int
viewport_get_ruler_thickness(const Viewport *self, GtkOrientation axis)
{
  return axis == GTK_ORIENTATION_HORIZONTAL ? TOP_RULER_HEIGHT
                                            : viewport_measure_number(self->n_cells[axis] - 1);
}

/* The margin before the board, which holds the ruler of the other axis. */
static int
get_lead(const Viewport *self, int axis)
{
  return MARGIN + viewport_get_ruler_thickness(self, !axis);
}

static double
get_extent(const Viewport *self, int axis)
{
  return ceil(self->n_cells[axis] * self->cell_size) + get_lead(self, axis) + MARGIN;
}

static double
get_origin(const Viewport *self, int axis)
{
  double spare = self->size[axis] - get_extent(self, axis);

  return get_lead(self, axis) +
         floor(spare >= 0 ? spare / 2 : -gtk_adjustment_get_value(self->adjustments[axis]));
}

static void
configure(Viewport *self, int axis, double value)
{
  int size = self->size[axis];

  gtk_adjustment_configure(self->adjustments[axis], value, 0, MAX(size, get_extent(self, axis)),
                           size * 0.1, size * 0.9, size);
}

static double
find_fitting_cell_size(const Viewport *self, const SkbLevel *board)
{
  /* Without a wall around it, a rejection can reach a cell beyond the board. */
  int n_beyond = skb_level_get_terrain(board, 0, 0) == SKB_TERRAIN_WALL ? 0 : 2;
  double size = LARGEST_FITTED_CELL;

  for (int axis = 0; axis < 2; axis++)
    size = MIN(size, (double)(self->size[axis] - get_lead(self, axis) - MARGIN) /
                         (self->n_cells[axis] + n_beyond));
  if (size >= 1)
    return floor(size);
  return size >= zoom_steps[1] ? zoom_steps[1] : zoom_steps[0];
}

void
viewport_lay_out(Viewport *self, int width, int height, const SkbLevel *board)
{
  self->size[0] = width;
  self->size[1] = height;
  self->n_cells[0] = skb_level_get_width(board);
  self->n_cells[1] = skb_level_get_height(board);
  if (self->fitted)
    self->cell_size = find_fitting_cell_size(self, board);
  for (int axis = 0; axis < 2; axis++)
    configure(self, axis, gtk_adjustment_get_value(self->adjustments[axis]));
}

graphene_point_t
viewport_get_origin(const Viewport *self)
{
  return GRAPHENE_POINT_INIT(get_origin(self, 0), get_origin(self, 1));
}

graphene_rect_t
viewport_get_board(const Viewport *self)
{
  return GRAPHENE_RECT_INIT(get_origin(self, 0), get_origin(self, 1),
                            self->n_cells[0] * self->cell_size, self->n_cells[1] * self->cell_size);
}

graphene_point_t
viewport_to_cells(const Viewport *self, double x, double y)
{
  return GRAPHENE_POINT_INIT((x - get_origin(self, 0)) / self->cell_size,
                             (y - get_origin(self, 1)) / self->cell_size);
}

CellRect
viewport_get_cells(const Viewport *self)
{
  graphene_point_t first = viewport_to_cells(self, 0, 0);
  graphene_point_t last = viewport_to_cells(self, self->size[0], self->size[1]);

  return cell_rect_between((SkbPoint){floorf(first.x), floorf(first.y)},
                           (SkbPoint){floorf(last.x), floorf(last.y)});
}

static double
find_next_cell_size(double size, gboolean larger)
{
  int n_steps = G_N_ELEMENTS(zoom_steps);

  for (int i = 0; i < n_steps; i++) {
    double step = zoom_steps[larger ? i : n_steps - 1 - i];

    if (larger ? step > size : step < size)
      return step;
  }
  return size;
}

void
viewport_zoom(Viewport *self, int n_steps, double x, double y)
{
  graphene_point_t held = viewport_to_cells(self, x, y);

  self->fitted = FALSE;
  for (int i = 0; i < ABS(n_steps); i++)
    self->cell_size = find_next_cell_size(self->cell_size, n_steps > 0);
  configure(self, 0, get_lead(self, 0) + held.x * self->cell_size - x);
  configure(self, 1, get_lead(self, 1) + held.y * self->cell_size - y);
}

void
viewport_pan(Viewport *self, double dx, double dy)
{
  const double distances[] = {dx, dy};

  for (int axis = 0; axis < 2; axis++)
    gtk_adjustment_set_value(self->adjustments[axis],
                             gtk_adjustment_get_value(self->adjustments[axis]) - distances[axis]);
}

void
viewport_reveal(Viewport *self, SkbPoint cell)
{
  const int places[] = {cell.x, cell.y};

  for (int axis = 0; axis < 2; axis++)
    gtk_adjustment_clamp_page(self->adjustments[axis], (places[axis] - 1) * self->cell_size,
                              (places[axis] + 2) * self->cell_size + get_lead(self, axis) + MARGIN);
}
