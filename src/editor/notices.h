/* The one toast in which a window tells what has just happened. */

#pragma once

#include "document/workspace.h"

#include <adwaita.h>

#define TYPE_NOTICES (notices_get_type())
G_DECLARE_FINAL_TYPE(Notices, notices, APP, NOTICES, GObject)

Notices *notices_new(Workspace *workspace, AdwToastOverlay *overlay);

/* Dismisses the present notice. */
void notices_set_overlay(Notices *self, AdwToastOverlay *overlay);

void notices_show(Notices *self, const char *message);

/* Tells of the step that was just made, with a button that takes it back. */
void notices_offer_undo(Notices *self, const char *message);

/* Dismisses the notice if it still says @message. */
void notices_withdraw(Notices *self, const char *message);
