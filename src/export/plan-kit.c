#include "export/plan-kit.h"

#include "export/plan-levels.h"
#include "kit/kit-resources.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

#define KIT_RESOURCES "/org/sokenban/kit/"
#define LEVELS_NAME "levels.skb"

/* A game may well have a README.md, a LICENSE or a package.json of its own. */
static gboolean
has_common_name(const EarlierFile *file)
{
  return g_ascii_strncasecmp(file->name, "sokenban", strlen("sokenban")) != 0;
}

/* `convert` asks nothing, but whoever names a folder has not named these files. */
static gboolean
is_left_alone(const ExportPlan *plan, const EarlierFile *file, GBytes *bytes)
{
  g_autoptr(GBytes) earlier = earlier_file_read(file);

  return plan->request->policy == REPLACE_ANY && has_common_name(file) &&
         (file->standing == STANDING_UNRECORDED || file->standing == STANDING_CHANGED) &&
         (earlier == NULL || !g_bytes_equal(earlier, bytes));
}

static void
plan_kit_file(ExportPlan *plan, const char *name)
{
  g_autofree char *path = g_strconcat(KIT_RESOURCES, name, NULL);
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(kit_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  EarlierFile *file = export_plan_find(plan, name);

  if (is_left_alone(plan, file, bytes)) {
    g_ptr_array_add(plan->notes,
                    g_strdup_printf(_("“%s” is not the kit’s, so it is left as it is."), name));
    return;
  }
  if (export_plan_find(plan, LEVELS_NAME)->is_taken_over && !has_common_name(file) &&
      export_plan_can_take_over(plan, file))
    earlier_file_take_over(file);
  export_plan_write(plan, name, bytes, NULL, TRUE, NULL);
}

gboolean
plan_kit(ExportPlan *plan, GError **error)
{
  g_autofree char *path = g_build_filename(plan->request->path, LEVELS_NAME, NULL);
  g_auto(GStrv) names = g_resource_enumerate_children(kit_get_resource(), KIT_RESOURCES,
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (!plan_pack_file(plan, LEVELS_NAME, path, error))
    return FALSE;
  for (char **name = names; *name != NULL; name++)
    plan_kit_file(plan, *name);
  if (!g_strv_contains((const char *const *)names, "sokenban-play.mjs"))
    g_ptr_array_add(plan->notes,
                    g_strdup(_("The kit has no JavaScript module, since this build was "
                               "made without the WebAssembly tools.")));
  return TRUE;
}
