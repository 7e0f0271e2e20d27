#include "editor/files/open-menu.h"

#include "document/signals.h"
#include "editor/settings.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

static void
add_recent(GMenu *menu, const char *path)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *shown = user_text_dup_name(name);
  g_autoptr(GString) label = g_string_new(shown);
  g_autoptr(GMenuItem) item = NULL;

  /* One underscore would mark a mnemonic. */
  g_string_replace(label, "_", "__", 0);
  item = g_menu_item_new(label->str, NULL);
  g_menu_item_set_action_and_target_value(item, "win.open-file", g_variant_new_bytestring(path));
  g_menu_append_item(menu, item);
}

static void
fill(AdwSplitButton *button)
{
  g_auto(GStrv) paths = settings_dup_recent();
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) recent = g_menu_new();
  g_autoptr(GMenu) shipped = g_menu_new();

  for (char **path = paths; *path != NULL; path++)
    add_recent(recent, *path);
  if (*paths != NULL)
    g_menu_append_section(menu, _("Recent Files"), G_MENU_MODEL(recent));
  g_menu_append(shipped, _("First Steps"), "win.open-shipped::first-steps");
  g_menu_append(shipped, _("Puzzles"), "win.open-shipped::puzzles");
  g_menu_append(shipped, _("Mechanics"), "win.open-shipped::mechanics");
  g_menu_append_section(menu, _("Shipped Packs"), G_MENU_MODEL(shipped));
  adw_split_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void
open_menu_install(AdwSplitButton *button)
{
  signal_follow(settings_get(), "changed::recent-files", fill, button);
  fill(button);
}
