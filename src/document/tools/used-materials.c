#include "document/tools/used-materials.h"

#include "document/signals.h"

typedef guint64 MaterialSet;

struct _UsedMaterials {
  GObject parent;
  MaterialSet used;
};

G_DEFINE_FINAL_TYPE(UsedMaterials, used_materials, G_TYPE_OBJECT)

static guint changed_signal;

static void
used_materials_class_init(UsedMaterialsClass *klass)
{
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
used_materials_init(UsedMaterials *self)
{
}

static MaterialSet
set_of(Material material)
{
  return (MaterialSet)1 << material;
}

static MaterialSet
read_cell(const SkbLevel *level, SkbPoint at)
{
  Cell cell = cell_read(level, at);
  MaterialSet found = set_of(material_of_terrain(cell.terrain));

  if (cell.goal != SKB_GOAL_NONE)
    found |= set_of(material_of_goal(cell.goal));
  if (cell.piece != SKB_PIECE_NONE)
    found |= set_of(material_of_piece(cell.piece));
  return found;
}

static MaterialSet
read_level(const SkbLevel *level)
{
  CellRect board = cell_rect_of_level(level);
  MaterialSet found = 0;

  FOR_EACH_CELL (at, board)
    found |= read_cell(level, at);
  return found;
}

static void
set_used(UsedMaterials *self, MaterialSet used)
{
  if (used == self->used)
    return;
  self->used = used;
  g_signal_emit(self, changed_signal, 0);
}

static void
on_cells_changed(UsedMaterials *self, const GArray *cells, Document *document)
{
  MaterialSet used = self->used;

  for (guint i = 0; i < cells->len; i++)
    used |= read_cell(document_get_level(document), g_array_index(cells, DirtyCell, i).at);
  set_used(self, used);
}

static void
on_board_changed(UsedMaterials *self, Document *document)
{
  set_used(self, self->used | read_level(document_get_level(document)));
}

static void
on_levels_changed(UsedMaterials *self, guint index, guint n_removed, guint n_added,
                  LevelList *levels)
{
  MaterialSet used = n_added < level_list_get_length(levels) ? self->used : 0;

  for (guint i = index; i < index + n_added; i++)
    used |= read_level(level_entry_get_level(level_list_get(levels, i)));
  set_used(self, used);
}

UsedMaterials *
used_materials_new(Document *document)
{
  UsedMaterials *self = g_object_new(TYPE_USED_MATERIALS, NULL);
  LevelList *levels = document_get_levels(document);

  signal_follow(document, "cells-changed", on_cells_changed, self);
  signal_follow(document, "board-changed", on_board_changed, self);
  signal_follow(levels, "items-changed", on_levels_changed, self);
  on_levels_changed(self, 0, 0, level_list_get_length(levels), levels);
  return self;
}

gboolean
used_materials_has(UsedMaterials *self, Material material)
{
  return (self->used & set_of(material)) != 0;
}
