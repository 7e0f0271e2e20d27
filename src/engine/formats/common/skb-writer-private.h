/* What every format's writing shares: refusals, losses and the lines of the text formats. */

#pragma once

#include "formats/io/skb-staging-internal.h"
#include "formats/skb-writer-internal.h"

#define SKB_TILESET_NAME "sokenban"

typedef struct {
  char *path;
  char *mapping; /* or NULL */
} SkbOrigin;

/* What a commit is to do: swap a folder's files, or save one file and maybe a picture beside it. */
typedef struct {
  SkbStaging *staging;
  char *path;
  GBytes *bytes;
  GBytes *picture;
} SkbPrepared;

struct _SkbWriter {
  SkbFormat format;
  gboolean name_by_id;
  gboolean owns_id_names; /* files that are named by id may be an earlier export's */
  gboolean owns_picture;
  gboolean has_skin;
  GBytes *base;
  char *base_path;
  SkbReader *base_reader;   /* that has read the base, or NULL */
  gboolean base_is_earlier; /* an earlier export, and not the map that the level was read from */
  GArray *origins;
  SkbWriterTilesetFunc tileset_func;
  gpointer tileset_data;
  GDestroyNotify tileset_destroy;
  GPtrArray *losses;
  GPtrArray *lost_work; /* the losses that are of work done in Tiled; NULL ends both lists */
  SkbPrepared prepared;

  /* The write under way. */
  const char *path;           /* or NULL */
  guint first_number;         /* of the pack's first level, for messages */
  GPtrArray *picture_sources; /* the paths of the pictures that the levels' maps were drawn with */
  gboolean needs_all_tiles;   /* a map has tiles that an earlier release's picture lacks */
  int tile_size;              /* of the picture that will lie beside the maps; 0 until asked */
  SkbWriter *folder_writer;   /* for which this one writes a file, or NULL */
};

/* Forgets the last write, and drops what it prepared. */
void skb_writer_reset(SkbWriter *self);
void skb_prepared_clear(SkbPrepared *self);

/* Notes the loss of work that was done in Tiled, which the pack cannot give back. */
void skb_writer_lose_work(SkbWriter *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Notes the losses of a writer that wrote the file @name for it. Lost work is named with that. */
void skb_writer_copy_losses(SkbWriter *self, const SkbWriter *other, const char *name);

/* Refuses the level at @index for a reason. Returns FALSE. */
gboolean skb_writer_refuse(const SkbWriter *self, const SkbPack *pack, guint index, GError **error,
                           const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Notes the loss of the comments and the titles of solutions that @format has no place for. */
void skb_writer_lose_comments(SkbWriter *self, const SkbPack *pack, SkbFormat format);

gboolean skb_writer_check_pack(const SkbPack *pack, GError **error);

/* "Key: value" on one line. An empty value gives no line. */
void skb_writer_append_key(SkbWriter *self, GString *out, const char *key, const char *value);
void skb_writer_append_id(SkbWriter *self, GString *out, const char *id);

/* A key for each line. Only notes keep their indentation. */
void skb_writer_append_lines(SkbWriter *self, GString *out, const char *key, const char *text);
void skb_writer_append_notes(SkbWriter *self, GString *out, const char *notes);

/* Appends a pack that has a level or more. */
typedef gboolean SkbWriteFunc(SkbWriter *writer, const SkbPack *pack, GString *out, GError **error);
