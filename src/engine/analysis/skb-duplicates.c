/* A level is encoded in each of its eight orientations, with letters and channels in order of
 * appearance. The least encoding stands for them all. */

#include "analysis/skb-duplicates-internal.h"

#include "analysis/skb-duplicates-private.h"
#include "model/skb-level-private.h"
#include "model/skb-transform.h"
#include "solver/puzzle/skb-region-private.h"

#define N_ORIENTATIONS 8
#define BYTES_PER_CELL 5

/* Walls up the ground that play never reaches, and crops the walls round the rest. */
static SkbLevel *
dup_rooms(const SkbLevel *level, const char *solution)
{
  g_autoptr(SkbRegion) rooms = skb_region_new_rooms(level);
  SkbLevel *copy = skb_level_copy(level);
  SkbPoint low = rooms->low;
  SkbPoint high = rooms->high;

  skb_level_set_solution(copy, solution);
  if (high.x < 0)
    return copy;

  for (int y = low.y; y <= high.y; y++)
    for (int x = low.x; x <= high.x; x++)
      if (!skb_region_has(rooms, x, y))
        skb_level_cell(copy, x, y)->terrain = SKB_TERRAIN_WALL;
  skb_level_resize(copy, low.x, low.y, high.x - low.x + 1, high.y - low.y + 1);
  return copy;
}

typedef struct {
  guint8 names[SKB_N_LETTERS];
  guint8 n_names;
} Lettering;

/* A lettered goal has the code of its box, so this serves pieces and goals alike. */
static guint8
reletter(Lettering *lettering, guint8 code)
{
  if (!skb_piece_is_letter(code))
    return code;
  if (lettering->names[code - 'A'] == 0)
    lettering->names[code - 'A'] = 'A' + lettering->n_names++;
  return lettering->names[code - 'A'];
}

typedef struct {
  guint8 numbers[SKB_MAX_CHANNEL];
  guint8 n_numbers;
} Numbering;

static guint8
renumber(Numbering *numbering, const SkbCell *cell)
{
  if (!skb_terrains[cell->terrain].has_channel)
    return 0;
  if (numbering->numbers[cell->channel_index] == 0)
    numbering->numbers[cell->channel_index] = ++numbering->n_numbers;
  return numbering->numbers[cell->channel_index];
}

static guint8
get_extra_weight(const SkbLevel *level, SkbPiece piece)
{
  return level->push_limit > 0 && skb_piece_is_letter(piece) ? level->extra_weights[piece - 'A']
                                                             : 0;
}

static GBytes *
encode(const SkbLevel *level)
{
  guint head[] = {level->width, level->push_limit};
  gsize size = sizeof head + skb_level_get_area(level) * BYTES_PER_CELL;
  guint8 *text = g_malloc(size);
  guint8 *end = text + sizeof head;
  Lettering lettering = {0};
  Numbering portals = {0}; /* their channels have nothing to do with those of gates */
  Numbering gates = {0};

  memcpy(text, head, sizeof head);
  for (gsize i = 0; i < skb_level_get_area(level); i++) {
    const SkbCell *cell = &level->cells[i];

    *end++ = cell->terrain;
    *end++ = renumber(cell->terrain == SKB_TERRAIN_PORTAL ? &portals : &gates, cell);
    *end++ = reletter(&lettering, cell->goal);
    *end++ = reletter(&lettering, cell->piece);
    *end++ = get_extra_weight(level, cell->piece);
  }
  return g_bytes_new_take(text, size);
}

/* What leads to an orientation from the one before it. */
static SkbTransform
get_transform(guint orientation, SkbTransform turn)
{
  return orientation == N_ORIENTATIONS / 2 ? SKB_TRANSFORM_FLIP_HORIZONTAL : turn;
}

/* Turns @level through all orientations, and leaves it in the last. Where the board is symmetric,
 * the least solution decides. */
static GBytes *
find_least(SkbLevel *level, guint *orientation)
{
  GBytes *least = encode(level);
  g_autofree char *least_moves = g_strdup(level->solution);

  *orientation = 0;
  for (guint i = 1; i < N_ORIENTATIONS; i++) {
    skb_level_transform(level, get_transform(i, SKB_TRANSFORM_ROTATE_RIGHT));
    g_autoptr(GBytes) encoding = encode(level);
    int order = g_bytes_compare(encoding, least);

    if (order < 0 || (order == 0 && g_strcmp0(level->solution, least_moves) < 0)) {
      g_bytes_unref(least);
      least = g_steal_pointer(&encoding);
      g_free(least_moves);
      least_moves = g_strdup(level->solution);
      *orientation = i;
    }
  }
  return least;
}

static void
turn_back(SkbLevel *level, guint from, guint to)
{
  for (guint i = from; i > to; i--)
    skb_level_transform(level, get_transform(i, SKB_TRANSFORM_ROTATE_LEFT));
}

GBytes *
skb_level_dup_least_form(const SkbLevel *level)
{
  g_autoptr(SkbLevel) rooms = dup_rooms(level, "");
  guint orientation;

  return find_least(rooms, &orientation);
}

SkbLevel *
skb_level_dup_upright(const SkbLevel *level, const char *solution, guint *orientation)
{
  SkbLevel *rooms = dup_rooms(level, solution);

  g_bytes_unref(find_least(rooms, orientation));
  turn_back(rooms, N_ORIENTATIONS - 1, *orientation);
  return rooms;
}

char *
skb_moves_turn_back(const char *moves, guint orientation)
{
  g_autoptr(SkbLevel) level = skb_level_new(1, 1);

  skb_level_set_solution(level, moves);
  turn_back(level, orientation, 0);
  return g_strdup(skb_level_get_solution(level));
}

GArray *
skb_pack_find_duplicates(const SkbPack *self, GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL, NULL);

  g_autoptr(GArray) firsts = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

  for (guint i = 0; i < skb_pack_get_n_levels(self); i++) {
    if (g_cancellable_is_cancelled(cancellable))
      return NULL;

    g_autoptr(GBytes) encoding = skb_level_dup_least_form(skb_pack_get_level(self, i));
    gpointer earlier;
    guint first = i;

    if (g_hash_table_lookup_extended(seen, encoding, NULL, &earlier))
      first = GPOINTER_TO_UINT(earlier);
    else
      g_hash_table_insert(seen, g_steal_pointer(&encoding), GUINT_TO_POINTER(i));
    g_array_append_val(firsts, first);
  }
  return g_steal_pointer(&firsts);
}
