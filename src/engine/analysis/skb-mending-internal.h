/* Keeps the pushes of a level's solution and move lists through edits, and finds their walks anew. */

#pragma once

#include "model/skb-pin-internal.h"

/* The pushes of each list, from the last board on which its own moves were played. They are kept
 * beside the level, since a board that is broken for a while no longer tells them. They never
 * change, so threads may share them. NULL is none.
 *
 * Work is in steps, as SKB_MAX_REPLAY_STEPS counts them. */
typedef struct _SkbTracks SkbTracks;

/* For @level before an edit. Only the lists that @known lacks are played. */
SKB_API SkbTracks *skb_tracks_new(const SkbLevel *level, SkbTracks *known, guint64 most_work);
SKB_API SkbTracks *skb_tracks_ref(SkbTracks *self);
SKB_API void skb_tracks_unref(SkbTracks *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbTracks, skb_tracks_unref)

SKB_API SkbTracks *skb_tracks_dup_moved(const SkbTracks *self, SkbCellMap map, gconstpointer data);

/* Mends the lists of @level after an edit, and gives their tracks. If the work does not suffice, or
 * is cancelled, it gives NULL and changes nothing. */
SKB_API SkbTracks *skb_tracks_mend(SkbTracks *self, SkbLevel *level, guint64 most_work,
                                   GCancellable *cancellable);
