#include "cli-support.h"

SupportRun *
cli_run_with_input(SupportScratch *folder, const char *arguments, const char *input, int status)
{
  g_autofree char *program = g_shell_quote(SOKENBAN_CLI);
  g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
  g_auto(GStrv) argv = NULL;

  g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
  SupportRun *run = support_run((const char *const *)argv, support_scratch_path(folder, ""), input);
  if (run->status != status)
    g_error("“%s” exited with %d, not %d:\n%s%s", arguments, run->status, status, run->out,
            run->err);
  return run;
}

SupportRun *
cli_run(SupportScratch *folder, const char *arguments, int status)
{
  return cli_run_with_input(folder, arguments, "", status);
}

void
cli_assert_fails(SupportScratch *folder, const char *arguments, const char *place, const char *part)
{
  g_autoptr(SupportRun) run = cli_run(folder, arguments, 2);
  g_autofree char *start = g_strndup(run->err, strlen(place));

  g_assert_cmpstr(run->out, ==, "");
  support_assert_contains(run->err, part);
  g_assert_cmpstr(start, ==, place);
  g_assert_cmpstr(strchr(run->err, '\n'), ==, "\n");
}

/* NOLINTBEGIN(misc-no-recursion): the depth is that of a test's own expectation. */
static gboolean
matches(JsonNode *actual, JsonNode *expected)
{
  if (actual == NULL || JSON_NODE_TYPE(actual) != JSON_NODE_TYPE(expected))
    return FALSE;
  if (JSON_NODE_HOLDS_OBJECT(expected)) {
    JsonObjectIter members;
    const char *name;
    JsonNode *member;

    json_object_iter_init(&members, json_node_get_object(expected));
    while (json_object_iter_next(&members, &name, &member))
      if (!matches(json_object_get_member(json_node_get_object(actual), name), member))
        return FALSE;
    return TRUE;
  }
  if (!JSON_NODE_HOLDS_ARRAY(expected))
    return json_node_equal(actual, expected);

  JsonArray *items = json_node_get_array(actual), *expected_items = json_node_get_array(expected);
  gboolean all_match = json_array_get_length(items) == json_array_get_length(expected_items);
  for (guint i = 0; all_match && i < json_array_get_length(items); i++)
    all_match =
        matches(json_array_get_element(items, i), json_array_get_element(expected_items, i));
  return all_match;
}
/* NOLINTEND(misc-no-recursion) */

void
cli_assert_json(SupportScratch *folder, const char *arguments, int status, const char *expected)
{
  g_autoptr(SupportRun) run = cli_run(folder, arguments, status);
  g_autofree char *quoted = g_strdelimit(g_strdup(expected), "'", '"');
  g_auto(GStrv) lines = g_strsplit(g_strchomp(run->out), "\n", -1);
  g_auto(GStrv) expected_lines = g_strsplit(quoted, "\n", -1);

  if (g_strv_length(lines) != g_strv_length(expected_lines))
    g_error("“%s” printed\n%s\nand not\n%s", arguments, run->out, quoted);
  for (guint i = 0; lines[i] != NULL; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) wanted = json_from_string(expected_lines[i], &error);
    g_assert_no_error(error);

    g_autoptr(JsonNode) actual = json_from_string(lines[i], NULL);
    if (!matches(actual, wanted))
      g_error("“%s” printed\n%s\nand not\n%s", arguments, lines[i], expected_lines[i]);
  }
}
