#include "model/skb-format-version-private.h"
#include "model/skb-pin-internal.h"
#include "model/skb-pin-private.h"

typedef void (*FactEdit)(SkbFact *fact, gconstpointer data);

static void
edit_pins(SkbLevel *level, FactEdit edit, gconstpointer data)
{
  g_auto(GStrv) words = skb_level_split_needs(level);
  gboolean has_changed = FALSE;

  for (char **word = words; *word != NULL; word++) {
    SkbPin pin;

    if (!skb_pin_parse(&pin, *word))
      continue;

    g_autofree char *before = skb_pin_to_word(&pin);
    for (guint i = 0; i < pin.n_facts; i++)
      edit(&pin.facts[i], data);

    g_autofree char *after = skb_pin_to_word(&pin);
    if (!g_str_equal(before, after)) {
      g_free(*word);
      *word = g_steal_pointer(&after);
      has_changed = TRUE;
    }
  }

  g_autofree char *needs = g_strjoinv(" ", words);
  if (has_changed)
    skb_level_set_needs(level, needs);
}

typedef struct {
  SkbCellMap map;
  gconstpointer data;
} Move;

static gboolean
fits_a_board(SkbPoint cell)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < SKB_MAX_SIDE && cell.y < SKB_MAX_SIDE;
}

static void
move_fact(SkbFact *fact, gconstpointer data)
{
  const Move *move = data;

  if (fact->verb != SKB_VERB_AT || !fits_a_board(fact->cell))
    return;

  SkbPoint cell = move->map(fact->cell, move->data);
  fact->cell = fits_a_board(cell) ? cell : (SkbPoint){SKB_MAX_SIDE, SKB_MAX_SIDE};
}

void
skb_level_move_pins(SkbLevel *self, SkbCellMap map, gconstpointer data)
{
  edit_pins(self, move_fact, &(Move){map, data});
}

typedef struct {
  SkbWho from;
  SkbWho to;
  gboolean trade;
} Renaming;

static SkbWho
rename_who(const Renaming *renaming, SkbWho who)
{
  if (who == renaming->from)
    return renaming->to;
  return renaming->trade && who == renaming->to ? renaming->from : who;
}

static void
rename_fact(SkbFact *fact, gconstpointer renaming)
{
  fact->who = rename_who(renaming, fact->who);
  fact->whom = rename_who(renaming, fact->whom);
}

void
skb_level_reletter_pins(SkbLevel *self, SkbPiece from, SkbPiece to, gboolean trade)
{
  edit_pins(self, rename_fact, &(Renaming){from, to, trade});
}

gboolean
skb_level_has_pin(const SkbLevel *self, const char *pin)
{
  g_auto(GStrv) words = skb_level_split_needs(self);

  return g_strv_contains((const char *const *)words, pin);
}

void
skb_level_set_pin(SkbLevel *self, const char *pin, gboolean pinned)
{
  if (skb_level_has_pin(self, pin) == !!pinned)
    return;

  g_auto(GStrv) words = skb_level_split_needs(self);
  g_autoptr(GString) needs = g_string_new(NULL);

  for (char **word = words; *word != NULL; word++)
    if (!g_str_equal(*word, pin))
      g_string_append_printf(needs, "%s ", *word);
  g_string_append(needs, pinned ? pin : "");
  skb_level_set_needs(self, g_strchomp(needs->str));
}

void
skb_level_remove_detailed_pins(SkbLevel *self)
{
  g_auto(GStrv) words = skb_level_split_needs(self);

  for (char **word = words; *word != NULL; word++)
    if (skb_pin_get_version(*word) >= SKB_THIRD_VERSION)
      skb_level_set_pin(self, *word, FALSE);
}

char *
skb_pin_for_any_box(const char *word)
{
  SkbPin pin;

  if (!skb_pin_parse(&pin, word))
    return g_strdup(word);
  for (SkbFact *fact = pin.facts; fact < pin.facts + pin.n_facts; fact++) {
    fact->who = skb_who_is_box(fact->who) ? SKB_WHO_BOX : fact->who;
    fact->whom = skb_who_is_box(fact->whom) ? SKB_WHO_BOX : fact->whom;
  }
  return skb_pin_to_word(&pin);
}

char *
skb_pin_fold_case(const char *typed)
{
  g_autofree char *word = g_ascii_strdown(typed, -1);
  SkbPin pin;

  /* A letter that stands alone after a colon is a box. */
  for (char *c = word; *c != '\0'; c++)
    if (c[0] == ':' && c[1] != '\0' && !g_ascii_isalpha(c[2]))
      c[1] = g_ascii_toupper(c[1]);
  return g_strdup(skb_pin_parse(&pin, word) ? word : typed);
}
