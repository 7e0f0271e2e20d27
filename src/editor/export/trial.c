#include "editor/export/trial.h"

#include "export/target-pack.h"

typedef struct {
  const ExportChoice *choice;
  SkbTargetFlags flags;
  SkbPack *pack;
  TrialDoneFunc done;
  GError *error;
} Trial;

static void
trial_free(gpointer data)
{
  g_autofree Trial *trial = data;

  skb_pack_unref(trial->pack);
  g_clear_error(&trial->error);
}

static void
run(gpointer data, GCancellable *cancellable)
{
  Trial *trial = data;

  if (skb_pack_get_n_levels(trial->pack) == 0)
    g_set_error_literal(&trial->error, SKB_ERROR, SKB_ERROR_INVALID,
                        options_explain_no_level(trial->flags));
  else
    export_choice_check(trial->choice, trial->pack, &trial->error);
}

static void
finish(gpointer owner, gpointer data)
{
  const Trial *trial = data;

  trial->done(owner, trial->error != NULL ? trial->error->message : "");
}

void
trial_start(JobSlot *slot, gpointer owner, const ExportChoice *choice, SkbTargetFlags flags,
            const SkbPack *pack, TrialDoneFunc done)
{
  SkbPack *taken = skb_pack_new();

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    if (options_take_level(flags, skb_pack_get_level(pack, i))) {
      g_autoptr(SkbLevel) copy = skb_level_copy(skb_pack_get_level(pack, i));
      skb_pack_add_level(taken, copy);
    }
  }
  job_start(slot, owner, run, finish,
            g_memdup2(&(Trial){choice, flags, taken, done}, sizeof(Trial)), trial_free);
}
