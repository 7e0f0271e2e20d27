#include "editor/export/format-check.h"

#include "export/target-pack.h"

typedef struct {
  const ExportChoice *choice;
  SkbTargetFlags flags;
  SkbPack *pack;
  FormatCheckDoneFunc done;
  GError *error;
} FormatCheck;

static void
format_check_free(gpointer data)
{
  g_autofree FormatCheck *check = data;

  skb_pack_unref(check->pack);
  g_clear_error(&check->error);
}

static void
run(gpointer data, GCancellable *cancellable)
{
  FormatCheck *check = data;

  if (skb_pack_get_n_levels(check->pack) == 0)
    g_set_error_literal(&check->error, SKB_ERROR, SKB_ERROR_INVALID,
                        options_explain_no_level(check->flags));
  else
    export_choice_check(check->choice, check->pack, &check->error);
}

static void
finish(gpointer owner, gpointer data)
{
  const FormatCheck *check = data;

  check->done(owner, check->error != NULL ? check->error->message : "");
}

void
format_check_start(JobSlot *slot, gpointer owner, const ExportChoice *choice, SkbTargetFlags flags,
                   const SkbPack *pack, FormatCheckDoneFunc done)
{
  SkbPack *taken = skb_pack_new();

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    if (options_take_level(flags, skb_pack_get_level(pack, i))) {
      g_autoptr(SkbLevel) copy = skb_level_copy(skb_pack_get_level(pack, i));
      skb_pack_add_level(taken, copy);
    }
  }
  job_start(slot, owner, run, finish,
            g_memdup2(&(FormatCheck){choice, flags, taken, done}, sizeof(FormatCheck)),
            format_check_free);
}
