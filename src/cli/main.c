#include "config.h"

#include "cli/call.h"
#include "cli/text.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

/* clang-format off */
static const Command *const commands[] = {
    &info_command,
    &plan_command,
    &play_command,
    &check_command,
    &convert_command,
    &export_command,
    &render_command,
    &skin_command,
    &playtests_command,
    &solve_command,
    &analyze_command,
    &generate_command,
};
/* clang-format on */

static void
set_up_locale(void)
{
  const char *charset = NULL;

  setlocale(LC_ALL, "");
  /* Build machines often have no locale, and titles must not turn into question marks there. */
  if (!g_get_charset(&charset) &&
      g_strv_contains((const char *[]){"ANSI_X3.4-1968", "US-ASCII", NULL}, charset))
    setlocale(LC_CTYPE, "C.UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

static void
print_help(void)
{
  g_print("%s\n\n", _("Usage: sokenban COMMAND [OPTION…] ARGUMENT…"));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_print("  %-11s%s\n", commands[i]->name, _(commands[i]->summary));
  g_print("\n%s\n", _("“sokenban COMMAND --help” lists a command’s arguments and options."));
}

static ExitStatus
run_command(const char *name, char **arguments, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (g_str_equal(name, commands[i]->name)) {
      g_auto(Call) call = {.command = commands[i], .arguments = g_strdupv(arguments)};
      g_autofree char *program = g_strconcat("sokenban ", name, NULL);

      g_set_prgname(program);
      return commands[i]->run(&call, error);
    }
  }
  call_refuse(error, _("“%s” is not a command; “sokenban --help” lists them"), name);
  return STATUS_FAILED;
}

static ExitStatus
run(char **words, GError **error)
{
  if (words[0] == NULL) {
    call_refuse(error, _("A command is missing; “sokenban --help” lists them"));
    return STATUS_FAILED;
  }
  if (g_str_equal(words[0], "--version"))
    g_print("sokenban %s\n", PACKAGE_VERSION);
  else if (!g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, words[0]))
    return run_command(words[0], words + 1, error);
  else if (words[1] != NULL)
    return run_command(words[1], (char *[]){(char *)"--help", NULL}, error);
  else
    print_help();
  return STATUS_YES;
}

int
main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;

  set_up_locale();
  /* Every file is local, so no session bus is asked for other file systems. */
  g_setenv("GIO_USE_VFS", "local", TRUE);

  ExitStatus status = run(argv + MIN(argc, 1), &error);
  if (error == NULL && (fflush(stdout) != 0 || ferror(stdout)))
    call_refuse(&error, _("Standard output cannot be written"));
  if (error == NULL)
    return (int)status;
  text_print_error("%s", error->message);
  return STATUS_FAILED;
}
