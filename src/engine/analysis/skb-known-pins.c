/* What an analysis knows of pins without a search. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-mechanic-private.h"

SkbNecessity *
skb_analysis_ensure_pin(SkbAnalysis *self, const char *word)
{
  if (!g_hash_table_contains(self->pins, word))
    g_hash_table_insert(self->pins, g_strdup(word), g_new0(SkbNecessity, 1));
  return g_hash_table_lookup(self->pins, word);
}

const SkbNecessity *
skb_analysis_find_pin(const SkbAnalysis *self, const char *word)
{
  return g_hash_table_lookup(self->pins, word);
}

SkbAnswer
skb_analysis_get_pin(const SkbAnalysis *self, const char *pin)
{
  const SkbNecessity *necessity = skb_analysis_find_pin(self, pin);

  return necessity != NULL ? skb_necessity_get_answer(necessity) : SKB_ANSWER_UNKNOWN;
}

void
skb_analysis_try_on_pin(SkbAnalysis *self, const char *word, SkbWitness *witness,
                        const SkbDeadline *deadline)
{
  SkbMechanic mechanic;
  SkbPin pin;

  /* To record a solution is to try it on the mechanics. */
  if (witness != NULL && !skb_mechanic_find(word, &mechanic) &&
      skb_analysis_get_pin(self, word) == SKB_ANSWER_UNKNOWN && skb_pin_parse(&pin, word) &&
      skb_moves_win_without(self->level, witness->moves, &pin, deadline))
    skb_analysis_ensure_pin(self, word)->without = skb_witness_ref(witness);
}

void
skb_analysis_try_on_pins(SkbAnalysis *self, SkbWitness *witness, const SkbDeadline *deadline)
{
  g_auto(GStrv) words = skb_level_list_pins(self->level);

  for (char **word = words; *word != NULL; word++)
    skb_analysis_try_on_pin(self, *word, witness, deadline);
}
