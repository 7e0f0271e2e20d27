#include "config.h"

#include "cli/merge.h"

#include "cli/text.h"
#include "common/chapter.h"
#include "common/game-id.h"
#include "common/property.h"
#include "common/skin-property.h"

#include <glib/gi18n.h>

#define PROPERTY_ORIGINAL_PACK "Original pack"

Merger
merger_make(void)
{
  return (Merger){skb_pack_new(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void
merger_clear(Merger *self)
{
  skb_pack_unref(self->pack);
  g_hash_table_unref(self->ids);
}

static GHashTable *
list_ids(const Input *input)
{
  GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < input_get_n_levels(input); i++)
    g_hash_table_add(ids, g_strdup(skb_level_get_id(input_get_level(input, i))));
  return ids;
}

/* A game hangs saved progress on an id, so two levels must not share one. */
static void
make_ids_unique(Merger *self, const Input *input)
{
  g_autoptr(GHashTable) own_ids = list_ids(input);

  for (guint i = 0; i < input_get_n_levels(input); i++) {
    SkbLevel *level = input_get_level(input, i);
    const char *id = skb_level_get_id(level);
    guint suffix = GPOINTER_TO_UINT(g_hash_table_lookup(self->ids, id));
    g_autofree char *fresh = NULL;

    if (*id == '\0' || suffix == 0)
      continue;
    do {
      g_free(fresh);
      fresh = g_strdup_printf("%s-%u", id, ++suffix);
    } while (g_hash_table_contains(self->ids, fresh) || g_hash_table_contains(own_ids, fresh));
    text_print_error(_("%s: level %u: An earlier level has the id “%s”, so this one gets “%s”"),
                     input->name, input_get_number(input, i), id, fresh);
    g_hash_table_insert(self->ids, g_strdup(id), GUINT_TO_POINTER(suffix));
    skb_level_set_id(level, fresh, NULL);
  }
}

static gboolean
is_news(const char *value, const char *merged_value)
{
  return *value != '\0' && g_strcmp0(value, merged_value) != 0;
}

static void
offer_property(SkbDetails *details, const char *name, const char *value)
{
  if (skb_details_find_name(details, name) == NULL)
    skb_details_set_property(details, name, value, NULL);
}

/* Copies a pack's details to its level, so that credits and licences survive the merge. What the
 * @merged pack says too is not repeated. */
static void
hand_down(const SkbDetails *pack, const SkbDetails *merged, SkbDetails *level)
{
  const char *notes = skb_details_get_notes(level);

  if (is_news(skb_details_get_title(pack), skb_details_get_title(merged)))
    offer_property(level, PROPERTY_ORIGINAL_PACK, skb_details_get_title(pack));
  if (is_news(skb_details_get_author(pack), skb_details_get_author(merged)) &&
      *skb_details_get_author(level) == '\0')
    skb_details_set_author(level, skb_details_get_author(pack));
  if (is_news(skb_details_get_notes(pack), skb_details_get_notes(merged))) {
    g_autofree char *both =
        g_strconcat(notes, *notes != '\0' ? "\n" : "", skb_details_get_notes(pack), NULL);
    skb_details_set_notes(level, both);
  }
  for (guint i = 0; i < skb_details_get_n_properties(pack); i++) {
    const char *name = skb_details_get_property_name(pack, i);
    const char *value = skb_details_get_property(pack, name);

    if (g_ascii_strcasecmp(name, PROPERTY_GAME_ID) != 0 &&
        g_ascii_strcasecmp(name, PROPERTY_SKIN) != 0 && !chapter_owns_property(pack, name) &&
        is_news(value, skb_details_get_property(merged, name)))
      offer_property(level, name, value);
  }
}

static void
merge_openings(SkbDetails *merged, const Input *input)
{
  const SkbDetails *details = skb_pack_get_details(input->pack);
  g_auto(GStrv) chapters = chapter_list_openings(details);

  chapter_take_openings(merged, details);
  for (char **chapter = chapters; *chapter != NULL; chapter++)
    if (is_news(chapter_get_opening(details, *chapter), chapter_get_opening(merged, *chapter)))
      text_print_error(_("%s: The chapter “%s” keeps the opening text of an earlier pack"),
                       input->name, *chapter);
}

void
merger_add(Merger *self, const Input *input)
{
  const SkbDetails *details = skb_pack_get_details(input->pack);
  SkbDetails *merged = skb_pack_get_details(self->pack);
  gboolean is_first = skb_pack_get_n_levels(self->pack) == 0;

  if (is_first)
    skb_details_assign(merged, details);
  else if (skb_details_get_n_targets(details) > 0)
    text_print_error(_("%s: Its export targets are dropped, since only the first pack’s stand"),
                     input->name);

  if (!is_first)
    merge_openings(merged, input);
  make_ids_unique(self, input);
  for (guint i = 0; i < input_get_n_levels(input); i++) {
    SkbLevel *level = input_get_level(input, i);

    if (!is_first)
      hand_down(details, merged, skb_level_get_details(level));
    g_hash_table_insert(self->ids, g_strdup(skb_level_get_id(level)), GUINT_TO_POINTER(1));
    skb_pack_add_level(self->pack, level);
  }
}
