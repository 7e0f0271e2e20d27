/* The kinds of export, and the work of one, which runs on another thread. */

#pragma once

#include <sokenban.h>
#include <stdatomic.h>

typedef struct {
  const char *name; /* as the settings have it; NULL ends the table */
  const char *label;
  const char *description;
  const char *extension; /* NULL for a folder */
  SkbFormat format;      /* SKB_FORMAT_AUTO for a picture */
  gboolean whole_pack;
} ExportChoice;

extern const ExportChoice export_choices[];

typedef struct {
  const ExportChoice *choice;
  SkbPack *pack;
  char *path;
  atomic_uint n_done; /* levels of a folder */
  char *losses;       /* what the format left out, a sentence a line */
  GError *error;
} Export;

/* Takes over @pack, which nothing else may use. */
Export *export_new(const ExportChoice *choice, SkbPack *pack, const char *path);
void export_free(gpointer data);

/* A JobWorkFunc. */
void export_run(gpointer data, GCancellable *cancellable);
