#include "fixture.h"
#include "save.h"

#include "document/files/recovery.h"

#include <glib/gstdio.h>
#include <signal.h>

#define TEXT_PACK "@A-a\n"

typedef struct {
  Fixture *fixture;
  Storage *storage;
  Recovery *recovery;
} Editor;

/* The user's state folder, which also holds the test's own files. */
static SupportScratch *home;

static Editor
editor_new(const char *path)
{
  Editor self = {fixture_new("@$-.")};

  self.storage = storage_new(self.fixture->document, NULL);
  self.recovery = recovery_new(self.fixture->document, self.storage);
  if (path != NULL) {
    g_autoptr(Opening) opening = fixture_read_file(path);

    storage_open(self.storage, opening);
  }
  return self;
}

/* Like a crash, it leaves the copy behind. */
static void
editor_clear(Editor *self)
{
  g_assert_finalize_object(self->recovery);
  g_assert_finalize_object(self->storage);
  fixture_free(self->fixture);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Editor, editor_clear)

static guint
count_files(void)
{
  g_autoptr(GDir) folder = g_dir_open(support_scratch_path(home, "sokenban/recovery"), 0, NULL);
  guint n_files = 0;

  while (folder != NULL && g_dir_read_name(folder) != NULL)
    n_files++;
  return n_files;
}

static guint
count_abandoned_copies(void)
{
  g_autoptr(GPtrArray) copies = recovery_copy_find_abandoned();

  return copies->len;
}

static void
edit_and_crash(const char *path)
{
  g_auto(Editor) editor = editor_new(path);

  fixture_paint(editor.fixture, MATERIAL_SPIKES, 2, 0);
  settle();
}

static void
restore(Editor *editor, const char *name)
{
  g_autoptr(GPtrArray) copies = recovery_copy_find_abandoned();
  guint i = 0;

  while (i < copies->len && !g_str_equal(recovery_copy_get_name(copies->pdata[i]), name))
    i++;
  g_assert_cmpuint(i, <, copies->len);
  g_assert_true(recovery_restore(editor->recovery, copies->pdata[i], &editor->fixture->error));
  g_assert_true(document_is_modified(editor->fixture->document));
}

static void
edit_two_packs_and_die(void)
{
  g_autofree char *path = g_build_filename(g_get_user_state_dir(), "pack.skb", NULL);
  g_auto(Editor) named = editor_new(path);
  g_auto(Editor) untitled = editor_new(NULL);

  fixture_paint(named.fixture, MATERIAL_SPIKES, 2, 0);
  fixture_press(untitled.fixture, 2, 0); /* in the middle of a stroke */
  settle();
  g_assert_no_errno(raise(SIGKILL));
}

static void
test_channels_and_weights_are_recovered(void)
{
  g_autoptr(SkbLevel) painted = NULL;
  {
    g_auto(Editor) editor = editor_new(support_scratch_write(home, "pack.skb", TEXT_PACK));

    toolbox_set_channel(editor.fixture->toolbox, 5);
    fixture_drag(editor.fixture, 1, 0, 3, 0);
    selection_set_box(editor.fixture->selection, (SkbPoint){1, 0});
    g_assert_true(selection_weigh_box(editor.fixture->selection, 4, NULL));
    painted = skb_level_copy(fixture_level(editor.fixture));
    settle();
  }

  g_auto(Editor) editor = editor_new(NULL);
  restore(&editor, "pack.skb");
  g_assert_true(skb_level_same_puzzle(fixture_level(editor.fixture), painted));
  g_assert_cmpuint(skb_level_get_channel(painted, 1, 0), ==, 5);
  recovery_discard(editor.recovery);
}

static void
test_kill_and_recover(void)
{
  if (g_test_subprocess())
    edit_two_packs_and_die();

  const char *path = support_scratch_write(home, "pack.skb", TEXT_PACK);
  g_test_trap_subprocess(NULL, 0, 0);
  g_test_trap_assert_failed();
  g_test_trap_assert_stderr("");
  g_assert_cmpuint(count_abandoned_copies(), ==, 2);

  g_auto(Editor) named = editor_new(NULL);
  g_auto(Editor) untitled = editor_new(NULL);
  restore(&named, "pack.skb");
  restore(&untitled, "Untitled");
  assert_board(named.fixture, "@A^a");
  assert_board(untitled.fixture, "@$#.");
  g_assert_null(storage_get_path(untitled.storage));
  g_assert_cmpstr(storage_get_path(named.storage), ==, path);
  g_assert_false(storage_is_changed_on_disk(named.storage));
  g_assert_cmpstr(support_scratch_read(home, "pack.skb"), ==, TEXT_PACK);

  settle();
  g_assert_cmpuint(count_abandoned_copies(), ==, 0);
  g_assert_cmpuint(count_files(), ==, 4);
  g_assert_true(save_anyway(named.storage, path, NULL));
  recovery_discard(untitled.recovery);
  g_assert_cmpuint(count_files(), ==, 0);
}

static void
test_a_copy_only_of_unsaved_work(void)
{
  g_auto(Editor) editor = editor_new(NULL);

  settle();
  g_assert_cmpuint(count_files(), ==, 0);
  fixture_set_title(editor.fixture, "Draft");
  settle();
  g_assert_cmpuint(count_files(), ==, 2);
  g_assert_cmpuint(count_abandoned_copies(), ==, 0);

  g_assert_false(save_anyway(editor.storage, support_scratch_path(home, "no/such.xml"), NULL));
  g_assert_cmpuint(count_files(), ==, 2);
  document_undo(editor.fixture->document);
  settle();
  g_assert_cmpuint(count_files(), ==, 0);
}

static void
test_editing_on_does_not_put_it_off(void)
{
  g_auto(Editor) editor = editor_new(NULL);
  gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_MINUTE;

  for (guint i = 0; count_files() == 0; i++) {
    fixture_paint(editor.fixture, i % 2 == 0 ? MATERIAL_WALL : MATERIAL_POST, 2, 0);
    wait_once(deadline);
  }
  /* The write is under way. */
  recovery_discard(editor.recovery);
  settle();
  g_assert_cmpuint(count_files(), ==, 0);
}

static void
test_everything_comes_back(void)
{
  g_autoptr(SkbPack) before = NULL;

  {
    g_auto(Editor) editor = editor_new(support_scratch_write(
        home, "twins.skb", "Id: twin\n@@A;\n\nId: twin\n@Aa\n\nId: twin\n-\n"));

    fixture_set_title(editor.fixture, " <&\"\t漢字\r\n");
    level_edit_set_solution(editor.fixture->document, "not moves");
    pack_edit_set_details(editor.fixture->document,
                          skb_level_get_details(fixture_level(editor.fixture)));
    before = fixture_snapshot(editor.fixture);
    settle();
  }

  g_auto(Editor) editor = editor_new(NULL);
  restore(&editor, " <&\"\t漢字  ");

  g_autoptr(SkbPack) after = fixture_snapshot(editor.fixture);
  g_autofree char *risks = dup_save_risks(editor.storage, storage_get_path(editor.storage), NULL);
  g_assert_true(skb_pack_equal(before, after));
  support_assert_contains(risks, "only partly read");
  recovery_discard(editor.recovery);
}

static void
test_the_file_changed_meanwhile(void)
{
  edit_and_crash(support_scratch_write(home, "pack.skb", TEXT_PACK));
  support_scratch_write(home, "pack.skb", "@B--b\n");

  g_auto(Editor) editor = editor_new(NULL);
  restore(&editor, "pack.skb");
  assert_board(editor.fixture, "@A^a");
  g_assert_true(storage_is_changed_on_disk(editor.storage));
  recovery_discard(editor.recovery);
}

static void
test_the_file_is_gone(void)
{
  const char *path = support_scratch_write(home, "gone.skb", TEXT_PACK);

  edit_and_crash(path);
  g_assert_no_errno(g_remove(path));

  g_auto(Editor) editor = editor_new(NULL);
  restore(&editor, "gone.skb");
  g_assert_true(save_anyway(editor.storage, path, NULL));
  g_assert_cmpstr(support_scratch_read(home, "gone.skb"), ==, "@A^a\n");
}

static void
test_a_damaged_copy(void)
{
  g_auto(Editor) editor = editor_new(NULL);

  support_scratch_write(home, "sokenban/recovery/damaged.origin", "\x01?");
  support_scratch_write(home, "sokenban/recovery/damaged.xml", "<sokenban");

  g_autoptr(GPtrArray) copies = recovery_copy_find_abandoned();
  g_assert_cmpuint(copies->len, ==, 1);
  g_assert_cmpuint(count_abandoned_copies(), ==, 0); /* it is on offer already */
  g_assert_cmpstr(recovery_copy_get_name(copies->pdata[0]), ==, "Untitled");
  assert_refused(editor.fixture,
                 recovery_restore(editor.recovery, copies->pdata[0], &editor.fixture->error),
                 "damaged.xml");
  g_assert_cmpuint(count_files(), ==, 2);
  recovery_copy_delete(copies->pdata[0]);
  g_assert_cmpuint(count_files(), ==, 0);
}

static void
test_litter_is_swept(void)
{
  const char *kept = support_scratch_write(home, "sokenban/recovery/mine.xml", "");

  support_scratch_write(home, "sokenban/recovery/unwritten.origin", "");
  support_scratch_write(home, "sokenban/recovery/8d7c3f0a-52be-4c1d-9e6f-0a1b2c3d4e5f.xml.T3MP",
                        "");
  g_assert_cmpuint(count_abandoned_copies(), ==, 0);
  g_assert_no_errno(g_remove(kept));
  g_assert_cmpuint(count_files(), ==, 0);
}

static void
test_a_failure_is_told_once(void)
{
  guint n_failures = 0;
  g_auto(Editor) editor = editor_new(NULL);

  g_remove(support_scratch_path(home, "sokenban/recovery"));

  const char *obstacle = support_scratch_write(home, "sokenban/recovery", "");
  count_signal(editor.recovery, "failed", &n_failures);
  for (int x = 0; x < 2; x++) {
    fixture_click(editor.fixture, x, 0);
    settle();
    g_assert_cmpuint(n_failures, ==, 1);
  }
  g_assert_no_errno(g_remove(obstacle));
}

static void
test_text_that_xml_cannot_hold(void)
{
  {
    g_auto(Editor) editor = editor_new(NULL);

    fixture_click(editor.fixture, 2, 0);
    fixture_set_title(editor.fixture, "Bell\a");
    settle();
  }

  g_auto(Editor) editor = editor_new(NULL);
  restore(&editor, "Untitled");
  assert_board(editor.fixture, "@$#.");
  recovery_discard(editor.recovery);
}

static void
test_a_deleted_file_gets_a_copy(void)
{
  const char *path = support_scratch_write(home, "deleted.skb", TEXT_PACK);

  {
    g_auto(Editor) editor = editor_new(path);

    g_assert_no_errno(g_remove(path));
    storage_look_for_file(editor.storage);
    settle();
  }

  g_auto(Editor) editor = editor_new(NULL);
  restore(&editor, "deleted.skb");
  assert_board(editor.fixture, "@A-a");
  recovery_discard(editor.recovery);
}

/* An ampersand takes five bytes in XML, which makes these notes pass the limit of a file. */
static void
test_a_pack_too_large_for_xml(void)
{
  g_autofree char *notes = g_strnfill(13 << 20, '&');
  g_autoptr(SkbPack) before = NULL;

  {
    g_auto(Editor) editor = editor_new(
        support_scratch_write(home, "large.skb", "Title: One\n@A-a\n\nTitle: Two\n@$.\n"));
    g_autoptr(SkbDetails) details = skb_details_new();

    skb_details_set_notes(details, notes);
    pack_edit_set_details(editor.fixture->document, details);
    before = fixture_snapshot(editor.fixture);
    settle();
  }

  g_auto(Editor) editor = editor_new(NULL);
  restore(&editor, "large.skb");

  g_autoptr(SkbPack) after = fixture_snapshot(editor.fixture);
  g_assert_true(skb_pack_equal(before, after));
  recovery_discard(editor.recovery);
}

int
main(int argc, char **argv)
{
  g_autoptr(SupportScratch) scratch = NULL;

  g_test_init(&argc, &argv, NULL);
  if (!g_test_subprocess()) {
    home = scratch = support_scratch_new();
    g_setenv("XDG_STATE_HOME", support_scratch_path(home, ""), TRUE);
  }
  g_test_add_func("/recovery/kill-and-recover", test_kill_and_recover);
  g_test_add_func("/recovery/a-copy-only-of-unsaved-work", test_a_copy_only_of_unsaved_work);
  g_test_add_func("/recovery/editing-on-does-not-put-it-off", test_editing_on_does_not_put_it_off);
  g_test_add_func("/recovery/everything-comes-back", test_everything_comes_back);
  g_test_add_func("/recovery/channels-and-weights-are-recovered",
                  test_channels_and_weights_are_recovered);
  g_test_add_func("/recovery/the-file-changed-meanwhile", test_the_file_changed_meanwhile);
  g_test_add_func("/recovery/the-file-is-gone", test_the_file_is_gone);
  g_test_add_func("/recovery/a-damaged-copy", test_a_damaged_copy);
  g_test_add_func("/recovery/litter-is-swept", test_litter_is_swept);
  g_test_add_func("/recovery/a-failure-is-told-once", test_a_failure_is_told_once);
  g_test_add_func("/recovery/text-that-xml-cannot-hold", test_text_that_xml_cannot_hold);
  g_test_add_func("/recovery/a-deleted-file-gets-a-copy", test_a_deleted_file_gets_a_copy);
  g_test_add_func("/recovery/a-pack-too-large-for-xml", test_a_pack_too_large_for_xml);
  return g_test_run();
}
