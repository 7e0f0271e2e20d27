#include "editor/insights/insights-panel.h"

#include "document/signals.h"
#include "editor/insights/difficulty-page.h"
#include "editor/insights/inquiry-bar.h"
#include "editor/insights/insight-list.h"
#include "editor/insights/needs-page.h"
#include "editor/insights/trim-page.h"
#include "editor/insights/what-if-page.h"
#include "editor/style.h"
#include "editor/template.h"

#define N_TABS 3

typedef struct {
  const char *name;
  Inquiry *inquiry;
  void (*draw)(const Scene *scene, Inquiry *inquiry); /* may be NULL */
} Tab;

struct _InsightsPanel {
  GtkBox parent;
  Canvas *canvas;
  Workspace *workspace;
  Pins *pins;
  Tab tabs[N_TABS];
  const Tab *shown; /* NULL while the panel is hidden, or shows the difficulty */

  GtkWidget *switcher;
  GtkStack *pages;
  NeedsPage *needs_page;
  TrimPage *trim_page;
  WhatIfPage *what_if_page;
  DifficultyPage *difficulty_page;
  GtkLabel *pins_label;
  InquiryBar *bar;
};

G_DEFINE_FINAL_TYPE(InsightsPanel, insights_panel, GTK_TYPE_BOX)

static void
on_answers_changed(InsightsPanel *self)
{
  if (self->shown == NULL)
    return;
  inquiry_bar_show(self->bar, self->shown->inquiry);
  if (self->shown->draw != NULL)
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void
follow_shown_tab(InsightsPanel *self)
{
  const char *name = gtk_stack_get_visible_child_name(self->pages);

  self->shown = NULL;
  for (const Tab *tab = self->tabs; tab < self->tabs + N_TABS; tab++)
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && g_strcmp0(tab->name, name) == 0)
      self->shown = tab;
  for (const Tab *tab = self->tabs; tab < self->tabs + N_TABS; tab++)
    inquiry_set_active(tab->inquiry, tab == self->shown);
  gtk_widget_set_visible(GTK_WIDGET(self->bar), self->shown != NULL);
  if (self->canvas != NULL)
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void
insights_panel_finalize(GObject *object)
{
  InsightsPanel *self = APP_INSIGHTS_PANEL(object);

  for (int i = 0; i < N_TABS; i++)
    g_clear_object(&self->tabs[i].inquiry);
  g_clear_object(&self->pins);
  g_clear_weak_pointer(&self->canvas);
  G_OBJECT_CLASS(insights_panel_parent_class)->finalize(object);
}

static void
insights_panel_class_init(InsightsPanelClass *klass)
{
  const GType parts[] = {TYPE_INSIGHT_LIST, TYPE_INQUIRY_BAR,  TYPE_NEEDS_PAGE,
                         TYPE_TRIM_PAGE,    TYPE_WHAT_IF_PAGE, TYPE_DIFFICULTY_PAGE};

  G_OBJECT_CLASS(klass)->finalize = insights_panel_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);

  template_load(klass, "insights-panel");
  template_child(klass, InsightsPanel, switcher);
  template_child(klass, InsightsPanel, pages);
  template_child(klass, InsightsPanel, needs_page);
  template_child(klass, InsightsPanel, trim_page);
  template_child(klass, InsightsPanel, what_if_page);
  template_child(klass, InsightsPanel, difficulty_page);
  template_child(klass, InsightsPanel, pins_label);
  template_child(klass, InsightsPanel, bar);
}

static void
insights_panel_init(InsightsPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static gboolean
draw_overlay(InsightsPanel *self, const Scene *scene)
{
  if (self->shown == NULL || self->shown->draw == NULL || workspace_is_playing(self->workspace))
    return FALSE;
  self->shown->draw(scene, self->shown->inquiry);
  return TRUE;
}

static GtkStack *
get_stack(InsightsPanel *self)
{
  return GTK_STACK(gtk_widget_get_parent(GTK_WIDGET(self)));
}

static void
show_pins(InsightsPanel *self)
{
  const GPtrArray *problems = pins_get_problems(self->pins);
  g_autoptr(GString) words = g_string_new(NULL);

  if (get_stack(self) == NULL)
    return;
  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf(words, "%s\n", skb_problem_get_message(g_ptr_array_index(problems, i)));
  gtk_label_set_text(self->pins_label, g_strchomp(words->str));
  gtk_widget_set_visible(GTK_WIDGET(self->pins_label), problems->len > 0);
  style_set_class(GTK_WIDGET(self->pins_label), "rejected", pins_are_broken(self->pins));
  gtk_stack_page_set_needs_attention(gtk_stack_get_page(get_stack(self), GTK_WIDGET(self)),
                                     pins_are_broken(self->pins));
}

static void
on_pin_broken(InsightsPanel *self, const char *message)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    workspace_notify(self->workspace, message);
}

void
insights_panel_bind(InsightsPanel *self, Canvas *canvas, Pins *pins)
{
  Workspace *workspace = canvas_get_workspace(canvas);
  Document *document = workspace_get_document(workspace);
  Needs *needs = needs_new(document);
  Trim *trim = trim_new(document);
  WhatIf *what_if = what_if_new(document, workspace_get_toolbox(workspace));

  g_set_weak_pointer(&self->canvas, canvas);
  self->workspace = workspace;
  self->pins = g_object_ref(pins);
  self->tabs[0] = (Tab){"needs", APP_INQUIRY(needs)};
  self->tabs[1] = (Tab){"trim", APP_INQUIRY(trim), marks_draw_trim};
  self->tabs[2] = (Tab){"what-if", APP_INQUIRY(what_if), marks_draw_what_if};

  needs_page_bind(self->needs_page, needs, self->pins);
  trim_page_bind(self->trim_page, trim);
  what_if_page_bind(self->what_if_page, what_if, workspace_get_toolbox(workspace));
  difficulty_page_bind(self->difficulty_page, canvas);

  for (int i = 0; i < N_TABS; i++)
    signal_follow(self->tabs[i].inquiry, "changed", on_answers_changed, self);
  signal_follow(needs, "continued", health_finder_search_longer,
                workspace_get_health_finder(workspace));
  signal_follow(self->pins, "changed", show_pins, self);
  signal_follow(self->pins, "broken", on_pin_broken, self);
  signal_follow(canvas, "overlay", draw_overlay, self);
  signal_follow(self->pages, "notify::visible-child", follow_shown_tab, self);
  g_signal_connect_after(self, "map", G_CALLBACK(follow_shown_tab), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(follow_shown_tab), NULL);
}

void
insights_panel_toggle(InsightsPanel *self)
{
  GtkWidget *stack = GTK_WIDGET(get_stack(self));

  if (gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN) {
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    gtk_stack_set_visible_child(GTK_STACK(stack), gtk_widget_get_first_child(stack));
    return;
  }
  gtk_stack_set_visible_child(GTK_STACK(stack), GTK_WIDGET(self));
  for (GtkWidget *tab = gtk_widget_get_first_child(self->switcher); tab != NULL;
       tab = gtk_widget_get_next_sibling(tab))
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(tab)))
      gtk_widget_grab_focus(tab);
}
