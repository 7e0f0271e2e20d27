/* What every format's reading shares: places, warnings, limits and the keys of a level. */

#pragma once

#include "formats/common/skb-limits-private.h"
#include "formats/io/skb-file-private.h"
#include "formats/skb-reader.h"
#include "formats/text/skb-decode-private.h"

/* The property for another program's id that is a number. */
#define SKB_ORIGINAL_ID "Original id"

typedef struct {
  guint number;
  char *message;
} SkbBadLevel;

struct _SkbReader {
  SkbFormat format;
  gboolean skip_bad_levels;
  GArray *tile_mapping;      /* NULL if there is none, like the next three */
  GHashTable *glyph_mapping; /* its entries for one character: from gunichar to SkbCell */
  char *encoding;
  GCancellable *cancellable;

  /* The outcome of the last read. */
  SkbFormat found_format;
  GBytes *bytes;
  gboolean partial;
  GPtrArray *warnings;
  const char *encoding_warning; /* one of those, or NULL */
  GArray *numbers;
  GArray *bad_levels;
  GPtrArray *foreign_tiles;
  gpointer map; /* a lone map as it was opened, for a writer that builds on it; or NULL */
  GDestroyNotify free_map;

  /* The read under way. */
  SkbPack *pack;
  const char *path;        /* of the file that is being parsed, or NULL */
  GHashTable *sources;     /* the files that an index has named */
  GPtrArray *members;      /* set while the levels of such a file are collected */
  gboolean error_is_fatal; /* the error is the whole file's, so skipping a level will not help */
  guint version;           /* that the file states, which bounds its glyphs and keys */
  gsize n_cells;
  gsize n_properties;
  SkbFolderSize folder_size;
  guint n_xml_held; /* by a map and the files that it refers to, together */

  /* Reads the one level of a file that an index names. That file may be of any format, and no format
   * knows the others. */
  SkbLevel *(*read_member)(SkbReader *self, const char *source, guint line, GError **error);
};

/* Sets an error that names the place. @line may be 0. Returns FALSE. */
gboolean skb_reader_fail(const SkbReader *self, guint line, GError **error, SkbError code,
                         const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Puts the place before an error that has none. Returns FALSE. */
gboolean skb_reader_locate(const SkbReader *self, guint line, GError **error);

/* Whether further warnings are dropped, so that formatting one is wasted. */
gboolean skb_reader_is_past_warning_limit(const SkbReader *self);
void skb_reader_warn(SkbReader *self, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* For what can be there only once. The read becomes partial. */
void skb_reader_warn_of_repeat(SkbReader *self, const char *name, guint line);

/* Warns if a property looks like a key that would change the puzzle. */
void skb_reader_warn_of_mistyped_key(SkbReader *self, const char *name, const char *value,
                                     guint line);

/* Fails, for the whole file, once the read is cancelled. The next two checks include this one. */
gboolean skb_reader_check_cancelled(SkbReader *self, GError **error);

/* Fails once a text has had too many lines. */
gboolean skb_reader_check_line(SkbReader *self, guint line, GError **error);

/* Fails, for the whole file, once it has too many levels, cells or properties. */
gboolean skb_reader_check_totals(SkbReader *self, guint n_levels, guint line, GError **error);

/* Takes the version that a file states, unless it is too new. */
gboolean skb_reader_check_version(SkbReader *self, const char *version, guint line, GError **error);

gboolean skb_reader_check_size(SkbReader *self, gint64 width, gint64 height, guint line,
                               GError **error);

/* Makes a board of bare floor, if the limits allow it. */
SkbLevel *skb_reader_new_level(SkbReader *self, gint64 width, gint64 height, guint line,
                               GError **error);

/* Takes over the next level, or else the @problem that it had. Returns whether to go on. */
gboolean skb_reader_take_level(SkbReader *self, SkbLevel *level, GError *problem, GError **error);

/* A name that no property may bear draws a warning. */
gboolean skb_reader_set_property(SkbReader *self, SkbDetails *details, const char *name,
                                 const char *value, guint line, GError **error);

/* Sets the title, author, notes, id, needs, solution or push limit, or else a property. */
gboolean skb_reader_set_key(SkbReader *self, SkbLevel *level, const char *name, const char *value,
                            guint line, GError **error);

/* The same for other programs' files, where an id that is a number becomes a property. */
gboolean skb_reader_set_foreign_key(SkbReader *self, SkbLevel *level, const char *name,
                                    const char *value, guint line, GError **error);

/* Adds levels and details to the reader's pack. */
typedef gboolean SkbReadFunc(SkbReader *reader, SkbSpan text, GError **error);
