#include "editor/keys/any-layout.h"

/* What a key types on a US keyboard. X11 and Wayland number the keys alike. */
static guint
find_us_keyval(guint keycode)
{
  static const struct {
    guint first;
    const char *keyvals;
  } rows[] = {{10, "1234567890-="}, {24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm,."}};

  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
    if (keycode >= rows[i].first && keycode - rows[i].first < strlen(rows[i].keyvals))
      return rows[i].keyvals[keycode - rows[i].first];
  return GDK_KEY_VoidSymbol;
}

/* The key's letter in the user's Latin layout, or else its US meaning. */
static guint
find_latin_keyval(GdkDisplay *display, guint keycode)
{
  g_autofree guint *keyvals = NULL;
  int n_keyvals = 0;

  gdk_display_map_keycode(display, keycode, NULL, &keyvals, &n_keyvals);
  for (int i = 0; i < n_keyvals; i++)
    if (keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return keyvals[i];
  return find_us_keyval(keycode);
}

static gboolean
is_latin(GdkDisplay *display, guint layout)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys = 0;

  gdk_display_map_keyval(display, GDK_KEY_a, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].group == (int)layout && keys[i].level == 0)
      return TRUE;
  return FALSE;
}

/* A French keyboard types its digits with Shift. Its minus, under the 6, keeps its own meaning. */
static gboolean
is_unshifted_digit(guint keyval, guint keycode, GdkModifierType state)
{
  guint us_keyval = find_us_keyval(keycode);

  return us_keyval >= GDK_KEY_0 && us_keyval <= GDK_KEY_9 && !(state & GDK_SHIFT_MASK) &&
         keyval != GDK_KEY_minus && keyval != GDK_KEY_plus;
}

static gboolean
on_key(GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state,
       GtkEventController *shortcuts)
{
  GtkWidget *widget = gtk_event_controller_get_widget(keys);
  GdkDisplay *display = gtk_widget_get_display(widget);
  GdkEvent *event = gtk_event_controller_get_current_event(keys);

  /* An entry may have missed its own Ctrl+X, which must not then cut from the board. */
  if (gtk_event_controller_get_propagation_phase(shortcuts) == GTK_PHASE_NONE ||
      (is_latin(display, gdk_key_event_get_layout(event)) &&
       !is_unshifted_digit(keyval, keycode, state)) ||
      GTK_IS_EDITABLE(gtk_root_get_focus(gtk_widget_get_root(widget))))
    return GDK_EVENT_PROPAGATE;

  g_autoptr(GtkShortcutTrigger) pressed = gtk_keyval_trigger_new(
      find_latin_keyval(display, keycode), state & gtk_accelerator_get_default_mod_mask());
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(shortcuts)); i++) {
    g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(G_LIST_MODEL(shortcuts), i);

    if (gtk_shortcut_trigger_equal(gtk_shortcut_get_trigger(shortcut), pressed))
      return gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut), 0, widget,
                                          gtk_shortcut_get_arguments(shortcut));
  }
  return GDK_EVENT_PROPAGATE;
}

void
any_layout_add_controller(GtkWidget *widget, GtkEventController *shortcuts)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  /* A widget asks its newest controller first, so ours gets only what GTK has not matched. */
  g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), shortcuts, 0);
  gtk_widget_add_controller(widget, keys);
  gtk_widget_add_controller(widget, shortcuts);
}
