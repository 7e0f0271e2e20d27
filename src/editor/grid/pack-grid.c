#include "editor/grid/pack-grid.h"

#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/focus.h"
#include "editor/grid/card-grid.h"
#include "editor/grid/difficulty-curve.h"
#include "editor/grid/filter-bar.h"
#include "editor/grid/level-drag.h"
#include "editor/grid/level-item.h"
#include "editor/grid/level-table.h"
#include "editor/health-label.h"
#include "editor/keys/tooltips.h"
#include "editor/label.h"
#include "editor/panels/find-level.h"
#include "editor/panels/row-in-view.h"
#include "editor/panels/title-popover.h"
#include "editor/settings.h"
#include "editor/template.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

#define MAX_MENU_CHAPTERS 40

struct _PackGrid {
  GtkBox parent;
  GridModel *model;
  GtkWidget *rows; /* the list inside the table */
  GStrv chapters;  /* as the menu has them */

  /* What is to happen to the open level after the next layout. */
  gboolean revealing;
  gboolean focusing;

  FilterBar *filter_bar;
  GtkToggleButton *table_button;
  GtkStack *views;
  GtkGridView *cards;
  GtkColumnView *table;
  GtkWidget *empty_page;
  GtkWidget *curve_box;
  GtkDrawingArea *curve;
  GtkLabel *summary_label;
  GtkWidget *sort_button;
  GtkWidget *selection_buttons;
  GMenu *chapter_menu;
  GtkPopover *context_menu;
};

G_DEFINE_FINAL_TYPE(PackGrid, pack_grid, GTK_TYPE_BOX)

static Document *
get_document(PackGrid *self)
{
  return workspace_get_document(grid_model_get_workspace(self->model));
}

/* Of the view on show. That of the cards also holds blanks. */
static GListModel *
get_items(PackGrid *self)
{
  return G_LIST_MODEL(gtk_toggle_button_get_active(self->table_button)
                          ? gtk_column_view_get_model(self->table)
                          : gtk_grid_view_get_model(self->cards));
}

static void
reveal_open_level(PackGrid *self)
{
  self->revealing = TRUE;
  gtk_widget_queue_allocate(pack_grid_get_list(self));
}

static void
focus_levels(PackGrid *self)
{
  self->focusing = TRUE;
  reveal_open_level(self);
}

static void
focus_selected_row(PackGrid *self)
{
  GtkWidget *list = pack_grid_get_list(self);

  for (GtkWidget *row = gtk_widget_get_first_child(list); row != NULL;
       row = gtk_widget_get_next_sibling(row))
    if ((gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED) != 0 && row_is_in_view(row) &&
        gtk_widget_grab_focus(row))
      return;
  if (gtk_widget_get_focus_child(list) == NULL &&
      !gtk_widget_child_focus(list, GTK_DIR_TAB_FORWARD))
    pack_grid_focus_filter(self);
}

static void
look_ahead(PackGrid *self)
{
  level_items_look_ahead(pack_grid_get_list(self));
}

static void
on_laid_out(PackGrid *self)
{
  GtkWidget *list = pack_grid_get_list(self);

  level_items_follow_view(list);
  if (!gtk_widget_get_mapped(list) || card_grid_fit_columns(self->cards))
    return;
  if (self->revealing) {
    guint position = list_find_level(get_items(self), document_get_entry(get_document(self)));

    self->revealing = FALSE;
    if (position != GTK_INVALID_LIST_POSITION)
      gtk_widget_activate_action(list, "list.scroll-to-item", "u", position);
    gtk_widget_queue_allocate(list);
  } else if (self->focusing) {
    self->focusing = FALSE;
    focus_selected_row(self);
  }
}

static void
show_order(PackGrid *self)
{
  gboolean is_sorted = grid_model_is_sorted(self->model);

  gtk_widget_set_visible(self->sort_button, is_sorted);
  if (gtk_column_view_get_model(self->table) != NULL)
    level_table_show_headings(self->table, is_sorted);
}

/* Only the view on show has the levels, since each keeps hundreds of widgets up to date. */
static void
show_view(PackGrid *self)
{
  gboolean as_table = gtk_toggle_button_get_active(self->table_button);

  gtk_grid_view_set_model(self->cards, NULL);
  gtk_column_view_set_model(self->table, NULL);
  grid_model_set_sorter(self->model, as_table ? gtk_column_view_get_sorter(self->table) : NULL);
  if (as_table)
    gtk_column_view_set_model(self->table, grid_model_get_selection(self->model));
  else
    card_grid_show_levels(self->cards, self->model);
  gtk_stack_set_visible_child_name(self->views, as_table ? "table" : "cards");
  show_order(self);
  focus_levels(self);
}

static void
open_level(PackGrid *self, guint position)
{
  g_autoptr(LevelEntry) entry = g_list_model_get_item(get_items(self), position);

  document_open_level(get_document(self), level_entry_get_index(entry));
  gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void
on_right_click(PackGrid *self, int n_presses, double x, double y)
{
  GtkWidget *list = pack_grid_get_list(self);
  double list_x;
  double list_y;

  gtk_widget_translate_coordinates(GTK_WIDGET(self), list, x, y, &list_x, &list_y);

  LevelEntry *entry = level_rows_get_entry(level_rows_pick(list, list_x, list_y));
  if (entry == NULL)
    return;
  grid_model_include(self->model, entry);
  document_open_level(get_document(self), level_entry_get_index(entry));
  gtk_popover_set_pointing_to(self->context_menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(self->context_menu);
}

static void
show_all(PackGrid *self)
{
  filter_bar_reset(self->filter_bar);
  focus_levels(self);
}

static void
apply_sort(PackGrid *self)
{
  grid_model_apply_sort(self->model);
  gtk_column_view_sort_by_column(self->table, NULL, GTK_SORT_ASCENDING);
  show_order(self);
  focus_levels(self);
}

static void G_GNUC_PRINTF(2, 3) add_phrase(GString *line, const char *format, ...)
{
  va_list arguments;

  if (line->len > 0)
    g_string_append(line, " · ");
  va_start(arguments, format);
  g_string_append_vprintf(line, format, arguments);
  va_end(arguments);
}

static char *
summarize(const PackStats *stats, guint n_shown, guint n_selected)
{
  GString *line = g_string_new(NULL);
  guint n = stats->curve->len;
  guint n_unchecked = stats->n_graded[GRADE_UNCHECKED];
  guint n_troubled = n - n_unchecked - stats->n_graded[GRADE_SOUND];

  if (n_selected > 1)
    add_phrase(line, ngettext("%u selected", "%u selected", n_selected), n_selected);
  if (n_shown < n)
    add_phrase(line, ngettext("%u of %u level", "%u of %u levels", n), n_shown, n);
  else
    add_phrase(line, ngettext("%u level", "%u levels", n), n);
  if (n_troubled > 0 && !verdicts_are_hidden())
    add_phrase(line, ngettext("%u with problems", "%u with problems", n_troubled), n_troubled);
  if (n_unchecked > 0)
    add_phrase(line, ngettext("%u not checked yet", "%u not checked yet", n_unchecked),
               n_unchecked);
  else if (stats->n_measured < n)
    add_phrase(line, "%s", _("estimating difficulty…"));
  if (stats->n_duplicates > 0)
    add_phrase(line, ngettext("%u duplicate", "%u duplicates", stats->n_duplicates),
               stats->n_duplicates);
  return g_string_free(line, FALSE);
}

static void
fill_chapter_menu(PackGrid *self)
{
  const char *const *chapters = pack_summary_get_chapters(grid_model_get_summary(self->model));

  if (self->chapters != NULL && g_strv_equal(chapters, (const char *const *)self->chapters))
    return;
  g_strfreev(self->chapters);
  self->chapters = g_strdupv((GStrv)chapters);
  g_menu_remove_all(self->chapter_menu);
  for (guint i = 0; i < MAX_MENU_CHAPTERS && chapters[i] != NULL; i++) {
    g_autofree char *name = user_text_dup_name(chapters[i]);
    g_autoptr(GString) label = g_string_new(name);

    g_string_replace(label, "_", "__", 0); /* a single one would mark a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.set-chapter", "s", chapters[i]);
    g_menu_append_item(self->chapter_menu, item);
  }
}

static void
refresh(PackGrid *self)
{
  guint n_shown = g_list_model_get_n_items(G_LIST_MODEL(grid_model_get_selection(self->model)));
  guint n_selected = grid_model_count_selected(self->model);
  g_autofree char *summary =
      summarize(pack_summary_get_stats(grid_model_get_summary(self->model)), n_shown, n_selected);

  label_show_text(self->summary_label, summary);
  gtk_widget_set_visible(self->empty_page, n_shown == 0);
  gtk_widget_set_visible(self->curve_box, !verdicts_are_hidden());
  gtk_widget_set_sensitive(self->selection_buttons, n_selected > 0);
  fill_chapter_menu(self);
}

static void
on_step(PackGrid *self)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));

  show_order(self);
  /* The row that had the focus may have gone. */
  if (focus == NULL || gtk_widget_get_root(focus) == NULL ||
      gtk_widget_is_ancestor(focus, GTK_WIDGET(self->views))) {
    self->focusing = TRUE;
    gtk_widget_queue_allocate(pack_grid_get_list(self));
  }
}

static void
pack_grid_map(GtkWidget *widget)
{
  PackGrid *self = APP_PACK_GRID(widget);

  GTK_WIDGET_CLASS(pack_grid_parent_class)->map(widget);
  grid_model_set_active(self->model, TRUE);
  signal_follow(gtk_widget_get_frame_clock(widget), "update", look_ahead, self);
  g_signal_connect_object(gtk_widget_get_frame_clock(widget), "layout", G_CALLBACK(on_laid_out),
                          self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  signal_follow(get_document(self), "board-changed", reveal_open_level, self);
  signal_follow(get_document(self), "changed", on_step, self);
  focus_levels(self);
}

static void
pack_grid_unmap(GtkWidget *widget)
{
  PackGrid *self = APP_PACK_GRID(widget);

  g_signal_handlers_disconnect_by_data(gtk_widget_get_frame_clock(widget), self);
  g_signal_handlers_disconnect_by_data(get_document(self), self);
  GTK_WIDGET_CLASS(pack_grid_parent_class)->unmap(widget);
  grid_model_set_active(self->model, FALSE);
}

static void
pack_grid_finalize(GObject *object)
{
  g_object_unref(APP_PACK_GRID(object)->model);
  g_strfreev(APP_PACK_GRID(object)->chapters);
  G_OBJECT_CLASS(pack_grid_parent_class)->finalize(object);
}

static void
run_focus_levels(GtkWidget *widget, const char *action, GVariant *parameter)
{
  focus_levels(APP_PACK_GRID(widget));
}

static void
run_show_table(GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_toggle_button_set_active(APP_PACK_GRID(widget)->table_button, TRUE);
}

static void
pack_grid_class_init(PackGridClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = pack_grid_finalize;
  GTK_WIDGET_CLASS(klass)->map = pack_grid_map;
  GTK_WIDGET_CLASS(klass)->unmap = pack_grid_unmap;
  g_type_ensure(TYPE_FILTER_BAR);
  template_load(klass, "pack-grid");
  template_child(klass, PackGrid, filter_bar);
  template_child(klass, PackGrid, table_button);
  template_child(klass, PackGrid, views);
  template_child(klass, PackGrid, cards);
  template_child(klass, PackGrid, table);
  template_child(klass, PackGrid, empty_page);
  template_child(klass, PackGrid, curve_box);
  template_child(klass, PackGrid, curve);
  template_child(klass, PackGrid, summary_label);
  template_child(klass, PackGrid, sort_button);
  template_child(klass, PackGrid, selection_buttons);
  template_child(klass, PackGrid, chapter_menu);
  template_child(klass, PackGrid, context_menu);
  template_callback(klass, show_view);
  template_callback(klass, show_all);
  template_callback(klass, apply_sort);
  template_callback(klass, open_level);
  template_callback(klass, on_right_click);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "grid.focus-levels", NULL,
                                  run_focus_levels);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "grid.show-table", NULL, run_show_table);
}

static void
pack_grid_init(PackGrid *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->rows = gtk_widget_get_last_child(GTK_WIDGET(self->table));
  tooltips_add_keys(GTK_WIDGET(self));
  accessible_name_controls(GTK_WIDGET(self));
  focus_tab_past_rows(GTK_WIDGET(self->cards));
  focus_tab_past_rows(self->rows);
}

static void
hold_summary_while_scrolling(PackGrid *self, gpointer list)
{
  signal_follow(gtk_scrollable_get_vadjustment(list), "value-changed", pack_summary_put_off_recount,
                grid_model_get_summary(self->model));
}

PackGrid *
pack_grid_new(Workspace *workspace, ReportAnalysis *reports)
{
  PackGrid *self = g_object_new(TYPE_PACK_GRID, NULL);

  self->model = grid_model_new(workspace);
  pack_summary_follow_reports(grid_model_get_summary(self->model), reports);

  card_grid_set_up(self->cards, self->model);
  level_table_add_columns(self->table, self->model);
  level_drag_attach(GTK_WIDGET(self->cards), GTK_ORIENTATION_HORIZONTAL, self->model);
  level_drag_attach(self->rows, GTK_ORIENTATION_VERTICAL, self->model);
  filter_bar_bind(self->filter_bar, self->model);
  difficulty_curve_attach(self->curve, self->model);
  hold_summary_while_scrolling(self, self->cards);
  hold_summary_while_scrolling(self, self->table);

  signal_follow(self->model, "changed", refresh, self);
  g_signal_connect_object(grid_model_get_selection(self->model), "items-changed",
                          G_CALLBACK(show_order), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  signal_follow(settings_get(), "changed::hide-verdicts", show_view, self);
  signal_follow(settings_get(), "changed::hide-verdicts", refresh, self);
  show_view(self);
  return self;
}

GridModel *
pack_grid_get_model(PackGrid *self)
{
  return self->model;
}

GtkWidget *
pack_grid_get_list(PackGrid *self)
{
  return gtk_toggle_button_get_active(self->table_button) ? self->rows : GTK_WIDGET(self->cards);
}

void
pack_grid_focus_filter(PackGrid *self)
{
  filter_bar_focus_title(self->filter_bar);
}

gboolean
pack_grid_edit_title(PackGrid *self)
{
  grid_model_select_run(self->model, document_get_index(get_document(self)), 1);
  return title_popover_show(GTK_BOX(self), pack_grid_get_list(self), get_document(self),
                            "grid.focus-levels");
}
