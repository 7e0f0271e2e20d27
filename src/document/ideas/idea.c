#include "document/ideas/idea.h"

struct _Idea {
  GObject parent;
  SkbLevel *level;
  SkbDifficulty *difficulty;
  GArray *changes;
};

G_DEFINE_FINAL_TYPE(Idea, idea, G_TYPE_OBJECT)

static void
idea_finalize(GObject *object)
{
  Idea *self = APP_IDEA(object);

  skb_level_unref(self->level);
  skb_difficulty_unref(self->difficulty);
  g_array_unref(self->changes);
  G_OBJECT_CLASS(idea_parent_class)->finalize(object);
}

static void
idea_class_init(IdeaClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = idea_finalize;
}

static void
idea_init(Idea *self)
{
  self->changes = points_new();
}

Idea *
idea_new(const SkbLevel *level, SkbDifficulty *difficulty, const SkbLevel *source)
{
  Idea *self = g_object_new(TYPE_IDEA, NULL);
  CellRect board = cell_rect_of_level(level);

  self->level = skb_level_copy(level);
  self->difficulty = skb_difficulty_ref(difficulty);
  FOR_EACH_CELL (cell, board)
    if (source != NULL && !cell_equal(cell_read(level, cell), cell_read(source, cell)))
      g_array_append_val(self->changes, cell);
  return self;
}

const SkbLevel *
idea_get_level(Idea *self)
{
  return self->level;
}

double
idea_get_measure(Idea *self, SkbMeasure measure)
{
  return skb_difficulty_get(self->difficulty, measure);
}

const GArray *
idea_get_changes(Idea *self)
{
  return self->changes;
}
