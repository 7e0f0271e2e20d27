#include "config.h"

#include "export/target-run.h"

#include "export/target-pack.h"

#include <glib/gi18n.h>

#define MAX_MESSAGES 20

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExportTask, export_task_free)

TargetRun *
target_run_new(SkbPack *pack, const char *path, SkbSolver *solver)
{
  const SkbDetails *details = skb_pack_get_details(pack);
  TargetRun *self = g_atomic_rc_box_new0(TargetRun);

  self->pack = skb_pack_ref(pack);
  self->path = g_strdup(path);
  self->solver = skb_solver_ref(solver);
  self->pars = g_new0(Par, skb_pack_get_n_levels(pack));
  self->n_targets = skb_details_get_n_targets(details);
  self->outcomes = g_new0(TargetOutcome, self->n_targets);
  for (guint i = 0; i < self->n_targets; i++) {
    TargetOutcome *outcome = &self->outcomes[i];

    outcome->target = skb_details_get_target(details, i);
    outcome->messages = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (guint level = 0; level < skb_pack_get_n_levels(pack); level++)
      outcome->n_levels += target_takes_level(outcome->target, skb_pack_get_level(pack, level));
  }
  return self;
}

static void
run_clear(gpointer data)
{
  TargetRun *self = data;

  for (guint i = 0; i < self->n_targets; i++) {
    g_strfreev(self->outcomes[i].doubtful_places);
    g_ptr_array_unref(self->outcomes[i].messages);
  }
  g_free(self->outcomes);
  g_free(self->pars);
  g_free(self->origin);
  g_free(self->path);
  skb_solver_unref(self->solver);
  skb_pack_unref(self->pack);
}

TargetRun *
target_run_ref(TargetRun *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
target_run_unref(gpointer self)
{
  g_atomic_rc_box_release_full(self, run_clear);
}

static void
fail(TargetOutcome *outcome, const char *message)
{
  outcome->state = TARGET_FAILED;
  g_ptr_array_set_size(outcome->messages, 0);
  g_ptr_array_add(outcome->messages, g_strdup(message));
}

/* Takes over @message. */
static void
note(TargetOutcome *outcome, char *message)
{
  g_autofree char *owned = message;
  GPtrArray *messages = outcome->messages;

  if (*message == '\0' || messages->len > MAX_MESSAGES ||
      g_ptr_array_find_with_equal_func(messages, message, g_str_equal, NULL))
    return;
  g_ptr_array_add(messages, messages->len < MAX_MESSAGES
                                ? g_steal_pointer(&owned)
                                : g_strdup(_("Further losses are not shown.")));
}

void
target_run_check_places(TargetRun *self, const SkbReader *reader)
{
  g_autoptr(PackPlace) pack = pack_place_new(self->path, reader);
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->n_targets; i++) {
    TargetOutcome *outcome = &self->outcomes[i];
    const ExportChoice *choice = target_get_choice(outcome->target);
    g_autoptr(GError) error = NULL;

    outcome->doubtful_places = target_list_doubtful_places(outcome->target, pack, &error);
    if (error != NULL) {
      fail(outcome, error->message);
      continue;
    }

    /* Formats of one level can share a folder, with each other and with an index. */
    g_autofree char *real = place_dup_real(skb_target_get_path(outcome->target));
    if (!g_hash_table_add(taken, g_strconcat(choice->whole_pack ? "" : choice->name, real, NULL)))
      fail(outcome, _("An earlier target writes to the same place"));
    else if (outcome->n_levels == 0)
      fail(outcome, _("No level has the status “final”, so there is nothing to export"));
    else if (outcome->doubtful_places[0] != NULL)
      outcome->state = TARGET_REFUSED;
  }
}

static gboolean
will_take(const TargetRun *self, const TargetOutcome *outcome, guint index)
{
  return outcome->state == TARGET_READY &&
         target_takes_level(outcome->target, skb_pack_get_level(self->pack, index));
}

gboolean
target_run_takes(const TargetRun *self, guint index)
{
  for (guint i = 0; i < self->n_targets; i++)
    if (will_take(self, &self->outcomes[i], index))
      return TRUE;
  return FALSE;
}

void
target_run_stop_at(TargetRun *self, guint index)
{
  for (guint i = 0; i < self->n_targets; i++)
    if (will_take(self, &self->outcomes[i], index))
      self->outcomes[i].state = TARGET_STOPPED;
}

guint
target_run_count(const TargetRun *self, TargetState state)
{
  guint count = 0;

  for (guint i = 0; i < self->n_targets; i++)
    count += self->outcomes[i].state == state;
  return count;
}

void
target_run_change_states(TargetRun *self, TargetState from, TargetState to)
{
  for (guint i = 0; i < self->n_targets; i++)
    if (self->outcomes[i].state == from)
      self->outcomes[i].state = to;
}

static guint
get_number(const TargetRun *self, guint index)
{
  return self->numbers != NULL ? self->numbers[index] : index + 1;
}

/* Gives @copy, which may have no solution left, the par of the level at @index. */
static void
add_par(TargetRun *self, TargetOutcome *outcome, guint index, SkbLevel *copy,
        GCancellable *cancellable)
{
  Par *par = &self->pars[index];

  if (par_is_set(copy) || g_cancellable_is_cancelled(cancellable))
    return;
  if (par->kind == PAR_NOT_SOUGHT)
    *par = par_find(skb_pack_get_level(self->pack, index), self->solver, cancellable);
  par_add(*par, copy);
  if (par->kind == PAR_MISSING)
    note(outcome, g_strdup_printf(_("Level %u gets no par, since no solution is known."),
                                  get_number(self, index)));
  else if (par->kind == PAR_UNPROVED)
    note(outcome, g_strdup_printf(_("The par of level %u is not proved to be the fewest pushes."),
                                  get_number(self, index)));
}

static SkbPack *
make_pack(TargetRun *self, TargetOutcome *outcome, GCancellable *cancellable)
{
  SkbTargetFlags flags = skb_target_get_flags(outcome->target);
  gboolean needs_ids = (flags & SKB_TARGET_FLAGS_NAME_BY_ID) &&
                       target_choice_writes_folder(target_get_choice(outcome->target));
  SkbPack *pack = target_dup_pack(outcome->target, self->pack);

  for (guint i = 0, n_taken = 0; i < skb_pack_get_n_levels(self->pack); i++) {
    if (!will_take(self, outcome, i))
      continue;

    SkbLevel *copy = skb_pack_get_level(pack, n_taken++);
    if (flags & SKB_TARGET_FLAGS_PAR)
      add_par(self, outcome, i, copy, cancellable);
    if (needs_ids && *skb_level_get_id(copy) == '\0')
      note(outcome, g_strdup_printf(_("Level %u has no id, so its file is named by its number."),
                                    get_number(self, i)));
  }
  return pack;
}

static gboolean
make_parent(const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname(path);

  if (g_mkdir_with_parents(parent, 0777) == 0)
    return TRUE;

  int cause = errno;
  g_set_error(error, G_IO_ERROR, g_io_error_from_errno(cause), _("Its folder cannot be made: %s"),
              g_strerror(cause));
  return FALSE;
}

static gboolean
names_by_id(const TargetOutcome *outcome)
{
  return (skb_target_get_flags(outcome->target) & SKB_TARGET_FLAGS_NAME_BY_ID) != 0;
}

static gboolean
write_to(const TargetRun *self, TargetOutcome *outcome, SkbPack *pack, const char *path,
         GCancellable *cancellable, GError **error)
{
  g_autoptr(ExportTask) task =
      export_task_new(target_get_choice(outcome->target), skb_pack_ref(pack), path);

  if (g_cancellable_set_error_if_cancelled(cancellable, error) || !make_parent(path, error))
    return FALSE;
  task->origin = g_strdup(self->origin);
  task->naming = names_by_id(outcome) ? EXPORT_NAMING_BY_ID : EXPORT_NAMING_BY_NUMBER;
  task->despite_losses = TRUE;
  export_task_run(task, cancellable);

  g_auto(GStrv) losses = g_strsplit(task->losses, "\n", -1);
  for (char **loss = losses; *loss != NULL; loss++)
    note(outcome, g_strdup(*loss));
  if (task->error != NULL)
    g_propagate_error(error, g_steal_pointer(&task->error));
  return task->written;
}

static gboolean
write_each_level(const TargetRun *self, TargetOutcome *outcome, const SkbPack *pack,
                 GCancellable *cancellable, GError **error)
{
  const char *extension = target_get_choice(outcome->target)->extension;
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    SkbLevel *level = skb_pack_get_level(pack, i);
    g_autoptr(SkbPack) alone = skb_pack_new();
    g_autofree char *stem = skb_level_dup_file_stem(level, i + 1, names_by_id(outcome));

    /* No stem has a dot, so this name is nobody else's. */
    g_autofree char *name = g_hash_table_add(taken, g_strdup(stem))
                                ? g_strconcat(stem, extension, NULL)
                                : g_strdup_printf("%s.%u%s", stem, i + 1, extension);
    g_autofree char *path = g_build_filename(skb_target_get_path(outcome->target), name, NULL);

    skb_pack_add_level(alone, level);
    if (!write_to(self, outcome, alone, path, cancellable, error))
      return FALSE;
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

static void
write_target(TargetRun *self, TargetOutcome *outcome, GCancellable *cancellable)
{
  g_autoptr(SkbPack) pack = make_pack(self, outcome, cancellable);
  g_autoptr(GError) error = NULL;
  const char *path = skb_target_get_path(outcome->target);

  if (target_get_choice(outcome->target)->whole_pack
          ? write_to(self, outcome, pack, path, cancellable, &error)
          : write_each_level(self, outcome, pack, cancellable, &error))
    outcome->state = TARGET_WRITTEN;
  else if (!g_cancellable_is_cancelled(cancellable))
    fail(outcome, skip_place(error->message, path));
}

void
target_run_write(gpointer data, GCancellable *cancellable)
{
  TargetRun *self = data;

  for (guint i = 0; i < self->n_targets && !g_cancellable_is_cancelled(cancellable); i++)
    if (self->outcomes[i].state == TARGET_READY)
      write_target(self, &self->outcomes[i], cancellable);
}
