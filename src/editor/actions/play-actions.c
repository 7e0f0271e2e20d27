/* Actions of play mode, and on the solver's solution. */

#include "document/edits/level-edits.h"
#include "document/refusal.h"
#include "editor/actions/action.h"

#include <glib/gi18n.h>

static void
switch_mode(const Call *call, gboolean playing)
{
  if (playing)
    workspace_play(call->workspace, call->error);
  else
    workspace_edit(call->workspace);
  window_focus_canvas(call->window);
}

static void
set_mode(const Call *call)
{
  if (g_str_equal(call_get_text(call), "pack"))
    window_show_grid(call->window);
  else
    switch_mode(call, g_str_equal(call_get_text(call), "play"));
}

static void
toggle_mode(const Call *call)
{
  switch_mode(call, !call_is_playing(call));
}

static GVariant *
get_mode(const Call *call)
{
  if (window_get_shown_grid(call->window) != NULL)
    return g_variant_new_string("pack");
  return g_variant_new_string(call_is_playing(call) ? "play" : "edit");
}

static void
move(const Call *call)
{
  play_mode_move(call->play_mode, call_get_enum(call, SKB_TYPE_DIRECTION));
}

static void
commit(const Call *call)
{
  play_mode_commit_proposal(call->play_mode, call->error);
}

static void
restart(const Call *call)
{
  play_mode_restart(call->play_mode);
  window_focus_canvas(call->window);
}

static gboolean
can_hint(const Call *call)
{
  return call_is_playing(call) && !skb_game_is_solved(play_mode_get_game(call->play_mode));
}

static void
hint(const Call *call)
{
  const Advice *advice = hint_finder_get_advice(workspace_get_hint_finder(call->workspace));

  if (!advice->ready)
    refuse(call->error, _("The solver is still searching."));
  else if (advice->has_hint)
    proposal_set_from_cell(call->proposal, advice->hint_cell, advice->hint_direction);
  else if (advice->verdict == SKB_VERDICT_UNSOLVABLE)
    refuse(call->error, _("The level cannot be won from here."));
  else
    refuse(call->error, _("The solver found no way on from here in its time."));
  window_focus_canvas(call->window);
}

static gboolean
can_replay(const Call *call)
{
  return call_is_playing(call) && play_mode_get_length(call->play_mode) > 0;
}

static void
replay(const Call *call)
{
  play_bar_toggle_replay(window_get_play_bar(call->window));
}

static void
keep_moves(const Call *call, const char *moves)
{
  g_autofree char *kept = g_strdup(moves); /* the edit replaces the verdict that has them */

  level_edit_set_solution(call->document, kept);
  workspace_notify(call->workspace,
                   _("The solution is stored with the level, and is replayed after each edit."));
  window_focus_canvas(call->window);
}

static gboolean
has_won(const Call *call)
{
  return call_is_playing_design(call) && skb_game_is_solved(play_mode_get_game(call->play_mode)) &&
         skb_game_get_n_moves(play_mode_get_game(call->play_mode)) > 0;
}

static void
keep_win(const Call *call)
{
  g_autofree char *moves = skb_game_dup_moves(play_mode_get_game(call->play_mode));

  keep_moves(call, moves);
}

static void
make_start(const Call *call)
{
  workspace_make_start(call->workspace);
  window_focus_canvas(call->window);
}

static gboolean
has_stored(const Call *call)
{
  return *skb_level_get_solution(document_get_level(call->document)) != '\0';
}

static void
watch_stored(const Call *call)
{
  workspace_cue_moves(call->workspace, skb_level_get_solution(document_get_level(call->document)),
                      call->error);
  window_focus_canvas(call->window);
}

static gboolean
has_solution(const Call *call)
{
  return workspace_get_health(call->workspace)->verdict.best.n_moves > 0;
}

static void
watch_solution(const Call *call)
{
  if (has_solution(call))
    workspace_cue_solution(call->workspace, call->error);
  window_focus_canvas(call->window);
}

static gboolean
can_keep_solution(const Call *call)
{
  return has_solution(call) && workspace_get_idea(call->workspace) == NULL;
}

static void
keep_solution(const Call *call)
{
  if (can_keep_solution(call))
    keep_moves(call, workspace_get_health(call->workspace)->verdict.solution);
}

static gboolean
can_search_longer(const Call *call)
{
  return health_finder_can_search_longer(workspace_get_health_finder(call->workspace));
}

static void
search_longer(const Call *call)
{
  health_finder_search_longer(workspace_get_health_finder(call->workspace));
  window_focus_canvas(call->window);
}

static void
stop_search(const Call *call)
{
  health_finder_stop(workspace_get_health_finder(call->workspace));
}

const Action play_actions[] = {
    {"mode", set_mode, NULL, "s", get_mode},
    {"toggle-mode", toggle_mode},
    {"move", move, call_is_playing, "s"},
    {"commit", commit, call_is_playing},
    {"restart", restart, call_is_playing},
    {"hint", hint, can_hint},
    {"replay", replay, can_replay},
    {"keep-win", keep_win, has_won},
    {"make-start", make_start, call_is_playing_design},
    {"watch-stored", watch_stored, has_stored},
    {"watch-solution", watch_solution, has_solution},
    {"keep-solution", keep_solution, can_keep_solution},
    {"search-longer", search_longer, can_search_longer},
    {"stop-search", stop_search},
    {NULL},
};
