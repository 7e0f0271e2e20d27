#include "editor/export/outcome-row.h"

#include "editor/export/target-options.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

#define MAX_SENTENCES 10

void
outcome_append_sentences(GString *text, const GPtrArray *sentences)
{
  for (guint i = 0; i < MIN(sentences->len, MAX_SENTENCES); i++)
    g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "",
                           (const char *)sentences->pdata[i]);
  if (sentences->len > MAX_SENTENCES) {
    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("More of the kind: %u"), sentences->len - MAX_SENTENCES);
  }
}

static void
describe(GString *text, const TargetOutcome *outcome)
{
  g_string_append_c(text, '\n');
  if (outcome->state == TARGET_WRITTEN)
    g_string_append_printf(text, ngettext("Wrote %u level.", "Wrote %u levels.", outcome->n_levels),
                           outcome->n_levels);
  else if (outcome->state == TARGET_STOPPED)
    g_string_append(text, _("Not written, since its levels have errors."));
  else
    g_string_append(text, _("Not written."));
  if (outcome->state == TARGET_WRITTEN && outcome->n_cut > 0) {
    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("Cut, and left out: %u."), outcome->n_cut);
  }
  outcome_append_sentences(text, outcome->obstacles);
  outcome_append_sentences(text, outcome->messages);
  outcome_append_sentences(text, outcome->notes);
}

static GtkWidget *
make_mark(const TargetOutcome *outcome)
{
  gboolean is_written = outcome->state == TARGET_WRITTEN;
  GtkWidget *mark = gtk_label_new(is_written ? "✓" : "⚠");

  gtk_widget_add_css_class(mark, !is_written                  ? "error"
                                 : outcome->messages->len > 0 ? "warning"
                                                              : "success");
  return mark;
}

AdwActionRow *
outcome_row_new(const SkbTarget *target, const char *folder, const TargetOutcome *outcome)
{
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_autofree char *place = place_dup_shown(skb_target_get_path(target), folder);
  g_autofree char *summary = target_dup_summary(target);
  g_autoptr(GString) text = g_string_new(summary);

  if (outcome != NULL) {
    describe(text, outcome);
    adw_action_row_add_prefix(row, make_mark(outcome));
  }

  g_autofree char *title = user_text_dup_message(place);
  g_autofree char *subtitle = user_text_dup_message(text->str);
  g_object_set(row, "title", title, "subtitle", subtitle, NULL);
  return row;
}

char *
outcome_dup_notice(const TargetRun *run)
{
  const TargetOutcome *first = target_run_get(run, 0);
  g_autofree char *place = place_dup_shown(skb_target_get_path(first->target), run->place->folder);
  g_autofree char *shown = user_text_dup_name(place);
  GString *notice = g_string_new(NULL);
  guint n_cut = 0;

  if (first->is_saved)
    g_string_printf(notice,
                    ngettext("Exported %u target.", "Exported %u targets.", run->outcomes->len),
                    run->outcomes->len);
  else
    g_string_printf(notice, _("Exported to “%s”."), shown);
  for (guint i = 0; i < run->outcomes->len; i++)
    n_cut = MAX(n_cut, target_run_get(run, i)->n_cut);
  if (n_cut > 0)
    g_string_append_printf(g_string_append_c(notice, ' '), _("Cut, and left out: %u."), n_cut);
  return g_string_free(notice, FALSE);
}
