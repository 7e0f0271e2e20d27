#include "editor/grid/level-card.h"

#include "common/level-status.h"
#include "editor/accessible.h"
#include "editor/health-label.h"
#include "editor/label.h"
#include "editor/miniature.h"
#include "editor/style.h"
#include "editor/template.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(LevelCard, level_card, APP, LEVEL_CARD, LevelItem)

struct _LevelCard {
  LevelItem parent;
  LevelEntry *drawn; /* weak */
  guint drawn_revision;

  GtkDrawingArea *thumbnail;
  GtkLabel *flag_label;
  GtkLabel *title_label;
  GtkLabel *health_label;
  GtkLabel *status_label;
};

G_DEFINE_FINAL_TYPE(LevelCard, level_card, TYPE_LEVEL_ITEM)

static void
draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LevelCard *self = data;

  g_set_weak_pointer(&self->drawn,
                     (level_item_is_in_view(data) ? level_item_get_entry(data) : NULL));
  if (self->drawn == NULL)
    return;
  self->drawn_revision = level_entry_get_revision(self->drawn);
  miniature_draw_level(GTK_WIDGET(area), cr, level_entry_get_level(self->drawn));
}

static void
make_parts(LevelCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->thumbnail, draw_thumbnail, self, NULL);
  style_redraw_on_change(GTK_WIDGET(self->thumbnail));
}

static void
show_status(LevelCard *self, const SkbLevel *level)
{
  LevelStatus status = level_get_status(level);

  label_show_text(self->status_label, status != STATUS_NONE ? status_get_label(status) : NULL);
  style_set_class(GTK_WIDGET(self->status_label), "accent", status == STATUS_FINAL);
  style_set_class(GTK_WIDGET(self->thumbnail), "dim-label", status == STATUS_CUT);
}

static void
show_level(LevelItem *item, LevelEntry *entry, PackSummary *summary)
{
  LevelCard *self = APP_LEVEL_CARD(item);
  const SkbLevel *level = level_entry_get_level(entry);
  const char *title = skb_level_get_title(level);
  g_autofree char *heading = user_text_dup_heading(level_entry_get_index(entry) + 1,
                                                   *title != '\0' ? title : _("Untitled"));
  g_autofree char *flag = level_dup_duplicate_flag(entry, summary);

  if (self->thumbnail == NULL)
    make_parts(self);
  label_show_text(self->title_label, heading);
  label_set_tooltip(self->title_label, heading);
  label_show_text(self->flag_label, flag);
  health_label_show_or_size(self->health_label, entry);
  show_status(self, level);
  if (entry != self->drawn || level_entry_get_revision(entry) != self->drawn_revision)
    gtk_widget_queue_draw(GTK_WIDGET(self->thumbnail));

  g_autofree char *spoken =
      g_strconcat(heading, ", ", gtk_label_get_text(self->health_label), NULL);
  accessible_name_row(gtk_widget_get_parent(GTK_WIDGET(self)), spoken);
}

static void
level_card_finalize(GObject *object)
{
  g_clear_weak_pointer(&APP_LEVEL_CARD(object)->drawn);
  G_OBJECT_CLASS(level_card_parent_class)->finalize(object);
}

static void
level_card_class_init(LevelCardClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = level_card_finalize;
  APP_LEVEL_ITEM_CLASS(klass)->show_level = show_level;
  template_load(klass, "level-card");
  template_child(klass, LevelCard, thumbnail);
  template_child(klass, LevelCard, flag_label);
  template_child(klass, LevelCard, title_label);
  template_child(klass, LevelCard, health_label);
  template_child(klass, LevelCard, status_label);
}

static void
level_card_init(LevelCard *self)
{
  gtk_widget_set_size_request(GTK_WIDGET(self), CARD_WIDTH, CARD_HEIGHT);
  gtk_widget_add_css_class(GTK_WIDGET(self), "level-card");
  gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}

LevelItem *
level_card_new(gconstpointer data)
{
  return g_object_new(level_card_get_type(), NULL);
}
