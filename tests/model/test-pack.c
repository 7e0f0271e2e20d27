#include "support.h"

static void
insert(SkbPack *pack, guint index, const char *id)
{
  g_autoptr(SkbLevel) level = support_level_new("@$.");
  skb_level_set_id(level, id, NULL);
  skb_pack_insert_level(pack, index, level);
}

static void
test_order_and_ids(void)
{
  g_autoptr(SkbPack) pack = skb_pack_new();
  guint index = 0;

  insert(pack, 0, "c");
  insert(pack, 0, "a");
  insert(pack, 1, NULL);
  insert(pack, 3, "c");
  g_assert_true(skb_pack_find_level(pack, "c", &index));
  g_assert_cmpuint(index, ==, 2);
  g_assert_false(skb_pack_find_level(pack, "", &index));

  skb_pack_remove_level(pack, 0);
  g_assert_cmpuint(skb_pack_get_n_levels(pack), ==, 3);
  g_assert_false(skb_pack_find_level(pack, "a", NULL));
  g_assert_cmpstr(skb_level_get_id(skb_pack_get_level(pack, 1)), ==, "c");
}

static void
test_a_copy_shares_nothing(void)
{
  g_autoptr(SkbPack) pack = skb_pack_new();
  insert(pack, 0, "a");
  skb_details_set_title(skb_pack_get_details(pack), "Pack");

  g_autoptr(SkbPack) edited = skb_pack_copy(pack);
  g_autoptr(SkbPack) renamed = skb_pack_copy(pack);
  g_autoptr(SkbPack) longer = skb_pack_copy(pack);
  g_assert_true(skb_pack_equal(pack, edited));

  skb_level_set_piece(skb_pack_get_level(edited, 0), 1, 0, 'A');
  skb_details_set_title(skb_pack_get_details(renamed), "Other");
  insert(longer, 1, "b");
  g_assert_false(skb_pack_equal(pack, edited));
  g_assert_false(skb_pack_equal(pack, renamed));
  g_assert_false(skb_pack_equal(pack, longer));
}

static void
test_a_level_outlives_its_pack(void)
{
  SkbPack *pack = skb_pack_new();
  insert(pack, 0, "kept");

  g_autoptr(SkbLevel) level = skb_level_ref(skb_pack_get_level(pack, 0));
  skb_pack_unref(pack);
  g_assert_cmpstr(skb_level_get_id(level), ==, "kept");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pack/order-and-ids", test_order_and_ids);
  g_test_add_func("/pack/a-copy-shares-nothing", test_a_copy_shares_nothing);
  g_test_add_func("/pack/a-level-outlives-its-pack", test_a_level_outlives_its_pack);
  return g_test_run();
}
