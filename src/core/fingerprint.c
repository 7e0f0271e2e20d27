#include "core/fingerprint.h"

#include "core/notation.h"
#include "core/sha256.h"

#define N_SPELLED_LAYERS 4

typedef struct {
  CoreCharacterFunc put;
  void *data;
} Output;

static void
put_text(const Output *output, const char *text)
{
  for (; *text != '\0'; text++)
    output->put(*text, output->data);
}

static void
put_number(const Output *output, unsigned number, const char *ending)
{
  char room[CORE_NUMBER_SIZE];

  put_text(output, core_spell_number(number, room));
  put_text(output, ending);
}

static void
put_weights(const Output *output, const CoreBoard *board)
{
  bool is_there[SKB_N_LETTERS] = {0};
  const char *separator = "";

  for (int i = 0; i < board->width * board->height; i++)
    if (core_piece_is_letter(board->cells[i].piece))
      is_there[board->cells[i].piece - 'A'] = true;
  for (int i = 0; i < SKB_N_LETTERS; i++) {
    if (!is_there[i] || board->extra_weights[i] == 0)
      continue;
    put_text(output, separator);
    put_text(output, (const char[]){(char)('A' + i), '=', '\0'});
    put_number(output, board->extra_weights[i] + 1u, "");
    separator = " ";
  }
}

static char
get_layer_glyph(const SkbCell *cell, int layer)
{
  if (layer == 0)
    return skb_terrains[cell->terrain].glyph;
  if (layer == 1)
    return core_get_goal_glyph(cell->goal);
  if (layer == 2)
    return core_get_piece_glyph(cell->piece);
  return "-123456789"[core_cell_get_channel(cell)];
}

void
core_spell_board(const CoreBoard *board, CoreCharacterFunc put, void *data)
{
  const Output output = {put, data};

  put_number(&output, (unsigned)board->width, " ");
  put_number(&output, (unsigned)board->height, " ");
  put_number(&output, board->push_limit, "\n");
  put_weights(&output, board);
  for (int layer = 0; layer < N_SPELLED_LAYERS; layer++) {
    put('\n', data);
    for (int i = 0; i < board->width * board->height; i++)
      put(get_layer_glyph(&board->cells[i], layer), data);
  }
}

static void
add_to_hash(char character, void *sha)
{
  core_sha256_add(sha, (uint8_t)character);
}

void
core_make_fingerprint(const CoreBoard *board, char text[CORE_FINGERPRINT_LENGTH + 1])
{
  CoreSha256 sha;

  core_sha256_init(&sha);
  core_spell_board(board, add_to_hash, &sha);
  core_sha256_finish(&sha);
  for (int i = 0; i < CORE_FINGERPRINT_LENGTH; i++)
    text[i] = "0123456789abcdef"[sha.hash[i / 8] >> (28 - i % 8 * 4) & 0xf];
  text[CORE_FINGERPRINT_LENGTH] = '\0';
}
