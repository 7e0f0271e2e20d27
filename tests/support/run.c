#include "support.h"

static char *
dup_text(GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  return g_strndup(size > 0 ? data : "", size);
}

SupportRun *
support_run(const char *const *argv, const char *folder, const char *input)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new((input != NULL ? G_SUBPROCESS_FLAGS_STDIN_PIPE : 0) |
                                G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);

  if (folder != NULL)
    g_subprocess_launcher_set_cwd(launcher, folder);
  g_autoptr(GSubprocess) process = g_subprocess_launcher_spawnv(launcher, argv, &error);
  g_assert_no_error(error);

  g_autoptr(GBytes) in = input != NULL ? g_bytes_new_static(input, strlen(input)) : NULL;
  g_autoptr(GBytes) out = NULL;
  g_autoptr(GBytes) err = NULL;
  g_subprocess_communicate(process, in, NULL, &out, &err, &error);
  g_assert_no_error(error);

  SupportRun *self = g_new0(SupportRun, 1);
  self->out = dup_text(out);
  self->err = dup_text(err);
  if (!g_subprocess_get_if_exited(process))
    g_error("%s died of signal %d:\n%s", argv[0], g_subprocess_get_term_sig(process), self->err);
  self->status = g_subprocess_get_exit_status(process);
  return self;
}

void
support_run_free(SupportRun *self)
{
  g_free(self->out);
  g_free(self->err);
  g_free(self);
}

gboolean
support_skip_without(const char *program)
{
  g_autofree char *path = g_find_program_in_path(program);
  if (path == NULL)
    g_test_skip_printf("%s is not installed", program);
  return path == NULL;
}

void
support_assert_contains_at(const char *file, int line, const char *function, const char *text,
                           const char *part)
{
  if (text != NULL && strstr(text, part) != NULL)
    return;

  g_autofree char *message =
      g_strdup_printf("“%s” is not in:\n%s", part, text != NULL ? text : "(null)");
  g_assertion_message(NULL, file, line, function, message);
}
