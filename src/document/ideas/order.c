#include "document/ideas/order.h"

#include "common/cell-rect.h"
#include "document/history/locks.h"

guint
order_needs_of_level(const SkbLevel *level)
{
  guint needs = 0;

  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (skb_level_get_pinned(level, mechanic))
      needs |= 1U << mechanic;
  return needs;
}

SkbGenerator *
order_to_generator(const Order *self, LevelEntry *entry)
{
  const SkbLevel *level = level_entry_get_level(entry);
  CellRect board = locks_count(entry) > 0 ? cell_rect_of_level(level) : (CellRect){0};
  SkbGenerator *generator = skb_generator_new();

  skb_generator_set_source(generator, level, self->aim);
  skb_generator_set_symmetry(generator, self->symmetry);
  skb_generator_set_seed(generator, self->seed);
  if (self->max_pushes > 0)
    skb_generator_set_pushes(generator, self->min_pushes, self->max_pushes);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (self->needs & 1U << mechanic)
      skb_generator_add_need(generator, mechanic);
  for (SkbTerrain terrain = 0; terrain < ORDER_MAX_TERRAINS; terrain++)
    if ((self->allowed | self->forbidden) & 1U << terrain)
      skb_generator_set_allowed(generator, terrain, !(self->forbidden & 1U << terrain));
  FOR_EACH_CELL (cell, board)
    if (locks_has(entry, cell))
      skb_generator_keep(generator, cell.x, cell.y);
  return generator;
}
