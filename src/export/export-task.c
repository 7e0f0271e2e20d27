#include "export/export-task.h"

#include "export/export-losses.h"
#include "export/export-web.h"
#include "export/export.h"

#include <glib/gi18n.h>

const ExportChoice export_choices[] = {
    {"xml", N_("XML Pack"), N_("Every level in one file, for games"), ".xml", SKB_FORMAT_XML, TRUE},
    {"folder", N_("Folder of Tiled Maps"),
     N_("A map for each level, the tileset and an index, for games"), NULL, SKB_FORMAT_FOLDER,
     TRUE},
    {"tmx", N_("Tiled Map"), N_("This level as TMX, with the tileset beside it"), ".tmx",
     SKB_FORMAT_TMX, FALSE},
    {"tmj-folder", N_("Folder of JSON Maps"),
     N_("A TMJ map for each level, for Phaser and other web engines"), NULL, SKB_FORMAT_FOLDER,
     TRUE, .member_format = SKB_FORMAT_TMJ},
    {"tmj", N_("JSON Map"), N_("This level as TMJ, with the tileset beside it"), ".tmj",
     SKB_FORMAT_TMJ, FALSE},
    {"skb", N_("Text Pack"), N_("Every level as plain text"), ".skb", SKB_FORMAT_SKB, TRUE},
    {"sok", N_("Sokoban Text"), N_("Classic levels as SOK, for Sokoban programs"), ".sok",
     SKB_FORMAT_SOK, TRUE},
    {"slc", N_("Sokoban Collection"), N_("Classic levels as SLC, for Sokoban programs"), ".slc",
     SKB_FORMAT_SLC, TRUE},
    {"png", N_("Picture"), N_("This level as PNG"), ".png", SKB_FORMAT_AUTO, FALSE},
    {"svg", N_("Drawing"), N_("This level as SVG"), ".svg", SKB_FORMAT_AUTO, FALSE},
    {"gif", N_("Animation"), N_("The playtest, the proposed move or else the solution, as GIF"),
     ".gif", SKB_FORMAT_AUTO, FALSE, .is_animation = TRUE},
    {"sheet", N_("Contact Sheet"), N_("Every level in one PNG"), ".png", SKB_FORMAT_AUTO, TRUE},
    {"html", N_("Web Game"), N_("One page that plays every level, for testers and players"),
     ".html", SKB_FORMAT_AUTO, TRUE, TRUE},
    {NULL},
};

gboolean
export_choice_check(const ExportChoice *choice, const SkbPack *pack, GError **error)
{
  if (choice->is_web_game)
    return export_web_check_available(error) && export_web_check_playable(pack, error);
  for (guint i = 0; choice->is_animation && i < skb_pack_get_n_levels(pack); i++) {
    if (*skb_level_get_solution(skb_pack_get_level(pack, i)) == '\0') {
      g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID,
                          _("The level has no stored solution to animate"));
      return FALSE;
    }
  }
  if (choice->format == SKB_FORMAT_AUTO || choice->extension == NULL)
    return TRUE;

  g_autoptr(SkbWriter) writer = skb_writer_new();
  skb_writer_set_format(writer, choice->format);

  g_autoptr(GBytes) bytes = skb_writer_write_bytes(writer, pack, NULL, error);
  return bytes != NULL;
}

ExportTask *
export_task_new(const ExportChoice *choice, SkbPack *pack, const char *path)
{
  ExportTask *self = g_new0(ExportTask, 1);

  self->choice = choice;
  self->pack = pack;
  self->path = g_strdup(path);
  self->losses = g_strdup("");
  return self;
}

void
export_task_free(gpointer data)
{
  g_autofree ExportTask *self = data;

  skb_pack_unref(self->pack);
  g_free(self->path);
  g_free(self->origin);
  g_clear_pointer(&self->writer, skb_writer_unref);
  g_free(self->losses);
  g_clear_error(&self->error);
}

static void
note_progress(guint n_done, guint n_levels, gpointer data)
{
  ExportTask *self = data;

  self->n_done = n_done;
}

static gboolean
write_picture(ExportTask *self, GCancellable *cancellable)
{
  ExportPictureOptions options = {.cancellable = cancellable};

  if (self->choice->is_animation)
    return export_level_animation(skb_pack_get_level(self->pack, 0), self->path, &options,
                                  &self->error);
  if (self->choice->whole_pack)
    return export_contact_sheet(self->pack, NULL, self->path, &options, &self->error);
  return export_level_picture(skb_pack_get_level(self->pack, 0), self->path, &options,
                              &self->error);
}

static gboolean
write_picture_or_game(ExportTask *self, GCancellable *cancellable)
{
  gboolean is_web_game = self->choice->is_web_game;
  g_auto(GStrv) losses = export_list_losses(self->path, is_web_game ? self->pack : NULL);

  g_free(self->losses);
  self->losses = g_strjoinv("\n", losses);
  if (*self->losses != '\0' && !self->despite_losses)
    return FALSE;
  return is_web_game ? export_web_game(self->pack, self->path, cancellable, &self->error)
                     : write_picture(self, cancellable);
}

static SkbWriter *
prepare(ExportTask *self, GCancellable *cancellable)
{
  g_autoptr(SkbWriter) writer = export_writer_new();
  gboolean is_ready = FALSE;

  if (self->naming != EXPORT_NAMING_PLAIN)
    skb_writer_set_name_by_id(writer, self->naming == EXPORT_NAMING_BY_ID);
  if (self->origin != NULL)
    skb_writer_add_origin(writer, self->origin, NULL);
  if (self->choice->format == SKB_FORMAT_FOLDER) {
    skb_writer_set_format(writer, self->choice->member_format);
    is_ready = skb_writer_prepare_folder(writer, self->pack, self->path, note_progress, self,
                                         cancellable, &self->error);
  } else {
    skb_writer_set_format(writer, self->choice->format);
    is_ready = skb_writer_prepare_path(writer, self->pack, self->path, &self->error);
  }
  return is_ready ? g_steal_pointer(&writer) : NULL;
}

static gboolean
write_pack(ExportTask *self, GCancellable *cancellable)
{
  g_autoptr(SkbWriter) writer =
      self->writer != NULL ? g_steal_pointer(&self->writer) : prepare(self, cancellable);

  if (writer == NULL || g_cancellable_set_error_if_cancelled(cancellable, &self->error))
    return FALSE;
  g_free(self->losses);
  self->losses = g_strjoinv("\n", (GStrv)skb_writer_get_losses(writer));
  if (*self->losses == '\0' || self->despite_losses)
    return skb_writer_commit(writer, &self->error);
  self->writer = g_steal_pointer(&writer);
  return FALSE;
}

void
export_task_run(gpointer data, GCancellable *cancellable)
{
  ExportTask *self = data;

  if (self->choice->format == SKB_FORMAT_AUTO)
    self->written = write_picture_or_game(self, cancellable);
  else
    self->written = write_pack(self, cancellable);
}
