/* What the designer asks the generator for. */

#pragma once

#include "document/history/level-entry.h"

#define ORDER_MAX_TERRAINS 32 /* an order has a bit for each */

/* All zeroes asks for new levels, and leaves the rest to the generator. */
typedef struct {
  SkbAim aim;
  SkbSymmetry symmetry;
  const char *needs; /* pins, parted by spaces or commas; may be NULL */
  guint allowed;     /* a bit for each SkbTerrain */
  guint forbidden;   /* likewise */
  gboolean has_exit;
  guint n_boxes;
  guint shapes; /* a bit for each SkbShape */
  int width;    /* of new levels without locks, or 0 for that of the open level */
  int height;
  guint min_pushes;
  guint max_pushes;
  gboolean has_difficulty;
  double min_difficulty;
  double max_difficulty;
  guint32 seed;
} Order;

/* The words of its needs, whether or not they are pins. */
GStrv order_list_needs(const Order *self);

/* How many kinds of thing it asks for, apart from its aim. */
int order_count_options(const Order *self);

/* A generator that starts from the entry's level, and keeps its locked cells. */
SkbGenerator *order_to_generator(const Order *self, LevelEntry *entry);
