#include "editor/accessible.h"

#include <adwaita.h>

static void
name_control(GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* A combo row shows its choice, and an expander row its header, in a list that has no name. */
static void
name_inner_list(GtkWidget *list)
{
  GtkWidget *row = gtk_widget_get_ancestor(list, ADW_TYPE_PREFERENCES_ROW);
  GtkWidget *item = gtk_widget_get_first_child(list);

  if (row == NULL)
    return;

  const char *title = adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row));
  name_control(list, title);
  if (ADW_IS_EXPANDER_ROW(row))
    name_control(row, title);
  else if (item != NULL && item == gtk_widget_get_last_child(list))
    name_control(item, title);
}

void
accessible_name_controls(GtkWidget *root) // NOLINT(misc-no-recursion): as deep as the widgets are
{
  const char *tooltip = gtk_widget_get_tooltip_text(root);

  if (tooltip != NULL && !GTK_IS_LABEL(root) &&
      !(GTK_IS_BUTTON(root) && gtk_button_get_label(GTK_BUTTON(root)) != NULL)) {
    /* The first line is the name, and the rest is advice. */
    g_autofree char *name = g_strndup(tooltip, strcspn(tooltip, "\n"));

    name_control(root, name);
    if (GTK_IS_DROP_DOWN(root))
      name_control(gtk_widget_get_first_child(root), name);
  }
  if (GTK_IS_LIST_BOX(root) || GTK_IS_LIST_VIEW(root))
    name_inner_list(root);
  for (GtkWidget *child = gtk_widget_get_first_child(root); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    accessible_name_controls(child);
}

void
accessible_name_row(GtkWidget *child, const char *name)
{
  if (gtk_widget_get_parent(child) != NULL)
    name_control(gtk_widget_get_parent(child), name);
}

void
accessible_set_menu_label(GtkMenuButton *button, GtkLabel *label, const char *text)
{
  if (g_str_equal(text, gtk_label_get_text(label)))
    return;
  gtk_label_set_text(label, text);
  name_control(GTK_WIDGET(button), text);
}
