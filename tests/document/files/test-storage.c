#include "fixture.h"
#include "save.h"

#include "document/files/storage.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#define NOBODY 65534
#define TEXT_PACK "Title: One\n@A-a\n"

typedef struct {
  SupportScratch *scratch;
  Fixture *fixture;
  Storage *storage;
} Shelf;

static void
shelf_clear(Shelf *self)
{
  g_assert_finalize_object(self->storage);
  fixture_free(self->fixture);
  support_scratch_free(self->scratch);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shelf, shelf_clear)

static const char *
path_of(Shelf *self, const char *name)
{
  return support_scratch_path(self->scratch, name);
}

static void
open_file(Shelf *self, const char *name)
{
  g_autoptr(Opening) opening = fixture_read_file(path_of(self, name));

  g_assert_no_error(opening->error);
  storage_open(self->storage, opening);
}

/* Without a @name, the pack is untitled. */
static Shelf
shelf_new(const char *name, const char *text)
{
  Shelf self = {support_scratch_new(), fixture_new("@A-a")};

  self.storage = storage_new(self.fixture->document, NULL);
  if (name != NULL) {
    support_scratch_write(self.scratch, name, text);
    open_file(&self, name);
  }
  return self;
}

static void
save(Shelf *self, const char *name)
{
  g_assert_true(save_anyway(self->storage, path_of(self, name), &self->fixture->error));
  g_assert_false(document_is_modified(self->fixture->document));
  g_assert_false(storage_is_changed_on_disk(self->storage));
}

/* With no @words, there must be no risk. */
static void
assert_risks(Shelf *self, const char *name, const char *words)
{
  g_autofree char *risks = dup_save_risks(self->storage, path_of(self, name), NULL);

  if (words == NULL)
    g_assert_cmpstr(risks, ==, "");
  else
    support_assert_contains(risks, words);
}

static void
assert_name(Shelf *self, const char *expected)
{
  g_autofree char *name = storage_dup_name(self->storage);

  g_assert_cmpstr(name, ==, expected);
}

static void
test_save_and_open(void)
{
  static const char *const names[] = {"pack.xml", "pack.skb", "level.tmx", "no-extension"};

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    g_auto(Shelf) shelf = shelf_new(NULL, NULL);

    g_assert_false(storage_has_file(shelf.storage));
    assert_name(&shelf, "Untitled");
    fixture_paint(shelf.fixture, MATERIAL_SPIKES, 1, 0);
    fixture_right_drag(shelf.fixture, 0, 0, 0, 0); /* a level with problems still saves */
    assert_risks(&shelf, names[i], NULL);
    save(&shelf, names[i]);
    assert_name(&shelf, names[i]);
    g_assert_cmpuint(fixture_count_steps(shelf.fixture), ==, 2);

    const char *first = support_scratch_read(shelf.scratch, names[i]);
    open_file(&shelf, names[i]);
    assert_board(shelf.fixture, "-A-a;1,0=^");
    g_assert_null(document_get_undo_label(shelf.fixture->document));
    g_assert_true(save_anyway(shelf.storage, storage_get_path(shelf.storage), NULL));
    g_assert_cmpstr(support_scratch_read(shelf.scratch, names[i]), ==, first);
  }
}

static void
test_a_file_keeps_its_format(void)
{
  g_auto(Shelf) shelf = shelf_new(NULL, NULL);

  support_scratch_write(shelf.scratch, "pack.txt",
                        "<sokenban-pack version='1' title='Two&#10;lines'>"
                        "<level><row>@Aa</row></level></sokenban-pack>");
  open_file(&shelf, "pack.txt");
  assert_name(&shelf, "Two lines");
  save(&shelf, "pack.txt");
  support_assert_contains(support_scratch_read(shelf.scratch, "pack.txt"), "<row>@Aa</row>");
}

static void
test_bad_input(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(Opening) bad = fixture_read_file(support_scratch_write(scratch, "bad.skb", "\n@A&\n"));
  g_autoptr(Opening) missing = fixture_read_file(support_scratch_path(scratch, "missing.xml"));

  g_assert_null(bad->pack);
  support_assert_contains(bad->error->message, "bad.skb:2");
  g_assert_error(missing->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
assert_nothing_is_lost(Shelf *self, gboolean saved)
{
  g_autoptr(GDir) folder = g_dir_open(path_of(self, ""), 0, NULL);

  g_assert_false(saved);
  support_assert_contains(self->fixture->error->message, "pack.skb");
  g_clear_error(&self->fixture->error);
  g_assert_true(document_is_modified(self->fixture->document));
  g_assert_cmpstr(support_scratch_read(self->scratch, "pack.skb"), ==, TEXT_PACK);
  g_assert_cmpstr(g_dir_read_name(folder), ==, "pack.skb");
  g_assert_null(g_dir_read_name(folder));
  g_assert_false(storage_is_changed_on_disk(self->storage));
}

static void
test_a_read_only_folder(void)
{
  g_auto(Shelf) shelf = shelf_new("pack.skb", TEXT_PACK);
  uid_t user = geteuid();

  fixture_click(shelf.fixture, 2, 0);
  g_assert_no_errno(g_chmod(path_of(&shelf, ""), 0555));
  /* Root may write anywhere. */
  if (user == 0 && seteuid(NOBODY) != 0) {
    g_test_skip("There is no user but root");
    return;
  }

  gboolean saved = save_anyway(shelf.storage, path_of(&shelf, "pack.skb"), &shelf.fixture->error);
  g_assert_no_errno(seteuid(user));
#ifdef __linux__
  prctl(PR_SET_DUMPABLE, 1); /* as it was, or the leak checker cannot look into the process */
#endif
  g_assert_error(shelf.fixture->error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_nothing_is_lost(&shelf, saved);
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
static void
test_a_full_disk(void)
{
  g_auto(Shelf) shelf = shelf_new("pack.skb", TEXT_PACK);
  struct rlimit limit;

  fixture_click(shelf.fixture, 2, 0);
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &limit));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, limit.rlim_max}));

  gboolean saved = save_anyway(shelf.storage, path_of(&shelf, "pack.skb"), &shelf.fixture->error);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
  assert_nothing_is_lost(&shelf, saved);
  save(&shelf, "pack.skb");
}

static void
test_a_format_that_cannot_hold_it(void)
{
  g_auto(Shelf) shelf = shelf_new("pack.skb", TEXT_PACK);
  Fixture *fixture = shelf.fixture;

  g_assert_true(pack_edit_add_blank(fixture->document, 12, 9, NULL));
  assert_refused(fixture, dup_save_risks(shelf.storage, path_of(&shelf, "a.sok"), &fixture->error),
                 "Level 1");
  assert_refused(fixture, save_anyway(shelf.storage, path_of(&shelf, "a.tmx"), &fixture->error),
                 "a.tmx");
  g_assert_cmpstr(storage_get_path(shelf.storage), ==, path_of(&shelf, "pack.skb"));
  g_assert_true(document_is_modified(fixture->document));
}

static void
test_a_loss_is_told_once(void)
{
  g_auto(Shelf) shelf = shelf_new("pack.skb", TEXT_PACK);

  fixture_set_title(shelf.fixture, "Two\nlines");
  assert_risks(&shelf, "pack.skb", "Line breaks");
  save(&shelf, "pack.skb");
  assert_risks(&shelf, "pack.skb", NULL);
  assert_risks(&shelf, "other.skb", "Line breaks");
}

static void
test_changed_on_disk(void)
{
  guint n_changes = 0;
  g_auto(Shelf) shelf = shelf_new("pack.skb", TEXT_PACK);

  count_signal(shelf.storage, "changed", &n_changes);
  for (int round = 0; round < 2; round++) {
    assert_risks(&shelf, "pack.skb", NULL);
    settle();
    n_changes = 0;
    support_scratch_write(shelf.scratch, "pack.skb", "Title: Two\n@A-a\n");
    WAIT_UNTIL(n_changes > 0);
    g_assert_true(storage_is_changed_on_disk(shelf.storage));
    assert_risks(&shelf, "pack.skb", "Another program has changed the file");
    assert_risks(&shelf, "other.skb", NULL);
    save(&shelf, "pack.skb");
  }
}

static void
test_partly_read(void)
{
  g_auto(Shelf) shelf = shelf_new("pack.skb", "@Aa\n\n@A&\n\n@$.\n");
  g_autoptr(Opening) opening = fixture_read_file(path_of(&shelf, "pack.skb"));
  g_autofree char *warnings = opening_dup_warnings(opening);

  support_assert_contains(warnings, "Level 2 was left out");
  g_assert_cmpuint(document_get_n_levels(shelf.fixture->document), ==, 2);
  assert_risks(&shelf, "pack.skb", "only partly read");
  assert_risks(&shelf, "other.skb", NULL);

  g_assert_no_errno(symlink(".", path_of(&shelf, "link")));
  assert_risks(&shelf, "link/pack.skb", "only partly read");

  save(&shelf, "pack.skb");
  assert_risks(&shelf, "pack.skb", NULL);
}

static void
test_a_folder_has_no_file(void)
{
  g_auto(Shelf) shelf = shelf_new("pack/one.skb", TEXT_PACK);

  support_scratch_write(shelf.scratch, "pack/index.xml",
                        "<sokenban-pack version='1'><level source='one.skb'/></sokenban-pack>");
  open_file(&shelf, "pack/index.xml");
  g_assert_false(storage_has_file(shelf.storage));
  assert_risks(&shelf, "pack/index.xml", "index of a folder");

  open_file(&shelf, "pack");
  g_assert_false(storage_has_file(shelf.storage));
  assert_risks(&shelf, "pack/index.xml", "index of a folder");
  assert_risks(&shelf, "pack/whole.xml", NULL);
}

static Shelf
shelf_with_art(void)
{
  Shelf self = shelf_new(NULL, NULL);

  save(&self, "map.tmx");

  g_autoptr(GString) map = g_string_new(support_scratch_read(self.scratch, "map.tmx"));
  g_string_replace(map, "</map>",
                   "<tileset firstgid='900' name='plants' tilewidth='32' tileheight='32' "
                   "tilecount='4' columns='4'><image source='plants.png'/></tileset>"
                   "<layer id='9' name='ivy' width='4' height='1'>"
                   "<data encoding='csv'>0,901,902,0</data></layer></map>",
                   1);
  support_scratch_write(self.scratch, "map.tmx", map->str);
  open_file(&self, "map.tmx");
  return self;
}

static void
test_art_layers_are_kept(void)
{
  static const char *const names[] = {"map.tmx", "map.tmx", "copy.tmx"};
  g_auto(Shelf) shelf = shelf_with_art();

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    fixture_paint(shelf.fixture, MATERIAL_SPIKES, 1 + i, 0);
    assert_risks(&shelf, names[i], NULL);
    save(&shelf, names[i]);
    support_assert_contains(support_scratch_read(shelf.scratch, names[i]), "0,901,902,0");
  }
  open_file(&shelf, "copy.tmx");
  assert_board(shelf.fixture, "@A^a;1,0=^ 3,0=^");
}

static void
test_lost_art_is_announced(void)
{
  g_auto(Shelf) shelf = shelf_with_art();

  level_edit_transform(shelf.fixture->document, SKB_TRANSFORM_ROTATE_RIGHT);
  assert_risks(&shelf, "map.tmx", NULL);
  g_assert_true(level_edit_resize(shelf.fixture->document, (CellRect){0, 0, 1, 2}, NULL));
  assert_risks(&shelf, "map.tmx", "ivy");
}

static void
test_json_is_a_tiled_map(void)
{
  g_auto(Shelf) shelf = shelf_new("pack.skb", TEXT_PACK);

  save(&shelf, "map.json");
  support_assert_contains(support_scratch_read(shelf.scratch, "map.json"), "\"type\" : \"map\"");
}

static void
test_a_folder_with_a_bad_level_is_partly_read(void)
{
  g_auto(Shelf) shelf = shelf_new("pack/one.skb", TEXT_PACK);

  g_assert_false(storage_is_partly_read(shelf.storage));
  support_scratch_write(shelf.scratch, "pack/two.skb", "#@&#");
  support_scratch_write(
      shelf.scratch, "pack/index.xml",
      "<sokenban-pack version='1'><level source='one.skb'/><level source='two.skb'/></sokenban-pack>");
  open_file(&shelf, "pack/index.xml");
  g_assert_true(storage_is_partly_read(shelf.storage));
}

static void
test_a_pipe_is_refused(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  g_assert_no_errno(mkfifo(support_scratch_path(scratch, "pipe.skb"), 0600));

  g_autoptr(Opening) opening = fixture_read_file(support_scratch_path(scratch, "pipe.skb"));
  g_assert_error(opening->error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE);
}

static void
test_adopting_leaves_the_document_alone(void)
{
  g_auto(Shelf) shelf = shelf_new(NULL, NULL);
  g_autoptr(Opening) opening =
      fixture_read_file(support_scratch_write(shelf.scratch, "pack.skb", "@A-a\n\n@A&\n"));
  LevelEntry *entry = document_get_entry(shelf.fixture->document);
  guint n_changes = 0;

  count_signal(shelf.storage, "changed", &n_changes);
  storage_adopt(shelf.storage, opening);
  g_assert_cmpuint(n_changes, ==, 1);
  g_assert_true(document_get_entry(shelf.fixture->document) == entry);
  g_assert_false(storage_has_unsaved_work(shelf.storage));
  g_assert_false(storage_is_changed_on_disk(shelf.storage));
  assert_name(&shelf, "pack.skb");
  assert_risks(&shelf, "pack.skb", "only partly read");
}

static void
test_a_deleted_file_is_unsaved(void)
{
  g_auto(Shelf) shelf = shelf_new("pack.skb", TEXT_PACK);

  g_assert_no_errno(g_remove(path_of(&shelf, "pack.skb")));
  WAIT_UNTIL(storage_is_missing(shelf.storage));
  g_assert_true(storage_has_unsaved_work(shelf.storage));
  assert_risks(&shelf, "pack.skb", NULL);
  save(&shelf, "pack.skb");
  g_assert_false(storage_has_unsaved_work(shelf.storage));
  g_assert_cmpstr(support_scratch_read(shelf.scratch, "pack.skb"), ==, TEXT_PACK);
}

static void
assert_missing_while_moved(Shelf *self, const char *name)
{
  g_assert_no_errno(g_rename(path_of(self, name), path_of(self, "moved")));
  storage_look_for_file(self->storage);
  g_assert_true(storage_has_unsaved_work(self->storage));
  g_assert_no_errno(g_rename(path_of(self, "moved"), path_of(self, name)));
  storage_look_for_file(self->storage);
  g_assert_false(storage_has_unsaved_work(self->storage));
}

static void
test_a_moved_pack_is_unsaved(void)
{
  static const char *const openings[] = {"pack/one.skb", "pack", "pack/index.xml"};
  g_auto(Shelf) shelf = shelf_new("pack/one.skb", TEXT_PACK);

  support_scratch_write(shelf.scratch, "pack/index.xml",
                        "<sokenban-pack version='1'><level source='one.skb'/></sokenban-pack>");
  for (guint i = 0; i < G_N_ELEMENTS(openings); i++) {
    open_file(&shelf, openings[i]);
    assert_missing_while_moved(&shelf, "pack");
    assert_missing_while_moved(&shelf, "pack/one.skb");
  }
  assert_missing_while_moved(&shelf, "pack/index.xml");
  g_assert_no_errno(g_remove(path_of(&shelf, "pack/one.skb")));
  WAIT_UNTIL(storage_is_missing(shelf.storage));
}

static void
test_reading_is_cancelled(void)
{
  g_auto(Shelf) shelf = shelf_new("pack.skb", TEXT_PACK);
  g_autoptr(Opening) opening = opening_new(path_of(&shelf, "pack.skb"), NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_assert_false(opening_is_large(opening->path));
  g_cancellable_cancel(cancellable);
  opening_run(opening, cancellable);
  g_assert_error(opening->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_an_encoding_lasts_until_a_save(void)
{
  g_auto(Shelf) shelf = shelf_new("pack.skb", "Title: \xc4\xee\xec\n@A-a\n");
  g_autoptr(Opening) assumed = fixture_read_file(path_of(&shelf, "pack.skb"));
  g_autoptr(Opening) chosen = opening_new(assumed->path, "Windows-1251");
  g_autofree char *sample = opening_dup_sample(assumed, "Windows-1251");

  g_assert_cmpstr(sample, ==, "Title: Дом");
  opening_run(chosen, NULL);
  storage_open(shelf.storage, chosen);
  g_assert_cmpstr(skb_level_get_title(fixture_level(shelf.fixture)), ==, "Дом");
  g_assert_cmpstr(storage_get_encoding(shelf.storage), ==, "Windows-1251");
  save(&shelf, "pack.skb");
  g_assert_null(storage_get_encoding(shelf.storage));
}

static void
test_replacing_another_map_is_a_risk(void)
{
  g_auto(Shelf) shelf = shelf_with_art();

  support_scratch_write(shelf.scratch, "pack.skb", TEXT_PACK);
  open_file(&shelf, "pack.skb");
  assert_risks(&shelf, "map.tmx", "ivy");
  support_assert_contains(support_scratch_read(shelf.scratch, "map.tmx"), "0,901,902,0");
}

static void
test_paths_follow_a_map(void)
{
  g_auto(Shelf) shelf = shelf_new("pack.skb", TEXT_PACK);

  save(&shelf, "map.tmx");

  g_autoptr(GString) map = g_string_new(support_scratch_read(shelf.scratch, "map.tmx"));
  g_string_replace(map, "</properties>",
                   "<property name='music' type='file' value='tune.ogg'/></properties>", 1);
  support_scratch_write(shelf.scratch, "map.tmx", map->str);
  support_scratch_write(shelf.scratch, "below/other", "");
  open_file(&shelf, "map.tmx");
  for (int round = 0; round < 2; round++) {
    save(&shelf, "below/map.tmx");
    support_assert_contains(support_scratch_read(shelf.scratch, "below/map.tmx"),
                            "\"../tune.ogg\"");
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/storage/save-and-open", test_save_and_open);
  g_test_add_func("/storage/a-file-keeps-its-format", test_a_file_keeps_its_format);
  g_test_add_func("/storage/bad-input", test_bad_input);
  g_test_add_func("/storage/a-read-only-folder", test_a_read_only_folder);
  g_test_add_func("/storage/a-full-disk", test_a_full_disk);
  g_test_add_func("/storage/a-format-that-cannot-hold-it", test_a_format_that_cannot_hold_it);
  g_test_add_func("/storage/a-loss-is-told-once", test_a_loss_is_told_once);
  g_test_add_func("/storage/changed-on-disk", test_changed_on_disk);
  g_test_add_func("/storage/partly-read", test_partly_read);
  g_test_add_func("/storage/a-folder-has-no-file", test_a_folder_has_no_file);
  g_test_add_func("/storage/art-layers-are-kept", test_art_layers_are_kept);
  g_test_add_func("/storage/lost-art-is-announced", test_lost_art_is_announced);
  g_test_add_func("/storage/a-folder-with-a-bad-level-is-partly-read",
                  test_a_folder_with_a_bad_level_is_partly_read);
  g_test_add_func("/storage/a-pipe-is-refused", test_a_pipe_is_refused);
  g_test_add_func("/storage/adopting-leaves-the-document-alone",
                  test_adopting_leaves_the_document_alone);
  g_test_add_func("/storage/a-deleted-file-is-unsaved", test_a_deleted_file_is_unsaved);
  g_test_add_func("/storage/a-moved-pack-is-unsaved", test_a_moved_pack_is_unsaved);
  g_test_add_func("/storage/reading-is-cancelled", test_reading_is_cancelled);
  g_test_add_func("/storage/an-encoding-lasts-until-a-save", test_an_encoding_lasts_until_a_save);
  g_test_add_func("/storage/replacing-another-map-is-a-risk", test_replacing_another_map_is_a_risk);
  g_test_add_func("/storage/paths-follow-a-map", test_paths_follow_a_map);
  g_test_add_func("/storage/json-is-a-tiled-map", test_json_is_a_tiled_map);
  return g_test_run();
}
