#include "cli-support.h"

#include <cairo.h>
#include <unistd.h>

#define PACK "Collection: Two\n\n#@A.#\n#---#\n\nId: small\n@$.\n"

typedef struct {
  int width;
  int height;
  guint32 corner; /* the colour near the top left */
} Picture;

static Picture
render(SupportScratch *folder, const char *arguments)
{
  g_autofree char *line = g_strconcat("render a.skb out.png ", arguments, NULL);
  g_autoptr(SupportRun) run = cli_run(folder, line, 0);
  cairo_surface_t *image =
      cairo_image_surface_create_from_png(support_scratch_path(folder, "out.png"));

  g_assert_cmpstr(run->out, ==, "");
  g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);

  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
  Picture picture = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
  picture.corner = pixels[4 * picture.width + 4] & 0xffffff;
  cairo_surface_destroy(image);
  return picture;
}

static void
test_one_level(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", PACK);
  Picture usual = render(folder, "--level 1");
  g_assert_cmpint(usual.width * 2, ==, usual.height * 5);

  Picture small = render(folder, "--level small --cell-size 10");
  g_assert_cmpint(small.width, ==, 30);
  g_assert_cmpint(small.height, ==, 10);
}

static void
test_several_levels_make_a_sheet(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", PACK);
  g_assert_cmphex(render(folder, "").corner, ==, 0xffffff);
  g_assert_cmphex(render(folder, "--dark").corner, <, 0x400000);
  cli_assert_json(folder, "render a.skb out.SVG --json", 0, "{'file': 'out.SVG', 'levels': 2}");
  support_assert_contains(support_scratch_read(folder, "out.SVG"), "<svg ");
}

static void
test_a_bad_level_is_left_out_with_a_warning(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@&.\n\n@A.\n\n@B.\n");
  g_autoptr(SupportRun) run = cli_run(folder, "render a.skb out.svg", 0);
  support_assert_contains(run->err, "(level 1 is left out)");
  g_assert_nonnull(support_scratch_read(folder, "out.svg"));
}

static void
test_a_wrong_call_writes_nothing(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", PACK);
  support_scratch_write(folder, "old.png", "kept");
  cli_assert_fails(folder, "render a.skb a.skb", "a.skb: ", ".png, .svg or .gif");
  cli_assert_fails(folder, "render a.skb nowhere/a.png", "nowhere/a.png: ", "");
  cli_assert_fails(folder, "render a.skb old.png --cell-size 9", "sokenban: ", "--level");
  cli_assert_fails(folder, "render a.skb old.png --level 1 --cell-size 0", "sokenban: ", "“0”");
  cli_assert_fails(folder, "render a.skb old.png --level 1 --cell-size 99999",
                   "old.png: ", "limit");
  g_assert_cmpstr(support_scratch_read(folder, "a.skb"), ==, PACK);
  g_assert_cmpstr(support_scratch_read(folder, "old.png"), ==, "kept");
}

static void
test_parting_hard_links_is_named(void)
{
  static const char *const names[] = {"out.png", "out.svg", "out.gif"};
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "Solution: R\n@$.\n");
  support_scratch_write(folder, "old", "kept");
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *line = g_strconcat("render a.skb ", names[i], NULL);

    g_assert_no_errno(
        link(support_scratch_path(folder, "old"), support_scratch_path(folder, names[i])));
    g_autoptr(SupportRun) linked = cli_run(folder, line, 0);
    g_autoptr(SupportRun) parted = cli_run(folder, line, 0);
    support_assert_contains(linked->err, "hard links");
    g_assert_cmpstr(parted->err, ==, "");
  }
  g_assert_cmpstr(support_scratch_read(folder, "old"), ==, "kept");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/render/one-level", test_one_level);
  g_test_add_func("/render/several-levels-make-a-sheet", test_several_levels_make_a_sheet);
  g_test_add_func("/render/a-bad-level-is-left-out-with-a-warning",
                  test_a_bad_level_is_left_out_with_a_warning);
  g_test_add_func("/render/a-wrong-call-writes-nothing", test_a_wrong_call_writes_nothing);
  g_test_add_func("/render/parting-hard-links-is-named", test_parting_hard_links_is_named);
  return g_test_run();
}
