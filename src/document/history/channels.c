#include "document/history/channels.h"

#include <sokenban-internal.h>

/* After this many changes, the whole board is as quick to read. */
#define MOST_CHANGES 65536

typedef enum {
  KIND_PORTAL,
  KIND_PLATE,
  KIND_PRESSED_PLATE,
  N_KINDS,
} Kind;

typedef struct {
  SkbPoint at;
  Kind kind;
  guint channel;
} Member;

struct _Channels {
  GHashTable *members; /* point_to_key() → Member */
  guint counts[N_KINDS][SKB_MAX_CHANNEL + 1];
  GArray *changed; /* SkbPoint */
  gboolean all_changed;
};

Channels *
channels_new(void)
{
  Channels *self = g_new0(Channels, 1);

  self->members = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->changed = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  self->all_changed = TRUE;
  return self;
}

void
channels_free(Channels *self)
{
  g_hash_table_unref(self->members);
  g_array_unref(self->changed);
  g_free(self);
}

void
channels_forget_cell(Channels *self, SkbPoint cell)
{
  self->all_changed |= self->changed->len == MOST_CHANGES;
  if (!self->all_changed)
    g_array_append_val(self->changed, cell);
}

void
channels_forget_all(Channels *self)
{
  self->all_changed = TRUE;
}

static void
add_cell(Channels *self, const SkbLevel *level, SkbPoint at)
{
  SkbTerrain terrain = skb_level_get_terrain(level, at.x, at.y);

  if (terrain != SKB_TERRAIN_PORTAL && terrain != SKB_TERRAIN_PLATE)
    return;

  Member member = {at, KIND_PORTAL, skb_level_get_channel(level, at.x, at.y)};
  if (terrain == SKB_TERRAIN_PLATE)
    member.kind =
        skb_level_get_piece(level, at.x, at.y) != SKB_PIECE_NONE ? KIND_PRESSED_PLATE : KIND_PLATE;
  g_hash_table_insert(self->members, point_to_key(at), g_memdup2(&member, sizeof member));
  self->counts[member.kind][member.channel]++;
}

static void
remove_cell(Channels *self, SkbPoint at)
{
  const Member *member = g_hash_table_lookup(self->members, point_to_key(at));

  if (member == NULL)
    return;
  self->counts[member->kind][member->channel]--;
  g_hash_table_remove(self->members, point_to_key(at));
}

static void
catch_up(Channels *self, const SkbLevel *level)
{
  if (self->all_changed) {
    CellRect board = cell_rect_of_level(level);

    g_hash_table_remove_all(self->members);
    *self = (Channels){.members = self->members, .changed = self->changed};
    FOR_EACH_CELL (at, board)
      add_cell(self, level, at);
  }
  for (guint i = 0; i < self->changed->len; i++) {
    remove_cell(self, g_array_index(self->changed, SkbPoint, i));
    add_cell(self, level, g_array_index(self->changed, SkbPoint, i));
  }
  g_array_set_size(self->changed, 0);
}

guint
channels_get_open(Channels *self, const SkbLevel *level)
{
  guint open = 0;

  catch_up(self, level);
  for (guint channel = 1; channel <= SKB_MAX_CHANNEL; channel++) {
    guint n_pressed = self->counts[KIND_PRESSED_PLATE][channel];

    if (skb_plates_open_gates(self->counts[KIND_PLATE][channel] + n_pressed, n_pressed))
      open |= 1U << channel;
  }
  return open;
}

guint
channels_count_portals(Channels *self, const SkbLevel *level, guint channel)
{
  catch_up(self, level);
  return self->counts[KIND_PORTAL][channel];
}

gboolean
channels_find_portal(Channels *self, const SkbLevel *level, guint channel, SkbPoint except,
                     SkbPoint *found)
{
  GHashTableIter members;
  gpointer value;

  catch_up(self, level);
  g_hash_table_iter_init(&members, self->members);
  while (g_hash_table_iter_next(&members, NULL, &value)) {
    const Member *member = value;

    if (member->kind == KIND_PORTAL && member->channel == channel &&
        !point_equal(member->at, except)) {
      *found = member->at;
      return TRUE;
    }
  }
  return FALSE;
}
