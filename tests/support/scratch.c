#include "support.h"

#include <glib/gstdio.h>

struct _SupportScratch {
  char *folder;
  GPtrArray *strings;
};

SupportScratch *
support_scratch_new(void)
{
  g_autoptr(GError) error = NULL;
  SupportScratch *self = g_new0(SupportScratch, 1);

  self->folder = g_dir_make_tmp("sokenban-test-XXXXXX", &error);
  g_assert_no_error(error);
  self->strings = g_ptr_array_new_with_free_func(g_free);
  return self;
}

/* Lists the folder and all below it, parents first. Links are not followed. */
static GPtrArray *
list_tree(const char *root)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

  g_ptr_array_add(paths, g_strdup(root));
  for (guint i = 0; i < paths->len; i++) {
    const char *path = g_ptr_array_index(paths, i);
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) || !g_file_test(path, G_FILE_TEST_IS_DIR))
      continue;

    g_chmod(path, 0700); /* a test may have locked it */
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder)) != NULL;)
      g_ptr_array_add(paths, g_build_filename(path, name, NULL));
  }
  return paths;
}

void
support_scratch_free(SupportScratch *self)
{
  g_autoptr(GPtrArray) paths = list_tree(self->folder);

  for (guint i = paths->len; i > 0; i--)
    g_assert_no_errno(g_remove(g_ptr_array_index(paths, i - 1)));
  g_ptr_array_unref(self->strings);
  g_free(self->folder);
  g_free(self);
}

const char *
support_scratch_path(SupportScratch *self, const char *name)
{
  char *path = g_build_filename(self->folder, name, NULL);
  g_ptr_array_add(self->strings, path);
  return path;
}

const char *
support_scratch_write(SupportScratch *self, const char *name, const char *text)
{
  g_autoptr(GError) error = NULL;
  const char *path = support_scratch_path(self, name);
  g_autofree char *parent = g_path_get_dirname(path);

  g_assert_no_errno(g_mkdir_with_parents(parent, 0700));
  g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, &error);
  g_assert_no_error(error);
  return path;
}

const char *
support_scratch_read(SupportScratch *self, const char *name)
{
  char *text = NULL;
  if (g_file_get_contents(support_scratch_path(self, name), &text, NULL, NULL))
    g_ptr_array_add(self->strings, text);
  return text;
}
