#include "editor/grid/level-drag.h"

#include "document/edits/bulk-edits.h"
#include "document/edits/pack-edits.h"
#include "document/pack/chapters.h"
#include "editor/grid/level-item.h"
#include "editor/panels/drag-scroll.h"
#include "editor/panels/row-in-view.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *list;
  GtkOrientation flow;
  GridModel *model;
  GtkWidget *marked; /* the row beside which the levels would land; weak */
  guint index;       /* of the level in front of which they would land */
  guint neighbour;   /* the index of the marked level, whose chapter they would join */
} LevelDrag;

static GdkContentProvider *
prepare(LevelDrag *self, double x, double y, GtkDragSource *source)
{
  GtkWidget *row = level_rows_pick(self->list, x, y);
  LevelEntry *entry = level_rows_get_entry(row);

  if (entry == NULL)
    return NULL;

  gboolean is_card = self->flow == GTK_ORIENTATION_HORIZONTAL;
  g_autoptr(GdkPaintable) live =
      gtk_widget_paintable_new(is_card ? GTK_WIDGET(level_item_find(row)) : row);
  g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);
  /* Beside the pointer, so that the place where they would land stays in sight. */
  gtk_drag_source_set_icon(source, still, -12, -12);
  grid_model_include(self->model, entry);
  return gdk_content_provider_new_typed(TYPE_LEVEL_ENTRY, entry);
}

static void
unmark(LevelDrag *self)
{
  if (self->marked == NULL)
    return;
  gtk_widget_remove_css_class(self->marked, "drop-before");
  gtk_widget_remove_css_class(self->marked, "drop-after");
  g_clear_weak_pointer(&self->marked);
}

static gboolean
is_past_middle(const LevelDrag *self, GtkWidget *row, double x, double y)
{
  gtk_widget_translate_coordinates(self->list, row, x, y, &x, &y);
  if (self->flow == GTK_ORIENTATION_VERTICAL)
    return y > gtk_widget_get_height(row) / 2.0;
  return (x > gtk_widget_get_width(row) / 2.0) !=
         (gtk_widget_get_direction(row) == GTK_TEXT_DIR_RTL);
}

/* Over a gap the mark stays where it was. Over a blank, or below the last row, it goes after the
 * level before. */
static GdkDragAction
aim(LevelDrag *self, double x, double y)
{
  GtkWidget *picked = level_rows_pick(self->list, x, y);
  GtkWidget *row = picked;
  GtkWidget *last = gtk_widget_get_last_child(self->list);
  graphene_rect_t end;

  if (row == NULL && last != NULL && row_is_in_view(last) &&
      gtk_widget_compute_bounds(last, self->list, &end) && y > end.origin.y + end.size.height)
    row = last;
  while (row != NULL && level_rows_get_entry(row) == NULL)
    row = gtk_widget_get_prev_sibling(row);
  if (row == NULL)
    return self->marked != NULL ? GDK_ACTION_MOVE : 0;

  gboolean after = row != picked || is_past_middle(self, row, x, y);
  unmark(self);
  g_set_weak_pointer(&self->marked, row);
  gtk_widget_add_css_class(row, after ? "drop-after" : "drop-before");
  self->neighbour = level_entry_get_index(level_rows_get_entry(row));
  self->index = self->neighbour + after;
  return GDK_ACTION_MOVE;
}

static gboolean
add_foreign_level(LevelDrag *self, LevelEntry *entry, GError **error)
{
  Document *document = workspace_get_document(grid_model_get_workspace(self->model));
  g_autoptr(SkbPack) pack = skb_pack_new();
  g_autoptr(SkbLevel) copy = skb_level_copy(level_entry_get_level(entry));

  skb_pack_add_level(pack, copy);
  return pack_edit_insert_levels(document, pack, self->index, chapter_at(document, self->neighbour),
                                 error);
}

static gboolean
drop(LevelDrag *self, const GValue *value, double x, double y)
{
  Workspace *workspace = grid_model_get_workspace(self->model);
  Document *document = workspace_get_document(workspace);
  LevelEntry *dropped = g_value_get_object(value);
  g_autoptr(GPtrArray) moved = grid_model_dup_selected(self->model);
  g_autoptr(GError) error = NULL;

  if (aim(self, x, y) == 0)
    return FALSE;
  unmark(self);
  if (!g_ptr_array_find(moved, dropped, NULL)) {
    add_foreign_level(self, dropped, &error);
    workspace_report(workspace, error);
  } else if (grid_model_is_sorted(self->model)) {
    workspace_notify(workspace, _("Sort the table by number to reorder levels."));
  } else {
    bulk_edit_move(document, moved, self->index, chapter_at(document, self->neighbour));
    grid_model_select_run(self->model, level_entry_get_index(moved->pdata[0]), moved->len);
  }
  return TRUE;
}

static void
level_drag_free(gpointer data)
{
  g_autofree LevelDrag *self = data;

  g_clear_weak_pointer(&self->marked);
  g_object_unref(self->model);
}

void
level_drag_attach(GtkWidget *list, GtkOrientation flow, GridModel *model)
{
  LevelDrag *self = g_new(LevelDrag, 1);
  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = gtk_drop_target_new(TYPE_LEVEL_ENTRY, GDK_ACTION_MOVE);

  *self = (LevelDrag){list, flow, g_object_ref(model)};
  g_object_set_data_full(G_OBJECT(list), "level-drag", self, level_drag_free);
  gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(source, "prepare", G_CALLBACK(prepare), self);
  g_signal_connect_swapped(target, "enter", G_CALLBACK(aim), self);
  g_signal_connect_swapped(target, "motion", G_CALLBACK(aim), self);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(unmark), self);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(drop), self);
  gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(source));
  gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(target));
  drag_scroll_attach(list);
}
