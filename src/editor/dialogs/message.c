#include "editor/dialogs/message.h"

#include "editor/user-text.h"

#include <glib/gi18n.h>

#define MAX_BODY_LINES 12

typedef struct {
  GArray *answers;
  gpointer data;
  GDestroyNotify free_data;
} Question;

static void
question_free(gpointer data, GClosure *closure)
{
  g_autofree Question *question = data;

  g_array_unref(question->answers);
  if (question->free_data != NULL)
    question->free_data(question->data);
}

static void
on_answered(const Question *question, const char *response, GtkWindow *dialog)
{
  const Answer *answer = &g_array_index(question->answers, Answer, g_ascii_digit_value(*response));

  /* The answer may close the parent, which libadwaita would use again when the dialog is freed. */
  gtk_window_set_transient_for(dialog, NULL);
  if (answer->chosen != NULL)
    answer->chosen(question->data);
}

static void
set_body(AdwMessageDialog *dialog, const char *body)
{
  g_autofree char *text = user_text_dup_message(body);
  g_auto(GStrv) lines = g_strsplit(text, "\n", MAX_BODY_LINES + 1);

  if (g_strv_length(lines) <= MAX_BODY_LINES && strlen(text) < 600) {
    adw_message_dialog_set_body(dialog, text);
    return;
  }

  /* A long list would push the buttons off the screen. */
  GtkWidget *view =
      g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR, NULL);
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), text, -1);
  adw_message_dialog_set_extra_child(dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view,
                                                          "width-request", 420, "height-request",
                                                          240, NULL));
}

AdwMessageDialog *
message_ask(GtkWindow *parent, const char *heading, const char *body, const Answer *answers,
            gpointer data, GDestroyNotify free_data)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, NULL));
  GArray *kept = g_array_new(FALSE, FALSE, sizeof(Answer));

  set_body(dialog, body);
  for (const Answer *answer = answers; answer->label != NULL; answer++) {
    const char id[] = {(char)('0' + kept->len), '\0'};

    adw_message_dialog_add_response(dialog, id, answer->label);
    adw_message_dialog_set_response_appearance(dialog, id, answer->appearance);
    if (answer == answers || answer->appearance == ADW_RESPONSE_SUGGESTED)
      adw_message_dialog_set_default_response(dialog, id);
    g_array_append_vals(kept, answer, 1);
  }
  adw_message_dialog_set_close_response(dialog, "0");
  g_signal_connect_data(dialog, "response", G_CALLBACK(on_answered),
                        g_memdup2(&(Question){kept, data, free_data}, sizeof(Question)),
                        question_free, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
  return dialog;
}

void
message_tell(GtkWindow *parent, const char *heading, const char *body)
{
  message_ask(parent, heading, body, (const Answer[]){{_("_Close")}, {NULL}}, NULL, NULL);
}

void
message_withdraw(gpointer dialog)
{
  gtk_window_set_transient_for(dialog, NULL);
  gtk_window_destroy(dialog);
}
