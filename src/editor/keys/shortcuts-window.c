#include "editor/keys/shortcuts-window.h"

#include "editor/keys/key-table.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define WIDTH 600
#define GREATEST_HEIGHT 720
#define MARGIN 40 /* by which it is lower than its parent */

/* The line of @first, and of the rows that share it. */
static GtkWidget *
make_line(const Key *first)
{
  GtkWidget *line = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(first->title), NULL);
  /* Keys with modifiers are long, and go under one another. */
  GtkWidget *keys =
      g_object_new(GTK_TYPE_BOX, "orientation",
                   *first->keys == '<' ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                   "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);

  for (const Key *key = first; key == first || g_strcmp0(key->title, SAME_LINE) == 0; key++) {
    g_autofree char *usual = g_strndup(key->keys, strcspn(key->keys, "|"));

    gtk_box_append(GTK_BOX(keys), g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", usual,
                                               "halign", GTK_ALIGN_END, NULL));
  }
  adw_action_row_add_suffix(ADW_ACTION_ROW(line), keys);
  return line;
}

/* GtkShortcutsWindow always has two columns, which a small screen cannot hold. */
void
shortcuts_window_show(GtkWindow *parent)
{
  int height = MIN(gtk_widget_get_height(GTK_WIDGET(parent)) - MARGIN, GREATEST_HEIGHT);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
  AdwPreferencesWindow *window = g_object_new(
      ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"), "transient-for", parent,
      "destroy-with-parent", TRUE, "default-width", WIDTH, "default-height", height, NULL);

  for (const KeyGroup *group = key_table_get(); group->title != NULL; group++) {
    AdwPreferencesGroup *lines =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(group->title), NULL);

    for (const Key *key = group->rows; key->keys != NULL; key++)
      if (key->title != NULL && !g_str_equal(key->title, SAME_LINE))
        adw_preferences_group_add(lines, make_line(key));
    adw_preferences_page_add(page, lines);
  }
  gtk_widget_add_css_class(GTK_WIDGET(page), "shortcuts");
  adw_preferences_window_add(window, page);
  gtk_window_present(GTK_WINDOW(window));
}
