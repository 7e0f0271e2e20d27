/* The push limit, in the status bar of a level that has one. A click offers to change it. */

#pragma once

#include "document/workspace.h"

#include <adwaita.h>

#define TYPE_LIMIT_BUTTON (limit_button_get_type())
G_DECLARE_FINAL_TYPE(LimitButton, limit_button, APP, LIMIT_BUTTON, AdwBin)

void limit_button_bind(LimitButton *self, Workspace *workspace);

/* A compact button has an icon in place of its words. */
void limit_button_set_compact(LimitButton *self, gboolean compact);
