/* Linked into the editor for the tests on a newer GTK, so that AT-SPI tells where a widget is.
 *
 * GTK 4.22 adds up each ancestor's place in its parent. It leaves out their borders and padding,
 * and counts a stack's child twice, so a click would miss a small widget. */

#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

/* As in GTK 4.8, a window's own border is no part of it. */
static gboolean
get_outer_box(GtkWidget *widget, graphene_rect_t *box)
{
  if (!GTK_IS_WINDOW(widget))
    return gtk_widget_compute_bounds(widget, widget, box);
  graphene_rect_init(box, 0, 0, (float)gtk_widget_get_width(widget),
                     (float)gtk_widget_get_height(widget));
  return TRUE;
}

static gboolean
get_widget_bounds(GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET(accessible);
  GtkWidget *parent = gtk_widget_get_parent(widget);
  graphene_rect_t box;
  graphene_rect_t around;

  if (parent == NULL)
    get_outer_box(widget, &box);
  else if (gtk_widget_compute_bounds(widget, parent, &box) && get_outer_box(parent, &around))
    graphene_rect_offset(&box, -around.origin.x, -around.origin.y);
  else
    box = *graphene_rect_zero();
  *x = (int)box.origin.x;
  *y = (int)box.origin.y;
  *width = (int)box.size.width;
  *height = (int)box.size.height;
  return TRUE;
}

static gboolean
get_page_bounds(GtkAccessible *page, int *x, int *y, int *width, int *height)
{
  *x = *y = *width = *height = 0;
  return TRUE;
}

static GtkAccessibleInterface *
get_interface(GType type)
{
  gpointer klass = g_type_class_ref(type);

  return g_type_interface_peek(klass, g_type_from_name("GtkAccessible"));
}

/* Before any subclass copies the interface. */
__attribute__((constructor)) static void
replace_bounds(void)
{
  get_interface(GTK_TYPE_WIDGET)->get_bounds = get_widget_bounds;
  get_interface(GTK_TYPE_STACK_PAGE)->get_bounds = get_page_bounds;
}

#endif
