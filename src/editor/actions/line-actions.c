/* Actions that insert and delete rows and columns. */

#include "document/edits/line-edits.h"
#include "document/refusal.h"
#include "editor/actions/action.h"

#include <glib/gi18n.h>

/* The selected rectangle, or else the cell of the pointer or the cursor. */
static gboolean
find_area(const Call *call, CellRect *area)
{
  SkbPoint spot;

  toolbox_cancel(call->toolbox);
  *area = selection_get_region(call->selection)->rect;
  if (!cell_rect_is_empty(*area))
    return TRUE;
  if (!toolbox_get_spot(call->toolbox, &spot))
    return refuse(call->error, _("Point at a cell first, or click a ruler."));
  *area = cell_rect_between(spot, spot);
  return TRUE;
}

static void
insert_line(const Call *call)
{
  CellRect area;

  if (find_area(call, &area))
    line_edit_insert(call->document, area, call_get_enum(call, SKB_TYPE_DIRECTION), call->error);
}

static void
delete_rows(const Call *call)
{
  CellRect area;

  if (find_area(call, &area))
    line_edit_delete_rows(call->document, area, call->error);
}

static void
delete_columns(const Call *call)
{
  CellRect area;

  if (find_area(call, &area))
    line_edit_delete_columns(call->document, area, call->error);
}

const Action line_actions[] = {
    {"insert-line", insert_line, call_is_editing, "s"},
    {"delete-rows", delete_rows, call_is_editing},
    {"delete-columns", delete_columns, call_is_editing},
    {NULL},
};
