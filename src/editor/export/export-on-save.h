/* The setting that writes a pack's targets whenever it is saved. */

#pragma once

#include "editor/window.h"

/* Before a save to @path: gives the ids that the export would, so that the file has them. */
void export_on_save_prepare(Window *window, const char *path);

/* After it: exports in the background. If something stops a target, the Export dialog takes over. */
void export_on_save_start(Window *window);

/* What would leave the pack, and so cut its export off. */
typedef struct {
  void (*run)(gpointer data);
  gpointer data;
  GDestroyNotify free_data;
} Sequel;

/* If an export is under way, returns TRUE, and runs @sequel once every target is written. Asked again
 * meanwhile, it gives the export up and returns FALSE. It takes over the data in any case. */
gboolean export_on_save_defer(Window *window, Sequel sequel);
