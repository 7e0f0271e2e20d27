#include "editor/files/names.h"

#include <glib/gi18n.h>

#define MAX_CHARACTERS 60

static char *
name_after_title(const char *title, const char *extension)
{
  g_autofree char *stem = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), MAX_CHARACTERS));

  g_strstrip(g_strdelimit(stem, "/\\:.\r\n\t", ' '));
  return g_strconcat(*stem != '\0' ? stem : _("Untitled"), extension, NULL);
}

char *
name_after_pack(Document *document, Storage *storage, const char *extension)
{
  if (!storage_has_file(storage))
    return name_after_title(skb_details_get_title(document_get_details(document)), extension);

  g_autofree char *name = g_filename_display_basename(storage_get_path(storage));
  char *dot = strrchr(name, '.');
  if (dot != NULL)
    *dot = '\0';
  return g_strconcat(name, extension, NULL);
}

char *
name_for_export(Document *document, Storage *storage, gboolean whole_pack, const char *extension)
{
  const char *title = skb_level_get_title(document_get_level(document));
  const char *path = storage_get_path(storage);
  g_autofree char *own = path != NULL ? g_filename_display_basename(path) : g_strdup("");
  g_autofree char *stem =
      whole_pack ? name_after_pack(document, storage, NULL) : name_after_title(title, NULL);
  g_autofree char *name = g_strconcat(stem, extension, NULL);

  if (g_ascii_strcasecmp(name, own) != 0)
    return g_steal_pointer(&name);
  /* Translators: added to the name of a file. */
  return g_strconcat(stem, _("-export"), extension, NULL);
}

char *
name_folder_of_pack(Storage *storage)
{
  const char *path = storage_get_path(storage);
  g_autofree char *folder = path != NULL ? g_path_get_dirname(path) : NULL;

  return folder != NULL && g_file_test(folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&folder)
                                                                   : NULL;
}
