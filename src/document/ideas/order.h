/* What the designer asks the generator for. */

#pragma once

#include "document/history/level-entry.h"

#define ORDER_MAX_TERRAINS 32 /* an order has a bit for each */

/* All zeroes asks for new levels, and leaves the rest to the generator. */
typedef struct {
  SkbAim aim;
  SkbSymmetry symmetry;
  guint needs;     /* a bit for each SkbMechanic */
  guint allowed;   /* a bit for each SkbTerrain */
  guint forbidden; /* likewise */
  guint min_pushes;
  guint max_pushes;
  guint32 seed;
} Order;

/* The level's pins, as an order's needs. */
guint order_needs_of_level(const SkbLevel *level);

/* A generator that starts from the entry's level, and keeps its locked cells. */
SkbGenerator *order_to_generator(const Order *self, LevelEntry *entry);
