#include "editor/application.h"

#include "config.h"
#include "editor/closed-popovers.h"
#include "editor/files/opener.h"
#include "editor/files/recovery-offer.h"
#include "editor/settings.h"
#include "editor/window-factory.h"

#include <glib/gi18n.h>

static void
apply_color_scheme(GSettings *settings)
{
  g_autofree char *name = g_settings_get_string(settings, "color-scheme");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal(name, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal(name, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
}

/* Each window asks about its own unsaved work. */
static void
quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));

  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close(link->data);
}

static void
show_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                        _("Sokenban Editor"), "application-icon", APP_ID, "version",
                        PACKAGE_VERSION, "comments",
                        _("Design push puzzles, and see what every push will do."), "license-type",
                        GTK_LICENSE_MIT_X11,
                        /* Translators: say here who or what made the translation. */
                        "translator-credits", _("translator-credits"), NULL);
}

static void
on_startup(GApplication *application)
{
  const GActionEntry actions[] = {{"quit", quit}, {"about", show_about}};
  const char *const preferences[] = {"color-scheme", "export-on-save", "hide-verdicts",
                                     "new-level-size", "show-notes"};

  g_set_application_name(_("Sokenban Editor"));
  gtk_window_set_default_icon_name(APP_ID);
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  for (gsize i = 0; i < G_N_ELEMENTS(preferences); i++) {
    g_autoptr(GAction) action = g_settings_create_action(settings_get(), preferences[i]);

    g_action_map_add_action(G_ACTION_MAP(application), action);
  }
  g_signal_connect(settings_get(), "changed::color-scheme", G_CALLBACK(apply_color_scheme), NULL);
  apply_color_scheme(settings_get());
  closed_popovers_renew();
}

static Window *
show_first_steps(GtkApplication *application)
{
  g_autoptr(SkbPack) pack = opener_read_shipped("first-steps", NULL);
  Window *window = window_factory_create(application, pack);

  /* A newcomer sees a plan at once. */
  proposal_set_from_pusher(workspace_get_proposal(window_get_workspace(window)),
                           SKB_DIRECTION_RIGHT);
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static Window *
show_file(GtkApplication *application, const char *path)
{
  Window *window = opener_find_window(application, path);

  if (window == NULL)
    return opener_open_window(application, path, window_factory_create);
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static void
on_activate(GtkApplication *application)
{
  gboolean first = gtk_application_get_windows(application) == NULL;
  g_auto(GStrv) recent = settings_dup_recent();
  Window *window =
      first && *recent != NULL ? show_file(application, *recent) : show_first_steps(application);

  if (first)
    recovery_offer_copies(window, NULL);
}

static void
on_open(GtkApplication *application, GFile **files, int n_files)
{
  for (int i = 0; i < n_files; i++) {
    gboolean first = gtk_application_get_windows(application) == NULL;
    g_autofree char *path =
        g_file_peek_path(files[i]) != NULL ? g_file_get_path(files[i]) : g_file_get_uri(files[i]);
    Window *window = show_file(application, path);

    if (first)
      recovery_offer_copies(window, path);
  }
}

static int
on_options(GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("sokenban-editor %s\n", PACKAGE_VERSION);
  return 0;
}

GApplication *
application_new(void)
{
  GApplication *application =
      G_APPLICATION(adw_application_new(APP_ID, G_APPLICATION_HANDLES_OPEN));

  g_application_set_option_context_parameter_string(application, _("[FILE…]"));
  g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Show the version"), NULL);
  g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
  g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
  return application;
}
