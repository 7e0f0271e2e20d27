#include "editor/window-factory.h"

#include "document/edits/pack-edits.h"
#include "editor/actions/actions.h"
#include "editor/files/last-level.h"
#include "editor/files/opener.h"
#include "editor/files/saver.h"
#include "editor/keys/keys.h"
#include "editor/settings.h"

static void
destroy_window(Window *window, const char *unused)
{
  last_level_remember(window);
  recovery_discard(window_get_recovery(window));
  gtk_window_destroy(GTK_WINDOW(window));
}

static gboolean
on_close_request(GtkWindow *window)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size(window, &width, &height);
  g_settings_set_int(settings_get(), "window-width", CLAMP(width, 1, G_MAXINT16));
  g_settings_set_int(settings_get(), "window-height", CLAMP(height, 1, G_MAXINT16));
  g_settings_set_boolean(settings_get(), "window-maximized", gtk_window_is_maximized(window));
  saver_ask_if_modified(APP_WINDOW(window), destroy_window, NULL);
  return GDK_EVENT_STOP;
}

Window *
window_factory_create(GtkApplication *application, const SkbPack *pack)
{
  g_autoptr(SkbPack) blank = pack == NULL ? pack_new_blank() : NULL;
  Window *window = window_new(application, pack != NULL ? pack : blank);

  actions_install(window);
  keys_install(window);
  opener_accept_drops(window);
  g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
  return window;
}
