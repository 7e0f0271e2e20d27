/* Prints a line of JSON for each level of a pack: how people fared, the estimate, and the terms that
 * fit.py chooses from. */

#include "analysis/skb-difficulty-private.h"
#include "analysis/skb-survey-private.h"
#include "halves.h"

#include <json-glib/json-glib.h>
#include <sokenban.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const term_names[SKB_N_TERMS] = {
    [SKB_TERM_LUCK] = "luck",   [SKB_TERM_BLIND_LUCK] = "blind_luck", [SKB_TERM_FATAL] = "fatal",
    [SKB_TERM_WIDTH] = "width", [SKB_TERM_TRIES] = "tries",           [SKB_TERM_MOVES] = "moves",
    [SKB_TERM_BOXES] = "boxes", [SKB_TERM_CHANGES] = "changes",       [SKB_TERM_AWAY] = "away",
};

static JsonObject *
list_terms(const SkbDifficulty *difficulty, const SkbSurvey *survey)
{
  JsonObject *terms = json_object_new();
  const double *measures = difficulty->measures;

  for (SkbTerm term = 0; term < SKB_N_TERMS; term++)
    json_object_set_double_member(terms, term_names[term], difficulty->terms[term]);
  json_object_set_double_member(terms, "pushes", measures[SKB_MEASURE_PUSHES]);
  json_object_set_double_member(terms, "solutions", measures[SKB_MEASURE_SOLUTIONS]);
  json_object_set_double_member(terms, "lost", 100 * measures[SKB_MEASURE_LOST_SHARE]);
  json_object_set_double_member(terms, "halves", count_turns_between_halves(&survey->map));
  return terms;
}

static gboolean
print_level(const SkbLevel *level)
{
  const SkbDetails *details = skb_level_get_details(level);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(SkbDifficulty) difficulty = skb_analysis_estimate_difficulty(analysis, NULL);
  g_autoptr(SkbSurvey) survey = difficulty != NULL ? skb_survey_new(analysis) : NULL;

  if (survey == NULL || survey->field.puzzle.n_boxes > HALVES_MAX_BOXES)
    return FALSE;

  g_autoptr(JsonObject) line = json_object_new();
  json_object_set_string_member(line, "title", skb_details_get_title(details));
  json_object_set_string_member(line, "attempts", skb_details_get_property(details, "Attempts"));
  json_object_set_string_member(line, "wins", skb_details_get_property(details, "Wins"));
  json_object_set_double_member(line, "estimate", difficulty->measures[SKB_MEASURE_DIFFICULTY]);
  json_object_set_object_member(line, "terms", list_terms(difficulty, survey));

  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), line);
  g_autofree char *text = json_to_string(node, FALSE);
  return puts(text) >= 0;
}

int
main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SkbPack) pack = argc == 2 ? skb_pack_load(argv[1], &error) : NULL;

  if (pack == NULL) {
    g_printerr("%s\n", error != NULL ? error->message : "Usage: list-terms PACK");
    return EXIT_FAILURE;
  }
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    if (!print_level(skb_pack_get_level(pack, i))) {
      g_printerr("Level %u has no solution, or is too large to measure.\n", i + 1);
      return EXIT_FAILURE;
    }
  }
  return EXIT_SUCCESS;
}
