#include "editor/panels/sidebar.h"

#include "document/signals.h"
#include "editor/focus.h"
#include "editor/panels/drag-scroll.h"
#include "editor/panels/find-level.h"
#include "editor/panels/level-row.h"
#include "editor/panels/row-in-view.h"
#include "editor/panels/title-popover.h"
#include "editor/template.h"

struct _Sidebar {
  GtkBox parent;
  Workspace *workspace;
  GtkStringFilter *filter;
  GtkSingleSelection *selection;
  gboolean following; /* the list is being brought into line with the document */
  gboolean revealing; /* the open level is to be in view after the next layout */

  guint n_levels; /* and the open one's index, as they were after the last step */
  guint index;

  GtkEditable *filter_entry;
  GtkListView *list;
  GtkWidget *empty_label;
  GtkPopover *context_menu;
};

G_DEFINE_FINAL_TYPE(Sidebar, sidebar, GTK_TYPE_BOX)

static guint level_chosen_signal;

static Document *
get_document(Sidebar *self)
{
  return workspace_get_document(self->workspace);
}

static void
show_heading(Sidebar *self, GtkListItem *item)
{
  LevelRow *row = APP_LEVEL_ROW(gtk_list_item_get_child(item));
  guint position = gtk_list_item_get_position(item);

  if (level_row_get_entry(row) == NULL)
    return;

  g_autoptr(LevelEntry) above =
      position > 0 ? g_list_model_get_item(G_LIST_MODEL(self->selection), position - 1) : NULL;
  level_row_show_heading(row, above);
}

static void
show_headings(Sidebar *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->list)); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    GtkWidget *row = gtk_widget_get_first_child(child);

    if (APP_IS_LEVEL_ROW(row))
      show_heading(self, g_object_get_data(G_OBJECT(row), "list-item"));
  }
}

static void
follow_document(Sidebar *self)
{
  guint position =
      list_find_level(G_LIST_MODEL(self->selection), document_get_entry(get_document(self)));

  gtk_widget_set_visible(self->empty_label,
                         g_list_model_get_n_items(G_LIST_MODEL(self->selection)) == 0);
  show_headings(self);
  self->following = TRUE;
  gtk_single_selection_set_selected(self->selection, position);
  self->following = FALSE;
}

static void
scroll_to_open_level(Sidebar *self)
{
  guint position = gtk_single_selection_get_selected(self->selection);

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
}

/* Until the next layout, the list may have the wrong places for rows that have moved. */
static void
reveal_open_level(Sidebar *self)
{
  follow_document(self);
  scroll_to_open_level(self);
  self->revealing = TRUE;
  gtk_widget_queue_allocate(GTK_WIDGET(self->list));
}

static void
on_selected(Sidebar *self)
{
  LevelEntry *entry = gtk_single_selection_get_selected_item(self->selection);

  if (self->following)
    return;
  if (entry != NULL)
    document_open_level(get_document(self), level_entry_get_index(entry));
  follow_document(self);
}

static void
on_filter_changed(Sidebar *self)
{
  gtk_string_filter_set_search(self->filter, gtk_editable_get_text(self->filter_entry));
  reveal_open_level(self);
}

static void
on_step(Sidebar *self)
{
  guint n_levels = document_get_n_levels(get_document(self));
  guint index = document_get_index(get_document(self));

  /* A new level must not be hidden, and a title may have changed. */
  if (n_levels > self->n_levels)
    gtk_editable_set_text(self->filter_entry, "");
  if (*gtk_editable_get_text(self->filter_entry) != '\0')
    gtk_filter_changed(GTK_FILTER(self->filter), GTK_FILTER_CHANGE_DIFFERENT);
  if (n_levels != self->n_levels || index != self->index)
    on_filter_changed(self);
  else
    follow_document(self);
  self->n_levels = n_levels;
  self->index = index;
}

static void
on_activate(Sidebar *self)
{
  g_signal_emit(self, level_chosen_signal, 0);
}

static gboolean
is_on(Sidebar *self, const char *css_class, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self->list), x, y, GTK_PICK_DEFAULT);

  return picked != NULL && gtk_widget_has_css_class(picked, css_class);
}

/* In GTK 4.22 the row would claim a second press, and its release would not arrive here. */
static void
on_press(Sidebar *self, int n_presses, double x, double y, GtkGesture *click)
{
  if (n_presses == 2 && (is_on(self, TITLE_CLASS, x, y) || is_on(self, "chapter-heading", x, y)))
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_click(Sidebar *self, int n_presses, double x, double y)
{
  on_activate(self);
  if (n_presses == 2 && is_on(self, TITLE_CLASS, x, y))
    sidebar_edit_title(self);
  else if (n_presses == 2 && is_on(self, "chapter-heading", x, y))
    gtk_widget_activate_action(GTK_WIDGET(self), "win.chapter-details", NULL);
}

static void
on_filter_stopped(Sidebar *self)
{
  gtk_editable_set_text(self->filter_entry, "");
  on_activate(self);
}

static void
on_filter_entered(Sidebar *self)
{
  on_filter_changed(self);
  if (g_list_model_get_n_items(G_LIST_MODEL(self->selection)) == 0)
    return;
  if (*gtk_editable_get_text(self->filter_entry) != '\0')
    gtk_single_selection_set_selected(self->selection, 0);
  on_activate(self);
}

/* At the release: a menu that opened at the press would swallow it, and the row stay pressed. */
static void
on_right_click(Sidebar *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *row = picked != NULL ? gtk_widget_get_ancestor(picked, TYPE_LEVEL_ROW) : NULL;

  if (row == NULL)
    return;
  document_open_level(get_document(self),
                      level_entry_get_index(level_row_get_entry(APP_LEVEL_ROW(row))));
  gtk_popover_set_pointing_to(self->context_menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(self->context_menu);
}

static void
sidebar_class_init(SidebarClass *klass)
{
  level_chosen_signal = signal_declare(klass, "level-chosen", G_TYPE_NONE);
  template_load(klass, "sidebar");
  template_child(klass, Sidebar, filter_entry);
  template_child(klass, Sidebar, list);
  template_child(klass, Sidebar, empty_label);
  template_child(klass, Sidebar, context_menu);
  template_callback(klass, on_right_click);
  template_callback(klass, on_filter_changed);
  template_callback(klass, on_filter_stopped);
  template_callback(klass, on_filter_entered);
  template_callback(klass, on_activate);
  template_callback(klass, on_press);
  template_callback(klass, on_click);
}

static void
sidebar_init(Sidebar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* After a click on a level, the keys are still meant for the board. */
static void
on_row_mapped(GtkWidget *row)
{
  gtk_widget_set_focus_on_click(gtk_widget_get_parent(row), FALSE);
}

static void
set_up_row(Sidebar *self, GtkListItem *item)
{
  GtkWidget *row = level_row_new(self->workspace);

  gtk_list_item_set_child(item, row);
  g_object_set_data(G_OBJECT(row), "list-item", item);
  g_signal_connect(row, "map", G_CALLBACK(on_row_mapped), NULL);
}

static void
bind_row(Sidebar *self, GtkListItem *item)
{
  level_row_set_entry(APP_LEVEL_ROW(gtk_list_item_get_child(item)), gtk_list_item_get_item(item));
  show_heading(self, item);
}

static void
unbind_row(GtkListItemFactory *factory, GtkListItem *item)
{
  level_row_set_entry(APP_LEVEL_ROW(gtk_list_item_get_child(item)), NULL);
}

static void
find_rows_in_view(Sidebar *self)
{
  GtkWidget *list = GTK_WIDGET(self->list);

  for (GtkWidget *item = gtk_widget_get_first_child(list); item != NULL;
       item = gtk_widget_get_next_sibling(item)) {
    GtkWidget *row = gtk_widget_get_first_child(item);

    if (APP_IS_LEVEL_ROW(row))
      level_row_set_in_view(APP_LEVEL_ROW(row), row_is_in_view(item));
  }
}

/* It runs after each layout of the window, when the rows have their places and are not yet drawn. */
static void
on_laid_out(Sidebar *self)
{
  find_rows_in_view(self);
  if (self->revealing)
    scroll_to_open_level(self);
  self->revealing = FALSE;
}

static void
on_realize(Sidebar *self)
{
  g_signal_connect_object(gtk_widget_get_frame_clock(GTK_WIDGET(self)), "layout",
                          G_CALLBACK(on_laid_out), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* The list would put the focus on the row that had it last. */
static void
focus_open_level(gpointer data)
{
  g_autoptr(Sidebar) self = data;

  if (gtk_widget_get_root(GTK_WIDGET(self)) == NULL ||
      gtk_widget_get_focus_child(GTK_WIDGET(self->list)) == NULL)
    return;
  reveal_open_level(self);
  for (GtkWidget *item = gtk_widget_get_first_child(GTK_WIDGET(self->list)); item != NULL;
       item = gtk_widget_get_next_sibling(item))
    if (gtk_widget_get_state_flags(item) & GTK_STATE_FLAG_SELECTED)
      gtk_widget_grab_focus(item);
}

static void
on_focus_entered(Sidebar *self)
{
  g_idle_add_once(focus_open_level, g_object_ref(self));
}

static char *
dup_title(LevelEntry *entry)
{
  const char *title = skb_level_get_title(level_entry_get_level(entry));

  return *title != '\0' ? g_strdup(title) : NULL; /* GTK 4.8's filter would leak "" */
}

void
sidebar_bind(Sidebar *self, Workspace *workspace)
{
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  GListModel *levels = G_LIST_MODEL(document_get_levels(workspace_get_document(workspace)));

  self->workspace = workspace;
  self->filter = gtk_string_filter_new(
      gtk_cclosure_expression_new(G_TYPE_STRING, NULL, 0, NULL, G_CALLBACK(dup_title), NULL, NULL));

  g_autoptr(GtkFilterListModel) shown =
      gtk_filter_list_model_new(g_object_ref(levels), GTK_FILTER(self->filter));
  g_autoptr(GtkSingleSelection) selection = g_object_new(
      GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, "model", shown, NULL);
  self->selection = selection;

  signal_follow(factory, "setup", set_up_row, self);
  signal_follow(factory, "bind", bind_row, self);
  g_signal_connect(factory, "unbind", G_CALLBACK(unbind_row), NULL);
  gtk_list_view_set_factory(self->list, factory);
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(selection));

  GtkEventController *focus = gtk_event_controller_focus_new();
  signal_follow(focus, "enter", on_focus_entered, self);
  gtk_widget_add_controller(GTK_WIDGET(self->list), focus);
  focus_tab_past_rows(GTK_WIDGET(self->list));
  drag_scroll_attach(GTK_WIDGET(self->list));

  g_signal_connect(self, "realize", G_CALLBACK(on_realize), NULL);
  signal_follow(selection, "selection-changed", on_selected, self);
  signal_follow(get_document(self), "board-changed", reveal_open_level, self);
  signal_follow(get_document(self), "changed", on_step, self);
  follow_document(self);
}

GtkWidget *
sidebar_get_list(Sidebar *self)
{
  return GTK_WIDGET(self->list);
}

void
sidebar_focus_filter(Sidebar *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->filter_entry));
}

gboolean
sidebar_edit_title(Sidebar *self)
{
  return title_popover_show(GTK_BOX(self), GTK_WIDGET(self->list), get_document(self),
                            "win.focus-canvas");
}
