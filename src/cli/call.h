/* One call of a subcommand: its arguments, and the options that all subcommands share. */

#pragma once

#include "cli/command.h"

#include <sokenban-internal.h>

struct _Call {
  const Command *command;
  /* Before call_parse(), all that follows the command's name. After it, what is no option. */
  GStrv arguments;
  guint n_arguments;

  gboolean json;
  char *level;
  char *format;
  char *encoding;
  GStrv mappings;
  char *push_limit;
};

/* Reads the shared options and the command's own @entries, which may be NULL, and checks the
 * number of arguments. With --help it prints the help and exits. */
gboolean call_parse(Call *self, const GOptionEntry *entries, guint min_arguments,
                    guint max_arguments, GError **error);

void call_clear(Call *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Call, call_clear)

/* Reports a wrong call, and returns FALSE. */
gboolean call_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Finds the value of an enum by its nick, in any letter case. The error lists the choices. */
gboolean call_parse_choice(GType enum_type, const char *word, int *value, GError **error);

/* What --help shows for an option that call_parse_format() reads. */
#define FORMAT_CHOICES "xml|skb|tmx|tmj|sok|slc"

/* Reads a format's name or extension. Leaves @format alone if @word is NULL. */
gboolean call_parse_format(const char *word, SkbFormat *format, GError **error);

/* Reads a whole number. Leaves @number alone if @word is NULL. */
gboolean call_parse_number(const char *word, guint least, guint most, guint *number,
                           GError **error);

/* Reads the value of --time-limit, with a point or with the locale's own decimal sign. Leaves
 * @seconds alone if @word is NULL. */
gboolean call_parse_seconds(const char *word, double *seconds, GError **error);

/* Expands LURD moves, which are on standard input if @argument is "-". */
char *call_read_moves(const char *argument, GError **error);
