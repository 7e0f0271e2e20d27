#include "analysis/skb-mending-internal.h"

#include "analysis/skb-pins-internal.h"
#include "model/skb-level-private.h"
#include "model/skb-move-list.h"
#include "rules/skb-moves-private.h"
#include "rules/skb-track-private.h"

/* Its texts are GRefString. */
typedef struct {
  char *text;      /* as the level has it now */
  char *written;   /* the text that the track is of */
  SkbTrack *track; /* NULL if that could not be played */
  char *needs;     /* those that the next was judged by */
  gboolean may_be_counterexample;
} Entry;

struct _SkbTracks {
  GArray *entries;
};

static void
entry_clear(gpointer data)
{
  Entry *self = data;

  g_ref_string_release(self->text);
  g_ref_string_release(self->written);
  g_ref_string_release(self->needs);
  g_clear_pointer(&self->track, skb_track_unref);
}

static Entry
entry_copy(const Entry *self)
{
  return (Entry){g_ref_string_acquire(self->text), g_ref_string_acquire(self->written),
                 self->track != NULL ? skb_track_ref(self->track) : NULL,
                 g_ref_string_acquire(self->needs), self->may_be_counterexample};
}

static SkbTracks *
tracks_new(void)
{
  SkbTracks *self = g_atomic_rc_box_new(SkbTracks);

  self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(self->entries, entry_clear);
  return self;
}

SkbTracks *
skb_tracks_ref(SkbTracks *self)
{
  return self != NULL ? g_atomic_rc_box_acquire(self) : NULL;
}

static void
tracks_clear(gpointer self)
{
  g_array_unref(((SkbTracks *)self)->entries);
}

void
skb_tracks_unref(SkbTracks *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full(self, tracks_clear);
}

/* Of two with its text, the one with its rule. */
static const Entry *
find_entry(const SkbTracks *self, const SkbMoveList *list)
{
  const Entry *found = NULL;

  for (guint i = 0; self != NULL && i < self->entries->len; i++) {
    const Entry *entry = &g_array_index(self->entries, Entry, i);

    if (g_str_equal(entry->text, list->moves) &&
        (found == NULL || (*entry->needs == '\0') == list->must_win))
      found = entry;
  }
  return found;
}

/* Of SkbMoveList, with the level's own texts. The solution is the one without a name. */
static GArray *
list_kept_moves(const SkbLevel *level)
{
  GArray *lists = g_array_new(FALSE, FALSE, sizeof(SkbMoveList));

  if (level->solution != NULL)
    g_array_append_vals(lists, &(SkbMoveList){NULL, level->solution, TRUE}, 1);
  if (level->move_lists != NULL)
    g_array_append_vals(lists, level->move_lists->data, level->move_lists->len);
  return lists;
}

static gboolean
keeps_every_pin(const SkbLevel *level, const char *moves, GCancellable *cancellable)
{
  g_auto(GStrv) avoided = skb_level_list_avoided_pins(level, moves, cancellable);

  return *avoided == NULL;
}

static gboolean
wins_as_it_is(SkbTrial *trial, const char *moves)
{
  g_autoptr(SkbTrack) track = skb_track_new(trial, moves);

  return track->outcome == SKB_REPLAY_WON;
}

/* The pins that a list may be meant to go round. */
static const char *
get_needs(const SkbLevel *level, const SkbMoveList *list)
{
  return list->must_win ? "" : skb_level_get_needs(level);
}

/* In these two, the trial has no game if the level is not playable. */
static void
judge(Entry *entry, SkbTrial *trial, const SkbLevel *level, const char *needs)
{
  g_clear_pointer(&entry->needs, g_ref_string_release);
  entry->needs = g_ref_string_new(needs);
  entry->may_be_counterexample = *needs != '\0';
  if (!entry->may_be_counterexample || entry->track == NULL || trial->game == NULL)
    return;

  const char *moves = entry->text == entry->written ? entry->track->moves : entry->text;
  entry->may_be_counterexample =
      !wins_as_it_is(trial, moves) || !keeps_every_pin(level, moves, trial->cancellable);
}

static Entry
trace(SkbTrial *trial, const SkbLevel *level, const SkbMoveList *list)
{
  gboolean can_play = trial->game != NULL && !skb_trial_is_spent(trial);
  g_autofree char *moves = can_play ? skb_moves_expand(list->moves, NULL) : NULL;
  g_autoptr(SkbTrack) track = moves != NULL ? skb_track_new(trial, moves) : NULL;
  Entry entry = {g_ref_string_new(list->moves)};

  entry.written = g_ref_string_acquire(entry.text);
  if (track != NULL && track->outcome != SKB_REPLAY_TOO_LONG)
    entry.track = g_steal_pointer(&track);
  judge(&entry, trial, level, get_needs(level, list));
  return entry;
}

SkbTracks *
skb_tracks_new(const SkbLevel *level, SkbTracks *known, guint64 most_work)
{
  g_autoptr(GArray) lists = list_kept_moves(level);
  g_autoptr(SkbGame) game = NULL;
  SkbTracks *self = lists->len > 0 ? tracks_new() : NULL;

  for (guint i = 0; i < lists->len; i++) {
    const SkbMoveList *list = &g_array_index(lists, SkbMoveList, i);
    const Entry *found = find_entry(known, list);
    gboolean is_judged = found != NULL && g_str_equal(found->needs, get_needs(level, list));

    if (!is_judged && game == NULL)
      game = skb_game_new(level, NULL);

    SkbTrial trial = {game, most_work};
    Entry entry = found != NULL ? entry_copy(found) : trace(&trial, level, list);

    if (found != NULL && !is_judged)
      judge(&entry, &trial, level, get_needs(level, list));
    g_array_append_val(self->entries, entry);
  }
  return self;
}

SkbTracks *
skb_tracks_dup_moved(const SkbTracks *self, SkbCellMap map, gconstpointer data)
{
  SkbTracks *moved = self != NULL ? tracks_new() : NULL;

  for (guint i = 0; self != NULL && i < self->entries->len; i++) {
    Entry entry = entry_copy(&g_array_index(self->entries, Entry, i));
    g_autoptr(SkbTrack) track = entry.track;

    if (track != NULL)
      entry.track = skb_track_dup_moved(track, map, data);
    g_array_append_val(moved->entries, entry);
  }
  return moved;
}

static void
set_text(Entry *entry, const char *text)
{
  char *copy =
      text == entry->written ? g_ref_string_acquire(entry->written) : g_ref_string_new(text);

  g_ref_string_release(entry->text);
  entry->text = copy;
}

static void
mend(Entry *entry, SkbTrial *trial, const SkbLevel *level, gboolean must_win)
{
  g_autoptr(SkbTrack) replayed = skb_track_new(trial, entry->track->moves);

  if (replayed->outcome == SKB_REPLAY_WON) {
    set_text(entry, entry->written);
    if (!skb_track_equal(replayed, entry->track)) {
      skb_track_unref(entry->track);
      entry->track = g_steal_pointer(&replayed);
    }
    return;
  }
  if (entry->text != entry->written && wins_as_it_is(trial, entry->text))
    return;

  gboolean wins = FALSE;
  g_autofree char *moves = skb_track_follow(entry->track, trial, &wins);

  if (moves == NULL || (must_win && !wins) || strlen(moves) > SKB_MAX_MOVES)
    return;
  /* If its new walk does what the pin asks, such as a jump through a portal, it is closed. */
  if (wins && !must_win && entry->may_be_counterexample &&
      keeps_every_pin(level, moves, trial->cancellable))
    return;
  set_text(entry, g_ascii_strcasecmp(moves, entry->track->moves) == 0 ? entry->written : moves);
}

SkbTracks *
skb_tracks_mend(SkbTracks *self, SkbLevel *level, guint64 most_work, GCancellable *cancellable)
{
  g_autoptr(GArray) lists = list_kept_moves(level);
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  g_autoptr(SkbTracks) mended = tracks_new();
  SkbTrial trial = {game, most_work, cancellable};

  if (game == NULL)
    return skb_tracks_ref(self);
  for (guint i = 0; i < lists->len; i++) {
    const SkbMoveList *list = &g_array_index(lists, SkbMoveList, i);
    const Entry *found = find_entry(self, list);
    gboolean has_track = found != NULL && found->track != NULL;
    Entry entry = has_track ? entry_copy(found) : trace(&trial, level, list);

    if (has_track)
      mend(&entry, &trial, level, list->must_win);
    g_array_append_val(mended->entries, entry);
    if (skb_trial_is_spent(&trial))
      return NULL;
  }
  for (guint i = 0; i < lists->len; i++) {
    const SkbMoveList *list = &g_array_index(lists, SkbMoveList, i);
    const char *text = g_array_index(mended->entries, Entry, i).text;

    if (list->name == NULL)
      skb_level_set_solution(level, text);
    else
      skb_level_set_move_list(level, list->name, text, list->must_win, NULL);
  }
  return g_steal_pointer(&mended);
}
