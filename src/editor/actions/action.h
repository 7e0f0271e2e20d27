/* One action of the window, and what its functions are given. */

#pragma once

#include "editor/window.h"

/* What an action works with. An error is shown to the designer. */
typedef struct {
  Window *window;
  Workspace *workspace;
  Document *document;
  Selection *selection;
  Toolbox *toolbox;
  Proposal *proposal;
  PlayMode *play_mode;
  GVariant *parameter;
  GError **error;
} Call;

typedef struct {
  const char *name; /* NULL ends a table */
  void (*run)(const Call *call);
  gboolean (*is_enabled)(const Call *call); /* NULL for always */
  const char *parameter_type;
  GVariant *(*get_state)(const Call *call);
} Action;

/* Each is defined in the file of its name. */
extern const Action clipboard_actions[];
extern const Action file_actions[];
extern const Action insight_actions[];
extern const Action level_actions[];
extern const Action line_actions[];
extern const Action pack_actions[];
extern const Action play_actions[];
extern const Action playtests_actions[];
extern const Action selection_actions[];
extern const Action tool_actions[];
extern const Action view_actions[];

/* Neither holds while the grid is on show. */
gboolean call_is_editing(const Call *call);
gboolean call_is_playing(const Call *call);

/* Playing the open level, and not an idea. */
gboolean call_is_playing_design(const Call *call);

const char *call_get_text(const Call *call);

/* The value of an enum that the parameter names; 0 for a name that it does not have. */
int call_get_enum(const Call *call, GType type);

/* The nick of an enum's value, as a state. */
GVariant *state_from_enum(GType type, int value);
