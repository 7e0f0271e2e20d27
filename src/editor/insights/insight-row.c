#include "editor/insights/insight-row.h"

#include "editor/label.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _InsightRow {
  GtkListBoxRow parent;
  Mark mark;
  gboolean filling;

  GtkDrawingArea *mark_area;
  GtkLabel *title_label;
  GtkLabel *subtitle_label;
  GtkLabel *figure_label;
  GtkWidget *play_button;
  GtkWidget *pin_button;
  GtkWidget *check_button;
};

G_DEFINE_FINAL_TYPE(InsightRow, insight_row, GTK_TYPE_LIST_BOX_ROW)

static void
on_switched(InsightRow *self, GObject *button)
{
  gboolean active = FALSE;

  g_object_get(button, "active", &active, NULL);
  if (!self->filling)
    gtk_widget_activate_action(GTK_WIDGET(self), "page.switch", "(ub)",
                               gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(self)), active);
}

static void
insight_row_class_init(InsightRowClass *klass)
{
  template_load(klass, "insight-row");
  template_child(klass, InsightRow, mark_area);
  template_child(klass, InsightRow, title_label);
  template_child(klass, InsightRow, subtitle_label);
  template_child(klass, InsightRow, figure_label);
  template_child(klass, InsightRow, play_button);
  template_child(klass, InsightRow, pin_button);
  template_child(klass, InsightRow, check_button);
  template_callback(klass, on_switched);
}

static void
draw_mark(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  InsightRow *self = data;
  g_auto(Painter) painter =
      painter_begin(cr, style_get_theme(GTK_WIDGET(area)), MIN(width, height));

  painter_add_cell(&painter, (SkbPoint){0, 0}, 0, 0.16);
  painter_set_colour(&painter, painter.theme->floor[1], 1);
  cairo_fill(cr);
  mark_draw(&painter, self->mark, (SkbPoint){0, 0});
}

static void
insight_row_init(InsightRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->mark_area, draw_mark, self, NULL);
  style_redraw_on_change(GTK_WIDGET(self->mark_area));
}

/* Takes @name. */
static void
set_name(gpointer widget, char *name)
{
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_free(name);
}

static void
show_switch(InsightRow *self, GtkWidget *button, gboolean visible, gboolean active)
{
  self->filling = TRUE;
  g_object_set(button, "visible", visible, "active", active, NULL);
  self->filling = FALSE;
}

/* An action must never meet a target that is not of its type. */
static void
set_action(gpointer actionable, const char *action, GVariant *target)
{
  if (g_strcmp0(action, gtk_actionable_get_action_name(actionable)) != 0)
    gtk_actionable_set_action_name(actionable, NULL);
  gtk_actionable_set_action_target_value(actionable, target);
  gtk_actionable_set_action_name(actionable, action);
  gtk_widget_set_sensitive(actionable, TRUE);
}

void
insight_row_fill(InsightRow *self, const RowContent *content)
{
  const char *title = content->title;
  const char *detail = content->subtitle != NULL ? content->subtitle : content->figure;

  label_show_text(self->title_label, title);
  label_show_text(self->subtitle_label, content->subtitle);
  label_show_text(self->figure_label, content->figure);
  style_set_class(GTK_WIDGET(self->subtitle_label), "dim-label", content->tone == TONE_QUIET);
  style_set_class(GTK_WIDGET(self->subtitle_label), "success", content->tone == TONE_GOOD);
  style_set_class(GTK_WIDGET(self->subtitle_label), "error", content->tone == TONE_BAD);

  self->mark = content->mark;
  gtk_widget_set_visible(GTK_WIDGET(self->mark_area), self->mark.kind != MARK_NONE);
  gtk_widget_queue_draw(GTK_WIDGET(self->mark_area));

  show_switch(self, self->pin_button, content->switch_kind == SWITCH_PIN, content->switched_on);
  show_switch(self, self->check_button, content->switch_kind == SWITCH_CHECK, content->switched_on);
  gtk_widget_set_visible(self->play_button, content->moves != NULL);
  if (content->moves != NULL)
    set_action(self->play_button, "win.watch-moves", g_variant_new_string(content->moves));
  set_action(self, content->action, content->target);
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self), content->action != NULL);

  /* Translators: the subject of a row and its answer, as in "A chain push: Needed". */
  set_name(self, detail != NULL ? g_strdup_printf(C_("answer", "%s: %s"), title, detail)
                                : g_strdup(title));
  /* Translators: %s is the subject of a row, such as "A chain push". */
  set_name(self->play_button, g_strdup_printf(_("Play a Solution Without: %s"), title));
  /* Translators: %s is a mechanic, such as "A chain push". */
  set_name(self->pin_button, g_strdup_printf(_("Pin: %s"), title));
  /* Translators: %s is a part of a level, such as "Post at 7,2". */
  set_name(self->check_button, g_strdup_printf(_("Trim: %s"), title));
}

void
row_content_link_cell(RowContent *content, SkbPoint cell)
{
  content->action = "win.go-to-cell";
  content->target = g_variant_new("(ii)", cell.x, cell.y);
}
