/* The idle parts that a trim would remove, and those that the designer keeps. */

#pragma once

#include "document/insights/trim.h"

#include <gtk/gtk.h>

#define TYPE_TRIM_PAGE (trim_page_get_type())
G_DECLARE_FINAL_TYPE(TrimPage, trim_page, APP, TRIM_PAGE, GtkBox)

void trim_page_bind(TrimPage *self, Trim *trim);
