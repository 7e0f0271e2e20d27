/* The actions that lead to insights and ideas, and those that their answers offer. */

#include "editor/actions/action.h"

static void
toggle_insights(const Call *call)
{
  if (window_get_shown_grid(call->window) != NULL)
    window_focus_canvas(call->window);
  panel_layout_show(window_get_panel_layout(call->window), PANEL_PAGES, TRUE);
  insights_panel_toggle(window_get_insights_panel(call->window));
}

static void
show_ideas(const Call *call)
{
  window_show_ideas(call->window);
}

static void
watch_moves(const Call *call)
{
  workspace_cue_moves(call->workspace, call_get_text(call), call->error);
  window_focus_canvas(call->window);
}

static void
go_to_cell(const Call *call)
{
  SkbPoint cell;

  g_variant_get(call->parameter, "(ii)", &cell.x, &cell.y);
  workspace_edit(call->workspace);
  toolbox_set_cursor(call->toolbox,
                     cell_rect_clamp(cell_rect_of_level(document_get_level(call->document)), cell));
  window_focus_canvas(call->window);
}

const Action insight_actions[] = {
    {"insights", toggle_insights},
    {"show-ideas", show_ideas},
    {"watch-moves", watch_moves, NULL, "s"},
    {"go-to-cell", go_to_cell, NULL, "(ii)"},
    {NULL},
};
