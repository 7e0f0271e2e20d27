#include "config.h"

#include "export/export-losses.h"

#include "export/export-web.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static gboolean
has_other_links(const char *path)
{
  GStatBuf status;

  return g_stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink > 1;
}

GStrv
export_list_losses(const char *path, const SkbPack *web_game)
{
  g_autoptr(GStrvBuilder) losses = g_strv_builder_new();

  if (web_game != NULL) {
    g_auto(GStrv) of_pack = export_web_list_losses(web_game);
    g_strv_builder_addv(losses, (const char **)of_pack);
  }
  if (has_other_links(path)) {
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *loss = g_strdup_printf(
        _("“%s” is parted from its other hard links, which keep the old content."), name);
    g_strv_builder_add(losses, loss);
  }
  return g_strv_builder_end(losses);
}
