#include "editor/export/browser.h"

#include "export/export-web.h"

#include <glib/gstdio.h>

#define GAME_NAME "game.html"

/* The desktop hands a browser only the path of a local file, and drops "#level=". */
static gboolean
write_start_page(const char *path, const char *game_path, guint index, GError **error)
{
  g_autofree char *address = export_web_dup_uri(game_path, index);
  g_autofree char *page = g_markup_printf_escaped(
      "<!DOCTYPE html>\n<title>Sokenban</title>\n<meta http-equiv=\"refresh\" content=\"0; url=%s\">\n",
      address);

  return g_file_set_contents(path, page, -1, error);
}

gboolean
browser_play(Window *window, GError **error)
{
  Document *document = window_get_document(window);
  LevelEntry *entry = document_get_entry(document);
  g_autoptr(SkbPack) pack = document_dup_pack(document);
  g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "sokenban", NULL);
  g_autofree char *game_path = g_build_filename(folder, GAME_NAME, NULL);
  g_autofree char *start_path = g_build_filename(folder, "start.html", NULL);
  g_autoptr(GBytes) page = NULL;

  g_mkdir_with_parents(folder, 0700);
  if (!export_web_check_available(error) ||
      !skb_level_check_playable(level_entry_get_level(entry), error) ||
      (page = export_web_build(pack, error)) == NULL || !skb_save_bytes(page, game_path, error) ||
      !write_start_page(start_path, game_path, level_entry_get_index(entry), error))
    return FALSE;

  g_autofree char *address = g_filename_to_uri(start_path, NULL, error);
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(GTK_WIDGET(window)));
  return address != NULL &&
         g_app_info_launch_default_for_uri(address, G_APP_LAUNCH_CONTEXT(context), error);
}
