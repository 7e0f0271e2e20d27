#include "render/theme.h"

const Theme *
theme_get(gboolean dark)
{
  static const Theme light_theme = {
      .paper = 0xffffff,
      .text = 0x2e3036,
      .floor = {0xfbfaf6, 0xf1f0e9},
      .wall = 0x4a465a,
      .goal = 0x5e5c64,
      .halo = 0xfbfaf6,
      .ink = 0x241f31,
      .arrow = 0x322d42,
      .arrow_text = 0xffffff,
      .accent = 0x1c71d8,
      .error = 0xe01b24,
  };
  static const Theme dark_theme = {
      .id = 1,
      .dark = TRUE,
      .paper = 0x242424,
      .text = 0xf0f0f0,
      .floor = {0x37363f, 0x31303a},
      .wall = 0x78748f,
      .goal = 0xc9c7cf,
      .halo = 0x37363f,
      .ink = 0x241f31,
      .arrow = 0x17141f,
      .arrow_text = 0xffffff,
      .accent = 0x78aeed,
      .error = 0xff5c5c,
  };
  return dark ? &dark_theme : &light_theme;
}

PieceColours
theme_get_piece_colours(SkbPiece piece)
{
  /* Neighbours in the alphabet differ most. Colours repeat, and the letter tells boxes apart. */
  static const PieceColours letters[] = {
      {0x7fb0ee, 0x1a5fb4}, {0x9fefb0, 0x1f9460}, {0xffc685, 0xc64600}, {0xdf9ae0, 0x8a3aa0},
      {0x8ee3e8, 0x0f7f8c}, {0xf9a3a8, 0xb52a3c}, {0xd3e67e, 0x66800f}, {0xb5abf7, 0x5544b8},
      {0xffb3d9, 0xb82f78}, {0x8fd6bf, 0x19705a}, {0xbcc9d8, 0x4a6078}, {0xffa985, 0xa83a14},
      {0xb3dcff, 0x2478b0},
  };

  if (piece == SKB_PIECE_PUSHER)
    return (PieceColours){0xf6d32d, 0x8a6d00};
  if (skb_piece_is_letter(piece))
    return letters[(piece - 'A') % G_N_ELEMENTS(letters)];
  return (PieceColours){0xd5b9a0, 0x865e3c};
}

Colour
theme_get_line_colour(const Theme *theme, SkbPiece piece_or_goal)
{
  if (piece_or_goal == SKB_GOAL_PLAIN)
    return theme->goal;

  /* An exit is the pusher's. */
  PieceColours colours =
      theme_get_piece_colours(piece_or_goal == SKB_GOAL_EXIT ? SKB_PIECE_PUSHER : piece_or_goal);
  return theme->dark ? colours.fill : colours.edge;
}

Colour
theme_get_channel_colour(const Theme *theme, guint number)
{
  /* On a light floor and on a dark one. */
  static const Colour colours[SKB_MAX_CHANNEL][2] = {
      {0xc2570c, 0xffa552}, {0x17804a, 0x62d694}, {0xbe2478, 0xff8cc6},
      {0x1c63c9, 0x82b6ff}, {0x7a3fd1, 0xbf9dff}, {0x0b7c8a, 0x56d4e0},
      {0xc42b35, 0xff8585}, {0x7a7300, 0xd6d055}, {0x7d5236, 0xd4ad8c},
  };

  return colours[(number - 1) % SKB_MAX_CHANNEL][theme->dark];
}
