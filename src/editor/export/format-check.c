#include "editor/export/format-check.h"

#include "export/export-web.h"
#include "export/target-pack.h"

#include <glib/gi18n.h>

typedef struct {
  SkbFormat format;
  SkbPack *pack;
  FormatCheckDoneFunc done;
  GError *error;
} TrialWrite;

static void
trial_write_free(gpointer data)
{
  g_autofree TrialWrite *trial = data;

  skb_pack_unref(trial->pack);
  g_clear_error(&trial->error);
}

static void
run(gpointer data, GCancellable *cancellable)
{
  TrialWrite *trial = data;
  g_autoptr(SkbWriter) writer = skb_writer_new();

  skb_writer_set_format(writer, trial->format);
  g_bytes_unref(skb_writer_write_bytes(writer, trial->pack, NULL, &trial->error));
}

static void
finish(gpointer owner, gpointer data)
{
  const TrialWrite *trial = data;

  trial->done(owner, trial->error != NULL ? trial->error->message : "");
}

static gboolean
has_all_solutions(const SkbPack *pack)
{
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    if (*skb_level_get_solution(skb_pack_get_level(pack, i)) == '\0')
      return FALSE;
  return TRUE;
}

/* What shows without writing anything. */
static char *
dup_objection(const ExportChoice *choice, SkbTargetFlags flags, const SkbPack *taken)
{
  g_autoptr(GError) error = NULL;

  if (skb_pack_get_n_levels(taken) == 0)
    return g_strdup(options_explain_no_level(flags));
  if (choice->content == CONTENT_WEB_GAME &&
      !(export_web_check_available(&error) && export_web_check_playable(taken, &error)))
    return g_strdup(error->message);
  if (choice->content == CONTENT_ANIMATION && !has_all_solutions(taken))
    return g_strdup(skb_pack_get_n_levels(taken) == 1
                        ? _("The level has no stored solution to animate")
                        : _("Not every level has a stored solution to animate"));
  return NULL;
}

void
format_check_start(JobSlot *slot, gpointer owner, const ExportChoice *choice, SkbTargetFlags flags,
                   const SkbPack *pack, FormatCheckDoneFunc done)
{
  g_autoptr(SkbPack) taken = skb_pack_new();

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    if (options_take_level(flags, skb_pack_get_level(pack, i)))
      skb_pack_add_level(taken, skb_pack_get_level(pack, i));

  g_autofree char *objection = dup_objection(choice, flags, taken);
  /* Only the classic formats refuse levels. */
  if (objection != NULL || (choice->format != SKB_FORMAT_SOK && choice->format != SKB_FORMAT_SLC)) {
    done(owner, objection != NULL ? objection : "");
    return;
  }

  TrialWrite trial = {choice->format, skb_pack_copy(taken), done};
  job_start(slot, owner, run, finish, g_memdup2(&trial, sizeof trial), trial_write_free);
}
