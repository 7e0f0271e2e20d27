#include "editor/grid/card-grid.h"

#include "document/signals.h"
#include "editor/grid/card-rows.h"
#include "editor/grid/item-heading.h"
#include "editor/grid/level-card.h"

static gboolean
is_blank(GtkWidget *cell)
{
  return cell != NULL && level_rows_get_entry(cell) == NULL;
}

static void
show_heading(GtkGridView *grid, GtkListItem *item)
{
  g_autofree char *text = card_rows_dup_heading(APP_CARD_ROWS(gtk_grid_view_get_model(grid)),
                                                gtk_list_item_get_position(item));

  item_heading_show(item, text);
}

static void
show_headings(GtkGridView *grid)
{
  for (GtkWidget *cell = gtk_widget_get_first_child(GTK_WIDGET(grid)); cell != NULL;
       cell = gtk_widget_get_next_sibling(cell))
    if (item_heading_find_item(cell) != NULL) /* a grid out of sight empties its cells */
      show_heading(grid, item_heading_find_item(cell));
}

/* A cell's card is hidden for a blank. */
static void
bind_cell(GtkGridView *grid, GtkListItem *item)
{
  GtkWidget *box = gtk_list_item_get_child(item);
  gboolean has_level = APP_IS_LEVEL_ENTRY(gtk_list_item_get_item(item));

  gtk_widget_set_visible(gtk_widget_get_last_child(box), has_level);
  gtk_widget_set_can_target(gtk_widget_get_parent(box), has_level);
  show_heading(grid, item);
}

static gboolean
leave_blank(gpointer grid)
{
  GtkWidget *cell = gtk_widget_get_focus_child(grid);

  if (is_blank(cell)) {
    while (is_blank(cell))
      cell = gtk_widget_get_prev_sibling(cell);
    if (cell != NULL)
      gtk_widget_grab_focus(cell);
  }
  return G_SOURCE_REMOVE;
}

/* The arrow to the next card sets out from the last of the blanks in between. A key that ends on a
 * blank selects the card before it, which takes the focus before the next key comes. */
static gboolean
on_key(GtkWidget *grid, guint key)
{
  gboolean goes_on = gtk_widget_get_direction(grid) == GTK_TEXT_DIR_RTL
                         ? key == GDK_KEY_Left || key == GDK_KEY_KP_Left
                         : key == GDK_KEY_Right || key == GDK_KEY_KP_Right;
  GtkWidget *cell = gtk_widget_get_focus_child(grid);

  if (goes_on && cell != NULL) {
    while (is_blank(gtk_widget_get_next_sibling(cell)))
      cell = gtk_widget_get_next_sibling(cell);
    gtk_widget_grab_focus(cell);
  }
  g_idle_add_full(G_PRIORITY_HIGH, leave_blank, g_object_ref(grid), g_object_unref);
  return GDK_EVENT_PROPAGATE;
}

void
card_grid_set_up(GtkGridView *grid, GridModel *model)
{
  g_autoptr(GtkListItemFactory) factory = level_item_make_factory(model, level_card_new, NULL);
  GtkEventController *keys = gtk_event_controller_key_new();

  item_heading_add(factory);
  signal_follow(factory, "bind", bind_cell, grid);
  gtk_grid_view_set_factory(grid, factory);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  signal_follow(keys, "key-pressed", on_key, grid);
  gtk_widget_add_controller(GTK_WIDGET(grid), keys);
}

void
card_grid_show_levels(GtkGridView *grid, GridModel *model)
{
  g_autoptr(CardRows) rows = card_rows_new(grid_model_get_selection(model),
                                           workspace_get_document(grid_model_get_workspace(model)),
                                           gtk_grid_view_get_max_columns(grid));

  signal_follow(rows, "arranged", show_headings, grid);
  gtk_grid_view_set_model(grid, GTK_SELECTION_MODEL(rows));
}

gboolean
card_grid_fit_columns(GtkGridView *grid)
{
  guint n_columns = MAX(1, gtk_widget_get_width(GTK_WIDGET(grid)) / CARD_WIDTH);

  if (gtk_grid_view_get_model(grid) == NULL || n_columns == gtk_grid_view_get_max_columns(grid))
    return FALSE;
  card_rows_set_n_columns(APP_CARD_ROWS(gtk_grid_view_get_model(grid)), n_columns);
  gtk_grid_view_set_max_columns(grid, n_columns);
  return TRUE;
}
