#include "editor/panels/play-bar.h"

#include "common/property.h"
#include "document/signals.h"
#include "editor/keys/tooltips.h"
#include "editor/label.h"
#include "editor/panels/pin-button.h"
#include "editor/settings.h"
#include "editor/style.h"
#include "editor/template.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

#define REPLAY_INTERVAL 160 /* ms */
#define LONGEST_HINT 1000   /* characters */
#define MOST_RESTS 4        /* intervals, in which a move's waves play out */

struct _PlayBar {
  GtkBox parent;
  Workspace *workspace;
  PlayMode *play_mode;
  Proposal *proposal;
  HintFinder *hint_finder;
  guint replay_source;
  guint n_rests;
  gboolean in_replay_move;
  gboolean awaits_start; /* the seek to the start of the timeline is still under way */

  GtkLabel *score_label;
  GtkLabel *advice_label;
  GtkWidget *hint_button;
  GtkWidget *level_hint_button;
  GtkLabel *level_hint_label;
  GtkButton *replay_button;
  GtkScale *timeline;
  GtkLabel *place_label;
  PinButton *pin_button;
};

G_DEFINE_FINAL_TYPE(PlayBar, play_bar, GTK_TYPE_BOX)

static gboolean
on_scrub(PlayBar *self, GtkScrollType scroll, double value)
{
  if (play_mode_get_game(self->play_mode) != NULL)
    play_mode_seek(self->play_mode,
                   (guint)CLAMP(value + 0.5, 0, play_mode_get_length(self->play_mode)));
  return GDK_EVENT_STOP;
}

static void
play_bar_dispose(GObject *object)
{
  g_clear_handle_id(&APP_PLAY_BAR(object)->replay_source, g_source_remove);
  G_OBJECT_CLASS(play_bar_parent_class)->dispose(object);
}

static void
play_bar_class_init(PlayBarClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = play_bar_dispose;
  g_type_ensure(TYPE_PIN_BUTTON);
  template_load(klass, "play-bar");
  template_child(klass, PlayBar, pin_button);
  template_child(klass, PlayBar, score_label);
  template_child(klass, PlayBar, advice_label);
  template_child(klass, PlayBar, hint_button);
  template_child(klass, PlayBar, level_hint_button);
  template_child(klass, PlayBar, level_hint_label);
  template_child(klass, PlayBar, replay_button);
  template_child(klass, PlayBar, timeline);
  template_child(klass, PlayBar, place_label);
  template_callback(klass, on_scrub);
}

static void
play_bar_init(PlayBar *self)
{
  g_autofree char *key = tooltip_dup_key("win.commit", NULL);
  /* Translators: %s is a key. */
  g_autofree char *tooltip = g_strdup_printf(_("Propose the Next Push\nPress %s to make it."), key);

  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_tooltip_text(self->hint_button, tooltip);
}

static void
stop_replay(PlayBar *self)
{
  self->n_rests = 0;
  g_clear_handle_id(&self->replay_source, g_source_remove);
  gtk_button_set_icon_name(self->replay_button, "media-playback-start-symbolic");
}

static char *
describe_advice(const Advice *advice)
{
  if (!advice->ready)
    return g_strdup(_("Searching…"));
  if (advice->verdict == SKB_VERDICT_SOLVED)
    return g_strdup(_("✓ Can still be won"));
  if (advice->verdict != SKB_VERDICT_UNSOLVABLE)
    return g_strdup(_("? Not known from here"));
  if (!advice->has_point_of_no_return || advice->point_of_no_return == 0)
    return g_strdup(_("✗ Cannot be won"));
  return g_strdup_printf(advice->exact ? _("✗ Lost at move %u") : _("✗ Lost by move %u"),
                         advice->point_of_no_return);
}

static void
show_advice(PlayBar *self)
{
  const Advice *advice = hint_finder_get_advice(self->hint_finder);
  const SkbGame *game = play_mode_get_game(self->play_mode);
  gboolean spoiler = g_settings_get_boolean(settings_get(), "hide-verdicts");
  gboolean is_replaying = play_mode_is_replaying(self->play_mode);
  g_autofree char *words = describe_advice(advice);

  if (is_replaying)
    gtk_label_set_text(self->advice_label, _("Replaying the moves…"));
  else
    gtk_label_set_text(self->advice_label,
                       game == NULL || spoiler || skb_game_is_solved(game) ? "" : words);
  style_by_verdict(GTK_WIDGET(self->advice_label),
                   advice->ready && !is_replaying ? advice->verdict : SKB_VERDICT_UNKNOWN);
  gtk_scale_clear_marks(self->timeline);
  if (advice->has_point_of_no_return && !spoiler)
    gtk_scale_add_mark(self->timeline, advice->point_of_no_return, GTK_POS_BOTTOM, "✗");
}

static void
on_changed(PlayBar *self)
{
  const SkbGame *game = play_mode_get_game(self->play_mode);

  if (game == NULL || (!self->in_replay_move && !self->awaits_start))
    stop_replay(self);
  if (game == NULL)
    return;

  guint length = play_mode_get_length(self->play_mode);
  g_autofree char *score = label_dup_score(skb_game_get_n_pushes(game), skb_game_get_n_moves(game));
  g_autofree char *place = g_strdup_printf("%u / %u", skb_game_get_n_moves(game), length);

  gtk_label_set_text(self->score_label, score);
  gtk_label_set_text(self->place_label, place);
  gtk_range_set_range(GTK_RANGE(self->timeline), 0, MAX(length, 1));
  gtk_range_set_value(GTK_RANGE(self->timeline), skb_game_get_n_moves(game));
  gtk_widget_set_sensitive(GTK_WIDGET(self->timeline), length > 0);
  show_advice(self);
}

static void
offer_level_hint(PlayBar *self)
{
  const SkbLevel *level = document_get_level(workspace_get_document(self->workspace));
  const char *hint = property_get(skb_level_get_details(level), PROPERTY_HINT);
  g_autofree char *shown = user_text_dup_line(hint, LONGEST_HINT);

  gtk_label_set_text(self->level_hint_label, shown);
  gtk_widget_set_visible(self->level_hint_button, *hint != '\0');
}

static void
on_replaying(PlayBar *self)
{
  self->awaits_start = FALSE;
  show_advice(self);
}

void
play_bar_bind(PlayBar *self, Workspace *workspace, Pins *pins)
{
  self->workspace = workspace;
  self->play_mode = workspace_get_play_mode(workspace);
  self->proposal = workspace_get_proposal(workspace);
  pin_button_bind(self->pin_button, workspace, pins, OFFER_LAST_MADE);
  self->hint_finder = workspace_get_hint_finder(workspace);
  signal_follow(workspace, "board-changed", on_changed, self);
  signal_follow(workspace, "board-changed", offer_level_hint, self);
  signal_follow(workspace_get_document(workspace), "changed", offer_level_hint, self);
  signal_follow(self->play_mode, "changed", on_changed, self);
  signal_follow(self->play_mode, "bumped", stop_replay, self);
  signal_follow(self->play_mode, "replaying", on_replaying, self);
  signal_follow(self->play_mode, "cued", play_bar_toggle_replay, self);
  signal_follow(self->hint_finder, "changed", show_advice, self);
  signal_follow(settings_get(), "changed::hide-verdicts", show_advice, self);
}

static gboolean
replay_move(gpointer data)
{
  PlayBar *self = data;

  if (play_mode_is_replaying(self->play_mode))
    return G_SOURCE_CONTINUE;
  if (self->n_rests > 0) {
    self->n_rests--;
    return G_SOURCE_CONTINUE;
  }
  self->in_replay_move = TRUE;
  play_mode_redo(self->play_mode);
  self->in_replay_move = FALSE;

  const SkbPlan *plan = proposal_get_plan(self->proposal);
  if (plan != NULL && skb_plan_has_effects(plan))
    self->n_rests = MIN(1 + skb_plan_get_n_waves(plan) / 3, MOST_RESTS);
  if (skb_game_get_n_undone(play_mode_get_game(self->play_mode)) == 0)
    stop_replay(self);
  return G_SOURCE_CONTINUE;
}

void
play_bar_toggle_replay(PlayBar *self)
{
  if (self->replay_source != 0) {
    stop_replay(self);
    return;
  }
  if (skb_game_get_n_undone(play_mode_get_game(self->play_mode)) == 0)
    play_mode_seek(self->play_mode, 0);
  self->awaits_start = play_mode_is_replaying(self->play_mode);
  self->replay_source = g_timeout_add(REPLAY_INTERVAL, replay_move, self);
  gtk_button_set_icon_name(self->replay_button, "media-playback-pause-symbolic");
}
