/* Everything that one window works on, wired together, and the switch between editing and play.
 *
 * Signals:
 *   "board-changed": another board is to be shown, as after a change of level or of mode
 *   "problems-changed", also when the fresh letter has caught up with an edit
 *   "notice" (const char *message): something to tell the designer, such as a refusal */

#pragma once

#include "document/solving/dead-cells.h"
#include "document/solving/health-finder.h"
#include "document/solving/hint-finder.h"
#include "document/tools/toolbox.h"

#define TYPE_WORKSPACE (workspace_get_type())
G_DECLARE_FINAL_TYPE(Workspace, workspace, APP, WORKSPACE, GObject)

Workspace *workspace_new(const SkbPack *pack);

Document *workspace_get_document(Workspace *self);
Selection *workspace_get_selection(Workspace *self);
Toolbox *workspace_get_toolbox(Workspace *self);
Proposal *workspace_get_proposal(Workspace *self);
PlayMode *workspace_get_play_mode(Workspace *self);
HealthFinder *workspace_get_health_finder(Workspace *self);
HintFinder *workspace_get_hint_finder(Workspace *self);
DeadCells *workspace_get_dead_cells(Workspace *self);

/* The open level, or in play the present position. */
const SkbLevel *workspace_get_board(Workspace *self);

/* What is on a cell of that board, as cell_describe() says it. */
char *workspace_describe_cell(Workspace *self, SkbPoint cell);

/* Those of the open level, or of the idea that is being tried. They lag an edit by a moment; the
 * health finder tells of changes. */
const Health *workspace_get_health(Workspace *self);
const GPtrArray *workspace_get_problems(Workspace *self);

/* The letter that the next new box gets, or SKB_PIECE_NONE. It lags like the problems. */
SkbPiece workspace_get_fresh_letter(Workspace *self);

/* What a new stroke of a material would paint. A portal's channel is 0 if none is left. */
Ink workspace_get_ink(Workspace *self, Material material);

/* Takes the designer to a problem: to its cell, or into the moves that have it. */
void workspace_go_to_problem(Workspace *self, const SkbProblem *problem);

gboolean workspace_is_playing(Workspace *self);
gboolean workspace_play(Workspace *self, GError **error);
void workspace_edit(Workspace *self);

/* Plays an idea: a level that is not in the pack. Editing, or playing the open level, ends that. */
gboolean workspace_try(Workspace *self, const SkbLevel *level, GError **error);

/* The idea that is being tried, or NULL. */
const SkbLevel *workspace_get_idea(Workspace *self);

/* Goes to play, and gives the moves to play_mode_cue(). */
gboolean workspace_cue_moves(Workspace *self, const char *moves, GError **error);

/* Cues the best solution in workspace_get_health(), which must have one. */
gboolean workspace_cue_solution(Workspace *self, GError **error);

/* Goes back to editing, with the game's position as the level's start. */
void workspace_make_start(Workspace *self);

void workspace_notify(Workspace *self, const char *message);

/* Does nothing if @error is NULL. */
void workspace_report(Workspace *self, const GError *error);
