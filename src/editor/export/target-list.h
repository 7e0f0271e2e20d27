/* The pack's export targets, with what became of each in a run.
 *
 * Signals: "change" (guint index), when the designer wants to change one. */

#pragma once

#include "editor/window.h"
#include "export/target-run.h"

#define TYPE_TARGET_LIST (target_list_get_type())
G_DECLARE_FINAL_TYPE(TargetList, target_list, APP, TARGET_LIST, AdwBin)

void target_list_follow(TargetList *self, Window *window);

/* Lists the targets anew. @run is one that has ended, or NULL. */
void target_list_show(TargetList *self, const TargetRun *run);

/* Puts a target into the pack: at @index, or past the last one at the end. One that could never run
 * is refused. */
gboolean target_list_set(TargetList *self, guint index, SkbTarget *target, GError **error);
