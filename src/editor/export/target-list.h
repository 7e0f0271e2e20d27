/* The pack's export targets, to add, change and remove, with what became of each in a run. */

#pragma once

#include "editor/window.h"
#include "export/target-run.h"

#define TYPE_TARGET_LIST (target_list_get_type())
G_DECLARE_FINAL_TYPE(TargetList, target_list, APP, TARGET_LIST, GtkBox)

void target_list_follow(TargetList *self, Window *window);

/* Lists the targets anew. @run is one that has ended, or NULL. */
void target_list_show(TargetList *self, const TargetRun *run);
