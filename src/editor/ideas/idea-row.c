#include "editor/ideas/idea-row.h"

#include "editor/ideas/idea-marks.h"
#include "editor/label.h"
#include "editor/style.h"
#include "editor/template.h"
#include "render/board.h"

#include <glib/gi18n.h>

struct _IdeaRow {
  GtkListBoxRow parent;
  Idea *idea;

  GtkDrawingArea *thumbnail;
  GtkLabel *difficulty_label;
  GtkLabel *facts_label;
  GtkLabel *needs_label;
};

G_DEFINE_FINAL_TYPE(IdeaRow, idea_row, GTK_TYPE_LIST_BOX_ROW)

static void
idea_row_finalize(GObject *object)
{
  g_clear_object(&APP_IDEA_ROW(object)->idea);
  G_OBJECT_CLASS(idea_row_parent_class)->finalize(object);
}

static void
idea_row_class_init(IdeaRowClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = idea_row_finalize;
  template_load(klass, "idea-row");
  template_child(klass, IdeaRow, thumbnail);
  template_child(klass, IdeaRow, difficulty_label);
  template_child(klass, IdeaRow, facts_label);
  template_child(klass, IdeaRow, needs_label);
}

static void
idea_row_init(IdeaRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  style_redraw_on_change(GTK_WIDGET(self->thumbnail));
}

static void
draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer idea)
{
  CellRect board = cell_rect_of_level(idea_get_level(idea));
  int cell_size = MIN(width / board.width, height / board.height);
  int left = (width - cell_size * board.width) / 2;
  int top = (height - cell_size * board.height) / 2;

  cairo_translate(cr, left, top);

  g_auto(Painter) painter = painter_begin(cr, style_get_theme(GTK_WIDGET(area)), cell_size);
  painter.scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
  board_draw(&painter, idea_get_level(idea), board, NULL,
             skb_level_get_open_channels(idea_get_level(idea)));
  idea_marks_draw_changes(&painter, idea);
}

static char *
dup_facts(Idea *idea)
{
  guint n_solutions = (guint)idea_get_measure(idea, SKB_MEASURE_SOLUTIONS);
  guint n_changes = idea_get_changes(idea)->len;
  g_autofree char *score = label_dup_score((guint)idea_get_measure(idea, SKB_MEASURE_PUSHES),
                                           strlen(skb_level_get_solution(idea_get_level(idea))));
  g_autofree char *solutions = g_strdup_printf(
      ngettext("%u shortest solution", "%u shortest solutions", n_solutions), n_solutions);
  g_autofree char *changes =
      g_strdup_printf(ngettext("%u cell changed", "%u cells changed", n_changes), n_changes);

  return g_strjoin("\n", score, solutions, n_changes > 0 ? changes : NULL, NULL);
}

static char *
dup_needs(Idea *idea)
{
  GString *words = g_string_new(NULL);
  g_auto(GStrv) pins = skb_level_list_pins(idea_get_level(idea));

  for (char **pin = pins; *pin != NULL; pin++) {
    g_autofree char *label = skb_pin_describe(*pin);
    g_string_append_printf(words, "✓ %s\n", label);
  }
  return g_strchomp(g_string_free(words, FALSE));
}

GtkWidget *
idea_row_new(Idea *idea)
{
  IdeaRow *self = g_object_new(TYPE_IDEA_ROW, NULL);
  g_autofree char *difficulty =
      g_strdup_printf(_("Difficulty %.1f"), idea_get_measure(idea, SKB_MEASURE_DIFFICULTY));
  g_autofree char *facts = dup_facts(idea);
  g_autofree char *needs = dup_needs(idea);
  g_autofree char *name = g_strjoin("\n", difficulty, facts, needs, NULL);

  self->idea = g_object_ref(idea);
  gtk_drawing_area_set_draw_func(self->thumbnail, draw_thumbnail, idea, NULL);
  gtk_label_set_text(self->difficulty_label, difficulty);
  gtk_label_set_text(self->facts_label, facts);
  label_show_text(self->needs_label, *needs != '\0' ? needs : NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return GTK_WIDGET(self);
}

Idea *
idea_row_get_idea(IdeaRow *self)
{
  return self->idea;
}
