#include "export/export.h"

#include "common/skin-property.h"
#include "export/plan-kit.h"
#include "export/plan-levels.h"
#include "export/plan-map.h"
#include "export/plan-pictures.h"
#include "export/unrecorded.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sokenban-internal.h>

static gboolean
plan_file(ExportPlan *plan, GError **error)
{
  const ExportRequest *request = plan->request;
  g_autofree char *name = g_path_get_basename(request->path);

  /* A path that somebody typed may have a slip in it, so only a target makes folders. */
  if (request->policy != REPLACE_OWN && !g_file_test(plan->output->folder, G_FILE_TEST_EXISTS)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, g_strerror(ENOENT));
    return skb_file_locate(request->path, 0, error);
  }
  if (!skb_file_check_replaceable(request->path, error))
    return skb_file_locate(request->path, 0, error);
  if (request->choice->content == CONTENT_LEVELS)
    return plan_level_file(plan, name, error);
  if (request->choice->content == CONTENT_WEB_GAME)
    return plan_web_game(plan, name, error);
  return plan_picture_file(plan, name, error);
}

static gboolean
plan_folder_content(ExportPlan *plan, GError **error)
{
  const ExportChoice *choice = plan->request->choice;

  if (choice->layout == LAYOUT_KIT)
    return plan_kit(plan, error);
  return choice->content == CONTENT_LEVELS ? plan_level_folder(plan, error)
                                           : plan_picture_folder(plan, error);
}

static gboolean
plan_folder(ExportPlan *plan, GError **error)
{
  g_autoptr(GPtrArray) recorded = export_plan_list_recorded(plan);

  if (!plan_folder_content(plan, error))
    return FALSE;
  for (guint i = 0; i < recorded->len; i++) {
    EarlierFile *file = export_plan_find(plan, recorded->pdata[i]);

    if (!file->is_settled && *file->entry->facts != '\0')
      plan_retire_map(plan, file, NULL, FALSE);
    export_plan_remove(plan, file, FALSE);
  }
  plan_note_leftovers(plan);
  return TRUE;
}

/* Why the output must not replace the input; NULL if it has all that the input has. */
static const char *
find_shortfall(const ExportRequest *request)
{
  if (request->shortfall != NULL)
    return request->shortfall;
  if (request->choice->content != CONTENT_LEVELS)
    return _("The levels could not be read back from it.");
  return skb_writer_get_losses(request->writer)[0];
}

static gboolean
check_source(ExportPlan *plan, GError **error)
{
  const ExportRequest *request = plan->request;

  if (plan->replaced_source == NULL)
    return TRUE;
  if (request->policy == REPLACE_OWN)
    g_set_error_literal(
        error, SKB_ERROR, SKB_ERROR_INVALID,
        _("This would write over the pack itself; give the target a file or a folder of its own"));
  else if (find_shortfall(request) != NULL)
    /* Translators: %s is a sentence that says what the output lacks. */
    g_set_error(error, SKB_ERROR, SKB_ERROR_LOSSY,
                _("This input would be replaced with less, so name another output. %s"),
                find_shortfall(request));
  else
    return TRUE;
  return skb_file_locate(request->is_folder ? plan->replaced_source : request->path, 0, error);
}

static void
lose_hard_links(const ExportPlan *plan)
{
  for (guint i = 0; i < plan->output->all->len; i++) {
    const FileChange *change = &g_array_index(plan->output->all, FileChange, i);
    g_autofree char *path = g_build_filename(plan->output->folder, change->name, NULL);

    if (change->bytes != NULL)
      skb_writer_lose_hard_links(plan->request->writer, path);
  }
}

static void
keep_skin_path(const ExportRequest *request)
{
  g_autofree char *path = g_strconcat(request->path, request->is_folder ? "/" : "", NULL);

  if (request->choice->content == CONTENT_LEVELS && request->place != NULL &&
      request->place->file != NULL)
    skin_property_move(skb_pack_get_details(request->pack), request->place->file, path);
}

ExportPlan *
export_prepare(const ExportRequest *request, GError **error)
{
  keep_skin_path(request);

  g_autoptr(ExportPlan) plan = export_plan_new(request);
  skb_writer_set_tileset_func(request->writer, export_complete_tileset,
                              (gpointer)request->picture.skin, NULL);
  skb_writer_set_has_skin(request->writer, request->picture.skin != NULL);
  skb_writer_set_format(request->writer, request->choice->format);
  if (request->policy == REPLACE_OWN)
    skb_writer_set_name_by_id(request->writer, request->flags & SKB_TARGET_FLAGS_NAME_BY_ID);
  if (!(request->is_folder ? plan_folder(plan, error) : plan_file(plan, error)) ||
      !check_source(plan, error))
    return NULL;
  lose_hard_links(plan);

  const char *const *lost = skb_writer_get_lost_work(request->writer);
  for (; request->policy != REPLACE_ANY && *lost != NULL; lost++)
    g_ptr_array_add(plan->obstacles, g_strdup(*lost));
  if (plan->copies != NULL && plan->copies->all->len > 0) {
    g_autofree char *shown = place_dup_shown(plan->copies->folder, request->place->folder);

    g_ptr_array_add(
        plan->notes,
        g_strdup_printf(_("An earlier export is taken over. A copy of it is in “%s”."), shown));
  }
  return g_steal_pointer(&plan);
}

static void
remove_if_empty(const char *kept_folder)
{
  g_autofree char *parent = g_path_get_dirname(kept_folder);

  g_rmdir(kept_folder);
  g_rmdir(parent);
}

gboolean
export_commit(ExportPlan *plan, GError **error)
{
  GCancellable *cancellable = plan->request->cancellable;

  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;
  if (plan->put_aside == NULL)
    return file_changes_commit(plan->output, cancellable, error);

  /* In this order, work is always in one place at least. */
  if (!file_changes_commit(plan->copies, cancellable, error) ||
      !file_changes_commit(plan->put_aside, cancellable, error) ||
      !file_changes_commit(plan->output, cancellable, error))
    return FALSE;
  file_changes_commit(plan->taken_back, NULL, NULL);
  remove_if_empty(plan->taken_back->folder);
  return TRUE;
}
