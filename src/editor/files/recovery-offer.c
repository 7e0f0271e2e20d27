#include "editor/files/recovery-offer.h"

#include "editor/dialogs/message.h"
#include "editor/files/opener.h"
#include "editor/files/reading.h"
#include "editor/user-text.h"
#include "editor/window-factory.h"

#include <glib/gi18n.h>

typedef struct {
  Window *window;
  char *path;
  GPtrArray *copies;
} Offer;

static Offer *
offer_new(Window *window, const char *path, GPtrArray *copies)
{
  return g_memdup2(&(Offer){window, g_strdup(path), g_ptr_array_ref(copies)}, sizeof(Offer));
}

static void
offer_free(gpointer data)
{
  g_autofree Offer *offer = data;

  g_free(offer->path);
  g_ptr_array_unref(offer->copies);
}

static void
discard(gpointer data)
{
  const Offer *offer = data;

  for (guint i = 0; i < offer->copies->len; i++)
    recovery_copy_delete(offer->copies->pdata[i]);
}

/* They are about the pack that is replaced, and an answer could replace the recovered one. */
static void
withdraw_dialogs(Window *window)
{
  g_autoptr(GList) others = gtk_window_list_toplevels();

  for (const GList *link = others; link != NULL; link = link->next)
    if (gtk_window_get_transient_for(link->data) == GTK_WINDOW(window))
      message_withdraw(link->data);
}

static Window *
choose_window(const Offer *offer, const RecoveryCopy *copy)
{
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(offer->window));
  g_autofree char *path = recovery_copy_read_path(copy);
  Window *window = path != NULL ? opener_find_window(application, path) : NULL;

  /* The file may have gone, or not be read yet. */
  if (window == NULL && (offer->path == NULL || g_strcmp0(offer->path, path) == 0))
    window = offer->window;
  if (window == NULL || storage_has_unsaved_work(window_get_storage(window)))
    return window_factory_create(application, NULL);
  withdraw_dialogs(window);
  return window;
}

static void
restore_copies(gpointer parent, gpointer data)
{
  const Offer *offer = data;

  for (guint i = 0; i < offer->copies->len; i++) {
    g_autoptr(GError) error = NULL;
    Window *window = choose_window(offer, offer->copies->pdata[i]);

    gtk_window_present(GTK_WINDOW(window));
    if (!recovery_restore(window_get_recovery(window), offer->copies->pdata[i], &error))
      message_tell(GTK_WINDOW(window), _("The Work Could Not Be Recovered"), error->message);
  }
}

static void
read_copies(gpointer data, GCancellable *cancellable)
{
  const Offer *offer = data;

  for (guint i = 0; i < offer->copies->len; i++)
    recovery_copy_read(offer->copies->pdata[i], cancellable);
}

static void
restore(gpointer data)
{
  const Offer *offer = data;

  for (guint i = 0; i < offer->copies->len; i++) {
    if (recovery_copy_is_large(offer->copies->pdata[i])) {
      g_autofree char *name = user_text_dup_name(recovery_copy_get_name(offer->copies->pdata[i]));

      reading_wait(GTK_WINDOW(offer->window), name, read_copies, restore_copies,
                   offer_new(offer->window, offer->path, offer->copies), offer_free);
      return;
    }
  }
  restore_copies(offer->window, data);
}

void
recovery_offer_copies(Window *window, const char *path)
{
  g_autoptr(GPtrArray) copies = recovery_copy_find_abandoned();

  if (copies->len == 0)
    return;

  g_autoptr(GString) body =
      g_string_new(ngettext("The editor stopped before this pack was saved:",
                            "The editor stopped before these packs were saved:", copies->len));
  for (guint i = 0; i < copies->len; i++) {
    g_autofree char *name = user_text_dup_name(recovery_copy_get_name(copies->pdata[i]));

    g_string_append_printf(body, "\n%s", name);
  }

  message_ask(GTK_WINDOW(window), _("Recover Unsaved Work?"), body->str,
              (const Answer[]){{_("_Later")},
                               {_("_Discard"), discard, ADW_RESPONSE_DESTRUCTIVE},
                               {_("_Recover"), restore, ADW_RESPONSE_SUGGESTED},
                               {NULL}},
              offer_new(window, path, copies), offer_free);
}
