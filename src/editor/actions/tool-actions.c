/* Actions that choose the tool and the material, and that move the keyboard's cursor. */

#include "editor/actions/action.h"

static void
take_tool(const Call *call)
{
  for (ToolKind tool = 0; tool < TOOL_MERGE; tool++)
    if (g_str_equal(tool_get(tool)->name, call_get_text(call)))
      toolbox_set_tool(call->toolbox, tool);
  window_focus_canvas(call->window);
}

static GVariant *
get_tool(const Call *call)
{
  return g_variant_new_string(tool_get(toolbox_get_tool(call->toolbox))->name);
}

static void
take_material(const Call *call)
{
  toolbox_set_material(call->toolbox,
                       CLAMP(g_variant_get_int32(call->parameter), 0, (int)material_count() - 1));
  window_focus_canvas(call->window);
}

static GVariant *
get_material(const Call *call)
{
  return g_variant_new_int32(toolbox_get_settings(call->toolbox)->material);
}

static void
take_letter(const Call *call)
{
  char letter = *call_get_text(call);

  toolbox_set_letter(call->toolbox, g_ascii_isupper(letter) ? (SkbPiece)letter : SKB_PIECE_NONE);
  window_focus_canvas(call->window);
}

static void
take_channel(const Call *call)
{
  toolbox_set_channel(call->toolbox, g_ascii_digit_value(*call_get_text(call)));
  window_focus_canvas(call->window);
}

static void
toggle_filled(const Call *call)
{
  toolbox_set_filled(call->toolbox, !toolbox_get_filled(call->toolbox));
  if (toolbox_get_filled(call->toolbox))
    toolbox_set_tool(call->toolbox, TOOL_RECTANGLE);
  window_focus_canvas(call->window);
}

static GVariant *
get_filled(const Call *call)
{
  return g_variant_new_boolean(toolbox_get_filled(call->toolbox));
}

static void
toggle_mirror(const Call *call, Mirror mirror)
{
  toolbox_set_mirror(call->toolbox, toolbox_get_settings(call->toolbox)->mirror ^ mirror);
  window_focus_canvas(call->window);
}

static void
toggle_left_right(const Call *call)
{
  toggle_mirror(call, MIRROR_LEFT_RIGHT);
}

static GVariant *
get_left_right(const Call *call)
{
  return g_variant_new_boolean((toolbox_get_settings(call->toolbox)->mirror & MIRROR_LEFT_RIGHT) !=
                               0);
}

static void
toggle_top_bottom(const Call *call)
{
  toggle_mirror(call, MIRROR_TOP_BOTTOM);
}

static GVariant *
get_top_bottom(const Call *call)
{
  return g_variant_new_boolean((toolbox_get_settings(call->toolbox)->mirror & MIRROR_TOP_BOTTOM) !=
                               0);
}

static void
move_cursor(const Call *call)
{
  toolbox_move_cursor(call->toolbox, call_get_enum(call, SKB_TYPE_DIRECTION), FALSE);
}

static void
extend_selection(const Call *call)
{
  toolbox_move_cursor(call->toolbox, call_get_enum(call, SKB_TYPE_DIRECTION), TRUE);
}

static void
use_tool(const Call *call)
{
  toolbox_activate(call->toolbox);
}

/* Each press cancels one thing: a drag, a lone portal, a merge, the selection, the proposal. */
static void
cancel(const Call *call)
{
  if (toolbox_cancel(call->toolbox) || toolbox_cancel_portal(call->toolbox))
    return;
  if (toolbox_get_tool(call->toolbox) == TOOL_MERGE)
    toolbox_set_tool(call->toolbox, TOOL_MOVE);
  else if (!selection_is_empty(call->selection))
    selection_clear(call->selection);
  else
    proposal_clear(call->proposal);
}

const Action tool_actions[] = {
    {"tool", take_tool, call_is_editing, "s", get_tool},
    {"material", take_material, call_is_editing, "i", get_material},
    {"letter", take_letter, call_is_editing, "s"},
    {"channel", take_channel, call_is_editing, "s"},
    {"filled", toggle_filled, call_is_editing, NULL, get_filled},
    {"mirror-left-right", toggle_left_right, call_is_editing, NULL, get_left_right},
    {"mirror-top-bottom", toggle_top_bottom, call_is_editing, NULL, get_top_bottom},
    {"move-cursor", move_cursor, call_is_editing, "s"},
    {"extend-selection", extend_selection, call_is_editing, "s"},
    {"use-tool", use_tool, call_is_editing},
    {"cancel", cancel},
    {NULL},
};
