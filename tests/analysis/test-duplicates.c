#include "support.h"

static gboolean
are_alike(SkbLevel *level, SkbLevel *other)
{
  g_autoptr(SkbPack) pack = skb_pack_new();

  skb_pack_add_level(pack, level);
  skb_pack_add_level(pack, other);
  g_autoptr(GArray) firsts = skb_pack_find_duplicates(pack, NULL);
  g_assert_cmpuint(g_array_index(firsts, guint, 0), ==, 0);
  return g_array_index(firsts, guint, 1) == 0;
}

static gboolean
boards_alike(const char *rows, const char *other_rows)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  g_autoptr(SkbLevel) other = support_level_new(other_rows);

  return are_alike(level, other);
}

static void
test_turned_and_mirrored(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int i = 0; i < 200; i++) {
    g_autoptr(SkbLevel) level = support_level_new_random_mechanics(random, 7);
    g_autoptr(SkbLevel) other = skb_level_copy(level);

    for (int turn = 0; turn < 1 + i % 4; turn++)
      skb_level_transform(other, g_rand_int_range(random, 0, SKB_TRANSFORM_FLIP_VERTICAL + 1));
    g_assert_true(are_alike(level, other));
    skb_level_set_push_limit(other, skb_level_get_push_limit(level) + 1);
    g_assert_false(are_alike(level, other));
  }
}

static void
test_relettered(void)
{
  g_assert_true(boards_alike("@AB-ab", "@ZA-za"));
  g_assert_true(boards_alike("@AB-ab", "qc-QC@"));
  g_assert_false(boards_alike("@AB-ab", "@AB-ba"));
  g_assert_false(boards_alike("@AB-..", "@AA-.."));
}

static void
test_only_the_rooms_count(void)
{
  g_assert_true(boards_alike("@$.", "--#####|-!#@$.#|--#####"));
  g_assert_false(boards_alike("@$.", "@$.-"));
  g_assert_false(boards_alike("@$.", "@$.;1,0=^"));
  g_assert_false(boards_alike("@A.#A-", "@A.#A#"));
  g_assert_false(boards_alike("#--", "-#-"));
}

static void
test_channels(void)
{
  const char *board = "@$?-?.\n=|=|??;2,1=2 3,1=2 4,1=2 5,1=2";

  g_assert_true(boards_alike(board, "@$?-?.\n=|=|??;2,0=7 4,0=7 0,1=3 1,1=3"));
  g_assert_false(boards_alike(board, "@$?-?.\n=|=|??;2,1=2 1,1=2 4,1=2 5,1=2"));
  g_assert_false(boards_alike(board, "@$?-?.\n=|=|??;2,1=2 3,1=2 4,0=2 5,1=2"));
  g_assert_false(boards_alike("@$?#?.#-?-?", "@$?#?.#-?#?"));
}

static void
test_weights(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@AB-..");
  g_autoptr(SkbLevel) relettered = support_level_new("@BA-..");

  skb_level_set_weight(level, 'A', 2);
  g_assert_true(are_alike(level, relettered));
  skb_level_set_push_limit(level, 3);
  skb_level_set_push_limit(relettered, 3);
  g_assert_false(are_alike(level, relettered));
  skb_level_set_weight(relettered, 'B', 2);
  g_assert_true(are_alike(level, relettered));
}

static void
test_cancelled(void)
{
  g_autoptr(SkbPack) pack = skb_pack_new();
  g_autoptr(SkbLevel) level = support_level_new("@$.");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  skb_pack_add_level(pack, level);
  g_cancellable_cancel(cancellable);
  g_assert_null(skb_pack_find_duplicates(pack, cancellable));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/duplicates/turned", test_turned_and_mirrored);
  g_test_add_func("/duplicates/relettered", test_relettered);
  g_test_add_func("/duplicates/rooms", test_only_the_rooms_count);
  g_test_add_func("/duplicates/channels", test_channels);
  g_test_add_func("/duplicates/weights", test_weights);
  g_test_add_func("/duplicates/cancelled", test_cancelled);
  return g_test_run();
}
