#include "document/tools/tool.h"

#include "document/edits/shapes.h"
#include "document/history/locks.h"

#include <glib/gi18n.h>

/* Painting */

static GArray *
find_cells(const Gesture *gesture, SkbPoint at)
{
  switch (gesture->kind) {
  case TOOL_LINE:
    return shape_line(gesture->start, at);
  case TOOL_RECTANGLE:
    return shape_rectangle(gesture->start, at, gesture->filled);
  case TOOL_FILL:
    return shape_flood(document_get_level(gesture->document), at, cell_equal);
  default:
    return shape_trail(gesture->last, at);
  }
}

static void
paint_drag(Gesture *gesture, SkbPoint at)
{
  gboolean freehand = gesture->kind == TOOL_BRUSH || gesture->kind == TOOL_ERASER;

  if (!freehand)
    at = cell_rect_clamp(cell_rect_of_level(document_get_level(gesture->document)), at);
  if (!freehand || !stroke_leaves_trail(&gesture->stroke))
    document_roll_back(gesture->document);

  g_autoptr(GArray) cells = find_cells(gesture, at);
  if (gesture->kind == TOOL_RECTANGLE || gesture->kind == TOOL_FILL)
    g_array_append_val(cells, at); /* where a pusher or a portal goes */
  stroke_paint(&gesture->stroke, gesture->document, cells);
  document_flush(gesture->document);
}

static gboolean
paint_press(Gesture *gesture, GError **error)
{
  const SkbLevel *level = document_get_level(gesture->document);
  gboolean erasing = gesture->erasing || gesture->kind == TOOL_ERASER;

  if (erasing)
    stroke_begin_erasing(&gesture->stroke, level, gesture->settings, gesture->start);
  else if (!stroke_begin(&gesture->stroke, gesture->document, gesture->settings, gesture->start,
                         error))
    return FALSE;
  document_begin(gesture->document, erasing ? _("Erase") : _("Paint"));
  gesture->has_step = TRUE;
  paint_drag(gesture, gesture->start);
  return TRUE;
}

/* Selecting and moving */

static gboolean
grab_region(Gesture *gesture)
{
  CellRect rect = selection_get_region(gesture->selection)->rect;

  if (!cell_rect_contains(rect, gesture->start) ||
      cell_rect_equal(rect, cell_rect_of_level(document_get_level(gesture->document))))
    return FALSE;
  document_begin(gesture->document, _("Move"));
  gesture->has_step = gesture->carrying = TRUE;
  gesture->carried_rect = rect;
  return TRUE;
}

static gboolean
select_press(Gesture *gesture, GError **error)
{
  if (!grab_region(gesture))
    selection_set_rect(gesture->selection, cell_rect_between(gesture->start, gesture->start));
  return TRUE;
}

static gboolean
move_press(Gesture *gesture, GError **error)
{
  if (!grab_region(gesture)) {
    selection_set_box(gesture->selection, gesture->start);
    gesture->carrying = !selection_is_empty(gesture->selection);
  }
  return gesture->carrying;
}

static void
carry_drag(Gesture *gesture, SkbPoint at)
{
  if (gesture->has_step) {
    document_roll_back(gesture->document);
    gesture->carried_rect =
        region_preview_move(selection_get_region(gesture->selection), gesture->document,
                            at.x - gesture->start.x, at.y - gesture->start.y);
    document_flush(gesture->document);
  } else if (!gesture->carrying) {
    selection_set_rect(gesture->selection, cell_rect_between(gesture->start, at));
  }
}

static gboolean
carry_release(Gesture *gesture, GError **error)
{
  if (gesture->has_step)
    document_roll_back(gesture->document);
  if (!gesture->carrying || point_equal(gesture->start, gesture->last))
    return TRUE;
  return selection_move(gesture->selection, gesture->last.x - gesture->start.x,
                        gesture->last.y - gesture->start.y, error);
}

/* Locking */

static void
lock_drag(Gesture *gesture, SkbPoint at)
{
  g_autoptr(GArray) cells = shape_trail(gesture->last, at);

  for (guint i = 0; i < cells->len; i++)
    locks_set(document_get_entry(gesture->document), points_at(cells, i), !gesture->erasing);
}

static gboolean
lock_press(Gesture *gesture, GError **error)
{
  gesture->erasing |= locks_has(document_get_entry(gesture->document), gesture->start);
  lock_drag(gesture, gesture->start);
  return TRUE;
}

/* Tools of one click */

static gboolean
probe_press(Gesture *gesture, GError **error)
{
  return proposal_probe(gesture->proposal, gesture->start, gesture->heading, TRUE, error);
}

static gboolean
picker_press(Gesture *gesture, GError **error)
{
  paint_settings_pick(gesture->settings,
                      cell_read(document_get_level(gesture->document), gesture->start));
  return TRUE;
}

static gboolean
merge_press(Gesture *gesture, GError **error)
{
  return selection_merge_box(gesture->selection, gesture->start, error);
}

static const Tool tools[N_TOOLS] = {
    [TOOL_BRUSH] = {"brush", .press = paint_press, .drag = paint_drag},
    [TOOL_LINE] = {"line", .two_points = TRUE, .press = paint_press, .drag = paint_drag},
    [TOOL_RECTANGLE] = {"rectangle", .two_points = TRUE, .press = paint_press, .drag = paint_drag},
    [TOOL_FILL] = {"fill", .press = paint_press},
    [TOOL_ERASER] = {"eraser", .press = paint_press, .drag = paint_drag},
    [TOOL_SELECT] = {"select", .two_points = TRUE, .press = select_press, .drag = carry_drag,
                     .release = carry_release},
    [TOOL_MOVE] = {"move", .two_points = TRUE, .press = move_press, .drag = carry_drag,
                   .release = carry_release},
    [TOOL_PROBE] = {"probe", .press = probe_press},
    [TOOL_PICKER] = {"picker", .one_use = TRUE, .press = picker_press},
    [TOOL_LOCK] = {"lock", .press = lock_press, .drag = lock_drag},
    [TOOL_MERGE] = {"merge", .one_use = TRUE, .press = merge_press},
};

const Tool *
tool_get(ToolKind kind)
{
  return &tools[kind];
}

gboolean
tool_paints(ToolKind kind)
{
  return tools[kind].press == paint_press && kind != TOOL_ERASER;
}
