#include "document/play/move-lists.h"
#include "document/reports/loss-finder.h"
#include "fixture.h"
#include "report-texts.h"

#include <sokenban-internal.h>

#define PACK                                                                                       \
  "Id: room\nSolution: udRR\n#######\n#-----#\n#-@$-.#\n#-----#\n#######\n\nId: hall\n#####\n#@$.#\n#####\n"
#define KEPT "pack.skb.playtests.txt"

typedef struct {
  SupportScratch *scratch;
  Fixture *fixture;
  Storage *storage;
  ReportStore *store;
  ReportAnalysis *analysis;
  GString *told; /* by the store, since the last paste */
} Editor;

static void
editor_clear(Editor *self)
{
  settle();
  g_assert_finalize_object(self->analysis);
  g_assert_finalize_object(self->store);
  g_assert_finalize_object(self->storage);
  fixture_free(self->fixture);
  support_scratch_free(self->scratch);
  g_string_free(self->told, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Editor, editor_clear)

static void
open_file(Editor *self, const char *name)
{
  g_autoptr(Opening) opening = fixture_read_file(support_scratch_path(self->scratch, name));

  g_assert_no_error(opening->error);
  storage_open(self->storage, opening);
  settle();
}

static void
save_as(Editor *self, const char *name)
{
  g_autoptr(Saving) saving =
      storage_prepare_save(self->storage, support_scratch_path(self->scratch, name), NULL);

  g_assert_true(storage_commit_save(self->storage, saving, NULL));
}

/* With an untitled pack, and PACK in the file "pack.skb". */
static Editor
editor_new(void)
{
  Editor self = {support_scratch_new(), fixture_new("@$-."), .told = g_string_new(NULL)};

  support_scratch_write(self.scratch, "pack.skb", PACK);
  self.storage = storage_new(self.fixture->document, NULL);
  self.store = report_store_new(self.fixture->document, self.storage);
  self.analysis = report_analysis_new(self.fixture->document, self.store);
  g_signal_connect_swapped(self.store, "added", G_CALLBACK(g_string_append), self.told);
  g_signal_connect_swapped(self.store, "failed", G_CALLBACK(g_string_append), self.told);
  return self;
}

/* One attempt at the open level. */
static char *
make_report(Editor *self, guint tester, guint written, const char *events)
{
  const SkbLevel *level = fixture_level(self->fixture);
  g_autofree char *fingerprint = skb_level_dup_fingerprint(level);
  g_autofree char *lines = g_strdup_printf("level 1, %s, %s.\nattempt 1, %s.\n",
                                           skb_level_get_id(level), fingerprint, events);

  return make_report_text(tester, written, lines);
}

static void
paste(Editor *self, const char *text)
{
  g_string_truncate(self->told, 0);
  report_store_add_text(self->store, text);
  settle();
}

static void
receive(Editor *self, guint tester, guint written, const char *events)
{
  g_autofree char *text = make_report(self, tester, written, events);

  paste(self, text);
}

static const LevelFindings *
get_findings(Editor *self)
{
  settle();
  return report_analysis_get_level(self->analysis, document_get_entry(self->fixture->document));
}

static guint
count_kept(Editor *self, const char *name)
{
  const char *text = support_scratch_read(self->scratch, name);
  g_autoptr(GPtrArray) reports = read_whole_reports(text, strlen(text));

  return reports->len;
}

static void
test_reports_are_kept_beside_the_pack(void)
{
  g_auto(Editor) editor = editor_new();

  open_file(&editor, "pack.skb");
  g_assert_null(support_scratch_read(editor.scratch, KEPT));
  receive(&editor, 1, 5, "u");
  receive(&editor, 2, 5, "RR");
  g_assert_cmpuint(get_findings(&editor)->n_solved, ==, 1);
  receive(&editor, 1, 6, "uxRR");
  support_assert_contains(editor.told->str, "joined");
  receive(&editor, 1, 5, "u");
  support_assert_contains(editor.told->str, "no newer");
  g_assert_false(document_is_modified(editor.fixture->document));
  g_assert_cmpstr(support_scratch_read(editor.scratch, "pack.skb"), ==, PACK);

  support_scratch_write(editor.scratch, "other.skb", PACK);
  open_file(&editor, "other.skb");
  g_assert_null(get_findings(&editor));
  open_file(&editor, "pack.skb");
  g_assert_cmpuint(get_findings(&editor)->n_solved, ==, 2);
  g_assert_cmpuint(get_findings(&editor)->n_restarts, ==, 1);

  report_store_remove(editor.store, "0000000000000001");
  g_assert_cmpuint(get_findings(&editor)->testers->len, ==, 1);
  g_assert_cmpuint(count_kept(&editor, KEPT), ==, 1);
}

static void
test_an_untitled_pack_and_save_as(void)
{
  g_auto(Editor) editor = editor_new();

  receive(&editor, 1, 1, "RR");
  support_assert_contains(editor.told->str, "Save the pack");
  g_assert_true(document_is_modified(editor.fixture->document));
  save_as(&editor, "new.xml");
  g_assert_cmpuint(count_kept(&editor, "new.xml.playtests.txt"), ==, 1);

  save_as(&editor, "copy.xml");
  receive(&editor, 2, 1, "R");
  g_assert_cmpuint(count_kept(&editor, "new.xml.playtests.txt"), ==, 1);
  g_assert_cmpuint(count_kept(&editor, "copy.xml.playtests.txt"), ==, 2);
}

static void
test_bad_files_leave_the_good_ones(void)
{
  g_auto(Editor) editor = editor_new();

  open_file(&editor, "pack.skb");

  g_autofree char *good = make_report(&editor, 1, 1, "RR");
  g_autofree char *cut = g_strndup(good, strlen(good) - 40);
  report_store_add_path(editor.store, support_scratch_write(editor.scratch, "cut.txt", cut));
  report_store_add_path(editor.store, support_scratch_write(editor.scratch, "good.txt", good));
  g_assert_cmpuint(get_findings(&editor)->n_solved, ==, 1);
  support_assert_contains(editor.told->str, "1 report was added");
  support_assert_contains(editor.told->str, "cut.txt:1: The report is cut off");

  g_autofree char *stray =
      make_report_text(3, 1, "level 1, cellar, 0123456789abcdef.\nattempt 1, R.\n");
  paste(&editor, stray);
  support_assert_contains(editor.told->str, "no attempt at a level of this pack");
  g_assert_cmpuint(count_kept(&editor, KEPT), ==, 1);
}

static void
test_a_thread_with_a_cut_report_and_another_game(void)
{
  g_auto(Editor) editor = editor_new();

  open_file(&editor, "pack.skb");

  g_autofree char *good = make_report(&editor, 1, 1, "RR");
  g_autofree char *other =
      finish_report_text("BEGIN SOKENBAN REPORT 1.\npack Other.\ntester 0000000000000002, Bo.\n"
                         "written 1.\nlevel 1, room, 0123456789abcdef.\nattempt 1, RR.\n");
  g_autofree char *thread = g_strdup_printf("%.40s\n%s%s", good, other, good);
  paste(&editor, thread);
  support_assert_contains(editor.told->str, "Text:1: The report is cut off");
  support_assert_contains(editor.told->str, "Text:4: The report from “Bo” is about another game");
  g_assert_cmpuint(get_findings(&editor)->testers->len, ==, 1);

  /* What is kept counts under any title. */
  support_scratch_write(editor.scratch, "pack.skb", "Collection: Renamed\n\n" PACK);
  open_file(&editor, "pack.skb");
  g_assert_cmpuint(get_findings(&editor)->n_solved, ==, 1);
}

static void
test_a_damaged_file_is_not_replaced(void)
{
  g_auto(Editor) editor = editor_new();
  const char *damaged = "BEGIN SOKENBAN REPORT 1.\npack";

  support_scratch_write(editor.scratch, KEPT, damaged);
  open_file(&editor, "pack.skb");
  support_assert_contains(editor.told->str, "cannot be read");
  receive(&editor, 1, 1, "RR");
  support_assert_contains(editor.told->str, "no others are saved");
  g_assert_cmpuint(get_findings(&editor)->n_solved, ==, 1);
  g_assert_cmpstr(support_scratch_read(editor.scratch, KEPT), ==, damaged);
}

static void
test_findings_follow_the_edits(void)
{
  g_auto(Editor) editor = editor_new();

  open_file(&editor, "pack.skb");
  receive(&editor, 1, 1, "RR");

  const Shortcut *shortcut = get_findings(&editor)->shortcuts->pdata[0];
  g_assert_true(move_lists_add(editor.fixture->document, "Short", shortcut->moves, FALSE, NULL));
  g_assert_true(move_lists_forbid(fixture_level(editor.fixture), "RR"));

  pack_edit_move_level(editor.fixture->document, 0, 1);
  g_assert_cmpuint(get_findings(&editor)->index, ==, 1);
  g_assert_cmpuint(get_findings(&editor)->n_changed, ==, 0);

  fixture_paint(editor.fixture, MATERIAL_POST, 4, 2);
  g_assert_cmpuint(get_findings(&editor)->n_changed, ==, 1);
  g_assert_cmpuint(get_findings(&editor)->n_solved, ==, 0);
  document_undo(editor.fixture->document);
  g_assert_cmpuint(get_findings(&editor)->n_solved, ==, 1);
}

static void
test_the_losing_pushes(void)
{
  g_auto(Editor) editor = editor_new();
  g_autoptr(LossFinder) finder = loss_finder_new(editor.fixture->document, editor.analysis);

  open_file(&editor, "pack.skb");
  receive(&editor, 1, 1, "urDxRR");
  g_assert_null(loss_finder_get_moves(finder));
  loss_finder_set_active(finder, TRUE);
  receive(&editor, 2, 1, "lurrD");

  const GPtrArray *moves = loss_finder_get_moves(finder);
  const LosingMove *move = moves->pdata[0];
  g_assert_cmpuint(moves->len, ==, 1);
  assert_point(move->from, 3, 1);
  g_assert_cmpuint(move->n_testers, ==, 2);

  fixture_set_title(editor.fixture, "Room");
  settle();
  g_assert_true(loss_finder_get_moves(finder) == moves);
  document_open_level(editor.fixture->document, 1);
  g_assert_null(loss_finder_get_moves(finder));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reports/are-kept-beside-the-pack", test_reports_are_kept_beside_the_pack);
  g_test_add_func("/reports/an-untitled-pack-and-save-as", test_an_untitled_pack_and_save_as);
  g_test_add_func("/reports/bad-files-leave-the-good-ones", test_bad_files_leave_the_good_ones);
  g_test_add_func("/reports/a-thread-with-a-cut-report-and-another-game",
                  test_a_thread_with_a_cut_report_and_another_game);
  g_test_add_func("/reports/a-damaged-file-is-not-replaced", test_a_damaged_file_is_not_replaced);
  g_test_add_func("/reports/findings-follow-the-edits", test_findings_follow_the_edits);
  g_test_add_func("/reports/the-losing-pushes", test_the_losing_pushes);
  return g_test_run();
}
