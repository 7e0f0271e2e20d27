/* The document's file: saving it, and noticing when another program changes it.
 *
 * Signals:
 *   "changed": there is another file, or it changes on disk or goes
 *   "opened": the document is another pack, or was read anew
 *   "saved" */

#pragma once

#include "document/files/opening.h"
#include "document/history/document.h"

#define TYPE_STORAGE (storage_get_type())
G_DECLARE_FINAL_TYPE(Storage, storage, APP, STORAGE, GObject)

/* @draw_tileset draws the picture that lies beside a map; it may be NULL. */
Storage *storage_new(Document *document, SkbWriterTilesetFunc draw_tileset);

/* For a document that was made from the pack of @opening. */
void storage_adopt(Storage *self, const Opening *opening);

/* These replace the document. */
void storage_open(Storage *self, const Opening *opening);
void storage_open_untitled(Storage *self, const SkbPack *pack);

/* Unsaved work on the file of @opening, as it was when it had @stamp. Both may be NULL. */
void storage_open_recovered(Storage *self, const SkbPack *pack, const Opening *opening,
                            const char *stamp);

/* NULL for an untitled pack. */
const char *storage_get_path(Storage *self);
const char *storage_get_stamp(Storage *self);

/* The one that the designer chose for the file, or NULL. */
const char *storage_get_encoding(Storage *self);

/* The path, if the pack came from Tiled maps, whose art an export should keep; else NULL. */
const char *storage_get_map_path(Storage *self);

/* FALSE for an untitled pack, and for a folder, which is written by exporting. */
gboolean storage_has_file(Storage *self);

/* The pack's title, else the file's name, else "Untitled". */
char *storage_dup_name(Storage *self);

gboolean storage_is_changed_on_disk(Storage *self);

/* Whether the file, or one of a folder's, was deleted or moved. */
gboolean storage_is_missing(Storage *self);

/* Looks whether it is missing now. No monitor tells when a folder above it moves. */
void storage_look_for_file(Storage *self);

/* Whether closing would lose something: an edit, or the last copy of a missing file. */
gboolean storage_has_unsaved_work(Storage *self);

/* Whether @path is the open file, by whatever name. */
gboolean storage_is_at(Storage *self, const char *path);

/* Whether the file has something that the document lacks, such as a level that cannot be read. */
gboolean storage_is_partly_read(Storage *self);

/* A save that is ready, and has touched nothing yet. */
typedef struct {
  char *path;
  char *risks; /* what it would destroy or leave out, a sentence a line; "" if nothing */
  SkbWriter *writer;
  guint state; /* the document's */
} Saving;

void saving_free(Saving *self);

/* NULL if the pack cannot be saved there at all. Ask the designer about any risks. */
Saving *storage_prepare_save(Storage *self, const char *path, GError **error);

/* On an error the file is as it was, and the document stays modified. */
gboolean storage_commit_save(Storage *self, const Saving *saving, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Saving, saving_free)
