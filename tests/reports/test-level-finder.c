#include "report-texts.h"
#include "reports/level-finder.h"
#include "support.h"

#include <sokenban-internal.h>

/* Every attempt is made on the board PLAYED. */
#define PLAYED "#@$.#\n\n"
#define EDITED "#@$-.#\n\n"
#define OTHER "#.$@#\n\n"
#define NONE 0

static LevelFinder *
make_finder(const char *text)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(SkbPack) pack = skb_reader_read_bytes(reader, bytes, "pack.skb", NULL);

  return level_finder_new(pack);
}

/* Of version 1 if @title is NULL. The level is the page's first. */
static Report *
make_report(const char *pack, const char *id, const char *title)
{
  g_autoptr(SkbLevel) level = support_level_new("#@$.#");
  g_autofree char *fingerprint = skb_level_dup_fingerprint(level);
  g_autofree char *rest =
      title != NULL ? g_strdup_printf(", %s.\nattempt 1, 1", title) : g_strdup(".\nattempt 1");
  g_autofree char *body = g_strdup_printf("BEGIN SOKENBAN REPORT %d.\npack %s.\n"
                                          "tester 0000000000000001, .\nwritten 1.\n"
                                          "level 1, %s, %s%s, R.\n",
                                          title != NULL ? 2 : 1, pack, id, fingerprint, rest);
  g_autofree char *text = finish_report_text(body);

  return read_one_report(text);
}

static void
test_an_attempt_lands_on_its_own_level_or_on_none(void)
{
  const struct {
    const char *id;
    const char *title;
    const char *levels;
    guint number;
  } cases[] = {
      {"", NULL, OTHER PLAYED, 2},
      {"", NULL, OTHER, NONE},
      {"", NULL, OTHER "Id: gained\n" PLAYED, 2},
      {"", NULL, PLAYED PLAYED, 1},
      {"", NULL, "Status: draft\n" PLAYED "Status: final\n" PLAYED, NONE},
      {"a", NULL, "Id: copy\n" PLAYED "Id: a\n" EDITED, 2},
      {"a", NULL, "Id: a\n" OTHER "Id: a\n" PLAYED, 2},
      {"", "", "Status: draft\n" OTHER "Status: final\n" EDITED, NONE},
      {"", "Hall", "Status: draft\n" OTHER "Title: Hall\nId: hall\n" EDITED, 2},
      {"", "Hall", "Title: Copy\n" PLAYED "Title: Hall\n" PLAYED, 2},
      {"", "Hall", "Title: Copy\n" PLAYED "Title: Hall\n" EDITED, NONE},
      {"", "Hall", "Title: Hall\n" OTHER "Title: Hall\n" EDITED, NONE},
      {"", "Hall", OTHER "Title: Renamed\n" PLAYED, 2},
      {"", "Room+1", "Title: Room 1\n" OTHER, NONE},
      {"a", "Hall", "Title: Hall\nId: b\n" PLAYED, 1},
      {"a", "Hall", "Title: Hall\nId: b\n" OTHER, NONE},
      {"a", "Hall", "Title: Copy\nId: b\n" PLAYED, NONE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LevelFinder) finder = make_finder(cases[i].levels);
    g_autoptr(Report) report =
        make_report(cases[i].title != NULL ? ",," : "", cases[i].id, cases[i].title);
    guint index = 0;
    gboolean is_changed = FALSE;
    gboolean is_found =
        level_finder_find(finder, report, report_get_attempt(report, 0), &index, &is_changed);

    g_test_message("Case %zu", i);
    g_assert_cmpuint(is_found ? index + 1 : NONE, ==, cases[i].number);
  }
}

static void
test_a_report_counts_for_its_own_game(void)
{
  const struct {
    const char *reported; /* the title alone in version 1 */
    const char *heading;
    const char *board;
    gboolean counts;
  } cases[] = {
      {"Demo, Ann, a", "Collection: Renamed\nAuthor: Bo\ngame ID: a", EDITED, TRUE},
      {"Demo, Ann, a", "Collection: Demo\nAuthor: Ann\nGame id: b", PLAYED, FALSE},
      {"Demo, Ann, a", "Collection: Demo\nAuthor: Ann", EDITED, TRUE},
      {"Demo, Ann, ", "Collection: Demo\nAuthor: Ann\nGame id: a", EDITED, TRUE},
      {"Demo, Ann, ", "Collection: Demo\nAuthor: Bo", PLAYED, FALSE},
      {"Demo, Ann, ", "Collection: Demo\nAuthor: Bo\nGame id: b", PLAYED, FALSE},
      {"Demo, Ann, ", "Collection: Other\nAuthor: Ann", PLAYED, FALSE},
      {"Demo, , ", "Collection: Renamed\nAuthor: Ann\nGame id: a", PLAYED, TRUE},
      {"Demo", "Collection: Demo\nAuthor: Ann\nGame id: a", EDITED, TRUE},
      {"Demo", "Collection: Renamed\nGame id: a", PLAYED, TRUE},
      {"Demo", "Collection: Other\nGame id: b", OTHER, FALSE},
      {"Demo", "Collection: Other", OTHER, FALSE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *pack =
        g_strdup_printf("%s\n\nId: first\n%s", cases[i].heading, cases[i].board);
    g_autoptr(LevelFinder) finder = make_finder(pack);
    g_autoptr(Report) report =
        make_report(cases[i].reported, "first", strchr(cases[i].reported, ',') != NULL ? "" : NULL);
    g_autoptr(GError) error = NULL;

    g_test_message("Case %zu", i);
    g_assert_cmpint(level_finder_check_game(finder, report, &error), ==, cases[i].counts);
    if (error != NULL)
      support_assert_contains(error->message, "is about another game, “Demo”");
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/level-finder/an-attempt-lands-on-its-own-level-or-on-none",
                  test_an_attempt_lands_on_its_own_level_or_on_none);
  g_test_add_func("/level-finder/a-report-counts-for-its-own-game",
                  test_a_report_counts_for_its_own_game);
  return g_test_run();
}
