#include "export/solution-text.h"

#include "export/moves-in-text.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

/* The texts of one SkbDetails are listed in this order, the properties last. */
enum {
  NOTES,
  COMMENTS,
  FIRST_PROPERTY
};

static GPtrArray *
list_texts(const SkbDetails *details)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func(moves_in_text_free);
  g_autofree char *comments = skb_details_dup_comments(details);

  g_ptr_array_add(texts, moves_in_text_new(skb_details_get_notes(details)));
  g_ptr_array_add(texts, moves_in_text_new(comments));
  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    g_ptr_array_add(texts, moves_in_text_new(skb_details_get_property(details, name)));
  }
  return texts;
}

static void
mark_text(MovesInText *text, const SkbLevel *level)
{
  g_autoptr(SkbGame) game = moves_in_text_has_candidates(text) ? skb_game_new(level, NULL) : NULL;

  if (game != NULL)
    moves_in_text_mark(text, game);
}

static void
mark_texts(const GPtrArray *texts, const SkbLevel *level)
{
  for (guint i = 0; i < texts->len; i++)
    mark_text(texts->pdata[i], level);
}

static gboolean
has_marks(const MovesInText *text)
{
  g_autofree char *rest = moves_in_text_dup_rest(text);

  return rest != NULL;
}

/* Classic text gives its further solutions, its saved games and their notes such names, unless the
 * moves have a title of their own. */
static gboolean
is_named_like_a_solution(const char *name)
{
  g_autofree char *lower = g_ascii_strdown(name, -1);

  return g_str_has_prefix(lower, "solution") || strstr(lower, " solution") != NULL ||
         g_str_has_prefix(lower, "saved game");
}

gboolean
property_is_solution(const SkbLevel *level, const char *name)
{
  g_autoptr(MovesInText) text =
      moves_in_text_new(skb_details_get_property(skb_level_get_details(level), name));

  mark_text(text, level);
  return is_named_like_a_solution(name) || has_marks(text);
}

/* @number is 0 for the pack. Takes over @sentence. */
static void
add_guess(GPtrArray *guesses, guint number, char *sentence)
{
  g_autofree char *owned = sentence;

  g_ptr_array_add(guesses, number > 0 ? g_strdup_printf(_("Level %u: %s"), number, sentence)
                                      : g_steal_pointer(&owned));
}

static void
strip_marked(SkbDetails *details, const GPtrArray *texts, guint number, gboolean notes_only,
             GPtrArray *guesses)
{
  g_autofree char *notes = moves_in_text_dup_rest(texts->pdata[NOTES]);

  if (notes != NULL) {
    skb_details_set_notes(details, notes);
    add_guess(guesses, number,
              g_strdup(_("The lines of the notes that seem to be a solution are left out.")));
  }
  if (notes_only)
    return;
  if (has_marks(texts->pdata[COMMENTS])) {
    skb_details_remove_comments(details);
    add_guess(guesses, number,
              g_strdup(_("The comments are left out, since one seems to be a solution.")));
  }
  for (guint i = skb_details_get_n_properties(details); i-- > 0;) {
    const char *name = skb_details_get_property_name(details, i);
    if (!is_named_like_a_solution(name) && !has_marks(texts->pdata[FIRST_PROPERTY + i]))
      continue;

    add_guess(
        guesses, number,
        g_strdup_printf(_("The property “%s” seems to be a solution, and is left out."), name));
    skb_details_remove_property(details, name);
  }
}

void
pack_strip_solutions(SkbPack *pack, const guint *numbers, gboolean notes_only, GPtrArray *guesses)
{
  g_autoptr(GPtrArray) pack_texts = list_texts(skb_pack_get_details(pack));
  g_autoptr(GPtrArray) level_texts =
      g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  /* A merge gives a pack's notes to each of its levels, and a line may tell of any of them. */
  g_autoptr(GHashTable) telling_lines = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    SkbLevel *level = skb_pack_get_level(pack, i);
    GPtrArray *texts = list_texts(skb_level_get_details(level));

    g_ptr_array_add(level_texts, texts);
    mark_texts(pack_texts, level);
    mark_texts(texts, level);
    /* A file's comment between two boards may be about either. */
    if (i > 0)
      mark_text(texts->pdata[COMMENTS], skb_pack_get_level(pack, i - 1));
    moves_in_text_list_marked(texts->pdata[NOTES], telling_lines);
  }
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    SkbLevel *level = skb_pack_get_level(pack, i);
    const GPtrArray *texts = level_texts->pdata[i];

    moves_in_text_mark_lines(texts->pdata[NOTES], telling_lines);
    skb_level_set_solution(level, NULL);
    skb_level_assign_move_lists(level, NULL);
    skb_level_remove_detailed_pins(level);
    strip_marked(skb_level_get_details(level), texts, numbers != NULL ? numbers[i] : i + 1,
                 notes_only, guesses);
  }
  strip_marked(skb_pack_get_details(pack), pack_texts, 0, notes_only, guesses);
}
