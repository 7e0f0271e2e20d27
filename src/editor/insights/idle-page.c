#include "editor/insights/idle-page.h"

#include "document/signals.h"
#include "editor/insights/inquiry-bar.h"
#include "editor/insights/insight-list.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _IdlePage {
  GtkBox parent;
  IdleParts *parts;

  GtkLabel *notice_label;
  InsightList *idle_list;
  InsightList *unknown_list;
};

G_DEFINE_FINAL_TYPE(IdlePage, idle_page, GTK_TYPE_BOX)

static void
idle_page_class_init(IdlePageClass *klass)
{
  template_load(klass, "idle-page");
  template_child(klass, IdlePage, notice_label);
  template_child(klass, IdlePage, idle_list);
  template_child(klass, IdlePage, unknown_list);
}

static void
idle_page_init(IdlePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  insight_list_set_heading(self->unknown_list, _("Not known"));
}

static void
list_parts(IdlePage *self, InsightList *list, const GArray *parts, MarkKind mark)
{
  for (guint i = 0; i < parts->len && !insight_list_is_full(list); i++) {
    const SkbPart *part = &g_array_index(parts, SkbPart, i);
    g_autofree char *name = skb_part_describe(part, inquiry_get_level(APP_INQUIRY(self->parts)));
    RowContent row = {.title = name, .mark = {mark}};

    row_content_link_cell(&row, part->cell);
    insight_list_add(list, &row);
  }
  insight_list_finish(list, parts->len);
}

static void
refresh(IdlePage *self)
{
  const GArray *idle = idle_parts_get_idle(self->parts);
  const char *notice = inquiry_describe_obstacle(APP_INQUIRY(self->parts));
  g_autofree char *heading =
      g_strdup_printf(ngettext("%u idle part", "%u idle parts", idle->len), idle->len);

  if (notice == NULL && idle->len == 0 &&
      inquiry_get_state(APP_INQUIRY(self->parts)) == INQUIRY_STATE_DONE)
    notice = _("Nothing is idle: every part has a job.");
  gtk_widget_set_visible(GTK_WIDGET(self->notice_label), notice != NULL);
  gtk_label_set_text(self->notice_label, notice);
  insight_list_set_heading(self->idle_list, heading);
  list_parts(self, self->idle_list, idle, MARK_IDLE);
  list_parts(self, self->unknown_list, idle_parts_get_unknown(self->parts), MARK_UNKNOWN);
}

void
idle_page_bind(IdlePage *self, IdleParts *parts)
{
  self->parts = parts;
  signal_follow(parts, "changed", refresh, self);
  refresh(self);
}
