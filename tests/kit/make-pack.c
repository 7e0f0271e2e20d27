/* Prints the pack of the seeded games. */

#include "games.h"

int
main(void)
{
  g_autoptr(SkbPack) pack = games_make_pack(300);
  g_autofree char *text = games_dup_text(pack);

  g_print("%s", text);
  return 0;
}
