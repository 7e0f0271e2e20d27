#include "editor/keys/shortcuts-window.h"

#include "editor/keys/key-table.h"

#include <glib/gi18n.h>

static void
add_object(GString *xml, const char *type, const char *title)
{
  g_autofree char *start = g_markup_printf_escaped(
      "<child><object class='%s'><property name='title'>%s</property>", type, _(title));

  g_string_append(xml, start);
}

/* The line of @first, and of the rows that share it. */
static void
add_line(GString *xml, const Key *first)
{
  add_object(xml, "GtkShortcutsShortcut", first->title);
  g_string_append(xml, "<property name='accelerator'>");
  for (const Key *key = first; key == first || g_strcmp0(key->title, SAME_LINE) == 0; key++) {
    g_autofree char *keys = g_markup_escape_text(key->keys, (gssize)strcspn(key->keys, "|"));

    g_string_append_printf(xml, "%s%s", key == first ? "" : " ", keys);
  }
  g_string_append(xml, "</property></object></child>");
}

/* Before GTK 4.14, only GtkBuilder can fill a shortcuts window. */
void
shortcuts_window_show(GtkWindow *parent)
{
  g_autoptr(GString) xml = g_string_new("<interface><object class='GtkShortcutsWindow' id='window'>"
                                        "<child><object class='GtkShortcutsSection' id='section'>"
                                        "<property name='max-height'>1000</property>");

  for (const KeyGroup *group = key_table_get(); group->title != NULL; group++) {
    add_object(xml, "GtkShortcutsGroup", group->title);
    for (const Key *key = group->rows; key->keys != NULL; key++)
      if (key->title != NULL && !g_str_equal(key->title, SAME_LINE))
        add_line(xml, key);
    g_string_append(xml, "</object></child>");
  }
  g_string_append(xml, "</object></child></object></interface>");

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  /* GTK shuffles the pages whenever it adds a group, so there is one page until all are in. */
  g_object_set(gtk_builder_get_object(builder, "section"), "max-height", 11, NULL);
  g_object_set(window, "title", _("Keyboard Shortcuts"), "transient-for", parent, "modal", TRUE,
               "destroy-with-parent", TRUE, NULL);
  gtk_window_present(window);
}
