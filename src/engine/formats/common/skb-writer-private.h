/* What every format's writing shares: refusals, losses and the lines of the text formats. */

#pragma once

#include "formats/skb-writer.h"

#define SKB_TILESET_NAME "sokenban"

struct _SkbWriter {
  SkbFormat format;
  GBytes *base;
  char *base_path;
  GBytes *tileset_picture;
  GPtrArray *losses;

  /* The write under way. */
  const char *path;   /* or NULL */
  guint first_number; /* of the pack's first level, for messages */
};

/* Notes a loss, once however often it happens. */
void skb_writer_lose(SkbWriter *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Refuses the level at @index for a reason. Returns FALSE. */
gboolean skb_writer_refuse(const SkbWriter *self, const SkbPack *pack, guint index, GError **error,
                           const char *format, ...) G_GNUC_PRINTF(5, 6);

gboolean skb_writer_check_pack(const SkbPack *pack, GError **error);

/* Whether there is a picture of the tileset, and the folder lacks it. */
gboolean skb_writer_needs_tileset_picture(const SkbWriter *self, const char *folder);

/* "Key: value" on one line. An empty value gives no line. */
void skb_writer_append_key(SkbWriter *self, GString *out, const char *key, const char *value);
void skb_writer_append_id(SkbWriter *self, GString *out, const char *id);

/* A "Notes:" line for each line. */
void skb_writer_append_notes(SkbWriter *self, GString *out, const char *notes);

/* Appends a pack that has a level or more. */
typedef gboolean SkbWriteFunc(SkbWriter *writer, const SkbPack *pack, GString *out, GError **error);
