#include "document/history/level-entry.h"

#include "document/signals.h"

struct _LevelEntry {
  GObject parent;
  SkbLevel *level;
  guint index;
  guint revision;
  Health health;
  SkbTracks *tracks;
  SkbLevel *saved; /* the level itself, until it changes */
};

G_DEFINE_FINAL_TYPE(LevelEntry, level_entry, G_TYPE_OBJECT)

static guint changed_signal;
static guint health_changed_signal;
static guint learned_signal;

static void
level_entry_finalize(GObject *object)
{
  LevelEntry *self = APP_LEVEL_ENTRY(object);

  skb_level_unref(self->level);
  g_clear_pointer(&self->saved, skb_level_unref);
  health_clear(&self->health);
  skb_tracks_unref(self->tracks);
  G_OBJECT_CLASS(level_entry_parent_class)->finalize(object);
}

static void
level_entry_class_init(LevelEntryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = level_entry_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  health_changed_signal = signal_declare(klass, "health-changed", G_TYPE_NONE);
  learned_signal = signal_declare(klass, "learned", G_TYPE_NONE);
}

static void
level_entry_init(LevelEntry *self)
{
}

LevelEntry *
level_entry_new(SkbLevel *level)
{
  LevelEntry *self = g_object_new(TYPE_LEVEL_ENTRY, NULL);

  self->level = skb_level_ref(level);
  return self;
}

SkbLevel *
level_entry_get_level(LevelEntry *self)
{
  return self->level;
}

guint
level_entry_get_index(LevelEntry *self)
{
  return self->index;
}

void
level_entry_set_index(LevelEntry *self, guint index)
{
  if (index == self->index)
    return;
  self->index = index;
  g_signal_emit(self, changed_signal, 0);
}

guint
level_entry_get_revision(LevelEntry *self)
{
  return self->revision;
}

void
level_entry_touch(LevelEntry *self, LevelChange change)
{
  self->revision++;
  health_forget(&self->health, change);
  g_signal_emit(self, changed_signal, 0);
  g_signal_emit(self, health_changed_signal, 0);
}

const Health *
level_entry_get_health(LevelEntry *self)
{
  return &self->health;
}

const SkbVerdictInfo *
level_entry_get_verdict(LevelEntry *self)
{
  return &self->health.verdict;
}

void
level_entry_set_health(LevelEntry *self, const Health *health)
{
  Health copy = health_copy(health);

  copy.same_id_as = self->health.same_id_as;
  if (self->health.analysis != NULL)
    health_merge(&copy, self->health.analysis);
  health_clear(&self->health);
  self->health = copy;
  g_signal_emit(self, health_changed_signal, 0);
}

void
level_entry_merge_analysis(LevelEntry *self, const SkbAnalysis *analysis)
{
  if (!skb_analysis_is_of_puzzle(analysis, self->level) || !health_merge(&self->health, analysis))
    return;
  g_signal_emit(self, health_changed_signal, 0);
  g_signal_emit(self, learned_signal, 0);
}

void
level_entry_set_same_id_as(LevelEntry *self, guint number)
{
  if (number == self->health.same_id_as)
    return;
  self->health.same_id_as = number;
  g_signal_emit(self, health_changed_signal, 0);
}

SkbTracks *
level_entry_get_tracks(LevelEntry *self)
{
  return self->tracks;
}

void
level_entry_set_tracks(LevelEntry *self, SkbTracks *tracks)
{
  SkbTracks *replaced = self->tracks;

  self->tracks = skb_tracks_ref(tracks);
  skb_tracks_unref(replaced);
}

void
level_entry_set_saved(LevelEntry *self, gboolean is_saved)
{
  g_clear_pointer(&self->saved, skb_level_unref);
  if (is_saved)
    self->saved = skb_level_ref(self->level);
}

void
level_entry_prepare_change(LevelEntry *self)
{
  if (self->saved != self->level)
    return;
  skb_level_unref(self->saved);
  self->saved = skb_level_copy(self->level);
}

const SkbLevel *
level_entry_get_saved(LevelEntry *self)
{
  return self->saved;
}
