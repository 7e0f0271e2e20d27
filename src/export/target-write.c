#include "export/target-write.h"

#include "export/batch.h"
#include "export/export.h"
#include "export/par-cache.h"
#include "export/target-pack.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

/* What a target takes of the pack. */
typedef struct {
  SkbPack *pack;
  GArray *indices; /* of guint, in the run's pack */
  GArray *numbers;
} Selection;

static void
selection_clear(Selection *self)
{
  skb_pack_unref(self->pack);
  g_array_unref(self->indices);
  g_array_unref(self->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Selection, selection_clear)

static Selection
select_levels(const TargetRun *run, const TargetOutcome *outcome)
{
  Selection self = {skb_pack_new(), g_array_new(FALSE, FALSE, sizeof(guint)),
                    g_array_new(FALSE, FALSE, sizeof(guint))};

  if (outcome->only_level == EVERY_LEVEL)
    skb_details_assign(skb_pack_get_details(self.pack), skb_pack_get_details(run->pack));
  for (guint i = 0; i < skb_pack_get_n_levels(run->pack); i++) {
    if (!target_outcome_takes(run, outcome, i))
      continue;

    g_autoptr(SkbLevel) copy = skb_level_copy(skb_pack_get_level(run->pack, i));
    guint number = target_run_get_number(run, i);
    skb_pack_add_level(self.pack, copy);
    g_array_append_val(self.indices, i);
    g_array_append_val(self.numbers, number);
  }
  return self;
}

static void
note_progress(guint n_done, guint n_levels, gpointer data)
{
  TargetRun *run = data;

  run->n_to_do = n_levels;
  run->n_done = n_done;
}

static void
find_pars(TargetRun *run, const Selection *selection, GCancellable *cancellable)
{
  g_autofree gboolean *wanted = g_new0(gboolean, skb_pack_get_n_levels(run->pack));
  const guint *indices = &g_array_index(selection->indices, guint, 0);

  par_cache_load(run);
  for (guint i = 0; i < selection->indices->len; i++)
    wanted[indices[i]] = run->pars[indices[i]].kind == PAR_NOT_SOUGHT &&
                         !par_is_set(skb_pack_get_level(selection->pack, i));

  g_autoptr(Batch) batch = batch_new_finding_pars(
      &(BatchOptions){run->pack, run->solver, cancellable, .analyses = run->analyses}, wanted);
  for (guint i = 0; i < selection->indices->len; i++) {
    Par par = batch_take_par(batch, indices[i]);

    if (wanted[indices[i]] && !g_cancellable_is_cancelled(cancellable))
      run->pars[indices[i]] = par;
    note_progress(i + 1, selection->indices->len, run);
  }
  par_cache_save(run);
}

/* Gives @copy, which may have no solution left, the par of the level at @index. */
static void
add_par(TargetRun *run, TargetOutcome *outcome, guint index, SkbLevel *copy)
{
  const Par *par = &run->pars[index];
  guint number = target_run_get_number(run, index);

  if (par_is_set(copy))
    return;
  par_add(*par, copy);
  if (par->kind == PAR_MISSING)
    g_ptr_array_add(
        outcome->messages,
        g_strdup_printf(_("Level %u gets no par, since no solution is known."), number));
  else if (par->kind == PAR_UNPROVED)
    g_ptr_array_add(
        outcome->messages,
        g_strdup_printf(_("The par of level %u is not proved to be the fewest pushes."), number));
}

static void
apply_options(TargetRun *run, TargetOutcome *outcome, const Selection *selection,
              GCancellable *cancellable)
{
  SkbTargetFlags flags = skb_target_get_flags(outcome->target);
  gboolean needs_ids =
      (flags & SKB_TARGET_FLAGS_NAME_BY_ID) && target_outcome_writes_folder(outcome);
  const guint *numbers = &g_array_index(selection->numbers, guint, 0);

  pack_strip(selection->pack, target_get_choice(outcome->target), flags, numbers,
             outcome->messages);
  if (flags & SKB_TARGET_FLAGS_PAR)
    find_pars(run, selection, cancellable);
  for (guint i = 0; i < selection->indices->len; i++) {
    SkbLevel *copy = skb_pack_get_level(selection->pack, i);

    if (flags & SKB_TARGET_FLAGS_PAR)
      add_par(run, outcome, g_array_index(selection->indices, guint, i), copy);
    if (needs_ids && *skb_level_get_id(copy) == '\0')
      g_ptr_array_add(outcome->messages,
                      g_strdup_printf(_("Level %u has no id, so its file is named by its number."),
                                      numbers[i]));
  }
}

static GStrv
list_formats_at(const TargetRun *run, const char *path)
{
  g_autoptr(GStrvBuilder) formats = g_strv_builder_new();
  g_autofree char *place = skb_file_dup_real(path);

  for (guint i = 0; i < run->outcomes->len; i++) {
    const SkbTarget *target = target_run_get(run, i)->target;
    g_autofree char *other_place = skb_file_dup_real(skb_target_get_path(target));

    if (g_strcmp0(place, other_place) == 0)
      g_strv_builder_add(formats, skb_target_get_format(target));
  }
  return g_strv_builder_end(formats);
}

static void
add_all(GPtrArray *list, const char *const *sentences)
{
  for (; sentences != NULL && *sentences != NULL; sentences++)
    g_ptr_array_add(list, g_strdup(*sentences));
}

static void
add_risks_of_saving(const TargetRun *run, ExportPlan *plan)
{
  g_ptr_array_add(
      plan->obstacles,
      g_strdup(_(
          "This is the pack’s own folder. Its levels are replaced, and those that are no longer in the pack are deleted.")));
  if (run->is_partial)
    g_ptr_array_add(plan->obstacles,
                    g_strdup(_("The folder was only partly read. Exporting would lose the rest.")));
  add_all(plan->obstacles, skb_writer_get_losses(plan->request->writer));
}

/* Returns whether the plan is blocked. */
static gboolean
take_obstacles(const TargetRun *run, TargetOutcome *outcome, ExportPlan *plan,
               const Selection *selection)
{
  for (guint i = 0; i < plan->obstacles->len && !run->is_forced; i++)
    if (!g_hash_table_contains(outcome->accepted, plan->obstacles->pdata[i]))
      g_ptr_array_add(outcome->obstacles, g_strdup(plan->obstacles->pdata[i]));
  if (outcome->obstacles->len == 0)
    return FALSE;

  while (plan->edits->len > 0) {
    MapEdit *edit = g_ptr_array_steal_index_fast(plan->edits, 0);

    edit->index = g_array_index(selection->indices, guint, edit->index);
    g_ptr_array_add(outcome->edits, edit);
  }
  return TRUE;
}

/* Whoever shows the message names the target. */
static const char *
skip_place(const char *message, const char *path)
{
  g_autofree char *place = g_strconcat(path, ": ", NULL);

  return g_str_has_prefix(message, place) ? message + strlen(place) : message;
}

static gboolean
write_target(TargetRun *run, TargetOutcome *outcome, GCancellable *cancellable, GError **error)
{
  const char *path = skb_target_get_path(outcome->target);
  g_auto(Selection) selection = select_levels(run, outcome);
  g_auto(GStrv) saved_formats = outcome->is_saved ? list_formats_at(run, path) : NULL;
  g_autoptr(SkbWriter) writer = export_writer_new();
  const ExportRequest request = {
      .choice = target_get_choice(outcome->target),
      .path = path,
      .is_folder = target_outcome_writes_folder(outcome),
      .policy = outcome->saves_pack ? REPLACE_ANY : REPLACE_OWN,
      .pack = selection.pack,
      .place = outcome->saves_pack ? NULL : run->place,
      .writer = writer,
      .cancellable = cancellable,
      .picture.skin = outcome->saves_pack && run->skin.outside != NULL ? NULL : run->skin.skin,
      .sounds = run->sounds,
      .whole = run->pack,
      .flags = skb_target_get_flags(outcome->target),
      .has_origin = run->origin != NULL,
      .saved_formats = (const char *const *)saved_formats,
      .progress = note_progress,
      .progress_data = run,
  };

  if (!outcome->saves_pack)
    apply_options(run, outcome, &selection, cancellable);
  if (run->origin != NULL)
    skb_writer_add_origin(writer, run->origin, NULL);

  g_autoptr(ExportPlan) plan = export_prepare(&request, error);
  if (plan == NULL)
    return FALSE;
  if (outcome->saves_pack)
    add_risks_of_saving(run, plan);
  if (take_obstacles(run, outcome, plan, &selection)) {
    outcome->state = TARGET_BLOCKED;
    g_ptr_array_set_size(outcome->messages, 0);
    return TRUE;
  }
  if (!export_commit(plan, error))
    return FALSE;
  outcome->state = TARGET_WRITTEN;
  if (run->skin.problem != NULL && pack_skin_is_used_by(request.choice))
    g_ptr_array_add(outcome->messages, g_strdup(run->skin.problem));
  if (request.choice->content == CONTENT_WEB_GAME)
    add_all(outcome->messages, (const char *const *)run->sounds->problems->pdata);
  add_all(outcome->messages, skb_writer_get_losses(writer));
  add_all(outcome->notes, (const char *const *)plan->notes->pdata);
  return TRUE;
}

void
target_run_write(gpointer data, GCancellable *cancellable)
{
  TargetRun *run = data;

  for (guint i = 0; i < run->outcomes->len && !g_cancellable_is_cancelled(cancellable); i++) {
    TargetOutcome *outcome = target_run_get(run, i);
    g_autoptr(GError) error = NULL;

    if (outcome->state != TARGET_READY)
      continue;
    run->n_done = 0;
    g_ptr_array_set_size(outcome->obstacles, 0);
    g_ptr_array_set_size(outcome->edits, 0);
    if (write_target(run, outcome, cancellable, &error))
      continue;
    g_ptr_array_set_size(outcome->messages, 0);
    if (!g_cancellable_is_cancelled(cancellable))
      target_outcome_fail(outcome,
                          skip_place(error->message, skb_target_get_path(outcome->target)));
  }
}
