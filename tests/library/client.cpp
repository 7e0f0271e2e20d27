// The public header must compile as C++, and give its functions C linkage.

#include <sokenban.h>

int
main()
{
  g_autoptr(SkbLevel) level = skb_level_new(3, 1);
  skb_level_set_piece(level, 0, 0, SKB_PIECE_PUSHER);
  skb_level_set_piece(level, 1, 0, 'A');

  g_autoptr(SkbGame) game = skb_game_new(level, nullptr);
  skb_game_move(game, SKB_DIRECTION_RIGHT);

  g_autofree char *moves = skb_game_dup_moves(game);
  g_print("%s\n", moves);
  return 0;
}
