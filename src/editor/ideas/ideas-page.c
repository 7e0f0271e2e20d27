#include "editor/ideas/ideas-page.h"

#include "document/history/locks.h"
#include "document/signals.h"
#include "editor/canvas/scene.h"
#include "editor/ideas/idea-marks.h"
#include "editor/ideas/idea-row.h"
#include "editor/ideas/order-popover.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

#define SEARCH_SECONDS 30

struct _IdeasPage {
  GtkBox parent;
  Canvas *canvas;
  Workspace *workspace;
  IdeaFinder *finder;

  GtkDropDown *aim;
  GtkButton *find_button;
  GtkToggleButton *lock_button;
  GtkWidget *unlock_button;
  GtkMenuButton *options_button;
  GtkProgressBar *progress;
  GtkLabel *status_label;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(IdeasPage, ideas_page, GTK_TYPE_BOX)

static LevelEntry *
get_entry(IdeasPage *self)
{
  return document_get_entry(workspace_get_document(self->workspace));
}

static gboolean
is_locking(IdeasPage *self)
{
  return !workspace_is_playing(self->workspace) &&
         toolbox_get_tool(workspace_get_toolbox(self->workspace)) == TOOL_LOCK;
}

static Order
read_options(IdeasPage *self)
{
  GtkPopover *options = gtk_menu_button_get_popover(self->options_button);

  return options != NULL ? order_popover_get_order(APP_ORDER_POPOVER(options)) : (Order){0};
}

static void
find_or_stop(IdeasPage *self)
{
  Order order = read_options(self);

  order.aim = gtk_drop_down_get_selected(self->aim);
  order.seed = g_random_int();
  if (idea_finder_get_state(self->finder) == IDEAS_WORKING)
    idea_finder_stop(self->finder);
  else
    idea_finder_ask(self->finder, &order, SEARCH_SECONDS);
}

static void
show_locks(IdeasPage *self)
{
  gtk_toggle_button_set_active(self->lock_button, is_locking(self));
  gtk_widget_set_sensitive(self->unlock_button, locks_count(get_entry(self)) > 0);
}

static void
toggle_locking(IdeasPage *self)
{
  const char *tool = is_locking(self) ? "brush" : "lock";

  workspace_edit(self->workspace);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.tool", "s", tool);
}

static void
redraw_canvas(IdeasPage *self)
{
  if (self->canvas != NULL)
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void
unlock_all(IdeasPage *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
  locks_clear(get_entry(self));
  show_locks(self);
  redraw_canvas(self);
}

static void
try_idea(IdeasPage *self, IdeaRow *row)
{
  g_autoptr(GError) error = NULL;

  workspace_try(self->workspace, idea_get_level(idea_row_get_idea(row)), &error);
  workspace_report(self->workspace, error);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void
ideas_page_finalize(GObject *object)
{
  IdeasPage *self = APP_IDEAS_PAGE(object);

  g_clear_object(&self->finder);
  g_clear_weak_pointer(&self->canvas);
  G_OBJECT_CLASS(ideas_page_parent_class)->finalize(object);
}

static void
ideas_page_class_init(IdeasPageClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = ideas_page_finalize;
  template_load(klass, "ideas-page");
  template_child(klass, IdeasPage, aim);
  template_child(klass, IdeasPage, find_button);
  template_child(klass, IdeasPage, lock_button);
  template_child(klass, IdeasPage, unlock_button);
  template_child(klass, IdeasPage, options_button);
  template_child(klass, IdeasPage, progress);
  template_child(klass, IdeasPage, status_label);
  template_child(klass, IdeasPage, list);
  template_callback(klass, find_or_stop);
  template_callback(klass, toggle_locking);
  template_callback(klass, unlock_all);
  template_callback(klass, try_idea);
  template_callback(klass, redraw_canvas);
}

static void
ideas_page_init(IdeasPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static char *
dup_status(IdeaFinder *finder)
{
  guint n = g_list_model_get_n_items(idea_finder_get_ideas(finder));

  switch (idea_finder_get_state(finder)) {
  case IDEAS_UNASKED:
    return g_strdup(_("Ideas are levels that can be won. They keep your pins and the "
                      "cells that you lock."));
  case IDEAS_WORKING:
    return g_strdup_printf(_("Searching… %u of %u"), n, IDEAS_PER_SEARCH);
  case IDEAS_REFUSED:
    return g_strdup(idea_finder_get_refusal(finder));
  case IDEAS_OUTDATED:
    return g_strdup(_("The last ideas were for another board. Go back to it, or ask again."));
  default:
    if (n > 0 && idea_finder_get_state(finder) == IDEAS_TIMED_OUT)
      return g_strdup_printf(
          _("Choose an idea to play it. The search was cut short after %d seconds."),
          SEARCH_SECONDS);
    if (n > 0)
      return g_strdup(_("Choose an idea to play it."));
    if (idea_finder_get_state(finder) == IDEAS_STOPPED)
      return g_strdup(_("Stopped"));
    if (idea_finder_get_aim(finder) == SKB_AIM_START)
      return g_strdup_printf(_("No better start was found in %d seconds."), SEARCH_SECONDS);
    return g_strdup_printf(_("Nothing met the order in %d seconds. Lock fewer cells, ask for "
                             "fewer needs or other pushes, or resize the board."),
                           SEARCH_SECONDS);
  }
}

static void
refresh(IdeasPage *self)
{
  IdeasState state = idea_finder_get_state(self->finder);
  gboolean working = state == IDEAS_WORKING;
  Idea *tried = idea_finder_get_tried(self->finder);
  g_autofree char *status = dup_status(self->finder);
  GtkListBoxRow *row;

  gtk_button_set_label(self->find_button, working ? _("Stop") : _("Find Ideas"));
  style_set_class(GTK_WIDGET(self->find_button), "suggested-action", !working);
  gtk_progress_bar_set_fraction(self->progress, idea_finder_get_progress(self->finder));
  gtk_widget_set_opacity(GTK_WIDGET(self->progress), working ? 1 : 0);
  if (!g_str_equal(status, gtk_label_get_text(self->status_label)))
    gtk_label_set_text(self->status_label, status);
  style_set_class(GTK_WIDGET(self->status_label), "dim-label", state != IDEAS_REFUSED);
  gtk_widget_set_visible(GTK_WIDGET(self->list), state != IDEAS_OUTDATED);
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)) != NULL; i++)
    style_set_class(GTK_WIDGET(row), "tried", idea_row_get_idea(APP_IDEA_ROW(row)) == tried);
  show_locks(self);
}

/* The options are out of sight, so their button says how many are set. */
static void
count_options(IdeasPage *self)
{
  Order order = read_options(self);
  int n = order_count_options(&order);
  g_autofree char *counted = g_strdup_printf(_("Options (%d)"), n);

  gtk_menu_button_set_label(self->options_button, n > 0 ? counted : _("Options"));
}

/* The options are made when they are first opened, which shortens the start-up. */
static void
make_options(GtkMenuButton *button, gpointer data)
{
  IdeasPage *self = data;

  if (gtk_menu_button_get_popover(button) != NULL)
    return;

  GtkWidget *options = order_popover_new(workspace_get_document(self->workspace));
  gtk_menu_button_set_popover(button, options);
  signal_follow(options, "closed", count_options, self);
}

/* The plan can be drawn over these marks, so this always returns FALSE. */
static gboolean
draw_overlay(IdeasPage *self, const Scene *scene)
{
  Idea *tried = idea_finder_get_tried(self->finder);
  const SkbGame *game = play_mode_get_game(workspace_get_play_mode(self->workspace));
  gboolean shows_changes = tried != NULL && skb_game_get_n_moves(game) == 0;
  gboolean shows_locks = game == NULL && locks_count(get_entry(self)) > 0 &&
                         (is_locking(self) || gtk_widget_get_mapped(GTK_WIDGET(self)));
  g_auto(Sketch) sketch = {0};

  if (!(shows_changes || shows_locks) ||
      !sketch_begin(&sketch, scene, cell_rect_of_level(scene->board)))
    return FALSE;
  if (shows_changes)
    idea_marks_draw_changes(&sketch.painter, tried);
  else
    idea_marks_draw_locks(&sketch.painter, get_entry(self), sketch.cells);
  return FALSE;
}

static GtkWidget *
make_row(gpointer idea, gpointer data)
{
  return idea_row_new(idea);
}

void
ideas_page_bind(IdeasPage *self, Canvas *canvas, IdeaFinder *finder)
{
  g_set_weak_pointer(&self->canvas, canvas);
  self->workspace = canvas_get_workspace(canvas);
  self->finder = g_object_ref(finder);

  gtk_list_box_bind_model(self->list, idea_finder_get_ideas(finder), make_row, NULL, NULL);
  gtk_menu_button_set_create_popup_func(self->options_button, make_options, self, NULL);
  signal_follow(finder, "changed", refresh, self);
  signal_follow(self->workspace, "board-changed", refresh, self);
  signal_follow(workspace_get_toolbox(self->workspace), "changed", show_locks, self);
  signal_follow(workspace_get_toolbox(self->workspace), "moved", show_locks, self);
  signal_follow(canvas, "overlay", draw_overlay, self);
  refresh(self);
}

void
ideas_page_focus(IdeasPage *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->find_button));
}
