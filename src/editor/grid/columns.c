#include "editor/grid/columns.h"

#include "common/chapter.h"
#include "common/level-status.h"
#include "editor/grid/level-item.h"
#include "editor/health-label.h"
#include "editor/label.h"
#include "editor/playtests/finding-words.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

#define NO_NUMBER (-1)

const char *
mechanic_get_short_label(SkbMechanic mechanic)
{
  static const char *const labels[] = {
      N_("Chain"),  N_("Box on Spikes"), N_("Pusher on Post"), N_("Slide"),
      N_("Portal"), N_("Fall"),          N_("Gate"),
  };

  G_STATIC_ASSERT(G_N_ELEMENTS(labels) == SKB_N_MECHANICS);
  return _(labels[mechanic]);
}

/* For a figure that the level does not have, or not yet. */
static CellContent
describe_gap(const Subject *subject)
{
  if (subject->health->verdict.answer == SKB_VERDICT_UNSOLVABLE)
    return (CellContent){g_strdup("–"), "dim-label"};
  return (CellContent){g_strdup(health_reaches(subject->health, DEPTH_DIFFICULTY) ? "?" : "…"),
                       "dim-label"};
}

static double
get_place(const Subject *subject)
{
  return level_entry_get_index(subject->entry) + 1;
}

static CellContent
describe_title(const Subject *subject)
{
  return (CellContent){
      .text = level_dup_shown_title(subject->level),
      .style = *skb_level_get_title(subject->level) == '\0' ? "dim-label" : NULL,
      .flag = level_dup_duplicate_flag(subject->entry, subject->summary),
  };
}

static double
get_grade(const Subject *subject)
{
  return health_get_grade(subject->health);
}

/* The pushes have a column of their own. */
static CellContent
describe_health(const Subject *subject)
{
  Grade grade = health_get_grade(subject->health);

  return (CellContent){
      .text =
          grade == GRADE_SOUND ? g_strdup(_("✓ Sound")) : health_label_dup_text(subject->health),
      .style = grade_get_style(grade),
      .tooltip = health_label_dup_tooltip(subject->health),
  };
}

static CellContent
describe_chapter(const Subject *subject)
{
  return (CellContent){user_text_dup_name(level_get_chapter(subject->level)), "dim-label"};
}

static double
get_status(const Subject *subject)
{
  return level_get_status(subject->level);
}

static CellContent
describe_status(const Subject *subject)
{
  LevelStatus status = level_get_status(subject->level);

  return (CellContent){g_strdup(status != STATUS_NONE ? status_get_label(status) : ""),
                       status == STATUS_FINAL ? "accent" : NULL};
}

static double
get_difficulty(const Subject *subject)
{
  return health_get_difficulty(subject->health);
}

static CellContent
describe_difficulty(const Subject *subject)
{
  double difficulty = get_difficulty(subject);
  double hardest = pack_summary_get_stats(subject->summary)->hardest;

  if (difficulty < 0)
    return describe_gap(subject);
  return (CellContent){
      .text = g_strdup_printf("≈ %.1f", difficulty),
      .tooltip = g_strdup(_("An estimate of how hard people will find the level")),
      .bar = difficulty / MAX(MAX(hardest, difficulty), 1),
  };
}

static double
get_pushes(const Subject *subject)
{
  const SkbVerdictInfo *verdict = &subject->health->verdict;

  return verdict->answer == SKB_VERDICT_SOLVED ? (double)verdict->best.n_pushes : NO_NUMBER;
}

static CellContent
describe_pushes(const Subject *subject)
{
  if (get_pushes(subject) < 0)
    return describe_gap(subject);
  return (CellContent){
      g_strdup_printf("%s%.0f", subject->health->verdict.fewest ? "" : "≤ ", get_pushes(subject))};
}

static double
get_moves(const Subject *subject)
{
  return get_pushes(subject) >= 0 ? (double)subject->health->verdict.best.n_moves : NO_NUMBER;
}

static double
count_needs(const Subject *subject)
{
  guint count = 0;

  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    count += health_get_need(subject->health, mechanic) == SKB_ANSWER_YES;
  return count;
}

static void
append_need(GString *words, const Subject *subject, SkbMechanic mechanic)
{
  const PackStats *stats = pack_summary_get_stats(subject->summary);
  const char *label = mechanic_get_short_label(mechanic);

  if (words->len > 0)
    g_string_append(words, ", ");
  if (health_get_need(subject->health, mechanic) == SKB_ANSWER_UNKNOWN)
    g_string_append_printf(words, "%s?", label);
  else if (stats->first_needed[mechanic] != level_entry_get_index(subject->entry))
    g_string_append(words, label);
  else
    /* Translators: %s is a mechanic that no earlier level needs. */
    g_string_append_printf(
        words, stats->first_proved[mechanic] ? _("%s (first)") : _("%s (first known)"), label);
}

static CellContent
describe_needs(const Subject *subject)
{
  if (!health_reaches(subject->health, DEPTH_DIFFICULTY) || get_pushes(subject) < 0)
    return describe_gap(subject);

  GString *words = g_string_new(NULL);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (health_get_need(subject->health, mechanic) != SKB_ANSWER_NO)
      append_need(words, subject, mechanic);
  return (CellContent){g_string_free(words, FALSE)};
}

static double
get_area(const Subject *subject)
{
  return skb_level_get_width(subject->level) * skb_level_get_height(subject->level);
}

static CellContent
describe_size(const Subject *subject)
{
  return (CellContent){
      label_dup_size(skb_level_get_width(subject->level), skb_level_get_height(subject->level))};
}

static double
get_boxes(const Subject *subject)
{
  const Health *health = subject->health;

  return health_reaches(health, DEPTH_DIFFICULTY) ? (double)health->n_boxes : NO_NUMBER;
}

static double
get_share_won(const Subject *subject)
{
  const LevelFindings *findings = subject->findings;

  return findings != NULL ? (double)findings->n_solved / findings->testers->len : NO_NUMBER;
}

static CellContent
describe_wins(const Subject *subject)
{
  const LevelFindings *findings = subject->findings;

  return (CellContent){
      .text = g_strdup_printf("%s%u/%u", findings->n_changed > 0 ? "⚠ " : "", findings->n_solved,
                              findings->testers->len),
      .style = findings->n_solved == 0 ? "error" : NULL,
      .tooltip = findings_describe(findings),
  };
}

static double
get_time(const Subject *subject)
{
  return get_share_won(subject) > 0 ? (double)subject->findings->median_seconds : NO_NUMBER;
}

static CellContent
describe_time(const Subject *subject)
{
  return (CellContent){duration_describe(subject->findings->median_seconds)};
}

static double
get_restarts(const Subject *subject)
{
  return subject->findings != NULL ? (double)subject->findings->n_restarts : NO_NUMBER;
}

static double
get_shortcuts(const Subject *subject)
{
  return subject->findings != NULL ? (double)subject->findings->n_different_shortcuts : NO_NUMBER;
}

const Column columns[] = {
    {N_("No."), 0, NULL, get_place},
    {N_("Title"), COLUMN_EXPANDS, describe_title, NULL, skb_level_get_title},
    {N_("Health"), COLUMN_SPOILS, describe_health, get_grade},
    {N_("Chapter"), 0, describe_chapter, NULL, level_get_chapter},
    {N_("Status"), 0, describe_status, get_status},
    {N_("Won"), COLUMN_OF_REPORTS, describe_wins, get_share_won},
    {N_("Time"), COLUMN_OF_REPORTS, describe_time, get_time},
    {N_("Restarts"), COLUMN_OF_REPORTS, NULL, get_restarts},
    {N_("Shortcuts"), COLUMN_OF_REPORTS, NULL, get_shortcuts},
    {N_("Difficulty (Estimate)"), COLUMN_SPOILS, describe_difficulty, get_difficulty},
    {N_("Pushes"), COLUMN_SPOILS, describe_pushes, get_pushes},
    {N_("Moves"), COLUMN_SPOILS, NULL, get_moves},
    {N_("Boxes"), 0, NULL, get_boxes},
    {N_("Size"), 0, describe_size, get_area},
    {N_("Needs"), COLUMN_EXPANDS | COLUMN_SPOILS, describe_needs, count_needs},
    {NULL},
};

static Subject
make_subject(LevelEntry *entry, PackSummary *summary)
{
  return (Subject){entry, level_entry_get_level(entry), level_entry_get_health(entry), summary,
                   pack_summary_get_findings(summary, entry)};
}

CellContent
column_describe(const Column *self, LevelEntry *entry, PackSummary *summary)
{
  Subject subject = make_subject(entry, summary);

  if ((self->flags & COLUMN_SPOILS) != 0 && verdicts_are_hidden())
    return (CellContent){0};
  if ((self->flags & COLUMN_OF_REPORTS) != 0 && self->get_number(&subject) < 0)
    return (CellContent){g_strdup("–"), "dim-label"};
  if (self->describe != NULL)
    return self->describe(&subject);

  double number = self->get_number(&subject);
  return number < 0 ? describe_gap(&subject) : (CellContent){g_strdup_printf("%.0f", number)};
}

int
column_compare(const Column *self, LevelEntry *a, LevelEntry *b, PackSummary *summary)
{
  Subject first = make_subject(a, summary);
  Subject second = make_subject(b, summary);

  if (self->get_text != NULL)
    return g_utf8_collate(self->get_text(first.level), self->get_text(second.level));

  double difference = self->get_number(&first) - self->get_number(&second);
  return (difference > 0) - (difference < 0);
}

void
cell_content_clear(CellContent *self)
{
  g_free(self->text);
  g_free(self->flag);
  g_free(self->tooltip);
}
