#include "editor/settings.h"

#include "config.h"

#define MAX_RECENT 8

/* An editor that is not installed has its schema beside it. */
static GSettingsSchema *
find_schema(void)
{
  GSettingsSchemaSource *installed = g_settings_schema_source_get_default();
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program != NULL ? program : ".");
  const char *const places[] = {folder, SCHEMADIR};

  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(places[i], NULL, FALSE, NULL);
    GSettingsSchema *schema =
        source != NULL ? g_settings_schema_source_lookup(source, APP_ID, FALSE) : NULL;

    if (schema != NULL)
      return schema;
  }
  return installed != NULL ? g_settings_schema_source_lookup(installed, APP_ID, TRUE) : NULL;
}

GSettings *
settings_get(void)
{
  static GSettings *settings;

  if (settings == NULL) {
    g_autoptr(GSettingsSchema) schema = find_schema();

    /* Without a schema, g_settings_new() ends the program and says what is missing. */
    settings = schema != NULL ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(APP_ID);
  }
  return settings;
}

GStrv
settings_dup_recent(void)
{
  g_auto(GStrv) addresses = g_settings_get_strv(settings_get(), "recent-files");
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

  for (char **address = addresses; *address != NULL; address++) {
    g_autofree char *path = g_filename_from_uri(*address, NULL, NULL);

    if (path != NULL && g_file_test(path, G_FILE_TEST_EXISTS))
      g_strv_builder_add(paths, path);
  }
  return g_strv_builder_end(paths);
}

void
settings_add_recent(const char *path)
{
  g_auto(GStrv) before = g_settings_get_strv(settings_get(), "recent-files");
  g_autofree char *newest = g_filename_to_uri(path, NULL, NULL);
  const char *after[MAX_RECENT + 1] = {newest};
  guint length = 1;

  if (newest == NULL)
    return;
  for (char **address = before; *address != NULL && length < MAX_RECENT; address++)
    if (!g_str_equal(*address, newest))
      after[length++] = *address;
  g_settings_set_strv(settings_get(), "recent-files", after);
}
