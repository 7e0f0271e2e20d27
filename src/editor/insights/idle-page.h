/* The list of idle parts. */

#pragma once

#include "document/insights/idle-parts.h"

#include <gtk/gtk.h>

#define TYPE_IDLE_PAGE (idle_page_get_type())
G_DECLARE_FINAL_TYPE(IdlePage, idle_page, APP, IDLE_PAGE, GtkBox)

void idle_page_bind(IdlePage *self, IdleParts *parts);
