#include "editor/export/browser.h"

#include "common/level-status.h"
#include "editor/export/consent.h"
#include "editor/look.h"
#include "export/export-web.h"
#include "export/target-pack.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* A preview ends with a checksum of the rest. Any other file, or one that was edited, is the user's. */
#define SEAL "<!-- Sokenban preview %s -->\n"

static char *
dup_seal(const char *text, gsize length)
{
  g_autofree char *checksum =
      g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)text, length);

  return g_strdup_printf(SEAL, checksum);
}

static gboolean
is_preview(const char *path)
{
  g_autofree char *any_seal = dup_seal("", 0);
  g_autofree char *text = NULL;
  gsize length = 0;

  if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
      !g_file_get_contents(path, &text, &length, NULL) || length < strlen(any_seal))
    return FALSE;
  length -= strlen(any_seal);

  g_autofree char *seal = dup_seal(text, length);
  return g_str_equal(text + length, seal);
}

/* A Snap browser reads only what is in the home and not hidden, and a Flatpak browser little but
 * the downloads. */
static const char *
get_folder(void)
{
  const char *downloads = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);

  if (downloads == NULL || !g_file_test(downloads, G_FILE_TEST_IS_DIR))
    return g_get_home_dir();

  g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
  g_autoptr(GFile) folder = g_file_new_for_path(downloads);
  g_autofree char *within_home = g_file_get_relative_path(home, folder);
  return within_home != NULL && *within_home != '.' ? downloads : g_get_home_dir();
}

static char *
choose_path(void)
{
  for (guint number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strdup("sokenban-preview.html")
                                        : g_strdup_printf("sokenban-preview-%u.html", number);
    g_autofree char *path = g_build_filename(get_folder(), name, NULL);

    if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK) || is_preview(path))
      return g_steal_pointer(&path);
  }
}

/* The desktop hands a browser only the path of a local file, so the page adds "#level=" itself. */
static GBytes *
build_preview(Document *document, const WebOptions *options, GError **error)
{
  g_autoptr(SkbPack) shared = document_dup_pack(document);
  g_autoptr(SkbPack) pack = skb_pack_copy(shared);
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  guint present = document_get_index(document);
  guint number = present + 1;

  for (guint i = skb_pack_get_n_levels(pack); i-- > 0;) {
    if (i != present && level_get_status(skb_pack_get_level(pack, i)) == STATUS_CUT) {
      skb_pack_remove_level(pack, i);
      number -= i < present;
    }
  }
  pack_strip(pack, export_choice_find("html"), SKB_TARGET_FLAGS_NONE, NULL, losses);

  g_autoptr(GBytes) game = export_web_build(pack, options, error);
  if (game == NULL)
    return NULL;

  GString *page = g_string_new_len(g_bytes_get_data(game, NULL), g_bytes_get_size(game));
  g_autofree char *end_of_head = g_strdup_printf(
      "<script>if (!location.hash) history.replaceState(null, '', '#level=%u');</script>\n</head>",
      number);
  g_string_replace(page, "</head>", end_of_head, 1);

  g_autofree char *seal = dup_seal(page->str, page->len);
  return g_string_free_to_bytes(g_string_append(page, seal));
}

static void
remove_preview(gpointer data)
{
  g_autofree char *path = data;

  if (is_preview(path))
    g_unlink(path);
}

static void
forget_preview(GApplication *application)
{
  g_object_set_data(G_OBJECT(application), "preview", NULL);
}

/* It stays until another takes its place or the editor quits, so that the browser can reload it. */
static gboolean
save_preview(GBytes *page, const char *path, GError **error)
{
  GApplication *application = g_application_get_default();

  g_signal_handlers_disconnect_by_func(application, forget_preview, NULL);
  g_signal_connect(application, "shutdown", G_CALLBACK(forget_preview), NULL);
  g_object_set_data_full(G_OBJECT(application), "preview", g_strdup(path), remove_preview);
  return skb_save_bytes(page, path, error);
}

/* The handler of text/html is often a code editor. */
static GAppInfo *
find_browser(GError **error)
{
  GAppInfo *browser = g_app_info_get_default_for_uri_scheme("https");

  if (browser == NULL)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                        _("The desktop has no default web browser"));
  return browser;
}

/* A preview is a file that can be sent on, like any export. */
static const Skin *
choose_skin(Window *window)
{
  const PackSkin *skin = look_get_skin(look_of_widget(GTK_WIDGET(window)));

  if (skin->outside == NULL ||
      consent_is_given(storage_get_path(window_get_storage(window)), skin->outside))
    return skin->skin;
  workspace_notify(
      window_get_workspace(window),
      _("The page has the plain look, since the skin is outside the pack’s folder. To allow it, choose the picture in “Change the Look”."));
  return NULL;
}

static PackSounds *
load_sounds(Window *window)
{
  const char *path = storage_get_path(window_get_storage(window));
  g_autoptr(PackSounds) sounds =
      pack_sounds_load(document_get_details(window_get_document(window)), path);

  for (guint i = 0; i < sounds->outside->len; i++) {
    if (!consent_is_given(path, sounds->outside->pdata[i])) {
      workspace_notify(
          window_get_workspace(window),
          _("The page has its own sounds, since the pack’s are outside its folder. To allow them, export the web game once."));
      return NULL;
    }
  }
  if (sounds->problems->len > 0)
    workspace_notify(window_get_workspace(window), sounds->problems->pdata[0]);
  return g_steal_pointer(&sounds);
}

gboolean
browser_play(Window *window, GError **error)
{
  Document *document = window_get_document(window);

  if (!skb_level_check_playable(document_get_level(document), error))
    return FALSE;

  g_autoptr(GAppInfo) browser = find_browser(error);
  if (browser == NULL)
    return FALSE;

  g_autoptr(PackSounds) sounds = load_sounds(window);
  g_autoptr(GBytes) page =
      build_preview(document, &(WebOptions){choose_skin(window), sounds}, error);
  g_autofree char *path = choose_path();
  if (page == NULL || !save_preview(page, path, error))
    return FALSE;

  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(GTK_WIDGET(window)));
  return g_app_info_launch(browser, &(GList){file}, G_APP_LAUNCH_CONTEXT(context), error);
}
