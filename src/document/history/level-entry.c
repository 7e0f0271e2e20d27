#include "document/history/level-entry.h"

#include "document/signals.h"

struct _LevelEntry {
  GObject parent;
  SkbLevel *level;
  guint index;
  guint revision;
  Verdict verdict;
};

G_DEFINE_FINAL_TYPE(LevelEntry, level_entry, G_TYPE_OBJECT)

static guint changed_signal;
static guint verdict_changed_signal;

static void
level_entry_finalize(GObject *object)
{
  LevelEntry *self = APP_LEVEL_ENTRY(object);

  skb_level_unref(self->level);
  verdict_clear(&self->verdict);
  G_OBJECT_CLASS(level_entry_parent_class)->finalize(object);
}

static void
level_entry_class_init(LevelEntryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = level_entry_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  verdict_changed_signal = signal_declare(klass, "verdict-changed", G_TYPE_NONE);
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
level_entry_touch(LevelEntry *self, gboolean same_puzzle)
{
  self->revision++;
  if (same_puzzle && self->verdict.next != VERDICT_STAGE_REPLAY)
    verdict_forget_own(&self->verdict);
  else
    verdict_forget(&self->verdict);
  g_signal_emit(self, changed_signal, 0);
  g_signal_emit(self, verdict_changed_signal, 0);
}

const Verdict *
level_entry_get_verdict(LevelEntry *self)
{
  return &self->verdict;
}

void
level_entry_set_verdict(LevelEntry *self, const Verdict *verdict)
{
  Verdict copy = verdict_copy(verdict);

  verdict_clear(&self->verdict);
  self->verdict = copy;
  g_signal_emit(self, verdict_changed_signal, 0);
}
