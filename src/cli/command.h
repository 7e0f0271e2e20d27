/* The subcommands. Each is one file that defines one Command, and one row of main.c's table. */

#pragma once

#include <glib.h>

/* The program's exit status. */
typedef enum {
  STATUS_YES = 0,     /* legal, written, solved, no errors */
  STATUS_NO = 1,      /* rejected, unsolvable, errors found */
  STATUS_FAILED = 2,  /* a wrong call, or a file that cannot be read or written */
  STATUS_UNKNOWN = 3, /* a search ran out of time or memory */
} ExitStatus;

typedef struct _Call Call;

typedef struct {
  const char *name;
  /* For --help, and marked with N_(). */
  const char *parameters;
  const char *summary;
  /* Sets @error if it has failed and has not said why. The message starts with its place. */
  ExitStatus (*run)(Call *call, GError **error);
  gboolean reads_no_pack;
} Command;

extern const Command info_command;
extern const Command plan_command;
extern const Command play_command;
extern const Command check_command;
extern const Command convert_command;
extern const Command export_command;
extern const Command render_command;
extern const Command skin_command;
extern const Command playtests_command;
extern const Command solve_command;
extern const Command analyze_command;
extern const Command generate_command;
