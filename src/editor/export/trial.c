#include "editor/export/trial.h"

typedef struct {
  const ExportChoice *choice;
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

  export_choice_check(trial->choice, trial->pack, &trial->error);
}

static void
finish(gpointer owner, gpointer data)
{
  const Trial *trial = data;

  trial->done(owner, trial->error != NULL ? trial->error->message : "");
}

void
trial_start(JobSlot *slot, gpointer owner, const ExportChoice *choice, SkbPack *pack,
            TrialDoneFunc done)
{
  job_start(slot, owner, run, finish, g_memdup2(&(Trial){choice, pack, done}, sizeof(Trial)),
            trial_free);
}
