/* What is to be exported, where to, and what it may replace. A request owns nothing. */

#pragma once

#include "export/export-choice.h"
#include "export/export-picture.h"
#include "export/pack-place.h"
#include "export/pack-sounds.h"

#include <sokenban-internal.h>

typedef enum {
  REPLACE_OWN,     /* what this pack wrote and nobody has changed since, as a target does */
  REPLACE_ANY,     /* whatever has the output's name, as cp does */
  REPLACE_NOTHING, /* for output that is new work, and no copy of a pack */
} ReplacePolicy;

typedef struct {
  const ExportChoice *choice;
  const char *path;
  gboolean is_folder;
  ReplacePolicy policy;
  SkbPack *pack;          /* its levels gain the properties that their maps got in Tiled, and
 * its property Skin is made true for the output's place */
  const PackPlace *place; /* NULL if the output is how the pack is saved */
  SkbWriter *writer;      /* from export_writer_new(), with the maps that the pack came from */
  GCancellable *cancellable;

  /* Why the output is less than the input, and so must not replace it; NULL if it is not. */
  const char *shortfall;

  ExportPictureOptions picture;
  const guint *numbers; /* of the levels, or NULL to count from 1 */

  /* For REPLACE_OWN. */
  const SkbPack *whole; /* the pack before anything was left out */
  SkbTargetFlags flags; /* the option release holds under any policy */
  gboolean has_origin;
  const char *const
      *saved_formats;             /* of all the pack's targets at @path; NULL for an unsaved one */
  SkbWriterProgressFunc progress; /* may be NULL; several threads may call it at once */
  gpointer progress_data;

  const PackSounds *sounds; /* for a web game; may be NULL */
} ExportRequest;
