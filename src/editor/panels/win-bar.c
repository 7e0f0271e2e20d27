#include "editor/panels/win-bar.h"

#include "document/signals.h"
#include "editor/label.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _WinBar {
  GtkBox parent;
  Workspace *workspace;

  GtkLabel *label;
  GtkWidget *keep_button;
};

G_DEFINE_FINAL_TYPE(WinBar, win_bar, GTK_TYPE_BOX)

static void
win_bar_class_init(WinBarClass *klass)
{
  template_load(klass, "win-bar");
  template_child(klass, WinBar, label);
  template_child(klass, WinBar, keep_button);
}

static void
win_bar_init(WinBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
refresh(WinBar *self)
{
  const SkbGame *game = play_mode_get_game(workspace_get_play_mode(self->workspace));
  gboolean won = game != NULL && skb_game_is_solved(game);

  gtk_widget_set_visible(GTK_WIDGET(self), won);
  if (!won)
    return;

  const char *stored =
      skb_level_get_solution(document_get_level(workspace_get_document(self->workspace)));
  g_autofree char *moves = skb_game_dup_moves(game);
  g_autofree char *score = label_dup_score(skb_game_get_n_pushes(game), skb_game_get_n_moves(game));
  /* Translators: %s is a score, such as "12 pushes, 40 moves". */
  g_autofree char *words = g_strdup_printf(_("Won: %s"), score);

  gtk_label_set_text(self->label, words);
  gtk_widget_set_visible(self->keep_button, workspace_get_idea(self->workspace) == NULL &&
                                                *moves != '\0' && !g_str_equal(moves, stored));
}

void
win_bar_bind(WinBar *self, Workspace *workspace)
{
  self->workspace = workspace;
  signal_follow(workspace, "board-changed", refresh, self);
  signal_follow(workspace_get_play_mode(workspace), "changed", refresh, self);
  signal_follow(workspace_get_document(workspace), "changed", refresh, self);
}
