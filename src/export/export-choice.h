/* The kinds of export. */

#pragma once

#include <sokenban.h>

typedef enum {
  CONTENT_LEVELS, /* in one of the engine's formats */
  CONTENT_WEB_GAME,
  CONTENT_PICTURE,
  CONTENT_SHEET,
  CONTENT_ANIMATION,
} ExportContent;

typedef enum {
  LAYOUT_FILE,
  LAYOUT_INDEXED_FOLDER,
  LAYOUT_FILE_PER_LEVEL, /* in a folder without an index; or one level as one file */
  LAYOUT_KIT,            /* a folder with one file of levels, and the rules */
} ExportLayout;

typedef struct {
  const char *name;      /* as settings and targets have it; NULL ends the table */
  const char *extension; /* of its files, without the dot */
  ExportContent content;
  ExportLayout layout;
  SkbFormat format; /* for CONTENT_LEVELS */
  const char *label;
  const char *description;
} ExportChoice;

extern const ExportChoice export_choices[];

/* NULL for a format that this release does not have. */
const ExportChoice *export_choice_find(const char *name);

/* Whether all its levels go into one file that can be read again. */
gboolean export_choice_writes_pack(const ExportChoice *choice);
