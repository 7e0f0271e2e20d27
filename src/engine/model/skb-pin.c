#include "model/skb-pin-private.h"

#include "model/skb-format-version-private.h"
#include "model/skb-pin-internal.h"

static const struct {
  const char *name;
  guint least_arguments;
  guint most_arguments;
  guint version; /* of the name as a whole pin */
} verbs[] = {
    [SKB_VERB_CHAIN] = {"chain", 0, 0, SKB_FIRST_VERSION},
    [SKB_VERB_BOX_ON_SPIKES] = {"box-on-spikes", 0, 0, SKB_FIRST_VERSION},
    [SKB_VERB_PUSHER_ON_POST] = {"pusher-on-post", 0, 0, SKB_FIRST_VERSION},
    [SKB_VERB_MOVE] = {"move", 0, 1, SKB_THIRD_VERSION},
    [SKB_VERB_SLIDE] = {"slide", 0, 1, SKB_SECOND_VERSION},
    [SKB_VERB_PORTAL] = {"portal", 0, 1, SKB_SECOND_VERSION},
    [SKB_VERB_FALL] = {"fall", 0, 1, SKB_SECOND_VERSION},
    [SKB_VERB_GATE] = {"gate", 0, 1, SKB_SECOND_VERSION},
    [SKB_VERB_SQUEEZE] = {"squeeze", 0, 1, SKB_THIRD_VERSION},
    [SKB_VERB_CLIMB] = {"climb", 0, 1, SKB_THIRD_VERSION},
    [SKB_VERB_DROP] = {"drop", 0, 1, SKB_THIRD_VERSION},
    [SKB_VERB_PUSH] = {"push", 2, 2, SKB_THIRD_VERSION},
    [SKB_VERB_AT] = {"at", 3, 3, SKB_THIRD_VERSION},
};

static gboolean
parse_verb(const char *text, SkbVerb *verb)
{
  for (*verb = 0; *verb < G_N_ELEMENTS(verbs); (*verb)++)
    if (g_str_equal(text, verbs[*verb].name))
      return TRUE;
  return FALSE;
}

static gboolean
parse_who(const char *text, SkbWho *who)
{
  if (g_str_equal(text, "pusher"))
    *who = SKB_PIECE_PUSHER;
  else if (g_str_equal(text, "crate"))
    *who = SKB_PIECE_CRATE;
  else if (g_str_equal(text, "box"))
    *who = SKB_WHO_BOX;
  else if (g_ascii_isupper(text[0]) && text[1] == '\0')
    *who = (guchar)text[0];
  else
    return FALSE;
  return TRUE;
}

static gboolean
parse_coordinate(const char *text, int *coordinate)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &number, NULL))
    return FALSE;
  *coordinate = (int)number;
  return TRUE;
}

static gboolean
parse_fact(const char *text, SkbFact *fact)
{
  g_auto(GStrv) parts = g_strsplit(text, ":", -1);

  *fact = (SkbFact){0};
  if (parts[0] == NULL || !parse_verb(parts[0], &fact->verb))
    return FALSE;

  guint n_arguments = g_strv_length(parts) - 1;
  if (n_arguments < verbs[fact->verb].least_arguments ||
      n_arguments > verbs[fact->verb].most_arguments ||
      (n_arguments > 0 && !parse_who(parts[1], &fact->who)))
    return FALSE;
  if (fact->verb == SKB_VERB_PUSH)
    return parse_who(parts[2], &fact->whom);
  if (fact->verb == SKB_VERB_AT)
    return parse_coordinate(parts[2], &fact->cell.x) && parse_coordinate(parts[3], &fact->cell.y);
  return TRUE;
}

static gboolean
parse_moment(SkbPin *self, const char *text, SkbFactSet *moment)
{
  g_auto(GStrv) facts = g_strsplit(text, "+", -1);

  for (char **fact = facts; *fact != NULL; fact++) {
    if (self->n_facts == SKB_MAX_PIN_FACTS || !parse_fact(*fact, &self->facts[self->n_facts]))
      return FALSE;
    *moment |= (SkbFactSet)1 << self->n_facts++;
  }
  return *moment != 0;
}

gboolean
skb_pin_parse(SkbPin *self, const char *word)
{
  g_auto(GStrv) moments = g_strsplit(word, "..", 2);

  *self = (SkbPin){0};
  if (moments[0] == NULL)
    return FALSE;
  if (moments[1] == NULL)
    return parse_moment(self, moments[0], &self->then);
  return parse_moment(self, moments[0], &self->first) &&
         parse_moment(self, moments[1], &self->then);
}

static void
append_who(GString *word, SkbWho who)
{
  if (who == SKB_PIECE_PUSHER)
    g_string_append(word, ":pusher");
  else if (who == SKB_PIECE_CRATE)
    g_string_append(word, ":crate");
  else if (who == SKB_WHO_BOX)
    g_string_append(word, ":box");
  else if (who != SKB_WHO_ANY)
    g_string_append_printf(word, ":%c", (char)who);
}

char *
skb_pin_to_word(const SkbPin *self)
{
  GString *word = g_string_new(NULL);

  for (guint i = 0; i < self->n_facts; i++) {
    const SkbFact *fact = &self->facts[i];

    if (i > 0)
      g_string_append(word, self->first >> (i - 1) == 1 ? ".." : "+");
    g_string_append(word, verbs[fact->verb].name);
    append_who(word, fact->who);
    append_who(word, fact->whom);
    if (fact->verb == SKB_VERB_AT)
      g_string_append_printf(word, ":%d:%d", fact->cell.x, fact->cell.y);
  }
  return g_string_free(word, FALSE);
}

guint
skb_pin_get_version(const char *word)
{
  SkbPin pin;
  SkbVerb verb;

  if (!skb_pin_parse(&pin, word))
    return SKB_FIRST_VERSION;
  return parse_verb(word, &verb) ? verbs[verb].version : SKB_THIRD_VERSION;
}

GStrv
skb_level_split_needs(const SkbLevel *self)
{
  g_auto(GStrv) pieces = g_strsplit_set(skb_level_get_needs(self), " \t\r\n", -1);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();

  for (char **piece = pieces; *piece != NULL; piece++)
    if (**piece != '\0')
      g_strv_builder_add(words, *piece);
  return g_strv_builder_end(words);
}

static void
add_subject(GArray *subjects, SkbWho who, const SkbPoint *cell)
{
  SkbPinSubject subject = {who == SKB_WHO_BOX ? SKB_PIECE_NONE : who, cell != NULL};

  if (cell != NULL)
    subject.cell = *cell;
  if (subject.has_cell || subject.piece != SKB_PIECE_NONE)
    g_array_append_val(subjects, subject);
}

GArray *
skb_pin_list_subjects(const char *word)
{
  GArray *subjects = g_array_new(FALSE, FALSE, sizeof(SkbPinSubject));
  SkbPin pin;

  if (!skb_pin_parse(&pin, word))
    return subjects;
  for (const SkbFact *fact = pin.facts; fact < pin.facts + pin.n_facts; fact++) {
    add_subject(subjects, fact->who, fact->verb == SKB_VERB_AT ? &fact->cell : NULL);
    add_subject(subjects, fact->whom, NULL);
  }
  return subjects;
}
