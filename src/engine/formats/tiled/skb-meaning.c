#include "config.h"

#include "formats/common/skb-reader-private.h"
#include "formats/tiled/skb-meaning-private.h"

#include <glib/gi18n-lib.h>

#define LONGEST_CLASS 40

/* Later terrains have it before their class, so that art of a class such as "ice" stays decoration. */
#define CLASS_PREFIX "sokenban"

/* The classes of goals and pieces, and what other games call them and the terrains. */
static const struct {
  SkbCell cell;
  const char *names[9];
} class_names[] = {
    {{SKB_TERRAIN_FLOOR}, {"ground", "empty", "outside", "space"}},
    {{SKB_TERRAIN_WALL}, {"walls"}},
    {{SKB_TERRAIN_POST}, {"posts"}},
    {{SKB_TERRAIN_SPIKES}, {"spike"}},
    {{.goal = SKB_GOAL_PLAIN}, {"goal", "target", "storage", "dock", "destination"}},
    {{.goal = SKB_GOAL_EXIT}, {CLASS_PREFIX "exit"}},
    {{.piece = SKB_PIECE_CRATE}, {"crate", "box", "diamond", "package"}},
    {{.piece = SKB_PIECE_PUSHER},
     {"pusher", "player", "hero", "man", "worker", "keeper", "sokoban"}},
};

typedef struct {
  char *name; /* a class if there is no range, else a tileset, or NULL for gids */
  gboolean is_range;
  guint64 first;
  guint64 last;
  SkbMeaning meaning;
} Entry;

static gboolean
find_class_name(SkbSpan word, SkbCell *cell)
{
  gboolean has_prefix = skb_span_has_prefix(word, CLASS_PREFIX);
  SkbSpan name = {word.start + (has_prefix ? strlen(CLASS_PREFIX) : 0), word.end};

  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++) {
    if (has_prefix == (terrain >= SKB_N_FIRST_TERRAINS) &&
        skb_span_is(name, skb_terrains[terrain].name)) {
      *cell = (SkbCell){terrain};
      return TRUE;
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS(class_names); i++) {
    if (skb_span_is_any(word, class_names[i].names)) {
      *cell = class_names[i].cell;
      return TRUE;
    }
  }
  return FALSE;
}

/* Returns FALSE if both have something in the same layer. */
static gboolean
combine(SkbCell *cell, SkbCell more)
{
  if ((cell->terrain && more.terrain) || (cell->goal && more.goal) || (cell->piece && more.piece))
    return FALSE;
  *cell = skb_cell_join(*cell, more);
  return TRUE;
}

/* Reads "hero", and also "diamond on target", "box_on_goal" and "PlayerOnGoal". */
static gboolean
parse_class(const char *class_name, SkbCell *cell)
{
  char letters[LONGEST_CLASS];
  SkbSpan word = {letters, letters};

  if (strnlen(class_name, LONGEST_CLASS + 1) > LONGEST_CLASS)
    return FALSE;
  for (const char *at = class_name; *at != '\0'; at++)
    if (strchr(" _-", *at) == NULL)
      letters[word.end++ - letters] = *at;
  if (find_class_name(word, cell))
    return TRUE;

  for (const char *at = word.start; at < word.end; at++) {
    SkbCell below;
    if (skb_span_has_prefix((SkbSpan){at, word.end}, "on") &&
        find_class_name((SkbSpan){word.start, at}, cell) &&
        find_class_name((SkbSpan){at + 2, word.end}, &below))
      return combine(cell, below);
  }
  return FALSE;
}

static gboolean
apply_letter(SkbCell *cell, const char *letter)
{
  if (!g_ascii_isalpha(letter[0]) || letter[1] != '\0')
    return FALSE;
  *(cell->piece == SKB_PIECE_CRATE ? &cell->piece : &cell->goal) = g_ascii_toupper(*letter);
  return TRUE;
}

static gboolean
apply_channel(SkbCell *cell, const char *text)
{
  guint64 channel = 0;

  if (!g_ascii_string_to_unsigned(text, 10, 1, SKB_MAX_CHANNEL, &channel, NULL))
    return FALSE;
  cell->channel_index = channel - 1;
  return TRUE;
}

static gboolean
takes_letter(SkbSpan class_name)
{
  return skb_span_is(class_name, "box") || skb_span_is(class_name, "goal");
}

gboolean
skb_meaning_from_class(const char *class_name, SkbTileProperties properties, SkbMeaning *meaning,
                       GError **error)
{
  const char *letter = properties.letter;
  SkbCell cell;

  *meaning = (SkbMeaning){SKB_MEANING_UNKNOWN};
  if (!parse_class(class_name, &cell))
    return TRUE;
  if (*letter != '\0' && takes_letter(skb_span_of_string(class_name)) &&
      !apply_letter(&cell, letter)) {
    g_autofree char *shown = skb_text_excerpt(letter);
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                _("The property “letter” must be A to Z, not “%s”"), shown);
    return FALSE;
  }
  if (*properties.channel != '\0' && skb_terrains[cell.terrain].has_channel &&
      !apply_channel(&cell, properties.channel)) {
    g_autofree char *shown = skb_text_excerpt(properties.channel);
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                _("The property “channel” must be 1 to %d, not “%s”"), SKB_MAX_CHANNEL, shown);
    return FALSE;
  }
  *meaning = (SkbMeaning){SKB_MEANING_CELL, cell};
  return TRUE;
}

static char *
dup_terrain_class(int terrain)
{
  return g_strconcat(terrain >= SKB_N_FIRST_TERRAINS ? CLASS_PREFIX "-" : "",
                     skb_terrains[terrain].name, NULL);
}

static char *
dup_terrain_names(void)
{
  GString *list = g_string_new(NULL);

  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    g_string_append_printf(list, "%s%s%s", terrain > 0 ? ", " : "", skb_terrains[terrain].name,
                           skb_terrains[terrain].has_channel ? ":1" : "");
  return g_string_free(list, FALSE);
}

char *
skb_meaning_dup_class(SkbCell cell, char *letter)
{
  *letter = (char)(skb_piece_is_letter(cell.piece)  ? cell.piece
                   : skb_piece_is_letter(cell.goal) ? cell.goal
                                                    : 0);
  if (cell.piece == SKB_PIECE_PUSHER)
    return g_strdup("pusher");
  if (cell.piece != SKB_PIECE_NONE)
    return g_strdup(cell.piece == SKB_PIECE_CRATE ? "crate" : "box");
  if (cell.goal == SKB_GOAL_EXIT)
    return g_strdup(CLASS_PREFIX "-exit");
  return cell.goal != SKB_GOAL_NONE ? g_strdup("goal") : dup_terrain_class(cell.terrain);
}

/* Reads "goal:A" or "portal:2". Here a later terrain needs no prefix. @suffix may be NULL. */
static gboolean
parse_part(const char *name, const char *suffix, SkbCell *cell)
{
  g_autofree char *prefixed = g_strconcat(CLASS_PREFIX, name, NULL);

  if (!parse_class(name, cell) && !parse_class(prefixed, cell))
    return FALSE;
  if (suffix == NULL)
    return TRUE;
  if (skb_terrains[cell->terrain].has_channel)
    return apply_channel(cell, suffix);
  return takes_letter(skb_span_of_string(name)) && (*suffix == '\0' || apply_letter(cell, suffix));
}

/* Reads "crate+goal:A". */
static gboolean
parse_meaning(const char *text, SkbMeaning *meaning)
{
  *meaning = (SkbMeaning){SKB_MEANING_DECORATION};
  if (g_ascii_strcasecmp(text, "none") == 0)
    return TRUE;

  g_auto(GStrv) parts = g_strsplit(text, "+", -1);
  for (char **part = parts; *part != NULL; part++) {
    char *colon = strchr(g_strstrip(*part), ':');
    SkbCell more;

    if (colon != NULL)
      *colon = '\0';
    if (!parse_part(*part, colon != NULL ? colon + 1 : NULL, &more) ||
        !combine(&meaning->cell, more))
      return FALSE;
    meaning->kind = SKB_MEANING_CELL;
  }
  return meaning->kind == SKB_MEANING_CELL;
}

/* Reads "12" or "12-15". */
static gboolean
parse_range(const char *text, Entry *entry)
{
  const char *dash = strchr(text, '-');
  g_autofree char *first = dash != NULL ? g_strndup(text, dash - text) : g_strdup(text);

  return g_ascii_string_to_unsigned(first, 10, 0, G_MAXUINT32, &entry->first, NULL) &&
         g_ascii_string_to_unsigned(dash != NULL ? dash + 1 : first, 10, entry->first, G_MAXUINT32,
                                    &entry->last, NULL);
}

static gboolean
parse_tile(const char *text, Entry *entry)
{
  const char *colon = strrchr(text, ':');

  entry->is_range = parse_range(colon != NULL ? colon + 1 : text, entry);
  if (colon == NULL && entry->is_range)
    return TRUE;
  if (*text == '\0' || (colon != NULL && !entry->is_range))
    return FALSE;
  entry->name = g_uri_unescape_segment(text, colon, NULL);
  return entry->name != NULL;
}

static void
entry_clear(gpointer data)
{
  g_free(((Entry *)data)->name);
}

static GArray *
parse_mapping(const char *text, GError **error)
{
  g_autoptr(GArray) mapping = g_array_new(FALSE, TRUE, sizeof(Entry));
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_auto(GStrv) items = g_strsplit_set(valid, ",\n", -1);

  g_array_set_clear_func(mapping, entry_clear);
  for (char **item = items; *item != NULL; item++) {
    if (*g_strstrip(*item) == '\0')
      continue;

    g_autofree char *shown = skb_text_excerpt(*item);
    g_auto(GStrv) sides = g_strsplit(*item, "=", 2);
    g_array_set_size(mapping, mapping->len + 1);
    Entry *entry = &g_array_index(mapping, Entry, mapping->len - 1);

    if (sides[1] == NULL || !parse_tile(g_strstrip(sides[0]), entry)) {
      g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                  _("“%s” is no tile mapping; write it like dungeon:12=wall or 27-29=crate"),
                  shown);
      return NULL;
    }
    if (!parse_meaning(g_strstrip(sides[1]), &entry->meaning)) {
      g_autofree char *terrains = dup_terrain_names();
      g_set_error(
          error, SKB_ERROR, SKB_ERROR_INVALID,
          /* Translators: the words after "use" are typed as they are. The second %s lists terrains. */
          _("“%s” gives no known meaning; use %s, goal, goal:A, exit, crate, box:A, pusher or none, joined by +"),
          shown, terrains);
      return NULL;
    }
  }
  return g_steal_pointer(&mapping);
}

static gboolean
entry_matches(const Entry *entry, const SkbTileNames *tile)
{
  if (!entry->is_range)
    return g_ascii_strcasecmp(entry->name, tile->class_name) == 0;

  guint32 number = entry->name != NULL ? tile->id : tile->gid;
  return number >= entry->first && number <= entry->last &&
         (entry->name != NULL ? g_str_equal(entry->name, tile->tileset) : number != 0);
}

gboolean
skb_mapping_look_up(const GArray *mapping, const SkbTileNames *tile, SkbMeaning *meaning)
{
  for (guint i = mapping != NULL ? mapping->len : 0; i-- > 0;) {
    const Entry *entry = &g_array_index(mapping, Entry, i);
    if (entry_matches(entry, tile)) {
      *meaning = entry->meaning;
      return TRUE;
    }
  }
  return FALSE;
}

/* NULL if no entry names one character. */
static GHashTable *
collect_glyphs(const GArray *mapping)
{
  g_autoptr(GHashTable) glyphs = g_hash_table_new_full(NULL, NULL, NULL, g_free);

  for (guint i = 0; i < mapping->len; i++) {
    const Entry *entry = &g_array_index(mapping, Entry, i);
    if (!entry->is_range && g_utf8_validate(entry->name, -1, NULL) &&
        g_utf8_strlen(entry->name, -1) == 1)
      g_hash_table_insert(glyphs, GUINT_TO_POINTER(g_utf8_get_char(entry->name)),
                          g_memdup2(&entry->meaning.cell, sizeof(SkbCell)));
  }
  return g_hash_table_size(glyphs) > 0 ? g_steal_pointer(&glyphs) : NULL;
}

/**
 * skb_reader_set_tile_mapping:
 * @self: a reader
 * @mapping: (nullable): entries `TILE=MEANING`, parted by commas or line breaks
 * @error: return location for an error
 *
 * Says what the tiles of another game's map are, as in `dungeon:12=wall,27-29=crate+goal`.
 *
 * `TILE` is a key such as `dungeon:12`, a gid, a range of either, or a class.
 * `MEANING` is `floor`, `wall`, `post`, `spikes`, `goal`, `goal:A`, `crate`, `box:A` or `pusher`,
 * `exit`, `ice`, `pit`, `ledge`, `ramp`, `gap`, or `portal`, `plate` or `gate` with a channel as in
 * `gate:2`, or several joined by `+`, or `none` for decoration. A later entry beats an earlier one.
 *
 * A `TILE` of one character also names that glyph on classic boards, as in `o=crate`.
 *
 * Returns: whether the mapping is well formed; if not, the old one stays
 */
gboolean
skb_reader_set_tile_mapping(SkbReader *self, const char *mapping, GError **error)
{
  g_return_val_if_fail(self != NULL, FALSE);

  GArray *parsed = parse_mapping(mapping != NULL ? mapping : "", error);
  if (parsed == NULL)
    return FALSE;
  g_clear_pointer(&self->tile_mapping, g_array_unref);
  g_clear_pointer(&self->glyph_mapping, g_hash_table_unref);
  self->tile_mapping = parsed;
  self->glyph_mapping = collect_glyphs(parsed);
  return TRUE;
}
