#include "cli-support.h"

static const char hook[] = "Collection: First steps\n"
                           "Author: The Sokenban project\n"
                           "\n"
                           "Title: Hook\n"
                           "Id: hook\n"
                           "Push-limit: 2\n"
                           "Notes: One\n"
                           "Notes: Two\n"
                           "########\n"
                           "#@AA$-*#\n"
                           "#!-A^a-#\n"
                           "########\n"
                           "Under: 3,2=.^ 5,2=^\n"
                           "Solution: 2R\n"
                           "Theme: ice\n";

static void
test_for_people(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  support_scratch_write(folder, "a.skb", hook);

  g_autoptr(SupportRun) run = cli_run(folder, "info a.skb", 0);
  g_assert_cmpstr(run->err, ==, "");
  g_assert_cmpstr(run->out, ==,
                  "Pack: First steps\n"
                  "Author: The Sokenban project\n"
                  "1 level\n"
                  "\n"
                  "Level 1: Hook\n"
                  "Id: hook\n"
                  "Size: 8×4\n"
                  "Push limit: 2\n"
                  "Notes: One\n"
                  "Notes: Two\n"
                  "Theme: ice\n"
                  "     01234567\n"
                  "   0 ########\n"
                  "   1 #@AA$-*#\n"
                  "   2 #!-A^a-#\n"
                  "   3 ########\n"
                  "Under: 3,2=.^ 5,2=^\n"
                  "Solution: 2R\n");
}

static void
test_for_programs(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", hook);
  cli_assert_json(folder, "info a.skb --json", 0,
                  "{'title': 'First steps', 'author': 'The Sokenban project', 'notes': '',"
                  " 'properties': {}, 'levels': [{'level': 1, 'id': 'hook', 'title': 'Hook',"
                  " 'author': '', 'notes': 'One\\nTwo', 'properties': {'Theme': 'ice'},"
                  " 'solution': '2R', 'push_limit': 2, 'width': 8, 'height': 4,"
                  " 'terrain': ['########', '#------#', '#!-^^^-#', '########'],"
                  " 'goals':   ['--------', '------.-', '---.-a--', '--------'],"
                  " 'pieces':  ['--------', '-@AA$-$-', '---A----', '--------']}]}");
}

static void
test_a_title_stays_text(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  support_scratch_write(folder, "a.skb",
                        "Title: 倉庫 %s \"\\\xc2\x9b"
                        "2J\n#@A.#\n");

  g_setenv("LC_ALL", "C", TRUE);
  g_autoptr(SupportRun) run = cli_run(folder, "info a.skb", 0);
  support_assert_contains(run->out, "Level 1: 倉庫 %s \"\\ 2J\n");
  cli_assert_json(folder, "info a.skb --json", 0,
                  "{'levels': [{'title': '倉庫 %s \\\"\\\\\xc2\x9b"
                  "2J'}]}");
  g_setenv("LC_ALL", "C.UTF-8", TRUE);
}

static void
test_another_encoding(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  support_scratch_write(folder, "a.sok", "\xc4\xe0\n\n#@$.#\n");

  g_autoptr(SupportRun) assumed = cli_run(folder, "info a.sok", 0);
  g_autoptr(SupportRun) named = cli_run(folder, "info a.sok --encoding windows-1251", 0);
  g_autoptr(SupportRun) unknown = cli_run(folder, "info a.sok --encoding runes", 2);
  support_assert_contains(assumed->err, "Windows-1252 (--encoding names another)");
  support_assert_contains(named->out, "Level 1: Да");
  g_assert_cmpstr(named->err, ==, "");
  support_assert_contains(unknown->err, "“runes” is not known");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/info/for-people", test_for_people);
  g_test_add_func("/info/for-programs", test_for_programs);
  g_test_add_func("/info/a-title-stays-text", test_a_title_stays_text);
  g_test_add_func("/info/another-encoding", test_another_encoding);
  return g_test_run();
}
