#include "export/moves-in-text.h"

#define MOVE_CHARACTERS "lurdLURD0123456789()*"

/* A number or a title may stand before the moves, so they are tried from this many words of a line. */
#define MAX_STARTS 8

/* One that has only the characters of moves. */
typedef struct {
  char *moves; /* expanded */
  guint line;
  gboolean follows;  /* the one before it, with no other word between them */
  gboolean is_start; /* worth trying moves from */
  gboolean is_alone; /* nothing but a key stands on its line */
} Word;

struct _MovesInText {
  GStrv lines;
  gboolean *is_marked; /* for each line */
  GArray *words;
};

static void
word_clear(gpointer data)
{
  g_free(((Word *)data)->moves);
}

static gboolean
is_word_character(gunichar character)
{
  return g_unichar_isalnum(character) || character == '(' || character == ')' || character == '*' ||
         character == '\'' || character == 0x2019;
}

/* NULL for a word that is no moves. A bracket or a count at its edge may belong to the sentence. */
static char *
expand(const char *start, gsize length)
{
  g_autofree char *word = g_strndup(start, length);
  char *moves = NULL;

  g_strstrip(g_strdelimit(word, "'", ' '));
  if (word[strspn(word, MOVE_CHARACTERS)] != '\0')
    return NULL;
  if ((moves = skb_moves_expand(word, NULL)) != NULL)
    return moves;
  g_strdelimit(word, "()", ' ');
  for (gsize end = strlen(word); end > 0 && !g_ascii_isalpha(word[end - 1]); end--)
    word[end - 1] = '\0';
  return skb_moves_expand(word, NULL);
}

/* Returns whether the line's last word could be moves. @follows says so of the line before it. */
static gboolean
read_line(MovesInText *self, guint line, gboolean follows)
{
  const char *text = self->lines[line];
  const char *colon = strrchr(text, ':');
  g_autofree char *value = g_strstrip(g_strdup(colon != NULL ? colon + 1 : text));
  guint n_in_run = 0;

  for (const char *at = text; *at != '\0';) {
    const char *start = at;
    while (is_word_character(g_utf8_get_char(at)))
      at = g_utf8_next_char(at);
    if (at == start) {
      at = g_utf8_next_char(at);
      continue;
    }

    Word word = {expand(start, at - start), line, follows, n_in_run < MAX_STARTS,
                 strlen(value) == (gsize)(at - start)};
    follows = word.moves != NULL;
    n_in_run = follows ? n_in_run + 1 : 0;
    if (follows)
      g_array_append_val(self->words, word);
  }
  return follows;
}

/* Marks the line of the word at @index, and those of the moves that follow it. */
static void
mark_run(MovesInText *self, guint index)
{
  guint last = g_array_index(self->words, Word, index).line;

  self->is_marked[last] = TRUE;
  for (guint i = index + 1; i < self->words->len; i++) {
    const Word *word = &g_array_index(self->words, Word, i);
    const char *line = self->lines[word->line];

    if (!word->follows ||
        (word->line != last && line[strspn(line, MOVE_CHARACTERS " \t;")] != '\0'))
      break;
    self->is_marked[last = word->line] = TRUE;
  }
}

static void
mark_named_solutions(MovesInText *self)
{
  guint next_line = 0;

  for (guint i = 0; i < self->words->len; i++) {
    const Word *word = &g_array_index(self->words, Word, i);

    if (word->line < next_line || *word->moves == '\0')
      continue;
    next_line = word->line + 1;
    if (!self->is_marked[word->line] &&
        g_regex_match_simple("\\bsolution\\b[^:=]*[:=]\\s*[lurd0-9()]{2,}(?![\\w'])",
                             self->lines[word->line], G_REGEX_CASELESS, 0))
      mark_run(self, i);
  }
}

MovesInText *
moves_in_text_new(const char *text)
{
  MovesInText *self = g_new(MovesInText, 1);
  gboolean follows = FALSE;

  self->lines = g_strsplit(text, "\n", -1);
  self->is_marked = g_new0(gboolean, g_strv_length(self->lines));
  self->words = g_array_new(FALSE, FALSE, sizeof(Word));
  g_array_set_clear_func(self->words, word_clear);
  for (guint line = 0; self->lines[line] != NULL; line++)
    follows = read_line(self, line, follows);
  mark_named_solutions(self);
  return self;
}

void
moves_in_text_free(gpointer data)
{
  g_autofree MovesInText *self = data;

  g_strfreev(self->lines);
  g_free(self->is_marked);
  g_array_unref(self->words);
}

static gboolean
is_candidate(const MovesInText *self, const Word *word)
{
  return word->is_start && *word->moves != '\0' && !self->is_marked[word->line];
}

gboolean
moves_in_text_has_candidates(const MovesInText *self)
{
  for (guint i = 0; i < self->words->len; i++)
    if (is_candidate(self, &g_array_index(self->words, Word, i)))
      return TRUE;
  return FALSE;
}

/* Plays the words from @first on. Returns the index of the one that wins, or -1. */
static int
find_win(const MovesInText *self, guint first, SkbGame *game)
{
  for (guint i = first; i < self->words->len; i++) {
    const Word *word = &g_array_index(self->words, Word, i);
    if (i > first && !word->follows)
      break;
    if (*word->moves == '\0')
      continue;

    SkbReplay replay = skb_game_replay(game, word->moves);
    /* A lone letter in a sentence is more likely a key to press. */
    if (replay == SKB_REPLAY_WON)
      return skb_game_get_n_moves(game) > 1 || word->is_alone ? (int)i : -1;
    if (replay != SKB_REPLAY_UNFINISHED)
      break;
  }
  return -1;
}

void
moves_in_text_mark(MovesInText *self, SkbGame *game)
{
  for (guint first = 0; first < self->words->len; first++) {
    if (!is_candidate(self, &g_array_index(self->words, Word, first)))
      continue;

    int last = find_win(self, first, game);
    while (skb_game_get_n_moves(game) > 0)
      skb_game_undo(game);
    for (int i = (int)first; i <= last; i++)
      self->is_marked[g_array_index(self->words, Word, i).line] = TRUE;
  }
}

void
moves_in_text_list_marked(const MovesInText *self, GHashTable *lines)
{
  for (guint line = 0; self->lines[line] != NULL; line++)
    if (self->is_marked[line])
      g_hash_table_add(lines, self->lines[line]);
}

void
moves_in_text_mark_lines(MovesInText *self, GHashTable *lines)
{
  for (guint line = 0; self->lines[line] != NULL; line++)
    self->is_marked[line] |= g_hash_table_contains(lines, self->lines[line]);
}

char *
moves_in_text_dup_rest(const MovesInText *self)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  gboolean any_marked = FALSE;

  for (guint line = 0; self->lines[line] != NULL; line++) {
    any_marked |= self->is_marked[line];
    if (!self->is_marked[line])
      g_strv_builder_add(builder, self->lines[line]);
  }

  g_auto(GStrv) rest = g_strv_builder_end(builder);
  return any_marked ? g_strjoinv("\n", rest) : NULL;
}
