#include "editor/actions/keys.h"

#include "document/signals.h"

typedef struct {
  const char *trigger; /* NULL ends a table */
  const char *action;
} Key;

/* These come after the focused widget's own, so that an entry keeps its Ctrl+Z and Ctrl+V. */
static const Key window_keys[] = {
    {"<Control>n", "win.new"},
    {"<Control>o", "win.open"},
    {"<Control>s", "win.save"},
    {"<Control><Shift>s", "win.save-as"},
    {"<Control>e", "win.export"},
    {"<Control>z", "win.undo"},
    {"<Control><Shift>z|<Control>y", "win.redo"},
    {"<Control>w", "window.close"},
    {"<Control>q", "app.quit"},
    {"<Control>question", "win.shortcuts"},
    {"<Control>plus|<Control>equal|<Control>KP_Add", "win.zoom(1)"},
    {"<Control>minus|<Control>KP_Subtract", "win.zoom(-1)"},
    {"<Control>0|<Control>KP_0", "win.zoom(0)"},
    {"<Control>x", "win.cut"},
    {"<Control>c", "win.copy"},
    {"<Control>v", "win.paste"},
    {"<Control><Shift>v", "win.paste-level"},
    {"<Control>a", "win.select-all"},
    {"<Control>d", "win.duplicate-box"},
    {"<Control>t", "win.add-level"},
    {"<Control>r", "win.resize"},
    {"<Control>f", "win.focus-filter"},
    {"F2", "win.level-details"},
    {"F5", "win.toggle-mode"},
    {"F6", "win.focus-canvas"},
    {"F7", "win.verdict"},
    {"F8", "win.problems"},
    {"F9", "win.insights"},
    {"<Shift>F9", "win.pack-overview"},
    {NULL},
};

/* These come before the focused widget's own, because a list would page with them. */
static const Key first_keys[] = {
    {"<Control><Shift>Page_Up", "win.move-level(-1)"},
    {"<Control><Shift>Page_Down", "win.move-level(1)"},
    {NULL},
};

static const Key canvas_keys[] = {
    {"<Shift>Left", "win.propose-from-pusher::left"},
    {"<Shift>Up", "win.propose-from-pusher::up"},
    {"<Shift>Right", "win.propose-from-pusher::right"},
    {"<Shift>Down", "win.propose-from-pusher::down"},
    {"comma", "win.step-back(-1)"},
    {"period", "win.step-forward(1)"},
    {"Escape", "win.cancel"},
    {"Page_Up", "win.go-to-level(-1)"},
    {"Page_Down", "win.go-to-level(1)"},
    {NULL},
};

static const Key edit_keys[] = {
    {"1|KP_1", "win.material(0)"},
    {"2|KP_2", "win.material(1)"},
    {"3|KP_3", "win.material(2)"},
    {"4|KP_4", "win.material(3)"},
    {"5|KP_5", "win.material(4)"},
    {"6|KP_6", "win.material(5)"},
    {"7|KP_7", "win.material(6)"},
    {"8|KP_8", "win.material(7)"},
    {"n", "win.letter('')"},
    {"b", "win.tool::brush"},
    {"l", "win.tool::line"},
    {"p", "win.tool::rectangle"},
    {"f", "win.tool::fill"},
    {"e", "win.tool::eraser"},
    {"r", "win.tool::select"},
    {"m", "win.tool::move"},
    {"t", "win.tool::probe"},
    {"i", "win.tool::picker"},
    {"z", "win.turn::rotate-right"},
    {"x", "win.turn::flip-horizontal"},
    {"y", "win.turn::flip-vertical"},
    {"c", "win.choose-letter"},
    {"g", "win.stamp-goals"},
    {"k", "win.split-box"},
    {"j", "win.merge-box"},
    {"d", "win.dead-cells"},
    {"Delete|BackSpace", "win.delete"},
    {"space|Return|KP_Enter", "win.use-tool"},
    {"Left", "win.move-cursor::left"},
    {"Up", "win.move-cursor::up"},
    {"Right", "win.move-cursor::right"},
    {"Down", "win.move-cursor::down"},
    {"<Control>Left", "win.extend-selection::left"},
    {"<Control>Up", "win.extend-selection::up"},
    {"<Control>Right", "win.extend-selection::right"},
    {"<Control>Down", "win.extend-selection::down"},
    {NULL},
};

static const Key play_keys[] = {
    {"Left|a", "win.move::left"},
    {"Up|w", "win.move::up"},
    {"Right|d", "win.move::right"},
    {"Down|s", "win.move::down"},
    {"Return|KP_Enter", "win.commit"},
    {"z|u|BackSpace", "win.undo"},
    {"y", "win.redo"},
    {"r", "win.restart"},
    {"h", "win.hint"},
    {"space", "win.replay"},
    {NULL},
};

static const Key sidebar_keys[] = {
    {"Delete", "win.delete-level"},
    {NULL},
};

static void
add_key(GtkEventController *controller, const Key *key)
{
  g_auto(GStrv) triggers = g_strsplit(key->trigger, "|", -1);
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
add_keys(gpointer widget, const Key *keys)
{
  GtkEventController *controller = gtk_shortcut_controller_new();

  for (const Key *key = keys; key->trigger != NULL; key++)
    add_key(controller, key);
  gtk_widget_add_controller(widget, controller);
  return controller;
}

static void
add_letter_keys(GtkEventController *controller)
{
  for (int letter = 'A'; letter <= 'Z'; letter++) {
    g_autofree char *trigger = g_strdup_printf("<Shift>%c", g_ascii_tolower(letter));
    g_autofree char *action = g_strdup_printf("win.letter::%c", letter);

    add_key(controller, &(Key){trigger, action});
  }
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

void
keys_install(Window *window)
{
  Workspace *workspace = window_get_workspace(window);
  GtkEventController *edit = add_keys(window_get_canvas(window), edit_keys);
  GtkEventController *play = add_keys(window_get_canvas(window), play_keys);

  add_letter_keys(edit);
  add_keys(window_get_canvas(window), canvas_keys);
  add_keys(sidebar_get_list(window_get_sidebar(window)), sidebar_keys);
  add_keys(window, window_keys);
  gtk_event_controller_set_propagation_phase(add_keys(window, first_keys), GTK_PHASE_CAPTURE);

  signal_follow(workspace, "board-changed", listen_in_edit, edit);
  signal_follow(workspace, "board-changed", listen_in_play, play);
  listen_in_play(play, workspace);
}
