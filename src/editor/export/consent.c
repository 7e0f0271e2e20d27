#include "editor/export/consent.h"

#include "editor/settings.h"

#define KEY "export-consents"
#define MAX_CONSENTS 500

/* A checksum, since paths need not be UTF-8. */
static char *
dup_consent(const char *pack_path, const char *place)
{
  g_autofree char *both = g_strconcat(place, "\n", pack_path, NULL);

  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
}

gboolean
consent_is_given(const char *pack_path, const char *place)
{
  g_autofree char *consent = dup_consent(pack_path, place);
  g_auto(GStrv) given = g_settings_get_strv(settings_get(), KEY);

  return g_strv_contains((const char *const *)given, consent);
}

void
consent_give(const char *pack_path, const char *place)
{
  g_autofree char *consent = dup_consent(pack_path, place);
  g_auto(GStrv) given = g_settings_get_strv(settings_get(), KEY);
  g_autoptr(GPtrArray) kept = g_ptr_array_new_null_terminated(1, NULL, TRUE);

  g_ptr_array_add(kept, consent);
  for (char **earlier = given; *earlier != NULL && kept->len < MAX_CONSENTS; earlier++)
    if (!g_str_equal(*earlier, consent))
      g_ptr_array_add(kept, *earlier);
  g_settings_set_strv(settings_get(), KEY, (const char *const *)kept->pdata);
}
