#include "export/target-pack.h"

#include "common/chapter.h"
#include "common/level-status.h"
#include "export/solution-text.h"

#include <glib/gi18n.h>

gboolean
options_take_level(SkbTargetFlags flags, const SkbLevel *level)
{
  if (level_get_status(level) == STATUS_CUT)
    return (flags & SKB_TARGET_FLAGS_WITH_CUT) && !(flags & SKB_TARGET_FLAGS_FINAL_ONLY);
  return !(flags & SKB_TARGET_FLAGS_FINAL_ONLY) || level_get_status(level) == STATUS_FINAL;
}

const char *
options_explain_no_level(SkbTargetFlags flags)
{
  return flags & SKB_TARGET_FLAGS_FINAL_ONLY
             ? _("No level has the status “final”, so there is nothing to export")
             : _("Every level has the status “cut”, so there is nothing to export");
}

static void
strip_notes(SkbDetails *details)
{
  skb_details_set_notes(details, NULL);
  skb_details_remove_comments(details);
}

/* A file may spell the name in several ways. */
static void
strip_remarks(SkbDetails *details)
{
  while (skb_details_find_name(details, PROPERTY_REMARKS) != NULL)
    property_set(details, PROPERTY_REMARKS, "");
}

/* A text pack would refuse them, and a kit has no other format. */
static void
strip_line_breaks(SkbDetails *details, GPtrArray *losses)
{
  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    g_autofree char *name = g_strdup(skb_details_get_property_name(details, i));
    g_auto(GStrv) lines =
        g_regex_split_simple("[\\r\\n]+", skb_details_get_property(details, name), 0, 0);

    if (g_strv_length(lines) < 2 || skb_text_pack_holds_lines(name))
      continue;

    g_autofree char *line = g_strjoinv(" ", lines);
    g_autofree char *shown = skb_file_dup_shown(name);
    g_autofree char *loss = g_strdup_printf(_("Line breaks in “%s” become spaces."), shown);

    skb_details_set_property(details, name, line, NULL);
    if (!g_ptr_array_find_with_equal_func(losses, loss, g_str_equal, NULL))
      g_ptr_array_add(losses, g_steal_pointer(&loss));
  }
}

void
pack_strip_unused_openings(SkbPack *pack)
{
  SkbDetails *details = skb_pack_get_details(pack);
  g_auto(GStrv) chapters = chapter_list_openings(details);
  g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    g_hash_table_add(used, (gpointer)level_get_chapter(skb_pack_get_level(pack, i)));
  for (char **chapter = chapters; *chapter != NULL; chapter++)
    if (!g_hash_table_contains(used, *chapter))
      chapter_set_opening(details, *chapter, "");
}

void
pack_strip(SkbPack *pack, const ExportChoice *choice, SkbTargetFlags flags, const guint *numbers,
           GPtrArray *losses)
{
  SkbDetails *details = skb_pack_get_details(pack);

  while (skb_details_get_n_targets(details) > 0)
    skb_details_remove_target(details, 0);
  pack_strip_unused_openings(pack);
  strip_remarks(details);
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    strip_remarks(skb_level_get_details(skb_pack_get_level(pack, i)));
  if (flags & SKB_TARGET_FLAGS_NO_NOTES) {
    strip_notes(details);
    for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
      strip_notes(skb_level_get_details(skb_pack_get_level(pack, i)));
  }

  /* A web game never has solutions. Its hint may be meant to tell one, but its notes are not. */
  gboolean is_asked = (flags & SKB_TARGET_FLAGS_NO_SOLUTIONS) != 0;
  if (choice->content == CONTENT_WEB_GAME || (choice->content == CONTENT_LEVELS && is_asked))
    pack_strip_solutions(pack, numbers, !is_asked, losses);

  if (choice->layout == LAYOUT_KIT) {
    strip_line_breaks(details, losses);
    for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
      strip_line_breaks(skb_level_get_details(skb_pack_get_level(pack, i)), losses);
  }
}
