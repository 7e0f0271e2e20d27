#include "core/prose.h"

#include <string.h>

static bool
has_character(SkbSpan text, char character)
{
  return memchr(text.start, character, skb_span_length(text)) != NULL;
}

bool
core_block_is_typed(const CoreBlock *block, int width)
{
  SkbLines lines = block->lines;

  for (SkbSpan row; core_take_row(&lines, &row);)
    if (skb_span_length(row) != (size_t)width || has_character(row, ' '))
      return true;
  return false;
}

bool
core_block_has_bare_title(const CoreBlock *block)
{
  SkbLines lines = block->lines;
  SkbSpan row, below;
  bool has_word = false;

  if (!core_take_row(&lines, &row) || !core_take_row(&lines, &below))
    return false;
  for (const char *at = row.start; at < row.end; at++) {
    if (!core_is_letter(*at) && *at != ' ' && *at != '\'')
      return false;
    has_word |= at > row.start && core_is_letter(at[-1]) && core_is_letter(*at);
  }
  while (below.start + 1 < below.end && strchr(" -_", *below.start) != NULL)
    below.start++;
  return has_word && *below.start == '#';
}

static bool
has_goals_for_several_absent_boxes(SkbSpan row, const bool has_box[SKB_N_LETTERS])
{
  char first = '\0';

  for (const char *at = row.start; at < row.end; at++) {
    if (*at < 'a' || *at > 'z' || has_box[*at - 'a'])
      continue;
    if (first != '\0' && *at != first)
      return true;
    first = *at;
  }
  return false;
}

/* As in "# TODO": a sign for comments, and three different capitals that no wall follows. */
static bool
has_word_in_capitals(SkbSpan row)
{
  row = skb_span_trim(row);
  if (*row.start != '#' && !skb_span_has_prefix(row, "//"))
    return false;
  for (const char *at = row.end - 1; at >= row.start + 2 && *at != '#'; at--)
    if (core_piece_is_letter((SkbPiece)at[0]) && core_piece_is_letter((SkbPiece)at[-1]) &&
        core_piece_is_letter((SkbPiece)at[-2]) && at[0] != at[-1] && at[0] != at[-2] &&
        at[-1] != at[-2])
      return !has_character(row, '@');
  return false;
}

unsigned
core_block_find_remark(const CoreBlock *block, const CoreBoard *board)
{
  bool has_box[SKB_N_LETTERS] = {0};
  SkbLines lines = block->lines;

  if (!core_block_is_typed(block, board->width))
    return 0;
  for (int i = 0; i < board->width * board->height; i++)
    if (core_piece_is_letter(board->cells[i].piece))
      has_box[board->cells[i].piece - 'A'] = true;
  for (SkbSpan row; core_take_row(&lines, &row);)
    if (has_goals_for_several_absent_boxes(row, has_box) || has_word_in_capitals(row))
      return lines.number;
  return 0;
}
