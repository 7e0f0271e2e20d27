/* The hidden file in an output's folder that says which pack wrote which file, and with what content.
 * It goes wherever the folder goes, so it has checksums in place of titles and paths. */

#pragma once

#include <glib.h>

#define RECORD_NAME ".exported-by-sokenban"

/* Text is "" where it does not apply. */
typedef struct {
  char *content;     /* the file's checksum */
  char *game_id;     /* the checksums of the pack's id, */
  char *game_name;   /* of its title and author, */
  char *game_path;   /* and of the path to its file */
  char *format;      /* of the target, if the file is one of a folder's */
  char *facts;       /* of a map's level; see level-facts.h */
  char *kept;        /* the checksum in the name of the output's kept folder */
  gboolean is_saved; /* the target is one that the pack remembers */
  gboolean is_plain; /* the file has nothing but what the pack gave it */
} RecordEntry;

RecordEntry *record_entry_copy(const RecordEntry *self);
void record_entry_free(gpointer data);

/* Whether one pack wrote both. */
gboolean record_entry_has_same_pack(const RecordEntry *self, const RecordEntry *other);

/* From the names of files to their entries. A folder without a record gives an empty one. */
GHashTable *record_load(const char *folder);
GBytes *record_encode(GHashTable *record);

/* The checksum of "" is "". */
char *record_dup_checksum(const char *text);

/* Carriage returns do not count, since a checkout on Windows adds them. */
char *record_dup_checksum_of_bytes(GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RecordEntry, record_entry_free)
