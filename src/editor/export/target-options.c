#include "editor/export/target-options.h"

#include "export/target-places.h"

#include <glib/gi18n.h>

const TargetOption target_options[N_TARGET_OPTIONS] = {
    {SKB_TARGET_FLAGS_FINAL_ONLY, N_("Only Final Levels"), N_("Those whose status is “final”"),
     N_("final levels")},
    {SKB_TARGET_FLAGS_NO_SOLUTIONS, N_("Leave Out Solutions"), N_("And the move lists"),
     N_("no solutions")},
    {SKB_TARGET_FLAGS_NO_NOTES, N_("Leave Out Notes"), N_("And the file’s comments"),
     N_("no notes")},
    {SKB_TARGET_FLAGS_PAR, N_("Add Par"), N_("The pushes and moves of the best solution"),
     N_("with par")},
    {SKB_TARGET_FLAGS_NAME_BY_ID, N_("Name Files by Id"), N_("Reordering then renames nothing"),
     N_("named by id")},
};

char *
target_dup_summary(const SkbTarget *target)
{
  const ExportChoice *choice = target_get_choice(target);
  GString *text = g_string_new(choice != NULL ? _(choice->label) : skb_target_get_format(target));

  for (gsize i = 0; i < N_TARGET_OPTIONS; i++)
    if (skb_target_get_flags(target) & target_options[i].flag)
      g_string_append_printf(text, " · %s", _(target_options[i].summary));
  return g_string_free(text, FALSE);
}
