#include "editor/playtests/playtest-list.h"

#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/label.h"
#include "editor/template.h"

#include <glib/gi18n.h>

/* A row takes about a millisecond to make. */
#define ROWS_WHEN_FOLDED 8
#define MORE_ROWS 100

struct _PlaytestList {
  GtkBox parent;
  int n_added;
  int most_rows;

  GtkLabel *heading_label;
  GtkListBox *rows;
  GtkButton *more_button;
  GtkLabel *note_label;
};

G_DEFINE_FINAL_TYPE(PlaytestList, playtest_list, GTK_TYPE_BOX)

static guint unfolded_signal;

static void
show_more(PlaytestList *self)
{
  int first = self->most_rows;

  self->most_rows += MORE_ROWS;
  g_signal_emit(self, unfolded_signal, 0);

  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, first);
  if (row != NULL)
    gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void
playtest_list_class_init(PlaytestListClass *klass)
{
  unfolded_signal = signal_declare(klass, "unfolded", G_TYPE_NONE);
  template_load(klass, "playtest-list");
  template_child(klass, PlaytestList, heading_label);
  template_child(klass, PlaytestList, rows);
  template_child(klass, PlaytestList, more_button);
  template_child(klass, PlaytestList, note_label);
  template_callback(klass, show_more);
}

static void
playtest_list_init(PlaytestList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->most_rows = MORE_ROWS;
}

void
playtest_list_fold(PlaytestList *self)
{
  self->most_rows = ROWS_WHEN_FOLDED;
}

static GtkWidget *
make_words(const PlaytestRow *row)
{
  static const char *const tone_classes[] = {
      [TONE_QUIET] = "dim-label", [TONE_GOOD] = "success", [TONE_BAD] = "error"};
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", row->title, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  GtkWidget *subtitle = g_object_new(GTK_TYPE_LABEL, "label", row->subtitle, "xalign", 0.0, "wrap",
                                     TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class(subtitle, "caption");
  gtk_widget_add_css_class(subtitle, tone_classes[row->tone]);
  gtk_box_append(GTK_BOX(box), title);
  gtk_box_append(GTK_BOX(box), subtitle);
  return box;
}

static char *
join(const char *subject, const char *detail)
{
  return g_strdup_printf(C_("answer", "%s: %s"), subject, detail);
}

static GtkWidget *
make_button(const RowButton *button, const char *title, GVariant *target)
{
  g_autofree char *name = join(button->tooltip, title);
  GtkWidget *widget =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", button->icon, "tooltip-text", button->tooltip,
                   "has-frame", FALSE, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER,
                   "action-target", target, "action-name", button->action, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return widget;
}

static GtkWidget *
make_row(const PlaytestRow *row)
{
  g_autoptr(GVariant) target = g_variant_ref_sink(g_variant_new_string(row->target));
  g_autofree char *name = join(row->title, row->subtitle);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *widget =
      g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", row->action != NULL,
                   "action-target", target, "action-name", row->action, NULL);

  if (row->action != NULL)
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_IMAGE, "icon-name", "media-playback-start-symbolic",
                                "margin-end", 6, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append(GTK_BOX(box), make_words(row));
  for (int i = 0; i < N_ROW_BUTTONS && row->buttons[i].icon != NULL; i++)
    gtk_box_append(GTK_BOX(box), make_button(&row->buttons[i], row->title, target));
  accessible_name_row(box, name);
  return widget;
}

void
playtest_list_add(PlaytestList *self, const PlaytestRow *row)
{
  int index = self->n_added++;

  if (index >= self->most_rows)
    return;

  GtkListBoxRow *present = gtk_list_box_get_row_at_index(self->rows, index);
  g_autofree char *content =
      g_strjoin("\n", row->title, row->subtitle, row->target, row->buttons[0].action, NULL);

  if (present != NULL && g_str_equal(g_object_get_data(G_OBJECT(present), "content"), content))
    return;
  if (present != NULL)
    gtk_list_box_remove(self->rows, GTK_WIDGET(present));

  GtkWidget *widget = make_row(row);
  g_object_set_data_full(G_OBJECT(widget), "content", g_steal_pointer(&content), g_free);
  gtk_list_box_insert(self->rows, widget, index);
}

void
playtest_list_finish(PlaytestList *self, const char *heading, const char *note)
{
  int n_shown = MIN(self->n_added, self->most_rows);
  guint n_more = self->n_added - n_shown;
  g_autofree char *more = g_strdup_printf(ngettext("And %u more", "And %u more", n_more), n_more);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, n_shown)) != NULL;)
    gtk_list_box_remove(self->rows, GTK_WIDGET(row));
  label_show_text(self->heading_label, heading);
  gtk_button_set_label(self->more_button, more);
  gtk_widget_set_visible(GTK_WIDGET(self->more_button), n_more > 0);
  label_show_text(self->note_label, note);
  gtk_widget_set_visible(GTK_WIDGET(self->rows), self->n_added > 0);
  gtk_widget_set_visible(GTK_WIDGET(self), self->n_added > 0 || note != NULL);
  self->n_added = 0;
}
