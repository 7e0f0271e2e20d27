/* The legend of the what-if map, and its notable cells in words. */

#pragma once

#include "document/insights/what-if.h"

#include <gtk/gtk.h>

#define TYPE_WHAT_IF_PAGE (what_if_page_get_type())
G_DECLARE_FINAL_TYPE(WhatIfPage, what_if_page, APP, WHAT_IF_PAGE, GtkBox)

void what_if_page_bind(WhatIfPage *self, WhatIf *map, Toolbox *toolbox);
