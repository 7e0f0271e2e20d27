#include "document/history/mender.h"

/* In steps, of which a millisecond has some 20,000. A list is prepared only once. */
#define MOST_WORK_TO_PREPARE 250000
#define MOST_WORK_AT_ONCE 60000
#define MOST_WORK_IN_JOB SKB_MAX_REPLAY_STEPS

typedef struct {
  SkbLevel *level;
  SkbTracks *tracks;
  SkbTracks *mended;
  MendedFunc done;
} Mending;

void
mender_prepare(LevelEntry *entry)
{
  g_autoptr(SkbTracks) tracks = skb_tracks_new(level_entry_get_level(entry),
                                               level_entry_get_tracks(entry), MOST_WORK_TO_PREPARE);

  level_entry_set_tracks(entry, tracks);
}

gboolean
mender_try(LevelEntry *entry, MendedFunc done, gpointer owner)
{
  g_autoptr(SkbLevel) level = skb_level_copy(level_entry_get_level(entry));
  g_autoptr(SkbTracks) mended =
      skb_tracks_mend(level_entry_get_tracks(entry), level, MOST_WORK_AT_ONCE, NULL);

  if (mended != NULL)
    done(owner, level, mended);
  return mended != NULL;
}

static void
mending_free(gpointer data)
{
  g_autofree Mending *self = data;

  skb_level_unref(self->level);
  skb_tracks_unref(self->tracks);
  skb_tracks_unref(self->mended);
}

static void
work(gpointer data, GCancellable *cancellable)
{
  Mending *self = data;

  self->mended = skb_tracks_mend(self->tracks, self->level, MOST_WORK_IN_JOB, cancellable);
}

static void
finish(gpointer owner, gpointer data)
{
  const Mending *self = data;

  self->done(owner, self->level, self->mended != NULL ? self->mended : self->tracks);
}

void
mender_start(JobSlot *job, LevelEntry *entry, MendedFunc done, gpointer owner)
{
  Mending *self = g_new(Mending, 1);

  *self = (Mending){skb_level_copy(level_entry_get_level(entry)),
                    skb_tracks_ref(level_entry_get_tracks(entry)), .done = done};
  job_start(job, owner, work, finish, self, mending_free);
}
