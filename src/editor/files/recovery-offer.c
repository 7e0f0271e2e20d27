#include "editor/files/recovery-offer.h"

#include "editor/dialogs/message.h"
#include "editor/window-factory.h"

#include <glib/gi18n.h>

typedef struct {
  Window *window;
  gboolean spare;
  GPtrArray *copies;
} Offer;

static void
offer_free(gpointer data)
{
  g_autofree Offer *offer = data;

  g_ptr_array_unref(offer->copies);
}

static void
discard(gpointer data)
{
  const Offer *offer = data;

  for (guint i = 0; i < offer->copies->len; i++)
    recovery_copy_delete(offer->copies->pdata[i]);
}

static void
restore(gpointer data)
{
  const Offer *offer = data;

  for (guint i = 0; i < offer->copies->len; i++) {
    g_autoptr(GError) error = NULL;
    Window *window = offer->window;

    if (!offer->spare || document_is_modified(window_get_document(window)))
      window = window_factory_create(gtk_window_get_application(GTK_WINDOW(window)), NULL);
    gtk_window_present(GTK_WINDOW(window));
    if (!recovery_restore(window_get_recovery(window), offer->copies->pdata[i], &error))
      message_tell(GTK_WINDOW(window), _("The Work Could Not Be Recovered"), error->message);
  }
}

void
recovery_offer_copies(Window *window, gboolean spare)
{
  g_autoptr(GPtrArray) copies = recovery_copy_find_abandoned();

  if (copies->len == 0)
    return;

  g_autoptr(GString) body =
      g_string_new(ngettext("The editor stopped before this pack was saved:",
                            "The editor stopped before these packs were saved:", copies->len));
  for (guint i = 0; i < copies->len; i++)
    g_string_append_printf(body, "\n%s", recovery_copy_get_name(copies->pdata[i]));

  Offer offer = {window, spare, g_steal_pointer(&copies)};
  message_ask(GTK_WINDOW(window), _("Recover Unsaved Work?"), body->str,
              (const Answer[]){{_("_Later")},
                               {_("_Discard"), discard, ADW_RESPONSE_DESTRUCTIVE},
                               {_("_Recover"), restore, ADW_RESPONSE_SUGGESTED},
                               {NULL}},
              g_memdup2(&offer, sizeof offer), offer_free);
}
