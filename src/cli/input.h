/* Reads the file that a command names, as the shared options ask. */

#pragma once

#include "cli/call.h"

#include <sokenban.h>

/* What to do about a level that cannot be read, in a file whose other levels can. */
typedef enum {
  BAD_LEVELS_WARN,
  BAD_LEVELS_FAIL,
  BAD_LEVELS_LIST, /* in the input's `bad_levels` */
} BadLevels;

typedef struct {
  guint number;
  const char *message; /* starts with its place */
} BadLevel;

typedef struct {
  char *name; /* the path, as UTF-8 */
  SkbReader *reader;
  SkbPack *whole; /* all readable levels, whatever --level picks */
  /* The pack's details, with the level that --level picks, or else all readable levels. */
  SkbPack *pack;
  GArray *numbers; /* of guint: where those levels stand in the file */
  GArray *bad_levels;
} Input;

/* Prints the reader's warnings. Except with BAD_LEVELS_LIST, the pack has at least one level. */
Input *input_read(const Call *call, const char *path, BadLevels bad_levels, GError **error);

/* Reads the level that --level picks, or else the first. It fails if that cannot be read. */
Input *input_read_one(const Call *call, const char *path, GError **error);

void input_free(Input *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_free)

guint input_get_n_levels(const Input *self);
SkbLevel *input_get_level(const Input *self, guint index);
guint input_get_number(const Input *self, guint index);

/* Puts the file and the level before the message of an error. */
void input_place_error(const Input *self, guint index, GError **error);

/* A BatchProgressFunc, which tells of a long search on standard error. */
void input_print_progress(guint index, guint seconds, guint64 n_positions, gpointer input);
