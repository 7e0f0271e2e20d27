#include "editor/export/target-options.h"

#include "export/target-places.h"

#include <glib/gi18n.h>

const TargetOption target_options[N_TARGET_OPTIONS] = {
    {SKB_TARGET_FLAGS_RELEASE, N_("Release"), N_("For players: no recording and no report"),
     N_("release")},
    {SKB_TARGET_FLAGS_FINAL_ONLY, N_("Only Final Levels"), N_("Those whose status is “final”"),
     N_("final levels")},
    {SKB_TARGET_FLAGS_WITH_CUT, N_("Include Cut Levels"), N_("Those whose status is “cut”"),
     N_("with cut levels")},
    {SKB_TARGET_FLAGS_NO_SOLUTIONS, N_("Leave Out Solutions"),
     N_("Also move lists, detailed pins, and moves in notes and properties"), N_("no solutions")},
    {SKB_TARGET_FLAGS_NO_NOTES, N_("Leave Out Notes"), N_("And the file’s comments"),
     N_("no notes")},
    {SKB_TARGET_FLAGS_PAR, N_("Add Par"), N_("The pushes and moves of the best solution"),
     N_("with par")},
    {SKB_TARGET_FLAGS_NAME_BY_ID, N_("Name Files by Id"), N_("Reordering then renames nothing"),
     N_("named by id")},
};

SkbTargetFlags
target_list_useful_options(const ExportChoice *choice, gboolean one_level)
{
  SkbTargetFlags flags = SKB_TARGET_FLAGS_NONE;

  if (!one_level)
    flags |= SKB_TARGET_FLAGS_FINAL_ONLY | SKB_TARGET_FLAGS_WITH_CUT;
  if (!one_level &&
      (choice == NULL || (choice->layout != LAYOUT_FILE && choice->layout != LAYOUT_KIT)))
    flags |= SKB_TARGET_FLAGS_NAME_BY_ID;
  if (choice == NULL || choice->content == CONTENT_LEVELS)
    flags |= SKB_TARGET_FLAGS_NO_SOLUTIONS | SKB_TARGET_FLAGS_NO_NOTES | SKB_TARGET_FLAGS_PAR;
  else if (choice->content == CONTENT_WEB_GAME)
    flags |= SKB_TARGET_FLAGS_NO_NOTES | SKB_TARGET_FLAGS_PAR | SKB_TARGET_FLAGS_RELEASE;
  return flags;
}

char *
target_dup_options_summary(SkbTargetFlags flags)
{
  GString *text = g_string_new(NULL);

  for (gsize i = 0; i < N_TARGET_OPTIONS; i++)
    if (flags & target_options[i].flag)
      g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "",
                             _(target_options[i].summary));
  return g_string_free(text, FALSE);
}

char *
target_dup_summary(const SkbTarget *target)
{
  const ExportChoice *choice = target_get_choice(target);
  g_autofree char *options = target_dup_options_summary(skb_target_get_flags(target));

  return g_strconcat(choice != NULL ? _(choice->label) : skb_target_get_format(target),
                     *options != '\0' ? " · " : "", options, NULL);
}
