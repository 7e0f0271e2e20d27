/* All that one export would write, replace, remove and lose. Making a plan changes no file,
 * beyond finishing what an interrupted export left half done. */

#pragma once

#include "export/export-request.h"
#include "export/file-changes.h"
#include "export/likeness.h"

typedef enum {
  STANDING_ABSENT,
  STANDING_OURS, /* this pack wrote it, and it has not changed */
  STANDING_CHANGED,
  STANDING_THEIRS, /* another pack wrote it */
  STANDING_UNRECORDED,
} Standing;

/* What is found under one name, in the output's folder or among the maps that were put aside. */
typedef struct {
  char *name;
  char *path;
  char *checksum; /* NULL if it cannot be read */
  const RecordEntry *entry;
  Standing standing;
  gboolean is_aside;
  gboolean is_judged;     /* it may go, or an obstacle says why not */
  gboolean is_taken_over; /* on a guess, so a copy is kept */
  gboolean is_settled;    /* the plan writes or removes it */
} EarlierFile;

/* A change that was made to a level in its exported map. */
typedef struct {
  guint index; /* in the request's pack */
  SkbLevel *in_map;
  GStrv keys; /* as in level-facts.h */
  char *obstacle;
} MapEdit;

typedef struct {
  const ExportRequest *request;
  GPtrArray *obstacles; /* why it must not go ahead unasked, a sentence each */
  GPtrArray *edits;     /* of MapEdit: the obstacles that taking a change into the pack would end */
  GPtrArray *notes;     /* what it does besides, and is no loss */

  RecordEntry *own_entry; /* what all this export's entries have in common */
  GHashTable *record;
  GHashTable *earlier_files;
  Likeness *likeness;
  char *replaced_source; /* the first of the pack's own files that would go */
  FileChanges *output;

  /* NULL for a pack that lies in no folder. */
  GHashTable *aside_record;
  FileChanges *put_aside;
  FileChanges *taken_back;
  FileChanges *copies;
} ExportPlan;

/* An empty plan. The request must outlive it. */
ExportPlan *export_plan_new(const ExportRequest *request);
void export_plan_free(ExportPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExportPlan, export_plan_free)

void map_edit_free(gpointer data);

/* The plan owns these. */
EarlierFile *export_plan_find(ExportPlan *self, const char *name);
EarlierFile *export_plan_find_aside(ExportPlan *self, const char *name);
const Likeness *export_plan_get_likeness(ExportPlan *self);

/* NULL if it cannot be read. */
GBytes *earlier_file_read(const EarlierFile *file);

/* Whether it is as this pack wrote it, with nothing from Tiled. */
gboolean earlier_file_is_untouched(const EarlierFile *file);

/* The names of the recorded files that are this folder export's to replace or remove, in order. */
GPtrArray *export_plan_list_recorded(const ExportPlan *self);

/* Whether a file without a record may be taken over, if it looks like this pack's. */
gboolean export_plan_can_take_over(const ExportPlan *self, const EarlierFile *file);
void earlier_file_take_over(EarlierFile *file);

/* @facts is NULL for a file that is no map. @model is as in a FileChange. */
void export_plan_write(ExportPlan *self, const char *name, GBytes *bytes, const char *facts,
                       gboolean is_plain, const char *model);

/* Has a file go, unless it is settled. With @has_successor its content lives on in another. */
void export_plan_remove(ExportPlan *self, EarlierFile *file, gboolean has_successor);

/* Keeps a map that has work from Tiled until its level returns; where that cannot be, it is lost. */
void export_plan_put_aside(ExportPlan *self, const EarlierFile *file);
