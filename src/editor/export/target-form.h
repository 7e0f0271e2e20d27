/* An export's format, place and options.
 *
 * Signals: "changed", when the format or an option has; "activate", for Enter in the place. */

#pragma once

#include "editor/window.h"
#include "export/export-choice.h"

#include <sokenban-internal.h>

#define TYPE_TARGET_FORM (target_form_get_type())
G_DECLARE_FINAL_TYPE(TargetForm, target_form, APP, TARGET_FORM, AdwBin)

void target_form_follow(TargetForm *self, Window *window);

/* Proposes an export in the format that was used last. */
void target_form_reset(TargetForm *self);

/* Shows an export of the whole pack, which @is_saved in it or not. */
void target_form_show(TargetForm *self, SkbTarget *target, gboolean is_saved);

/* Whether it is for the open level alone, as one file. */
gboolean target_form_is_for_one_level(TargetForm *self);

/* A place that the designer has typed or chosen gets their consent. */
SkbTarget *target_form_dup_target(TargetForm *self, GError **error);

/* NULL for a target's format that this release does not have. */
const ExportChoice *target_form_get_choice(TargetForm *self);
SkbTargetFlags target_form_get_flags(TargetForm *self);
