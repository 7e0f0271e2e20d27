#include "support.h"

static void
test_absent_text_is_empty(void)
{
  g_autoptr(SkbDetails) details = skb_details_new();
  g_autoptr(SkbDetails) fresh = skb_details_new();

  g_assert_cmpstr(skb_details_get_title(details), ==, "");
  skb_details_set_title(details, "Hook");
  skb_details_set_author(details, "Someone");
  skb_details_set_notes(details, "one\ntwo");
  g_assert_cmpstr(skb_details_get_notes(details), ==, "one\ntwo");
  g_assert_false(skb_details_equal(details, fresh));

  skb_details_set_title(details, NULL);
  skb_details_set_author(details, "");
  skb_details_set_notes(details, NULL);
  g_assert_true(skb_details_equal(details, fresh));
}

static void
test_text_is_always_utf8(void)
{
  g_autoptr(SkbDetails) details = skb_details_new();

  skb_details_set_title(details, "caf\xe9");
  g_assert_true(skb_details_set_property(details, "n\xff", "v\xff", NULL));
  g_assert_cmpstr(skb_details_get_title(details), ==, "caf\uFFFD");
  g_assert_cmpstr(skb_details_get_property(details, "n\uFFFD"), ==, "v\uFFFD");
}

static void
test_set_from_own_text(void)
{
  g_autoptr(SkbDetails) details = skb_details_new();

  skb_details_set_title(details, "Old Hook");
  skb_details_set_title(details, skb_details_get_title(details) + 4);
  skb_details_set_property(details, "a", "b", NULL);
  skb_details_set_property(details, skb_details_get_property_name(details, 0),
                           skb_details_get_property(details, "a"), NULL);
  skb_details_assign(details, details);
  g_assert_cmpstr(skb_details_get_title(details), ==, "Hook");
  g_assert_cmpstr(skb_details_get_property(details, "a"), ==, "b");

  skb_details_remove_property(details, skb_details_get_property_name(details, 0));
  g_assert_cmpuint(skb_details_get_n_properties(details), ==, 0);
}

static void
test_properties_keep_their_order(void)
{
  g_autoptr(SkbDetails) details = skb_details_new();
  g_autoptr(SkbDetails) copy = skb_details_new();

  skb_details_set_property(details, "Theme", "ice", NULL);
  skb_details_set_property(details, "Music", "", NULL);
  skb_details_set_property(details, "Act", "1", NULL);
  skb_details_set_property(details, "Theme", "fire", NULL);
  skb_details_remove_property(details, "Music");
  skb_details_remove_property(details, "absent");
  skb_details_assign(copy, details);

  g_assert_cmpuint(skb_details_get_n_properties(copy), ==, 2);
  g_assert_cmpstr(skb_details_get_property_name(copy, 0), ==, "Theme");
  g_assert_cmpstr(skb_details_get_property_name(copy, 1), ==, "Act");
  g_assert_cmpstr(skb_details_get_property(copy, "Theme"), ==, "fire");
  g_assert_null(skb_details_get_property(copy, "theme"));
}

static void
test_order_plays_no_part_in_equality(void)
{
  g_autoptr(SkbDetails) first = skb_details_new();
  g_autoptr(SkbDetails) second = skb_details_new();

  skb_details_set_property(first, "a", "1", NULL);
  skb_details_set_property(first, "b", "2", NULL);
  skb_details_set_property(second, "b", "2", NULL);
  g_assert_false(skb_details_equal(second, first));
  skb_details_set_property(second, "a", "1", NULL);
  g_assert_true(skb_details_equal(first, second));
  skb_details_set_property(second, "a", "", NULL);
  g_assert_false(skb_details_equal(first, second));
}

static void
test_reserved_names(void)
{
  static const char *const names[] = {"",           "Title",    "AUTHOR", "notes",
                                      "id",         "Needs",    "Under",  "Push-limit",
                                      "Collection", "Solution", "Format", "sokenban-format",
                                      "Sokenban-x"};
  g_autoptr(SkbDetails) details = skb_details_new();

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(skb_details_set_property(details, names[i], "x", &error));
    g_assert_error(error, SKB_ERROR, SKB_ERROR_INVALID);
  }
  g_assert_cmpuint(skb_details_get_n_properties(details), ==, 0);
  g_assert_true(skb_details_set_property(details, "sokenban", "x", NULL));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/details/absent-text-is-empty", test_absent_text_is_empty);
  g_test_add_func("/details/text-is-always-utf8", test_text_is_always_utf8);
  g_test_add_func("/details/set-from-own-text", test_set_from_own_text);
  g_test_add_func("/details/properties-keep-their-order", test_properties_keep_their_order);
  g_test_add_func("/details/order-plays-no-part-in-equality", test_order_plays_no_part_in_equality);
  g_test_add_func("/details/reserved-names", test_reserved_names);
  return g_test_run();
}
