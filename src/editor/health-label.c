#include "editor/health-label.h"

#include "editor/label.h"
#include "editor/settings.h"
#include "editor/style.h"

#include <glib/gi18n.h>

#define MAX_TOOLTIP_PROBLEMS 5

/* The errors that have a name of their own, the gravest first. */
typedef enum {
  BROKEN_PIN,
  BROKEN_SOLUTION,
  OPEN_SHORTCUT,
  BROKEN_MOVE_LIST,
  OTHER_PROBLEM,
} Fault;

static Fault
classify(const SkbProblem *problem)
{
  if (skb_problem_get_kind(problem) == SKB_PROBLEM_NEED_BROKEN)
    return BROKEN_PIN;
  if (skb_problem_get_subject(problem) == SKB_SUBJECT_SOLUTION)
    return BROKEN_SOLUTION;
  if (skb_problem_get_kind(problem) == SKB_PROBLEM_MOVE_LIST_WINS)
    return OPEN_SHORTCUT;
  return skb_problem_get_subject(problem) == SKB_SUBJECT_MOVE_LIST ? BROKEN_MOVE_LIST
                                                                   : OTHER_PROBLEM;
}

static char *
name_error(const Health *health)
{
  static const char *const names[] = {
      [BROKEN_PIN] = N_("✗ Broken pin"),
      [BROKEN_SOLUTION] = N_("✗ Broken solution"),
      [OPEN_SHORTCUT] = N_("✗ Open shortcut"),
      [BROKEN_MOVE_LIST] = N_("✗ Broken move list"),
  };
  const GPtrArray *problems = health_get_problems(health);
  Fault gravest = OTHER_PROBLEM;

  if (health->verdict.answer == SKB_VERDICT_UNSOLVABLE)
    return g_strdup(_("✗ Unsolvable"));
  for (guint i = 0; i < problems->len; i++)
    gravest = MIN(gravest, classify(problems->pdata[i]));
  if (gravest != OTHER_PROBLEM)
    return g_strdup(_(names[gravest]));
  if (health->same_id_as > 0)
    return g_strdup_printf(_("✗ Same id as level %u"), health->same_id_as);
  return g_strdup(_("✗ Faulty board"));
}

char *
health_label_dup_text(const Health *health)
{
  guint n_pushes = health->verdict.best.n_pushes;
  guint n_warnings = health_get_problems(health)->len;

  switch (health_get_grade(health)) {
  case GRADE_ERRORS:
    return name_error(health);
  case GRADE_WARNINGS:
    return g_strdup_printf(ngettext("⚠ %u warning", "⚠ %u warnings", n_warnings), n_warnings);
  case GRADE_UNKNOWN:
    return g_strdup(health->verdict.answer == SKB_VERDICT_SOLVED ? _("? Pin not proved")
                                                                 : _("? Unknown"));
  case GRADE_SOUND:
    return g_strdup_printf(ngettext("✓ %u push", "✓ %u pushes", n_pushes), n_pushes);
  default:
    return g_strdup(_("Not checked yet"));
  }
}

const char *
grade_get_style(Grade grade)
{
  static const char *const styles[N_GRADES] = {
      [GRADE_ERRORS] = "error",        [GRADE_WARNINGS] = "warning", [GRADE_UNKNOWN] = "warning",
      [GRADE_UNCHECKED] = "dim-label", [GRADE_SOUND] = "success",
  };

  return styles[grade];
}

void
health_label_style(GtkLabel *label, Grade grade)
{
  for (Grade other = 0; other < N_GRADES; other++)
    style_set_class(GTK_WIDGET(label), grade_get_style(other),
                    g_str_equal(grade_get_style(other), grade_get_style(grade)));
}

char *
health_label_dup_tooltip(const Health *health)
{
  g_auto(GStrv) messages = health_dup_messages(health);
  g_autoptr(GString) lines = g_string_new(NULL);

  for (guint i = 0; i < MAX_TOOLTIP_PROBLEMS && messages[i] != NULL; i++)
    g_string_append_printf(lines, "%s\n", messages[i]);
  return lines->len > 0 ? g_strdup(g_strchomp(lines->str)) : NULL;
}

void
health_label_show_or_size(GtkLabel *label, LevelEntry *entry)
{
  const Health *health = level_entry_get_health(entry);
  CellRect board = cell_rect_of_level(level_entry_get_level(entry));
  gboolean hidden = verdicts_are_hidden();
  g_autofree char *text =
      hidden ? label_dup_size(board.width, board.height) : health_label_dup_text(health);
  g_autofree char *tooltip = hidden ? NULL : health_label_dup_tooltip(health);

  label_show_text(label, text);
  label_set_tooltip(label, tooltip);
  health_label_style(label, hidden ? GRADE_UNCHECKED : health_get_grade(health));
}

gboolean
verdicts_are_hidden(void)
{
  return g_settings_get_boolean(settings_get(), "hide-verdicts");
}

gboolean
problem_is_hidden(const SkbProblem *problem)
{
  return skb_problem_get_subject(problem) == SKB_SUBJECT_VERDICT && verdicts_are_hidden();
}
