#include "editor/keys/keys.h"

#include "document/signals.h"
#include "editor/keys/any-layout.h"
#include "editor/keys/key-table.h"

static void
add_key(GtkEventController *controller, const Key *key)
{
  g_auto(GStrv) triggers = g_strsplit_set(key->keys, " |", -1);
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;

  g_action_parse_detailed_name(key->action, &name, &target, NULL);
  /* A menu shows the last key that was added, and the first is the usual one. */
  for (guint i = g_strv_length(triggers); i-- > 0;) {
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(triggers[i]),
                                             gtk_named_action_new(name));

    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
  }
}

static GtkEventController *
add_keys(gpointer widget, KeyScope scope)
{
  GtkEventController *controller = gtk_shortcut_controller_new();

  FOR_EACH_KEY (key)
    if (key->scope == scope && key->action != NULL)
      add_key(controller, key);
  any_layout_add_controller(widget, controller);
  return controller;
}

static void
listen_in_edit(GtkEventController *controller, Workspace *workspace)
{
  gtk_event_controller_set_propagation_phase(
      controller, workspace_is_playing(workspace) ? GTK_PHASE_NONE : GTK_PHASE_BUBBLE);
}

static void
listen_in_play(GtkEventController *controller, Workspace *workspace)
{
  gtk_event_controller_set_propagation_phase(
      controller, workspace_is_playing(workspace) ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
}

static void
add_edit_keys(gpointer widget, KeyScope scope, Workspace *workspace)
{
  signal_follow(workspace, "board-changed", listen_in_edit, add_keys(widget, scope));
}

void
keys_install(Window *window)
{
  Workspace *workspace = window_get_workspace(window);
  GtkEventController *play = add_keys(window_get_canvas(window), IN_PLAY);

  add_edit_keys(window_get_canvas(window), IN_EDIT, workspace);
  add_edit_keys(window_get_canvas(window), IN_HAND, workspace);
  add_edit_keys(window_get_insights_panel(window), IN_HAND, workspace);
  add_keys(window_get_canvas(window), IN_CANVAS);
  add_keys(sidebar_get_list(window_get_sidebar(window)), IN_SIDEBAR);
  add_keys(window_get_grid_page(window), IN_GRID);
  add_keys(window, IN_WINDOW);
  gtk_event_controller_set_propagation_phase(add_keys(window, IN_WINDOW_FIRST), GTK_PHASE_CAPTURE);

  signal_follow(workspace, "board-changed", listen_in_play, play);
  listen_in_play(play, workspace);
}
