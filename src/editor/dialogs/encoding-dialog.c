#include "editor/dialogs/encoding-dialog.h"

#include "editor/accessible.h"
#include "editor/dialogs/message.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

/* The first is the one that a reader assumes. */
static const struct {
  const char *name;
  const char *label;
} encodings[] = {
    {"Windows-1252", N_("Western")},
    {"Macintosh", N_("Western")},
    {"CP850", N_("Western")},
    {"Windows-1250", N_("Central European")},
    {"ISO-8859-2", N_("Central European")},
    {"Windows-1251", N_("Cyrillic")},
    {"KOI8-R", N_("Cyrillic")},
    {"CP866", N_("Cyrillic")},
    {"Windows-1253", N_("Greek")},
    {"Windows-1254", N_("Turkish")},
    {"Windows-1255", N_("Hebrew")},
    {"Windows-1256", N_("Arabic")},
    {"Windows-1257", N_("Baltic")},
    {"Windows-1258", N_("Vietnamese")},
    {"Windows-874", N_("Thai")},
    {"CP932", N_("Japanese")},
    {"EUC-JP", N_("Japanese")},
    {"GB18030", N_("Simplified Chinese")},
    {"Big5", N_("Traditional Chinese")},
    {"CP949", N_("Korean")},
    {"UTF-16LE", N_("Unicode")},
    {"UTF-16BE", N_("Unicode")},
};

typedef struct {
  const Opening *opening;
  EncodingFunc chosen;
  gpointer data;
  GDestroyNotify free_data;
  guint index;
  GtkLabel *sample_label;
} Choice;

static void
choice_free(gpointer data)
{
  g_autofree Choice *choice = data;

  choice->free_data(choice->data);
}

static void
answer(gpointer data)
{
  const Choice *choice = data;

  choice->chosen(choice->data, choice->index > 0 ? encodings[choice->index].name : NULL);
}

static void
show_sample(Choice *choice, GParamSpec *unused, GtkDropDown *list)
{
  choice->index = gtk_drop_down_get_selected(list);

  g_autofree char *sample = opening_dup_sample(choice->opening, encodings[choice->index].name);
  g_autofree char *shown =
      user_text_dup_name(sample != NULL ? sample : _("(Not readable in this encoding)"));
  gtk_label_set_text(choice->sample_label, shown);
}

static GtkWidget *
make_list(void)
{
  GtkStringList *labels = gtk_string_list_new(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
    gtk_string_list_take(labels,
                         g_strdup_printf("%s (%s)", _(encodings[i].label), encodings[i].name));

  GtkWidget *list = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
  gtk_widget_set_tooltip_text(list, _("Encoding"));
  accessible_name_controls(list);
  return list;
}

void
encoding_dialog_show(GtkWindow *parent, const Opening *opening, EncodingFunc chosen, gpointer data,
                     GDestroyNotify free_data)
{
  Choice *choice = g_new(Choice, 1);
  GtkWidget *list = make_list();
  GtkWidget *sample =
      g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 30, NULL);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));

  *choice = (Choice){opening, chosen, data, free_data, 0, GTK_LABEL(sample)};
  gtk_box_append(box, list);
  gtk_box_append(box, sample);
  g_signal_connect_swapped(list, "notify::selected", G_CALLBACK(show_sample), choice);
  show_sample(choice, NULL, GTK_DROP_DOWN(list));

  AdwMessageDialog *dialog = message_ask(
      parent, _("Does the Text Look Right?"), skb_reader_get_encoding_warning(opening->reader),
      (const Answer[]){{_("_Cancel")}, {_("_Open"), answer, ADW_RESPONSE_SUGGESTED}, {NULL}},
      choice, choice_free);
  adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(box));
}
