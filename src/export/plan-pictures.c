#include "export/plan-pictures.h"

#include "export/export-web.h"
#include "export/unrecorded.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>
#include <stdatomic.h>

/* Each may hold a picture of 64 MB. */
#define MOST_THREADS 8

static PictureFormat
get_format(const ExportRequest *request)
{
  return g_str_equal(request->choice->extension, "svg") ? PICTURE_SVG : PICTURE_PNG;
}

static GBytes *
draw(const ExportRequest *request, const SkbLevel *level, GError **error)
{
  const ExportPictureOptions *options = &request->picture;

  if (g_cancellable_set_error_if_cancelled(request->cancellable, error))
    return NULL;
  if (request->choice->content == CONTENT_SHEET)
    return export_draw_sheet(request->pack, request->numbers, get_format(request), options, error);
  if (request->choice->content == CONTENT_ANIMATION)
    return export_draw_animation(level, options, request->cancellable, error);
  return export_draw_level(level, get_format(request), options, error);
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

/* An earlier sheet may also show the levels that are left out now. */
static void
take_over_whole_sheet(const ExportPlan *plan, EarlierFile *file)
{
  const ExportRequest *request = plan->request;

  if (file->is_taken_over || !export_plan_can_take_over(plan, file))
    return;

  g_autoptr(GBytes) whole =
      export_draw_sheet(request->whole, NULL, get_format(request), &request->picture, NULL);
  take_over_if_alike(plan, file, whole);
}

gboolean
plan_picture_file(ExportPlan *plan, const char *name, GError **error)
{
  const ExportRequest *request = plan->request;
  g_autoptr(GBytes) picture = draw(request, skb_pack_get_level(request->pack, 0), error);

  if (picture == NULL)
    return skb_file_locate(request->path, 0, error);

  EarlierFile *file = export_plan_find(plan, name);
  take_over_if_alike(plan, file, picture);
  if (request->choice->content == CONTENT_SHEET)
    take_over_whole_sheet(plan, file);
  export_plan_write(plan, name, picture, NULL, TRUE, NULL);
  return TRUE;
}

static void
remove_unrecorded(ExportPlan *plan)
{
  g_autoptr(GArray) files = plan_list_unrecorded(plan);

  for (guint i = 0; i < files->len; i++) {
    const UnrecordedFile *found = &g_array_index(files, UnrecordedFile, i);
    if (found->level == NULL || found->file->is_settled)
      continue;

    g_autoptr(GBytes) picture = draw(plan->request, found->level, NULL);
    take_over_if_alike(plan, found->file, picture);
    if (found->file->is_taken_over)
      export_plan_remove(plan, found->file, FALSE);
  }
}

/* Where at least half are alike, the others are of levels that have been resized. */
static void
take_over_folder(ExportPlan *plan, const GPtrArray *names, const GPtrArray *pictures)
{
  g_autoptr(GPtrArray) resized = g_ptr_array_new();
  guint n_alike = 0;

  for (guint i = 0; i < names->len; i++) {
    EarlierFile *file = export_plan_find(plan, names->pdata[i]);
    g_autoptr(GBytes) earlier =
        export_plan_can_take_over(plan, file) ? earlier_file_read(file) : NULL;

    if (earlier != NULL && pictures_look_alike(pictures->pdata[i], earlier)) {
      earlier_file_take_over(file);
      n_alike++;
    } else if (earlier != NULL && pictures_are_of_one_kind(pictures->pdata[i], earlier)) {
      g_ptr_array_add(resized, file);
    }
  }
  for (guint i = 0; i < resized->len && n_alike >= resized->len; i++)
    earlier_file_take_over(resized->pdata[i]);
}

/* Threads take the levels in order, and stop at an error. So the first level without a picture is
 * the first that fails. */
typedef struct {
  const ExportRequest *request;
  GPtrArray *pictures;
  GError **errors;
  atomic_uint n_taken;
  atomic_uint n_drawn;
  atomic_bool has_failed;
} Studio;

static gpointer
draw_levels(gpointer data)
{
  Studio *self = data;
  const ExportRequest *request = self->request;

  for (guint i = 0; !self->has_failed && (i = self->n_taken++) < self->pictures->len;) {
    self->pictures->pdata[i] =
        draw(request, skb_pack_get_level(request->pack, i), &self->errors[i]);
    if (self->errors[i] != NULL)
      self->has_failed = TRUE;
    else if (request->progress != NULL)
      request->progress(++self->n_drawn, self->pictures->len, request->progress_data);
  }
  return NULL;
}

static GPtrArray *
draw_all(const ExportRequest *request, GError **error)
{
  guint n_levels = skb_pack_get_n_levels(request->pack);
  g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  g_autofree GError **errors = g_new0(GError *, n_levels);
  GThread *threads[MOST_THREADS];
  Studio studio = {request, pictures, errors};
  /* Cairo numbers the parts of an SVG across all threads, so the files would differ each time. */
  guint n_threads = get_format(request) == PICTURE_SVG ? 1 : MIN(g_get_num_processors(), n_levels);

  g_ptr_array_set_size(pictures, (int)n_levels);
  n_threads = MIN(n_threads, MOST_THREADS);
  for (guint i = 1; i < n_threads; i++)
    threads[i] = g_thread_new("pictures", draw_levels, &studio);
  draw_levels(&studio);
  for (guint i = 1; i < n_threads; i++)
    g_thread_join(threads[i]);

  gboolean has_told = FALSE;
  for (guint i = 0; i < n_levels; i++) {
    if (errors[i] != NULL && !has_told) {
      g_propagate_prefixed_error(error, g_steal_pointer(&errors[i]), _("Level %u: "),
                                 request->numbers != NULL ? request->numbers[i] : i + 1);
      has_told = TRUE;
    }
    g_clear_error(&errors[i]);
  }
  return studio.has_failed ? NULL : g_steal_pointer(&pictures);
}

gboolean
plan_picture_folder(ExportPlan *plan, GError **error)
{
  const ExportRequest *request = plan->request;
  g_autoptr(GPtrArray) recorded = export_plan_list_recorded(plan);
  g_autoptr(GPtrArray) names = skb_pack_name_files(request->pack, request->choice->extension,
                                                   request->flags & SKB_TARGET_FLAGS_NAME_BY_ID);
  g_autoptr(GPtrArray) pictures = draw_all(request, error);

  if (pictures == NULL)
    return FALSE;
  take_over_folder(plan, names, pictures);
  for (guint i = 0; i < names->len; i++)
    export_plan_write(plan, names->pdata[i], pictures->pdata[i], NULL, TRUE, NULL);
  if (recorded->len == 0)
    remove_unrecorded(plan);
  return TRUE;
}

gboolean
plan_web_game(ExportPlan *plan, const char *name, GError **error)
{
  const ExportRequest *request = plan->request;
  const WebOptions options = {request->picture.skin, request->sounds,
                              (request->flags & SKB_TARGET_FLAGS_RELEASE) != 0};
  g_autoptr(GBytes) page = export_web_build(request->pack, &options, error);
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
