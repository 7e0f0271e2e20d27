#include "editor/notices.h"

#include "document/signals.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

#define NOTICE_SECONDS 4

struct _Notices {
  GObject parent;
  Workspace *workspace;
  AdwToastOverlay *overlay;
  AdwToast *toast; /* NULL while there is no notice */
  guint undo_step; /* of the document when the toast offered Undo */
};

G_DEFINE_FINAL_TYPE(Notices, notices, G_TYPE_OBJECT)

static void
notices_finalize(GObject *object)
{
  Notices *self = APP_NOTICES(object);

  g_clear_object(&self->toast);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(notices_parent_class)->finalize(object);
}

static void
notices_class_init(NoticesClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = notices_finalize;
}

static void
notices_init(Notices *self)
{
}

static guint
get_step_number(Notices *self)
{
  return document_get_step_number(workspace_get_document(self->workspace));
}

/* After another step, or in Play, Undo would take back something else. */
static void
withdraw_undo_offer(Notices *self)
{
  if (self->toast != NULL &&
      (workspace_is_playing(self->workspace) || get_step_number(self) != self->undo_step))
    adw_toast_set_button_label(self->toast, NULL);
}

Notices *
notices_new(Workspace *workspace, AdwToastOverlay *overlay)
{
  Notices *self = g_object_new(TYPE_NOTICES, NULL);

  self->workspace = g_object_ref(workspace);
  self->overlay = overlay;
  signal_follow(workspace, "board-changed", withdraw_undo_offer, self);
  signal_follow(workspace_get_document(workspace), "changed", withdraw_undo_offer, self);
  return self;
}

void
notices_set_overlay(Notices *self, AdwToastOverlay *overlay)
{
  if (self->toast != NULL)
    adw_toast_dismiss(self->toast);
  self->overlay = overlay;
}

static void
forget_toast(Notices *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_object(&self->toast);
}

static GtkLabel *
get_label(Notices *self)
{
  return GTK_LABEL(adw_toast_get_custom_title(self->toast));
}

void
notices_show(Notices *self, const char *message)
{
  g_autofree char *text = user_text_dup_message(message);

  /* A toast that shows is used again: libadwaita 1.2 crashes if they are replaced too quickly. */
  if (self->toast == NULL) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_ALERT, NULL);

    self->toast =
        g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", NOTICE_SECONDS, NULL);
    signal_follow(self->toast, "dismissed", forget_toast, self);
  }
  gtk_label_set_text(get_label(self), text);
  adw_toast_set_button_label(self->toast, NULL);
  adw_toast_overlay_add_toast(self->overlay, g_object_ref(self->toast));
}

void
notices_offer_undo(Notices *self, const char *message)
{
  notices_show(self, message);
  self->undo_step = get_step_number(self);
  adw_toast_set_action_name(self->toast, "win.undo");
  adw_toast_set_button_label(self->toast, _("Undo"));
}

void
notices_withdraw(Notices *self, const char *message)
{
  g_autofree char *text = user_text_dup_message(message);

  if (self->toast != NULL && g_str_equal(gtk_label_get_text(get_label(self)), text))
    adw_toast_dismiss(self->toast);
}
