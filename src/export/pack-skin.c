#include "config.h"

#include "export/pack-skin.h"

#include "common/skin-property.h"
#include "export/pack-place.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

static Skin *
find_built_in(const char *value, GError **error)
{
  g_autofree char *name = g_ascii_strdown(value, -1);

  if (*name == '\0' || g_strv_contains(skin_built_in_names, name))
    return skin_new_built_in(name);

  g_autofree char *names = g_strjoinv(", ", (GStrv)skin_built_in_names);
  g_autofree char *shown = skb_file_dup_shown(value);
  g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
              _("There is no look “%s”; name a PNG file, or one of %s"), shown, names);
  return NULL;
}

PackSkin
pack_skin_load(const SkbDetails *details, const char *pack_path)
{
  PackSkin self = {NULL};
  g_autofree char *path = skin_property_dup_path(details, pack_path);
  g_autoptr(GError) error = NULL;

  if (path != NULL)
    self.skin = skin_load(path, &error);
  else if (!skin_property_names_file(details))
    self.skin = find_built_in(skin_property_get(details), &error);
  else
    g_set_error_literal(&error, SKB_ERROR, SKB_ERROR_INVALID,
                        _("The path is relative to the pack, which is in no folder yet"));

  if (error != NULL)
    /* Translators: %s says why. */
    self.problem = g_strdup_printf(_("The skin cannot be used, so the look is the plain one. %s"),
                                   error->message);
  else if (path != NULL)
    self.outside = pack_dup_if_outside(path, pack_path);
  return self;
}

void
pack_skin_clear(PackSkin *self)
{
  g_clear_pointer(&self->skin, skin_unref);
  g_clear_pointer(&self->problem, g_free);
  g_clear_pointer(&self->outside, g_free);
}

gboolean
pack_skin_is_used_by(const ExportChoice *choice)
{
  return !export_choice_writes_pack(choice) || skb_format_is_map(choice->format);
}
