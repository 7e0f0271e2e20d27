#include "editor/dialogs/resize-dialog.h"

#include "document/edits/level-edits.h"
#include "editor/dialogs/dialog.h"
#include "editor/label.h"
#include "editor/miniature.h"
#include "editor/spin.h"
#include "editor/template.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(ResizeDialog, resize_dialog, APP, RESIZE_DIALOG, AdwWindow)

struct _ResizeDialog {
  AdwWindow parent;
  Document *document;
  gint64 warned_at; /* the last frame before the warning changed */

  GtkWidget *apply_button;
  GtkWidget *grid;
  GtkSpinButton *top_spin;
  GtkSpinButton *left_spin;
  GtkSpinButton *right_spin;
  GtkSpinButton *bottom_spin;
  GtkDrawingArea *preview;
  GtkLabel *size_label;
  GtkLabel *warning_label;
};

G_DEFINE_FINAL_TYPE(ResizeDialog, resize_dialog, ADW_TYPE_WINDOW)

static CellRect
get_frame(ResizeDialog *self)
{
  CellRect board = cell_rect_of_level(document_get_level(self->document));
  int left = gtk_spin_button_get_value_as_int(self->left_spin);
  int top = gtk_spin_button_get_value_as_int(self->top_spin);

  return (CellRect){-left, -top,
                    board.width + left + gtk_spin_button_get_value_as_int(self->right_spin),
                    board.height + top + gtk_spin_button_get_value_as_int(self->bottom_spin)};
}

static gboolean
is_possible(CellRect frame)
{
  return MIN(frame.width, frame.height) >= 1 && MAX(frame.width, frame.height) <= SKB_MAX_SIDE;
}

static void
apply(ResizeDialog *self)
{
  g_autoptr(GError) error = NULL;

  /* Enter can come before the warning about what was just typed has been seen. */
  if (*gtk_label_get_text(self->warning_label) != '\0' &&
      self->warned_at >=
          gdk_frame_clock_get_frame_counter(gtk_widget_get_frame_clock(GTK_WIDGET(self))))
    return;

  if (level_edit_resize(self->document, get_frame(self), &error))
    gtk_window_destroy(GTK_WINDOW(self));
  else
    gtk_label_set_text(self->warning_label, error->message);
}

static void
resize_dialog_class_init(ResizeDialogClass *klass)
{
  template_load(klass, "resize-dialog");
  template_child(klass, ResizeDialog, apply_button);
  template_child(klass, ResizeDialog, grid);
  template_child(klass, ResizeDialog, top_spin);
  template_child(klass, ResizeDialog, left_spin);
  template_child(klass, ResizeDialog, right_spin);
  template_child(klass, ResizeDialog, bottom_spin);
  template_child(klass, ResizeDialog, preview);
  template_child(klass, ResizeDialog, size_label);
  template_child(klass, ResizeDialog, warning_label);
  template_callback(klass, apply);
}

static void
resize_dialog_init(ResizeDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_direction(self->grid, GTK_TEXT_DIR_LTR);
}

static void
draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  ResizeDialog *self = data;
  CellRect frame = get_frame(self);

  if (!is_possible(frame))
    return;

  g_autoptr(SkbLevel) resized = skb_level_copy(document_get_level(self->document));
  skb_level_resize(resized, frame.x, frame.y, frame.width, frame.height);
  miniature_draw_level(GTK_WIDGET(area), cr, resized);
}

static char *
make_warning(const SkbLevel *level, CellRect frame)
{
  if (!is_possible(frame))
    return g_strdup_printf(_("Each side must be from 1 to %d cells."), SKB_MAX_SIDE);

  guint n = level_count_cut_off(level, frame);
  return n == 0 ? g_strdup("")
                : g_strdup_printf(ngettext("This cuts off %u goal or tile of a piece.",
                                           "This cuts off %u goals or tiles of pieces.", n),
                                  n);
}

static void
refresh(ResizeDialog *self)
{
  CellRect frame = get_frame(self);
  g_autofree char *size = label_dup_size(MAX(frame.width, 0), MAX(frame.height, 0));
  g_autofree char *warning = make_warning(document_get_level(self->document), frame);

  gtk_label_set_text(self->size_label, size);
  gtk_label_set_text(self->warning_label, warning);
  if (gtk_widget_get_realized(GTK_WIDGET(self)))
    self->warned_at =
        gdk_frame_clock_get_frame_counter(gtk_widget_get_frame_clock(GTK_WIDGET(self)));
  gtk_widget_set_sensitive(self->apply_button, is_possible(frame));
  gtk_widget_queue_draw(GTK_WIDGET(self->preview));
}

static void
set_up_spin(ResizeDialog *self, GtkSpinButton *spin)
{
  gtk_spin_button_set_adjustment(spin,
                                 gtk_adjustment_new(0, -SKB_MAX_SIDE, SKB_MAX_SIDE, 1, 10, 0));
  spin_ignore_right_click(spin);
  g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(refresh), self);
  /* Connected after the spin button's own handler, which takes the typed value. */
  g_signal_connect_data(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate",
                        G_CALLBACK(apply), self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
resize_dialog_show(GtkWindow *parent, Document *document)
{
  ResizeDialog *self = g_object_new(resize_dialog_get_type(), NULL);

  self->document = document;
  set_up_spin(self, self->top_spin);
  set_up_spin(self, self->left_spin);
  set_up_spin(self, self->right_spin);
  set_up_spin(self, self->bottom_spin);
  gtk_drawing_area_set_draw_func(self->preview, draw_preview, self, NULL);
  refresh(self);
  dialog_present(self, parent, self->top_spin);
}
