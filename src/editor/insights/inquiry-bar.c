#include "editor/insights/inquiry-bar.h"

#include "editor/template.h"

#include <glib/gi18n.h>

struct _InquiryBar {
  GtkBox parent;
  Inquiry *inquiry;

  GtkLabel *label;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE(InquiryBar, inquiry_bar, GTK_TYPE_BOX)

static void
on_clicked(InquiryBar *self)
{
  if (inquiry_get_state(self->inquiry) == INQUIRY_STATE_WORKING)
    inquiry_stop(self->inquiry);
  else
    inquiry_continue(self->inquiry);
}

static void
inquiry_bar_class_init(InquiryBarClass *klass)
{
  template_load(klass, "inquiry-bar");
  template_child(klass, InquiryBar, label);
  template_child(klass, InquiryBar, button);
  template_callback(klass, on_clicked);
}

static void
inquiry_bar_init(InquiryBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
inquiry_bar_show(InquiryBar *self, Inquiry *inquiry)
{
  static const struct {
    const char *words;
    const char *offer;
  } states[] = {
      [INQUIRY_STATE_UNASKED] = {N_("Searching…")},
      [INQUIRY_STATE_WORKING] = {N_("Searching…"), N_("Stop")},
      [INQUIRY_STATE_DONE] = {N_("Every answer is proved")},
      [INQUIRY_STATE_INCOMPLETE] = {N_("Not all is known"), N_("Search Longer")},
      [INQUIRY_STATE_STOPPED] = {N_("Stopped"), N_("Continue")},
  };
  InquiryState state = inquiry_get_state(inquiry);

  self->inquiry = inquiry;
  gtk_label_set_text(self->label, _(states[state].words));
  gtk_widget_set_visible(GTK_WIDGET(self->button), states[state].offer != NULL);
  if (states[state].offer != NULL)
    gtk_button_set_label(self->button, _(states[state].offer));
}

const char *
inquiry_describe_obstacle(Inquiry *inquiry)
{
  const SkbVerdictInfo *verdict = inquiry_get_verdict(inquiry);

  if (verdict->answer == SKB_VERDICT_UNSOLVABLE)
    return _("The level cannot be won. What If looks for edits that repair it.");
  if (inquiry_get_state(inquiry) != INQUIRY_STATE_INCOMPLETE)
    return NULL;
  if (verdict->answer == SKB_VERDICT_UNKNOWN)
    return _("It is not known whether the level can be won.");
  if (!verdict->fewest && APP_INQUIRY_GET_CLASS(inquiry)->needs_fewest)
    return _("The level can be won, but its fewest pushes are not known.");
  return NULL;
}
