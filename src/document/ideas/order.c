#include "document/ideas/order.h"

#include "common/cell-rect.h"
#include "document/edits/pack-edits.h"
#include "document/history/locks.h"

GStrv
order_list_needs(const Order *self)
{
  g_auto(GStrv) pieces = g_strsplit_set(self->needs != NULL ? self->needs : "", ", \t\r\n", -1);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();

  for (char **piece = pieces; *piece != NULL; piece++) {
    g_autofree char *word = skb_pin_fold_case(*piece);

    if (*word != '\0')
      g_strv_builder_add(words, word);
  }
  return g_strv_builder_end(words);
}

int
order_count_options(const Order *self)
{
  g_auto(GStrv) needs = order_list_needs(self);

  return (needs[0] != NULL) + ((self->allowed | self->forbidden) != 0 || self->has_exit) +
         (self->n_boxes > 0) + (self->shapes != 0) + (self->width > 0) + (self->max_pushes > 0) +
         self->has_difficulty + (self->symmetry != SKB_SYMMETRY_NONE);
}

/* An empty room of the order's size stands in for the level, whose materials it may use. */
static void
start_from_room(SkbGenerator *generator, const Order *self, const SkbLevel *level)
{
  g_autoptr(SkbLevel) room = level_new_room(self->width, self->height);
  CellRect board = cell_rect_of_level(level);

  skb_level_assign_metadata(room, level);
  skb_generator_set_source(generator, room, SKB_AIM_NEW);
  if (skb_level_has_exit(level))
    skb_generator_add_exit(generator);
  FOR_EACH_CELL (cell, board)
    skb_generator_set_allowed(generator, skb_level_get_terrain(level, cell.x, cell.y), TRUE);
}

SkbGenerator *
order_to_generator(const Order *self, LevelEntry *entry)
{
  const SkbLevel *level = level_entry_get_level(entry);
  CellRect board = locks_count(entry) > 0 ? cell_rect_of_level(level) : (CellRect){0};
  SkbGenerator *generator = skb_generator_new();
  g_auto(GStrv) needs = order_list_needs(self);

  if (self->width > 0 && self->aim == SKB_AIM_NEW && cell_rect_is_empty(board))
    start_from_room(generator, self, level);
  else
    skb_generator_set_source(generator, level, self->aim);
  skb_generator_set_n_boxes(generator, self->n_boxes);
  skb_generator_set_symmetry(generator, self->symmetry);
  skb_generator_set_seed(generator, self->seed);
  if (self->max_pushes > 0)
    skb_generator_set_pushes(generator, self->min_pushes, self->max_pushes);
  if (self->has_difficulty)
    skb_generator_set_difficulty(generator, self->min_difficulty, self->max_difficulty);
  if (self->has_exit)
    skb_generator_add_exit(generator);
  for (char **need = needs; *need != NULL; need++)
    skb_generator_add_pin(generator, *need);
  for (SkbShape shape = 0; shape < SKB_N_SHAPES; shape++)
    if (self->shapes & 1U << shape)
      skb_generator_add_shape(generator, shape);
  for (SkbTerrain terrain = 0; terrain < ORDER_MAX_TERRAINS; terrain++)
    if ((self->allowed | self->forbidden) & 1U << terrain)
      skb_generator_set_allowed(generator, terrain, !(self->forbidden & 1U << terrain));
  FOR_EACH_CELL (cell, board)
    if (locks_has(entry, cell))
      skb_generator_keep(generator, cell.x, cell.y);
  return generator;
}
