/* What the level needs, with the designer's pins. */

#pragma once

#include "document/insights/needs.h"
#include "document/insights/pins.h"

#include <gtk/gtk.h>

#define TYPE_NEEDS_PAGE (needs_page_get_type())
G_DECLARE_FINAL_TYPE(NeedsPage, needs_page, APP, NEEDS_PAGE, GtkBox)

void needs_page_bind(NeedsPage *self, Needs *needs, Pins *pins);
