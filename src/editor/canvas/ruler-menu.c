#include "editor/canvas/ruler-menu.h"

#include "document/signals.h"
#include "editor/template.h"

/* Each ruler has its own. A GtkPopoverMenu must keep its first model: in GTK 4.8 it still calls the
 * freed widgets of an earlier one whenever its position changes. */
static GtkPopover *
make_popover(GtkWidget *canvas, GtkOrientation axis)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RESOURCES "ruler-menus.ui");
  gboolean of_column = axis == GTK_ORIENTATION_HORIZONTAL;
  GtkWidget *popover = gtk_popover_menu_new_from_model(
      G_MENU_MODEL(gtk_builder_get_object(builder, of_column ? "column_menu" : "row_menu")));

  gtk_popover_set_position(GTK_POPOVER(popover), of_column ? GTK_POS_BOTTOM : GTK_POS_RIGHT);
  gtk_widget_set_parent(popover, canvas);
  signal_follow(popover, "closed", gtk_widget_grab_focus, canvas);
  return GTK_POPOVER(popover);
}

void
ruler_menus_show(RulerMenus *self, GtkOrientation axis, double x, double y)
{
  if (self->popovers[axis] == NULL)
    self->popovers[axis] = make_popover(self->canvas, axis);
  gtk_popover_set_pointing_to(self->popovers[axis], &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(self->popovers[axis]);
}

void
ruler_menus_present(RulerMenus *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(self->popovers); i++)
    if (self->popovers[i] != NULL)
      gtk_popover_present(self->popovers[i]);
}

void
ruler_menus_clear(RulerMenus *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(self->popovers); i++)
    if (self->popovers[i] != NULL)
      gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->popovers[i])));
}
