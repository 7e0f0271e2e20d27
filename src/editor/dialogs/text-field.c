#include "editor/dialogs/text-field.h"

#include "editor/dialogs/long-text.h"

/* In pixels. */
#define MARGIN 8
#define LEAST_HEIGHT 50

static void
add_label(GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "valign",
                                  GTK_ALIGN_BASELINE, "wrap", TRUE, NULL);

  gtk_widget_add_css_class(label, css_class);
  gtk_box_append(box, label);
}

static GtkWidget *
add_entry(GtkBox *box, const char *text)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);

  long_text_set_entry(GTK_EDITABLE(entry), text);
  gtk_box_append(box, entry);
  return entry;
}

static GtkWidget *
add_view(GtkBox *box, const char *text)
{
  GtkWidget *view =
      g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                   "top-margin", MARGIN, "bottom-margin", MARGIN, "left-margin", MARGIN,
                   "right-margin", MARGIN, "height-request", LEAST_HEIGHT, NULL);
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "child", view, NULL);

  long_text_set_view(GTK_TEXT_VIEW(view), text);
  gtk_box_append(box, g_object_new(GTK_TYPE_FRAME, "child", scroller, NULL));
  return view;
}

GtkWidget *
text_field_add(GtkBox *box, const char *title, const char *advice, gboolean has_lines,
               const char *text)
{
  GtkBox *heading = g_object_new(GTK_TYPE_BOX, "spacing", MARGIN, "margin-top", 6, NULL);

  add_label(heading, title, "heading");
  if (advice != NULL)
    add_label(heading, advice, "dim-label");
  gtk_box_append(box, GTK_WIDGET(heading));

  GtkWidget *field = has_lines ? add_view(box, text) : add_entry(box, text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return field;
}

char *
text_field_dup_text(GtkWidget *field, const char *before)
{
  if (!GTK_IS_TEXT_VIEW(field))
    return long_text_dup_line(GTK_EDITABLE(field), before);

  char *text = long_text_dup_view(GTK_TEXT_VIEW(field));
  return g_str_equal(text, before) ? text : g_strstrip(text);
}
