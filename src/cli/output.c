#include "config.h"

#include "cli/output.h"

#include "cli/interrupt.h"
#include "cli/text.h"
#include "common/skin-property.h"
#include "export/export.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

ExportChoice
output_choose(const char *path, SkbFormat format)
{
  gboolean is_folder = g_str_has_suffix(path, G_DIR_SEPARATOR_S);

  if (is_folder && format == SKB_FORMAT_TMJ)
    return *export_choice_find("tmj-folder");

  ExportChoice choice = *export_choice_find(is_folder ? "folder" : "xml");
  if (format != SKB_FORMAT_AUTO)
    choice.format = format;
  else if (!is_folder)
    choice.format = skb_format_from_path(path);
  return choice;
}

gboolean
output_load_skin(ExportRequest *request, gboolean is_trusted, PackSkin *skin, GError **error)
{
  g_autofree char *name = g_filename_display_name(request->path);

  if (!pack_skin_is_used_by(request->choice))
    return TRUE;

  const SkbDetails *details = skb_pack_get_details(request->pack);
  g_autofree char *skin_path = skin_property_dup_path(details, request->place->file);
  if (skin_path != NULL && skb_file_is_same(skin_path, request->path)) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID,
                        _("This is the pack’s skin, so name another output"));
    return skb_file_locate(request->path, 0, error);
  }
  *skin = pack_skin_load(details, request->place->file);
  request->picture.skin = skin->skin;
  if (skin->problem != NULL)
    text_print_error("%s: %s", name, skin->problem);
  if (skin->outside == NULL || is_trusted)
    return TRUE;

  g_autofree char *shown = g_filename_display_name(skin->outside);
  g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID, OUTSIDE_MESSAGE, name, shown);
  return FALSE;
}

static ExportPlan *
prepare(const ExportRequest *request, gboolean is_forced, GError **error)
{
  g_autoptr(ExportPlan) plan = export_prepare(request, error);

  if (plan == NULL || is_forced || plan->obstacles->len == 0)
    return g_steal_pointer(&plan);
  /* Translators: %s is a sentence that says what is in the way. */
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
              _("%s Name another output, or give --force to replace it"),
              (const char *)plan->obstacles->pdata[0]);
  skb_file_locate(request->path, 0, error);
  return NULL;
}

gboolean
output_check(const ExportRequest *request, gboolean is_forced, GError **error)
{
  g_autoptr(ExportPlan) plan = prepare(request, is_forced, error);

  return plan != NULL;
}

typedef struct {
  ExportRequest request;
  gboolean is_forced;
} Job;

static gboolean
write_job(gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  g_autoptr(GError) cause = NULL;

  job->request.cancellable = cancellable;

  g_autoptr(ExportPlan) plan = prepare(&job->request, job->is_forced, &cause);
  if (plan != NULL) {
    text_print_losses(job->request.path, skb_writer_get_losses(job->request.writer));
    text_print_losses(job->request.path, (const char *const *)plan->notes->pdata);
    if (export_commit(plan, &cause))
      return TRUE;
  }
  if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_autofree char *name = g_filename_display_name(job->request.path);

    g_set_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                _("%s: Interrupted, so nothing was written"), name);
  } else {
    g_propagate_error(error, g_steal_pointer(&cause));
  }
  return FALSE;
}

gboolean
output_write(const ExportRequest *request, gboolean is_forced, GError **error)
{
  return interrupt_run(write_job, &(Job){*request, is_forced}, error);
}
