/* Reads the input as playtest reports: as it is, and with the last line that would make it whole,
 * since a fuzzer finds no checksum. What is read is replayed, and must survive being written. */

#include "fuzz.h"
#include "reports/findings.h"
#include "reports/report-read.h"
#include "reports/report-set.h"

static const char pack_text[] = "Id: a\nNeeds: slide\n-?-~~-\n-@$~%.\n=$A-?|\n.AA-^!\n";

static void
check_replay(const GPtrArray *reports)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GBytes) bytes = g_bytes_new_static(pack_text, strlen(pack_text));
  g_autoptr(SkbPack) pack = skb_reader_read_bytes(reader, bytes, "pack.skb", NULL);
  g_autoptr(Findings) findings = findings_new(pack, reports, NULL);

  for (guint i = 0; i < findings->levels->len; i++) {
    const LevelFindings *level = findings->levels->pdata[i];
    const TesterFindings *tester = level->testers->pdata[0];
    const PlayedAttempt *attempt = tester->attempts->pdata[0];
    g_autoptr(SkbGame) game = skb_game_new(level->level, NULL);

    g_assert_cmpint(skb_game_replay(game, attempt->moves), ==,
                    attempt->is_won ? SKB_REPLAY_WON : SKB_REPLAY_UNFINISHED);
    g_assert_cmpuint(skb_game_get_n_pushes(game), ==, attempt->n_pushes);
  }
}

static void
check_reading(const char *text, gsize length)
{
  g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) reports = report_read_text(text, length, "input", problems, NULL);
  g_autoptr(ReportSet) set = report_set_new();

  g_assert_cmpuint(reports->len + problems->len, >, 0);
  for (guint i = 0; i < problems->len; i++)
    g_assert_true(g_utf8_validate(problems->pdata[i], -1, NULL));
  if (reports->len == 0)
    return;
  for (guint i = 0; i < reports->len; i++)
    report_set_add(set, reports->pdata[i]);

  g_autoptr(GPtrArray) kept = report_set_list(set);
  g_autofree char *written = report_set_dup_text(set);
  guint n_problems = problems->len;
  g_autoptr(GPtrArray) again =
      report_read_text(written, strlen(written), "written", problems, NULL);
  g_assert_cmpuint(problems->len, ==, n_problems);
  g_assert_cmpuint(again->len, ==, kept->len);
  check_replay(kept);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);

  check_reading(text->str, text->len);
  g_string_append_printf(text, "END SOKENBAN REPORT %08x.",
                         report_compute_checksum(text->str, text->len));
  check_reading(text->str, text->len);
  return 0;
}
