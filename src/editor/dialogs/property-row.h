/* A property's name and value, with a button that removes it from its list. */

#pragma once

#include <gtk/gtk.h>

/* Makes the rows of a list of Property. What is typed goes straight into the property. */
GtkListItemFactory *property_row_make_factory(GListStore *properties);
