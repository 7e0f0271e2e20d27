/* Actions on the selection. With nothing selected, they take the piece under the pointer or cursor. */

#include "document/refusal.h"
#include "editor/actions/action.h"

#include <glib/gi18n.h>

static Selection *
take_selection(const Call *call)
{
  toolbox_select_spot(call->toolbox);
  window_focus_canvas(call->window);
  return call->selection;
}

static gboolean
take_box(const Call *call)
{
  const Box *box = selection_get_box(take_selection(call));

  return (box->tiles != NULL && skb_piece_is_box(box->piece)) ||
         refuse(call->error, _("Select a box first, with the Move tool."));
}

static void
select_all(const Call *call)
{
  toolbox_set_tool(call->toolbox, TOOL_SELECT);
  selection_set_rect(call->selection, cell_rect_of_level(document_get_level(call->document)));
}

static void
delete_selection(const Call *call)
{
  selection_delete(take_selection(call), call->error);
}

static void
turn(const Call *call)
{
  selection_transform(take_selection(call), call_get_enum(call, SKB_TYPE_TRANSFORM), call->error);
}

static void
duplicate_box(const Call *call)
{
  if (selection_edit_box(take_selection(call), BOX_EDIT_DUPLICATE, call->error))
    toolbox_set_tool(call->toolbox, TOOL_MOVE);
}

static void
stamp_goals(const Call *call)
{
  selection_edit_box(take_selection(call), BOX_EDIT_STAMP_GOALS, call->error);
}

static void
split_box(const Call *call)
{
  selection_edit_box(take_selection(call), BOX_EDIT_SPLIT, call->error);
}

static void
merge_box(const Call *call)
{
  if (!take_box(call))
    return;
  toolbox_set_tool(call->toolbox, TOOL_MERGE);
  workspace_notify(call->workspace, _("Now choose the box to merge it with."));
}

static void
choose_letter(const Call *call)
{
  if (take_box(call))
    selection_bar_offer_letters(window_get_selection_bar(call->window));
}

static void
reletter_box(const Call *call)
{
  char letter = *call_get_text(call);

  if (g_ascii_isupper(letter))
    selection_reletter_box(take_selection(call), letter, call->error);
}

static void
choose_weight(const Call *call)
{
  if (take_box(call))
    selection_bar_offer_weights(window_get_selection_bar(call->window));
}

static void
add_weight(const Call *call)
{
  const SkbLevel *level = document_get_level(call->document);

  if (!take_box(call))
    return;

  int weight = (int)box_get_weight(selection_get_box(call->selection), level) +
               CLAMP(g_variant_get_int32(call->parameter), -SKB_MAX_WEIGHT, SKB_MAX_WEIGHT);
  if (selection_weigh_box(call->selection, weight, call->error) && weight > 1 &&
      skb_level_get_push_limit(level) == 0)
    workspace_notify(call->workspace, _("A weight needs a push limit. Press W to set one."));
}

static void
toggle_dead_cells(const Call *call)
{
  DeadCells *dead_cells = workspace_get_dead_cells(call->workspace);
  gboolean showing = dead_cells_get_enabled(dead_cells) && !selection_is_empty(call->selection);

  dead_cells_set_enabled(dead_cells, !showing && take_box(call));
  window_focus_canvas(call->window);
}

static GVariant *
get_dead_cells(const Call *call)
{
  return g_variant_new_boolean(dead_cells_get_enabled(workspace_get_dead_cells(call->workspace)));
}

const Action selection_actions[] = {
    {"select-all", select_all, call_is_editing},
    {"delete", delete_selection, call_is_editing},
    {"turn", turn, call_is_editing, "s"},
    {"duplicate-box", duplicate_box, call_is_editing},
    {"stamp-goals", stamp_goals, call_is_editing},
    {"split-box", split_box, call_is_editing},
    {"merge-box", merge_box, call_is_editing},
    {"choose-letter", choose_letter, call_is_editing},
    {"reletter-box", reletter_box, call_is_editing, "s"},
    {"choose-weight", choose_weight, call_is_editing},
    {"add-weight", add_weight, call_is_editing, "i"},
    {"dead-cells", toggle_dead_cells, call_is_editing, NULL, get_dead_cells},
    {NULL},
};
