/* The kinds of export that the editor offers, and the work of one. */

#pragma once

#include <sokenban.h>
#include <stdatomic.h>

typedef struct {
  const char *name; /* as settings and targets have it; NULL ends the table */
  const char *label;
  const char *description;
  const char *extension; /* NULL for a folder */
  SkbFormat format;      /* SKB_FORMAT_AUTO for a picture or a web game */
  gboolean whole_pack;
  gboolean is_web_game; /* export_web_check_available() says whether this build can write it */
  gboolean is_animation;
  SkbFormat member_format; /* of the files of a folder */
} ExportChoice;

extern const ExportChoice export_choices[];

/* Fails, saying why, if this kind of export cannot hold the pack. It touches no file. */
gboolean export_choice_check(const ExportChoice *choice, const SkbPack *pack, GError **error);

/* How the files of a folder are named. Only a target takes over files that are named by id. */
typedef enum {
  EXPORT_NAMING_PLAIN,
  EXPORT_NAMING_BY_NUMBER,
  EXPORT_NAMING_BY_ID,
} ExportNaming;

typedef struct {
  const ExportChoice *choice;
  SkbPack *pack;
  char *path;
  ExportNaming naming;
  char *origin; /* the file or folder that the pack came from, whose maps keep their art; or NULL */
  gboolean
      despite_losses; /* without it, a file or folder that would lose something is not written */
  SkbWriter *writer;  /* holds what such a run prepared, for one with `despite_losses` */
  gboolean written;
  atomic_uint n_done; /* levels of a folder */
  char *losses;       /* what the format leaves out, a sentence a line */
  GError *error;
} ExportTask;

/* Takes over @pack, which nothing else may use. */
ExportTask *export_task_new(const ExportChoice *choice, SkbPack *pack, const char *path);
void export_task_free(gpointer data);

/* Does the work, on any thread. A task that stopped at its losses may be run again despite them. */
void export_task_run(gpointer data, GCancellable *cancellable);
