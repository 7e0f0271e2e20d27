#include "editor/actions/actions.h"

#include "document/signals.h"
#include "editor/actions/action.h"

static const Action *const tables[] = {clipboard_actions, file_actions,      insight_actions,
                                       level_actions,     line_actions,      pack_actions,
                                       play_actions,      playtests_actions, selection_actions,
                                       tool_actions,      view_actions};

static Call
make_call(Window *window, GVariant *parameter, GError **error)
{
  Workspace *workspace = window_get_workspace(window);

  return (Call){
      .window = window,
      .workspace = workspace,
      .document = workspace_get_document(workspace),
      .selection = workspace_get_selection(workspace),
      .toolbox = workspace_get_toolbox(workspace),
      .proposal = workspace_get_proposal(workspace),
      .play_mode = workspace_get_play_mode(workspace),
      .parameter = parameter,
      .error = error,
  };
}

static void
update(Window *window)
{
  Call call = make_call(window, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
    for (const Action *action = tables[i]; action->name != NULL; action++) {
      GSimpleAction *target =
          G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), action->name));

      if (action->is_enabled != NULL)
        g_simple_action_set_enabled(target, action->is_enabled(&call));
      if (action->get_state != NULL)
        g_simple_action_set_state(target, action->get_state(&call));
    }
  }
}

static void
on_activate(GSimpleAction *target, GVariant *parameter, Window *window)
{
  g_autoptr(Window) kept = g_object_ref(window); /* the action may close it */
  const Action *action = g_object_get_data(G_OBJECT(target), "action");
  g_autoptr(GError) error = NULL;
  Call call = make_call(kept, parameter, &error);

  action->run(&call);
  workspace_report(call.workspace, error);
  if (action->get_state != NULL)
    update(kept);
}

static void
add_action(const Call *call, const Action *action)
{
  const GVariantType *type =
      action->parameter_type != NULL ? G_VARIANT_TYPE(action->parameter_type) : NULL;
  g_autoptr(GSimpleAction) target =
      action->get_state != NULL
          ? g_simple_action_new_stateful(action->name, type, action->get_state(call))
          : g_simple_action_new(action->name, type);

  g_object_set_data(G_OBJECT(target), "action", (gpointer)action);
  g_signal_connect(target, "activate", G_CALLBACK(on_activate), call->window);
  g_action_map_add_action(G_ACTION_MAP(call->window), G_ACTION(target));
}

void
actions_install(Window *window)
{
  Call call = make_call(window, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
    for (const Action *action = tables[i]; action->name != NULL; action++)
      add_action(&call, action);

  signal_follow(call.workspace, "board-changed", update, window);
  signal_follow(window_get_panel_layout(window), "changed", update, window);
  signal_follow(call.document, "changed", update, window);
  signal_follow(call.toolbox, "changed", update, window);
  signal_follow(call.proposal, "stepped", update, window);
  signal_follow(call.play_mode, "changed", update, window);
  signal_follow(workspace_get_health_finder(call.workspace), "changed", update, window);
  signal_follow(workspace_get_hint_finder(call.workspace), "changed", update, window);
  signal_follow(window, "view-changed", update, window);
  update(window);
}
