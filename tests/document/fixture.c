#include "fixture.h"

#include "document/history/command.h"
#include "document/job.h"

static void
keep_notice(Fixture *self, const char *message)
{
  g_free(self->notice);
  self->notice = g_strdup(message);
}

Fixture *
fixture_new_for_pack(const SkbPack *pack)
{
  Workspace *workspace = workspace_new(pack);
  Fixture *self = g_new(Fixture, 1);

  *self = (Fixture){workspace,
                    workspace_get_document(workspace),
                    workspace_get_selection(workspace),
                    workspace_get_toolbox(workspace),
                    workspace_get_proposal(workspace),
                    workspace_get_play_mode(workspace),
                    workspace_get_health_finder(workspace)};
  g_signal_connect_swapped(workspace, "notice", G_CALLBACK(keep_notice), self);
  return self;
}

Fixture *
fixture_new(const char *boards)
{
  g_auto(GStrv) all = g_strsplit(boards, "/", -1);
  g_autoptr(SkbPack) pack = skb_pack_new();

  for (char **rows = all; *rows != NULL; rows++) {
    g_autoptr(SkbLevel) level = support_level_new(*rows);

    skb_pack_add_level(pack, level);
  }
  return fixture_new_for_pack(pack);
}

void
fixture_free(Fixture *self)
{
  g_assert_no_error(self->error);
  g_assert_finalize_object(self->workspace);
  settle();
  g_free(self->notice);
  g_free(self);
}

const SkbLevel *
fixture_level(Fixture *self)
{
  return document_get_level(self->document);
}

const SkbVerdictInfo *
fixture_verdict(Fixture *self)
{
  return level_entry_get_verdict(document_get_entry(self->document));
}

SkbPack *
fixture_snapshot(Fixture *self)
{
  g_autoptr(SkbPack) pack = document_dup_pack(self->document);

  return skb_pack_copy(pack);
}

void
fixture_point(Fixture *self, int x, int y)
{
  toolbox_point(self->toolbox, (SkbPoint){x, y}, SKB_DIRECTION_RIGHT);
}

void
fixture_press(Fixture *self, int x, int y)
{
  fixture_point(self, x, y);
  toolbox_press(self->toolbox, FALSE);
}

void
fixture_click(Fixture *self, int x, int y)
{
  fixture_drag(self, x, y, x, y);
}

void
fixture_drag(Fixture *self, int from_x, int from_y, int to_x, int to_y)
{
  fixture_press(self, from_x, from_y);
  fixture_point(self, to_x, to_y);
  toolbox_release(self->toolbox);
}

void
fixture_right_drag(Fixture *self, int from_x, int from_y, int to_x, int to_y)
{
  fixture_point(self, from_x, from_y);
  toolbox_press(self->toolbox, TRUE);
  fixture_point(self, to_x, to_y);
  toolbox_release(self->toolbox);
}

void
fixture_paint(Fixture *self, Material material, int x, int y)
{
  toolbox_set_material(self->toolbox, material);
  fixture_click(self, x, y);
}

void
fixture_type(Fixture *self, const char *keys)
{
  for (SkbDirection direction; *keys != '\0'; keys++) {
    if (skb_direction_from_letter(*keys, &direction))
      toolbox_move_cursor(self->toolbox, direction, g_ascii_isupper(*keys));
    else
      toolbox_activate(self->toolbox);
  }
}

void
fixture_play(Fixture *self, const char *moves)
{
  g_assert_true(workspace_play(self->workspace, NULL));
  for (SkbDirection direction; skb_direction_from_letter(*moves, &direction); moves++)
    g_assert_true(play_mode_move(self->play_mode, direction));
}

void
delete_open_level(Document *document)
{
  g_autoptr(GPtrArray) open = g_ptr_array_new();

  g_ptr_array_add(open, document_get_entry(document));
  bulk_edit_delete(document, open);
}

void
fixture_set_title(Fixture *self, const char *title)
{
  g_autoptr(SkbLevel) metadata = metadata_new(fixture_level(self));

  skb_details_set_title(skb_level_get_details(metadata), title);
  g_assert_true(level_edit_set_metadata(self->document, metadata, NULL));
}

void
fixture_set_push_limit(Fixture *self, guint push_limit)
{
  g_autoptr(SkbLevel) metadata = metadata_new(fixture_level(self));

  skb_level_set_push_limit(metadata, push_limit);
  g_assert_true(level_edit_set_metadata(self->document, metadata, NULL));
}

guint
fixture_count_steps(Fixture *self)
{
  guint n_steps = 0;

  for (; document_get_undo_label(self->document) != NULL; n_steps++)
    document_undo(self->document);
  for (guint i = 0; i < n_steps; i++)
    document_redo(self->document);
  return n_steps;
}

static gboolean
a_timer_waits(void)
{
  GMainContext *context = g_main_context_default();
  GPollFD descriptors[8];
  int priority = 0;
  int timeout = 0;

  g_assert_true(g_main_context_acquire(context));
  g_main_context_prepare(context, &priority);
  g_main_context_query(context, G_MAXINT, &timeout, descriptors, G_N_ELEMENTS(descriptors));
  g_main_context_release(context);
  return timeout >= 0;
}

void
settle(void)
{
  WAIT_UNTIL(job_count_unfinished() == 0 && !a_timer_waits());
}

static void
add_one(guint *count)
{
  ++*count;
}

void
count_signal(gpointer source, const char *name, guint *count)
{
  g_signal_connect_swapped(source, name, G_CALLBACK(add_one), count);
}

void
wait_once(gint64 deadline)
{
  g_assert_cmpint(g_get_monotonic_time(), <, deadline);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(G_TIME_SPAN_MILLISECOND);
}

static char *
dup_all_layers(const SkbLevel *level)
{
  g_autofree char *rows = support_level_dup_rows(level);
  GString *text = g_string_new(rows);
  CellRect board = cell_rect_of_level(level);

  FOR_EACH_CELL (at, board) {
    g_autofree char *layers = cell_describe(level, at, NULL);

    if (strstr(layers, ", ") != NULL || cell_read(level, at).channel != 0)
      g_string_append_printf(text, "; %s", layers);
  }
  return g_string_free(text, FALSE);
}

void
assert_level_at(const char *file, int line, const char *function, const SkbLevel *level,
                const char *rows)
{
  g_autoptr(SkbLevel) wanted = support_level_new(rows);
  g_autofree char *expected = dup_all_layers(wanted);
  g_autofree char *found = dup_all_layers(level);

  if (!g_str_equal(found, expected))
    g_assertion_message_cmpstr(G_LOG_DOMAIN, file, line, function, "the board", found,
                               "==", expected);
}

Opening *
fixture_read_file(const char *path)
{
  Opening *opening = opening_new(path, NULL);

  opening_run(opening, NULL);
  return opening;
}
