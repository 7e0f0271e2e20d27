#include "editor/playtests/finding-words.h"

#include "editor/label.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

static char *
join(GPtrArray *parts, const char *separator)
{
  g_ptr_array_add(parts, NULL);
  return g_strjoinv(separator, (GStrv)parts->pdata);
}

static char *
count_restarts(guint n)
{
  return g_strdup_printf(ngettext("%u restart", "%u restarts", n), n);
}

char *
duration_describe(guint64 seconds)
{
  guint n = (guint)MIN(seconds, G_MAXUINT);

  return n < 3600 ? g_strdup_printf("%u:%02u", n / 60, n % 60)
                  : g_strdup_printf("%u:%02u:%02u", n / 3600, n / 60 % 60, n % 60);
}

char *
findings_dup_heading(const LevelFindings *findings)
{
  guint n = findings->testers->len;

  if (findings->n_changed > 0)
    return g_strdup_printf(ngettext("%u of %u tester would win on this board",
                                    "%u of %u testers would win on this board", n),
                           findings->n_solved, n);
  return g_strdup_printf(ngettext("%u of %u tester won", "%u of %u testers won", n),
                         findings->n_solved, n);
}

char *
findings_describe(const LevelFindings *findings)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *time = duration_describe(findings->median_seconds);
  guint n_changed = findings->n_changed;

  if (findings->n_solved > 0)
    g_ptr_array_add(lines, g_strdup_printf(_("Median time to a win: %s"), time));
  g_ptr_array_add(lines, count_restarts(findings->n_restarts));
  if (n_changed > 0)
    g_ptr_array_add(lines,
                    g_strdup_printf(ngettext("⚠ %u attempt is from an earlier board",
                                             "⚠ %u attempts are from an earlier board", n_changed),
                                    n_changed));
  return join(lines, "\n");
}

char *
attempt_dup_title(const TesterFindings *tester, guint index)
{
  g_autofree char *name = report_dup_title(tester->report);

  if (tester->attempts->len == 1)
    return g_steal_pointer(&name);
  /* Translators: %s is a tester's name. */
  return g_strdup_printf(_("%s, attempt %u"), name, index + 1);
}

static char *
describe_outcome(const TesterFindings *tester, const PlayedAttempt *attempt)
{
  g_autofree char *time = duration_describe(attempt->effort.seconds);
  SkbPoint at = attempt->pusher;

  if (attempt->is_changed && attempt->is_won)
    return g_strdup_printf(_("⚠ On an earlier board; still wins, in %s"), time);
  if (attempt->is_changed)
    return g_strdup_printf(_("⚠ On an earlier board, for %s; no win on this one"), time);
  if (attempt->is_won)
    return g_strdup_printf(_("✓ Won in %s"), time);
  if (attempt == tester->given_up)
    return g_strdup_printf(_("✗ Gave up at %d,%d after %s"), at.x, at.y, time);
  return g_strdup_printf(_("Left at %d,%d after %s"), at.x, at.y, time);
}

char *
attempt_describe(const TesterFindings *tester, guint index)
{
  const PlayedAttempt *attempt = tester->attempts->pdata[index];
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
  guint n_undos = attempt->effort.n_undos;

  g_ptr_array_add(parts, describe_outcome(tester, attempt));
  if (attempt->effort.n_restarts > 0)
    g_ptr_array_add(parts, count_restarts(attempt->effort.n_restarts));
  if (n_undos > 0)
    g_ptr_array_add(parts, g_strdup_printf(ngettext("%u undo", "%u undos", n_undos), n_undos));
  return join(parts, " · ");
}

char *
shortcut_dup_title(const Shortcut *shortcut)
{
  g_autofree char *name = report_dup_title(shortcut->report);
  g_autofree char *score = label_dup_score(shortcut->n_pushes, strlen(shortcut->moves));

  return g_strdup_printf(C_("answer", "%s: %s"), name, score);
}

char *
shortcut_describe(const Shortcut *shortcut)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

  if (shortcut->is_shorter)
    g_ptr_array_add(lines, g_strdup(_("Shorter than the stored solution")));
  for (char **pin = shortcut->avoided_pins; *pin != NULL; pin++) {
    g_autofree char *words = skb_pin_describe(*pin);
    /* Translators: %s is a pin, such as "A chain push". */
    g_ptr_array_add(lines, g_strdup_printf(_("Goes round a pin: %s"), words));
  }
  return join(lines, "\n");
}

char *
losing_move_dup_title(const LosingMove *move)
{
  static const char *const arrows[] = {
      [SKB_DIRECTION_LEFT] = "←",
      [SKB_DIRECTION_UP] = "↑",
      [SKB_DIRECTION_RIGHT] = "→",
      [SKB_DIRECTION_DOWN] = "↓",
  };

  /* Translators: %s is an arrow, the direction of a move. */
  return g_strdup_printf(_("%s from %d,%d"), arrows[move->direction], move->from.x, move->from.y);
}

char *
losing_move_describe(const LosingMove *move)
{
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);

  g_ptr_array_add(parts, g_strdup_printf(ngettext("%u tester", "%u testers", move->n_testers),
                                         move->n_testers));
  if (move->n_times > move->n_testers)
    g_ptr_array_add(parts,
                    g_strdup_printf(ngettext("%u time", "%u times", move->n_times), move->n_times));
  if (!move->is_exact)
    g_ptr_array_add(parts, g_strdup(_("or an earlier move")));
  return join(parts, " · ");
}

char *
report_dup_title(const Report *report)
{
  g_autofree char *label = report_dup_tester_label(report);

  return user_text_dup_name(label);
}

char *
report_describe(const Report *report)
{
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDateTime) written = g_date_time_new_from_unix_local(report->written / 1000);
  guint n = report->attempts->len;

  g_ptr_array_add(parts, g_strdup_printf(ngettext("%u attempt", "%u attempts", n), n));
  if (written != NULL)
    g_ptr_array_add(parts, g_date_time_format(written, "%x %R"));
  return join(parts, " · ");
}
