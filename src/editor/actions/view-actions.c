/* Actions that change what is shown: the proposal, the stepper, the zoom and the focus. */

#include "editor/actions/action.h"
#include "editor/keys/shortcuts-window.h"

static void
propose(const Call *call)
{
  proposal_set_direction(call->proposal, call_get_enum(call, SKB_TYPE_DIRECTION));
  window_focus_canvas(call->window);
}

static void
propose_from_pusher(const Call *call)
{
  proposal_set_from_pusher(call->proposal, call_get_enum(call, SKB_TYPE_DIRECTION));
  window_show_plan(call->window);
}

static GVariant *
get_direction(const Call *call)
{
  ProposalKind kind = proposal_get_kind(call->proposal);

  if (kind == PROPOSAL_NONE || kind == PROPOSAL_PAST)
    return g_variant_new_string("");
  return state_from_enum(SKB_TYPE_DIRECTION, proposal_get_direction(call->proposal));
}

static void
set_resolver(const Call *call)
{
  proposal_set_resolver(call->proposal, call_get_enum(call, SKB_TYPE_RESOLVER));
}

static GVariant *
get_resolver(const Call *call)
{
  return state_from_enum(SKB_TYPE_RESOLVER, proposal_get_resolver(call->proposal));
}

static gboolean
can_step_back(const Call *call)
{
  return proposal_get_stage_index(call->proposal) > 0;
}

static gboolean
can_step_forward(const Call *call)
{
  return proposal_get_stage_index(call->proposal) + 1 < proposal_get_n_stages(call->proposal);
}

static void
step(const Call *call)
{
  window_show_plan(call->window);
  proposal_step(call->proposal, g_variant_get_int32(call->parameter));
}

static void
step_wave_back(const Call *call)
{
  proposal_step_wave(call->proposal, FALSE);
}

static void
step_wave_forward(const Call *call)
{
  window_show_plan(call->window);
  proposal_step_wave(call->proposal, TRUE);
}

static void
zoom(const Call *call)
{
  canvas_zoom(window_get_canvas(call->window), g_variant_get_int32(call->parameter));
}

static void
focus_canvas(const Call *call)
{
  window_focus_canvas(call->window);
}

static void
focus_filter(const Call *call)
{
  if (window_get_shown_grid(call->window) != NULL) {
    pack_grid_focus_filter(window_get_shown_grid(call->window));
    return;
  }
  panel_layout_show(window_get_panel_layout(call->window), PANEL_LEVELS, TRUE);
  sidebar_focus_filter(window_get_sidebar(call->window));
}

static void
toggle_panel(const Call *call, Panel panel)
{
  PanelLayout *layout = window_get_panel_layout(call->window);

  panel_layout_show(layout, panel, !panel_layout_shows(layout, panel));
}

static void
toggle_levels(const Call *call)
{
  toggle_panel(call, PANEL_LEVELS);
}

static GVariant *
shows_levels(const Call *call)
{
  return g_variant_new_boolean(
      panel_layout_shows(window_get_panel_layout(call->window), PANEL_LEVELS));
}

static void
toggle_pages(const Call *call)
{
  toggle_panel(call, PANEL_PAGES);
}

static GVariant *
shows_pages(const Call *call)
{
  return g_variant_new_boolean(
      panel_layout_shows(window_get_panel_layout(call->window), PANEL_PAGES));
}

static void
show_problems(const Call *call)
{
  window_focus_canvas(call->window);
  status_bar_show_problems(window_get_status_bar(call->window));
}

static void
show_verdict(const Call *call)
{
  window_focus_canvas(call->window);
  status_bar_show_verdict(window_get_status_bar(call->window));
}

static void
show_shortcuts(const Call *call)
{
  shortcuts_window_show(GTK_WINDOW(call->window));
}

const Action view_actions[] = {
    {"propose", propose, NULL, "s", get_direction},
    {"propose-from-pusher", propose_from_pusher, NULL, "s"},
    {"resolver", set_resolver, NULL, "s", get_resolver},
    {"step-back", step, can_step_back, "i"},
    {"step-forward", step, can_step_forward, "i"},
    {"wave-back", step_wave_back, can_step_back},
    {"wave-forward", step_wave_forward, can_step_forward},
    {"zoom", zoom, NULL, "i"},
    {"focus-canvas", focus_canvas},
    {"focus-filter", focus_filter},
    {"show-levels", toggle_levels, NULL, NULL, shows_levels},
    {"show-pages", toggle_pages, NULL, NULL, shows_pages},
    {"problems", show_problems},
    {"verdict", show_verdict},
    {"shortcuts", show_shortcuts},
    {NULL},
};
