/* Stands in for libFuzzer in an ordinary build: runs a target on its seeds, whole and cut short. */

#include "fuzz.h"

static void
test_seeds(gconstpointer folder)
{
  g_autoptr(GDir) seeds = g_dir_open(folder, 0, NULL);
  guint n_seeds = 0;

  for (const char *name; (name = g_dir_read_name(seeds)) != NULL; n_seeds++) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *seed = NULL;
    gsize size = 0;

    g_assert_true(g_file_get_contents(path, &seed, &size, NULL));
    for (gssize length = (gssize)size; length > 0; length -= FUZZ_CUT_STEP) {
      g_autofree uint8_t *cut = g_memdup2(seed, length);
      LLVMFuzzerTestOneInput(cut, length);
    }
  }
  g_assert_cmpuint(n_seeds, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/fuzz/seeds", argv[1], test_seeds);
  return g_test_run();
}
