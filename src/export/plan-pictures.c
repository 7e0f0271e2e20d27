#include "export/plan-pictures.h"

#include "export/export-web.h"
#include "export/unrecorded.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

static GBytes *
draw(const ExportRequest *request, const SkbLevel *level, GError **error)
{
  ExportPictureOptions options = request->picture;

  options.is_svg |= g_str_equal(request->choice->extension, "svg");
  if (g_cancellable_set_error_if_cancelled(request->cancellable, error))
    return NULL;
  if (request->choice->content == CONTENT_SHEET)
    return export_draw_sheet(request->pack, request->numbers, &options, error);
  if (request->choice->content == CONTENT_ANIMATION)
    return export_draw_animation(level, &options, request->cancellable, error);
  return export_draw_level(level, &options, error);
}

/* A picture says nothing of its pack, so its name and its size must do. */
static void
take_over_if_alike(const ExportPlan *plan, EarlierFile *file, GBytes *picture)
{
  g_autoptr(GBytes) earlier =
      export_plan_can_take_over(plan, file) ? earlier_file_read(file) : NULL;

  if (earlier != NULL && picture != NULL && pictures_look_alike(picture, earlier))
    earlier_file_take_over(file);
}

static void
write_picture(ExportPlan *plan, const char *name, GBytes *picture)
{
  take_over_if_alike(plan, export_plan_find(plan, name), picture);
  export_plan_write(plan, name, picture, NULL, TRUE, NULL);
}

gboolean
plan_picture_file(ExportPlan *plan, const char *name, GError **error)
{
  const ExportRequest *request = plan->request;
  g_autoptr(GBytes) picture = draw(request, skb_pack_get_level(request->pack, 0), error);

  if (picture == NULL)
    return skb_file_locate(request->path, 0, error);
  write_picture(plan, name, picture);
  return TRUE;
}

static void
remove_unrecorded(ExportPlan *plan)
{
  g_autoptr(GHashTable) files = plan_list_unrecorded(plan);
  GHashTableIter iter;
  gpointer key, level;

  for (g_hash_table_iter_init(&iter, files); g_hash_table_iter_next(&iter, &key, &level);) {
    EarlierFile *file = key;
    g_autoptr(GBytes) picture = file->is_settled ? NULL : draw(plan->request, level, NULL);

    take_over_if_alike(plan, file, picture);
    if (file->is_taken_over)
      export_plan_remove(plan, file, FALSE);
  }
}

gboolean
plan_picture_folder(ExportPlan *plan, GError **error)
{
  const ExportRequest *request = plan->request;
  g_autoptr(GPtrArray) recorded = export_plan_list_recorded(plan);
  g_autoptr(GPtrArray) names = skb_pack_name_files(request->pack, request->choice->extension,
                                                   request->flags & SKB_TARGET_FLAGS_NAME_BY_ID);

  for (guint i = 0; i < names->len; i++) {
    g_autoptr(GBytes) picture = draw(request, skb_pack_get_level(request->pack, i), error);

    if (picture == NULL) {
      g_prefix_error(error, _("Level %u: "), request->numbers ? request->numbers[i] : i + 1);
      return FALSE;
    }
    write_picture(plan, names->pdata[i], picture);
    if (request->progress != NULL)
      request->progress(i + 1, names->len, request->progress_data);
  }
  if (recorded->len == 0)
    remove_unrecorded(plan);
  return TRUE;
}

gboolean
plan_web_game(ExportPlan *plan, const char *name, GError **error)
{
  const ExportRequest *request = plan->request;
  g_autoptr(GBytes) page = export_web_build(request->pack, error);
  if (page == NULL)
    return skb_file_locate(request->path, 0, error);

  EarlierFile *file = export_plan_find(plan, name);
  g_autoptr(GBytes) earlier =
      export_plan_can_take_over(plan, file) ? earlier_file_read(file) : NULL;

  if (earlier != NULL && likeness_knows_page(export_plan_get_likeness(plan), earlier))
    earlier_file_take_over(file);
  for (guint i = 0; i < skb_pack_get_n_levels(request->pack); i++) {
    g_autoptr(GError) cause = NULL;

    if (!skb_level_check_playable(skb_pack_get_level(request->pack, i), &cause))
      skb_writer_lose(request->writer, _("Level %u is listed without its board: %s"),
                      request->numbers != NULL ? request->numbers[i] : i + 1, cause->message);
  }
  export_plan_write(plan, name, page, NULL, TRUE, NULL);
  return TRUE;
}
