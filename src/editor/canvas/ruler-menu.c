#include "editor/canvas/ruler-menu.h"

#include "document/signals.h"
#include "editor/template.h"

GtkPopover *
ruler_menu_new(GtkWidget *canvas)
{
  GtkWidget *self = gtk_popover_menu_new_from_model(NULL);

  gtk_widget_set_parent(self, canvas);
  signal_follow(self, "closed", gtk_widget_grab_focus, canvas);
  return GTK_POPOVER(self);
}

void
ruler_menu_show(GtkPopover *self, GtkOrientation axis, double x, double y)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RESOURCES "ruler-menus.ui");
  gboolean of_column = axis == GTK_ORIENTATION_HORIZONTAL;

  gtk_popover_menu_set_menu_model(
      GTK_POPOVER_MENU(self),
      G_MENU_MODEL(gtk_builder_get_object(builder, of_column ? "column_menu" : "row_menu")));
  gtk_popover_set_position(self, of_column ? GTK_POS_BOTTOM : GTK_POS_RIGHT);
  gtk_popover_set_pointing_to(self, &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(self);
}
