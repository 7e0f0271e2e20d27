#include "export/export-picture.h"
#include "support.h"

#include <gif_lib.h>

#define CELL 20

static const ExportPictureOptions options = {.cell_size = CELL};

/* The colour near the middle of a cell of the top row, once the first @n_frames are drawn. */
static guint32
get_colour(const GifFileType *gif, int n_frames, int column)
{
  const int x = column * CELL + CELL / 3, y = 2 * CELL / 3;

  for (int i = n_frames - 1; i >= 0; i--) {
    const GifImageDesc *area = &gif->SavedImages[i].ImageDesc;
    if (x < area->Left || y < area->Top || x >= area->Left + area->Width ||
        y >= area->Top + area->Height)
      continue;
    GifColorType colour =
        area->ColorMap->Colors[gif->SavedImages[i]
                                   .RasterBits[(y - area->Top) * area->Width + x - area->Left]];
    return colour.Red << 16 | colour.Green << 8 | colour.Blue;
  }
  g_assert_not_reached();
}

/* The animation of one push to the right. */
static GifFileType *
film_push(const char *rows)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbLevel) level = support_level_new(rows);
  const char *path = support_scratch_path(scratch, "a.gif");

  skb_level_set_solution(level, "R");

  g_autoptr(GBytes) bytes = export_draw_animation(level, &options, NULL, NULL);
  g_assert_true(skb_save_bytes(bytes, path, NULL));

  GifFileType *gif = DGifOpenFileName(path, NULL);
  g_assert_cmpint(DGifSlurp(gif), ==, GIF_OK);
  return gif;
}

static void
test_every_wave_is_shown(void)
{
  GifFileType *gif = film_push("@$~%-");

  g_assert_cmpint(gif->SWidth, ==, 5 * CELL);
  g_assert_cmpint(gif->ImageCount, ==, 1 + 2 * 3 + 1);
  g_assert_cmphex(get_colour(gif, 8, 1), ==, get_colour(gif, 1, 0));
  g_assert_cmphex(get_colour(gif, 7, 3), !=, get_colour(gif, 1, 3));
  g_assert_cmphex(get_colour(gif, 8, 3), !=, get_colour(gif, 1, 3));
  g_assert_cmphex(get_colour(gif, 8, 3), !=, get_colour(gif, 7, 3));
  DGifCloseFile(gif, NULL);
}

static void
test_refusals(void)
{
  static const char *const cases[][2] = {{"", "no stored solution"},
                                         {"rul", "Move 2 is rejected"},
                                         {"9000(rl)", "limit of 5000 steps"},
                                         {"x", "is not a move"}};
  g_autoptr(SkbLevel) level = support_level_new("@-$.");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    skb_level_set_solution(level, cases[i][0]);
    g_assert_null(export_draw_animation(level, &options, NULL, &error));
    support_assert_contains(error->message, cases[i][1]);
  }
}

static void
test_a_squeeze_goes_its_own_way(void)
{
  GifFileType *gif = film_push("@$'''''-");

  /* The crate goes two cells a frame, and the pusher stays out of the gap. */
  g_assert_cmphex(get_colour(gif, 2, 1), !=, get_colour(gif, 1, 1));
  g_assert_cmphex(get_colour(gif, 2, 3), !=, get_colour(gif, 1, 3));
  g_assert_cmphex(get_colour(gif, 3, 5), !=, get_colour(gif, 1, 5));
  g_assert_cmphex(get_colour(gif, 2, 2), ==, get_colour(gif, 1, 2));
  g_assert_cmphex(get_colour(gif, 3, 4), ==, get_colour(gif, 1, 4));
  DGifCloseFile(gif, NULL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/animation/every-wave-is-shown", test_every_wave_is_shown);
  g_test_add_func("/animation/refusals", test_refusals);
  g_test_add_func("/animation/a-squeeze-goes-its-own-way", test_a_squeeze_goes_its_own_way);
  return g_test_run();
}
