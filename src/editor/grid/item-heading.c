#include "editor/grid/item-heading.h"

#define ITEM_KEY "list-item"

static void
on_heading_clicked(GtkWidget *heading, int n_presses, double x, double y, GtkGesture *click)
{
  if (n_presses != 2)
    return;
  gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action(heading, "win.chapter-details", NULL);
}

/* The name is an overlay, so that it can run on over the next cells without widening its own. */
static GtkWidget *
make_heading(void)
{
  GtkWidget *heading = g_object_new(GTK_TYPE_OVERLAY, "child", gtk_label_new(NULL), NULL);
  GtkGesture *click = gtk_gesture_click_new();

  gtk_overlay_add_overlay(GTK_OVERLAY(heading),
                          g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, NULL));
  gtk_widget_add_css_class(heading, "chapter-heading");
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_heading_clicked), heading);
  gtk_widget_add_controller(heading, GTK_EVENT_CONTROLLER(click));
  return heading;
}

static void
set_up(GtkListItemFactory *factory, GtkListItem *item)
{
  g_autoptr(GtkWidget) child = g_object_ref(gtk_list_item_get_child(item));
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  gtk_list_item_set_child(item, box);
  gtk_box_append(GTK_BOX(box), make_heading());
  gtk_box_append(GTK_BOX(box), child);
  g_object_set_data(G_OBJECT(box), ITEM_KEY, item);
  item_heading_show(item, NULL);
}

void
item_heading_add(GtkListItemFactory *factory)
{
  g_signal_connect(factory, "setup", G_CALLBACK(set_up), NULL);
}

void
item_heading_show(GtkListItem *item, const char *text)
{
  GtkWidget *heading = gtk_widget_get_first_child(gtk_list_item_get_child(item));

  gtk_widget_set_visible(heading, text != NULL);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(heading)), text);
}

GtkListItem *
item_heading_find_item(GtkWidget *cell)
{
  GtkWidget *box = gtk_widget_get_first_child(cell);

  return box != NULL ? g_object_get_data(G_OBJECT(box), ITEM_KEY) : NULL;
}
