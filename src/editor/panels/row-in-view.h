#pragma once

#include <gtk/gtk.h>

/* A list keeps many more rows than it shows. This tells them apart, after a layout. */
static inline gboolean
row_is_in_view(GtkWidget *row)
{
  GtkWidget *list = gtk_widget_get_parent(row);
  graphene_rect_t place;

  return gtk_widget_get_mapped(row) && gtk_widget_compute_bounds(row, list, &place) &&
         place.origin.y + place.size.height > 0 &&
         place.origin.y < (float)gtk_widget_get_height(list);
}
