/* Points and rectangles of cells, for every layer above the engine. */

#pragma once

#include <sokenban.h>

/* It is empty when it has no width. */
typedef struct {
  int x;
  int y;
  int width;
  int height;
} CellRect;

/* Visits the cells in reading order, as the SkbPoint `cell`. `break` leaves the whole loop. */
#define FOR_EACH_CELL(cell, rect)                                                                  \
  for (SkbPoint cell = {(rect).x, (rect).y};                                                       \
       (rect).width > 0 && cell.y < (rect).y + (rect).height; cell = cell_rect_next(rect, cell))

static inline SkbPoint
cell_rect_next(CellRect rect, SkbPoint cell)
{
  return cell.x + 1 < rect.x + rect.width ? (SkbPoint){cell.x + 1, cell.y}
                                          : (SkbPoint){rect.x, cell.y + 1};
}

static inline gboolean
point_equal(SkbPoint a, SkbPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline SkbPoint
point_advance(SkbPoint cell, SkbDirection direction, int distance)
{
  int dx = 0;
  int dy = 0;
  skb_direction_get_offset(direction, &dx, &dy);
  return (SkbPoint){cell.x + dx * distance, cell.y + dy * distance};
}

/* A hash table's key for a cell on the board or near it. It is never NULL. */
static inline gpointer
point_to_key(SkbPoint cell)
{
  return GINT_TO_POINTER((cell.y + SKB_MAX_SIDE) * 4 * SKB_MAX_SIDE + cell.x + SKB_MAX_SIDE);
}

static inline SkbPoint
point_from_key(gconstpointer key)
{
  int place = GPOINTER_TO_INT(key);

  return (SkbPoint){place % (4 * SKB_MAX_SIDE) - SKB_MAX_SIDE,
                    place / (4 * SKB_MAX_SIDE) - SKB_MAX_SIDE};
}

static inline CellRect
cell_rect_of_level(const SkbLevel *level)
{
  return (CellRect){0, 0, skb_level_get_width(level), skb_level_get_height(level)};
}

static inline CellRect
cell_rect_between(SkbPoint a, SkbPoint b)
{
  return (CellRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

static inline gboolean
cell_rect_is_empty(CellRect rect)
{
  return rect.width <= 0;
}

static inline gboolean
cell_rect_contains(CellRect rect, SkbPoint cell)
{
  return cell.x >= rect.x && cell.y >= rect.y && cell.x < rect.x + rect.width &&
         cell.y < rect.y + rect.height;
}

static inline gboolean
cell_rect_equal(CellRect a, CellRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline SkbPoint
cell_rect_clamp(CellRect rect, SkbPoint cell)
{
  return (SkbPoint){CLAMP(cell.x, rect.x, rect.x + rect.width - 1),
                    CLAMP(cell.y, rect.y, rect.y + rect.height - 1)};
}

static inline CellRect
cell_rect_grow(CellRect rect, int margin)
{
  if (cell_rect_is_empty(rect))
    return rect;
  return (CellRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                    rect.height + 2 * margin};
}

static inline CellRect
cell_rect_intersect(CellRect a, CellRect b)
{
  int x = MAX(a.x, b.x);
  int y = MAX(a.y, b.y);
  int width = MIN(a.x + a.width, b.x + b.width) - x;
  int height = MIN(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? (CellRect){x, y, width, height} : (CellRect){0};
}

static inline CellRect
cell_rect_include(CellRect rect, SkbPoint cell)
{
  if (cell_rect_is_empty(rect))
    return (CellRect){cell.x, cell.y, 1, 1};
  SkbPoint first = {MIN(rect.x, cell.x), MIN(rect.y, cell.y)};
  SkbPoint last = {MAX(rect.x + rect.width - 1, cell.x), MAX(rect.y + rect.height - 1, cell.y)};
  return cell_rect_between(first, last);
}
