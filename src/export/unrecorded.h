/* Finds a folder's files that have no record, but a name such as an export gives. */

#pragma once

#include "export/export-plan.h"

typedef struct {
  EarlierFile *file;
  /* The one of the whole pack that it is named after, by id or by title under any number. NULL if the
   * name only starts with a number. */
  const SkbLevel *level;
} UnrecordedFile;

/* An UnrecordedFile for each that can be taken over, in the order of their names. */
GArray *plan_list_unrecorded(ExportPlan *plan);

/* Names those that a finished plan leaves beside the ones that it takes over. */
void plan_note_leftovers(ExportPlan *plan);
