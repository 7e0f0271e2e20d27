/* Pins in plain words. */

#include "config.h"

#include "model/skb-pin-private.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *alone;
  const char *by_chain; /* says that the move is a chain as well; may be NULL */
} clauses[] = {
    /* Translators: from here to "a chain push takes {whom} to {cell}", each is a clause that can
     * start a sentence or stand within one. {who} is its subject and {whom} its object, such as
     * "a crate" or a box's letter. */
    [SKB_VERB_CHAIN] = {N_("a push shifts two boxes or more")},
    [SKB_VERB_BOX_ON_SPIKES] = {N_("a box moves onto spikes"),
                                N_("a chain push takes a box onto spikes")},
    [SKB_VERB_PUSHER_ON_POST] = {N_("the pusher steps onto a post"),
                                 N_("a chain push takes the pusher onto a post")},
    [SKB_VERB_MOVE] = {N_("{who} moves"), N_("a chain push moves {whom}")},
    [SKB_VERB_SLIDE] = {N_("{who} slides"), N_("a chain push sends {whom} sliding")},
    [SKB_VERB_PORTAL] = {N_("{who} goes through a portal"),
                         N_("a chain push takes {whom} through a portal")},
    [SKB_VERB_FALL] = {N_("{who} falls"), N_("a chain push makes {whom} fall")},
    [SKB_VERB_GATE] = {N_("{who} enters a gate"), N_("a chain push takes {whom} into a gate")},
    [SKB_VERB_SQUEEZE] = {N_("{who} squeezes through a gap"),
                          N_("a chain push takes {whom} through a gap")},
    [SKB_VERB_CLIMB] = {N_("{who} climbs onto a ledge"),
                        N_("a chain push takes {whom} onto a ledge")},
    [SKB_VERB_DROP] = {N_("{who} drops off a ledge"), N_("a chain push takes {whom} off a ledge")},
    [SKB_VERB_PUSH] = {N_("{who} pushes {whom}")},
    [SKB_VERB_AT] = {N_("{who} reaches {cell}"), N_("a chain push takes {whom} to {cell}")},
};

static char *
name_piece(SkbWho who, gboolean is_subject)
{
  switch (who) {
  case SKB_WHO_ANY:
    return g_strdup(is_subject ? C_("subject", "a piece") : C_("object", "a piece"));
  case SKB_WHO_BOX:
    return g_strdup(is_subject ? C_("subject", "a box") : C_("object", "a box"));
  case SKB_PIECE_CRATE:
    return g_strdup(is_subject ? C_("subject", "a crate") : C_("object", "a crate"));
  case SKB_PIECE_PUSHER:
    return g_strdup(is_subject ? C_("subject", "the pusher") : C_("object", "the pusher"));
  default:
    return g_strdup_printf("%c", (char)who);
  }
}

static char *
describe_fact(const SkbFact *fact, gboolean is_by_chain)
{
  GString *text =
      g_string_new(_(is_by_chain ? clauses[fact->verb].by_chain : clauses[fact->verb].alone));
  g_autofree char *who = name_piece(fact->who, TRUE);
  g_autofree char *whom = name_piece(is_by_chain ? fact->who : fact->whom, FALSE);
  g_autofree char *cell = g_strdup_printf("%d,%d", fact->cell.x, fact->cell.y);
  gboolean is_cut_off = fact->cell.x >= SKB_MAX_SIDE || fact->cell.y >= SKB_MAX_SIDE;

  g_string_replace(text, "{who}", who, 0);
  g_string_replace(text, "{whom}", whom, 0);
  g_string_replace(text, "{cell}", is_cut_off ? _("a cell beyond the board") : cell, 0);
  return g_string_free(text, FALSE);
}

static char *
describe_moment(const SkbPin *pin, SkbFactSet moment)
{
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
  const SkbFact *chain = NULL;
  const SkbFact *carried = NULL; /* the first fact that can tell of a chain too */

  for (guint i = 0; i < pin->n_facts; i++) {
    if (skb_fact_set_has(moment, i) && pin->facts[i].verb == SKB_VERB_CHAIN)
      chain = &pin->facts[i];
    if (skb_fact_set_has(moment, i) && carried == NULL && clauses[pin->facts[i].verb].by_chain)
      carried = &pin->facts[i];
  }
  for (guint i = 0; i < pin->n_facts; i++) {
    const SkbFact *fact = &pin->facts[i];

    if (skb_fact_set_has(moment, i) && (fact != chain || carried == NULL))
      g_ptr_array_add(parts, describe_fact(fact, fact == carried && chain != NULL));
  }

  g_autofree char *last = g_ptr_array_steal_index(parts, parts->len - 1);
  if (parts->len == 0)
    return g_steal_pointer(&last);
  g_ptr_array_add(parts, NULL);

  g_autofree char *others = g_strjoinv(C_("between clauses", ", "), (char **)parts->pdata);
  /* Translators: each %s is one clause or more, such as "A pushes B" and "B slides". */
  return g_strdup_printf(_("%s and %s in one move"), others, last);
}

static char *
capitalize(const char *text)
{
  GString *sentence = g_string_new(g_utf8_next_char(text));

  g_string_prepend_unichar(sentence, g_unichar_totitle(g_utf8_get_char(text)));
  return g_string_free(sentence, FALSE);
}

char *
skb_pin_to_sentence(const SkbPin *self)
{
  g_autofree char *then = describe_moment(self, self->then);
  if (self->first == 0)
    return capitalize(then);

  g_autofree char *first = describe_moment(self, self->first);
  /* Translators: each %s is a clause, such as "B falls" and "A reaches 5,2". */
  g_autofree char *order = g_strdup_printf(_("%s before %s"), first, then);
  return capitalize(order);
}
