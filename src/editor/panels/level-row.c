#include "editor/panels/level-row.h"

#include "common/chapter.h"
#include "document/edits/pack-edits.h"
#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/health-label.h"
#include "editor/label.h"
#include "editor/miniature.h"
#include "editor/settings.h"
#include "editor/style.h"
#include "editor/template.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

/* The thumbnail waits for a pause in painting, since it reads the whole board. */
#define REDRAW_DELAY 150 /* ms */

struct _LevelRow {
  GtkBox parent;
  Workspace *workspace;
  LevelEntry *entry;
  gboolean in_view;
  guint redraw_source;

  GtkLabel *chapter_label;
  GtkDrawingArea *thumbnail;
  GtkLabel *title_label;
  GtkLabel *verdict_label;
};

G_DEFINE_FINAL_TYPE(LevelRow, level_row, GTK_TYPE_BOX)

static void
level_row_dispose(GObject *object)
{
  LevelRow *self = APP_LEVEL_ROW(object);

  level_row_set_entry(self, NULL);
  g_clear_object(&self->workspace);
  G_OBJECT_CLASS(level_row_parent_class)->dispose(object);
}

static void
level_row_class_init(LevelRowClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = level_row_dispose;
  template_load(klass, "level-row");
  template_child(klass, LevelRow, chapter_label);
  template_child(klass, LevelRow, thumbnail);
  template_child(klass, LevelRow, title_label);
  template_child(klass, LevelRow, verdict_label);
}

static void
level_row_init(LevelRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LevelRow *self = data;

  if (self->in_view)
    miniature_draw_level(GTK_WIDGET(area), cr, level_entry_get_level(self->entry));
}

static void
show_words(LevelRow *self)
{
  if (self->entry == NULL)
    return;

  const SkbLevel *level = level_entry_get_level(self->entry);
  const char *title = skb_level_get_title(level);
  g_autofree char *heading = user_text_dup_heading(level_entry_get_index(self->entry) + 1,
                                                   *title != '\0' ? title : _("Untitled"));

  gtk_label_set_text(self->title_label, heading);
  health_label_show_or_size(self->verdict_label, self->entry);

  g_autofree char *spoken =
      g_strconcat(heading, ", ", gtk_label_get_text(self->verdict_label), NULL);
  accessible_name_row(GTK_WIDGET(self), spoken);
}

static void
redraw(gpointer data)
{
  LevelRow *self = data;

  /* A thumbnail reads the whole board, which must not hold up a stroke. */
  if (toolbox_get_gesture(workspace_get_toolbox(self->workspace)) != NULL &&
      document_is_large(workspace_get_document(self->workspace))) {
    self->redraw_source = g_timeout_add_once(REDRAW_DELAY, redraw, self);
    return;
  }
  self->redraw_source = 0;
  gtk_widget_queue_draw(GTK_WIDGET(self->thumbnail));
}

static void
on_changed(LevelRow *self)
{
  show_words(self);
  g_clear_handle_id(&self->redraw_source, g_source_remove);
  self->redraw_source = g_timeout_add_once(REDRAW_DELAY, redraw, self);
}

static GdkContentProvider *
prepare_drag(LevelRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(GTK_WIDGET(self));
  g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);

  gtk_drag_source_set_icon(source, still, (int)x, (int)y);
  return gdk_content_provider_new_typed(TYPE_LEVEL_ENTRY, self->entry);
}

static gboolean
on_drop(LevelRow *self, const GValue *value)
{
  Document *document = workspace_get_document(self->workspace);
  LevelEntry *dropped = g_value_get_object(value);
  guint from = level_entry_get_index(dropped);

  /* A level from another window's pack is copied. */
  if (from >= document_get_n_levels(document) ||
      level_list_get(document_get_levels(document), from) != dropped) {
    document_open_level(document, level_entry_get_index(self->entry));
    return pack_edit_add_level(document, level_entry_get_level(dropped), NULL);
  }
  pack_edit_move_level(document, from, level_entry_get_index(self->entry));
  return TRUE;
}

GtkWidget *
level_row_new(Workspace *workspace)
{
  LevelRow *self = g_object_new(TYPE_LEVEL_ROW, NULL);
  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = gtk_drop_target_new(TYPE_LEVEL_ENTRY, GDK_ACTION_MOVE);

  self->workspace = g_object_ref(workspace);
  gtk_drawing_area_set_draw_func(self->thumbnail, draw_thumbnail, self, NULL);
  style_redraw_on_change(GTK_WIDGET(self->thumbnail));
  signal_follow(settings_get(), "changed::hide-verdicts", show_words, self);

  gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
  signal_follow(source, "prepare", prepare_drag, self);
  signal_follow(target, "drop", on_drop, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(source));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
  return GTK_WIDGET(self);
}

LevelEntry *
level_row_get_entry(LevelRow *self)
{
  return self->entry;
}

void
level_row_set_entry(LevelRow *self, LevelEntry *entry)
{
  level_row_set_in_view(self, FALSE);
  g_clear_handle_id(&self->redraw_source, g_source_remove);
  if (self->entry != NULL)
    g_signal_handlers_disconnect_by_data(self->entry, self);
  g_set_object(&self->entry, entry);
  if (entry == NULL)
    return;
  signal_follow(entry, "changed", on_changed, self);
  signal_follow(entry, "health-changed", show_words, self);
  show_words(self);
}

void
level_row_show_heading(LevelRow *self, LevelEntry *above)
{
  const char *chapter = level_get_chapter(level_entry_get_level(self->entry));
  const char *previous = above != NULL ? level_get_chapter(level_entry_get_level(above)) : "";
  g_autofree char *heading = g_str_equal(chapter, previous) ? NULL : user_text_dup_chapter(chapter);

  label_show_text(self->chapter_label, heading);
}

void
level_row_set_in_view(LevelRow *self, gboolean in_view)
{
  if (self->entry == NULL || in_view == self->in_view)
    return;
  self->in_view = in_view;
  if (in_view) {
    health_finder_watch(workspace_get_health_finder(self->workspace), self->entry);
    gtk_widget_queue_draw(GTK_WIDGET(self->thumbnail));
  } else {
    health_finder_unwatch(workspace_get_health_finder(self->workspace), self->entry);
  }
}
