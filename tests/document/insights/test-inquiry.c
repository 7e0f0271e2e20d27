/* When an inquiry asks, and which answers it keeps, with one whose pace the test sets. */

#include "asking.h"
#include "document/edits/level-edits.h"

G_DECLARE_FINAL_TYPE(Probe, probe, APP, PROBE, Inquiry)

typedef enum {
  PACE_QUICK,
  PACE_ENDLESS,    /* answers once, and again when it is cancelled */
  PACE_FIRST_HARD, /* the first of three questions needs more than 10 seconds */
} Pace;

struct _Probe {
  Inquiry parent;
  Pace pace;
  GString *heard;
};

G_DEFINE_FINAL_TYPE(Probe, probe, TYPE_INQUIRY)

static void
take(gpointer self, gpointer text)
{
  g_string_append(APP_PROBE(self)->heard, text);
}

static gboolean
ask(InquiryTask *task, guint index, gboolean is_last_try, gpointer data)
{
  gboolean answered = index > 0 || skb_solver_get_time_limit(task->solver) > 10;

  if (answered || is_last_try)
    inquiry_task_post(task, take, g_strdup_printf(answered ? "%u" : "?", index), g_free);
  return answered;
}

static void
work(InquiryTask *task)
{
  Pace pace = *(Pace *)task->question;

  if (pace == PACE_FIRST_HARD) {
    inquiry_task_ask_each(task, 3, ask, NULL);
    return;
  }
  inquiry_task_post(task, take, support_level_dup_rows(task->level), g_free);
  if (pace == PACE_ENDLESS) {
    while (!inquiry_task_is_cancelled(task))
      g_usleep(1000);
    inquiry_task_post(task, take, g_strdup(" late"), g_free);
  }
}

static gpointer
prepare(Inquiry *self)
{
  return g_memdup2(&APP_PROBE(self)->pace, sizeof(Pace));
}

static void
forget(Inquiry *self)
{
  g_string_truncate(APP_PROBE(self)->heard, 0);
}

static void
probe_finalize(GObject *object)
{
  g_string_free(APP_PROBE(object)->heard, TRUE);
  G_OBJECT_CLASS(probe_parent_class)->finalize(object);
}

static void
probe_class_init(ProbeClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = probe_finalize;
  APP_INQUIRY_CLASS(klass)->forget = forget;
  APP_INQUIRY_CLASS(klass)->prepare = prepare;
  APP_INQUIRY_CLASS(klass)->free_question = g_free;
  APP_INQUIRY_CLASS(klass)->work = work;
}

static void
probe_init(Probe *self)
{
  self->heard = g_string_new(NULL);
}

static Probe *
start_probe(Pace pace)
{
  g_autoptr(Document) document = open_levels("@$-./@-$.");
  Probe *self = inquiry_new(probe_get_type(), document);

  self->pace = pace;
  inquiry_set_active(APP_INQUIRY(self), TRUE);
  while (self->heard->len == 0)
    g_main_context_iteration(NULL, TRUE);
  return self;
}

static void
test_follows_the_board(void)
{
  g_autoptr(Probe) probe = start_probe(PACE_QUICK);
  Document *document = inquiry_get_document(APP_INQUIRY(probe));

  await(probe);
  paint(document, 2, 0, (Ink){LAYER_TERRAIN, SKB_TERRAIN_POST});
  g_assert_cmpstr(probe->heard->str, ==, "");
  await(probe);
  g_assert_cmpstr(probe->heard->str, ==, "@$!.");

  document_open_level(document, 1);
  await(probe);
  g_assert_cmpstr(probe->heard->str, ==, "@-$.");

  g_autoptr(SkbLevel) renamed = skb_level_copy(document_get_level(document));
  skb_level_set_id(renamed, "other", NULL);
  level_edit_commit_metadata(document, renamed, "Rename");
  g_assert_cmpint(inquiry_get_state(APP_INQUIRY(probe)), ==, INQUIRY_STATE_DONE);
  g_assert_cmpstr(probe->heard->str, ==, "@-$.");

  level_edit_set_needs(document, "chain");
  g_assert_cmpstr(probe->heard->str, ==, "");
}

static void
test_rests(void)
{
  g_autoptr(Probe) probe = start_probe(PACE_QUICK);
  Inquiry *inquiry = APP_INQUIRY(probe);

  await(probe);
  g_assert_null(g_main_context_find_source_by_user_data(NULL, probe));
  inquiry_set_active(inquiry, FALSE);
  inquiry_set_active(inquiry, TRUE);
  g_assert_cmpint(inquiry_get_state(inquiry), ==, INQUIRY_STATE_DONE);

  inquiry_set_active(inquiry, FALSE);
  document_open_level(inquiry_get_document(inquiry), 1);
  g_assert_cmpstr(probe->heard->str, ==, "");
  g_assert_null(g_main_context_find_source_by_user_data(NULL, probe));
  ask_and_await(probe);
  g_assert_cmpstr(probe->heard->str, ==, "@-$.");
}

static void
test_stop_keeps_the_answers(void)
{
  g_autoptr(Probe) probe = start_probe(PACE_ENDLESS);

  g_assert_cmpint(inquiry_get_state(APP_INQUIRY(probe)), ==, INQUIRY_STATE_WORKING);
  inquiry_stop(APP_INQUIRY(probe));
  g_assert_cmpint(await(probe), ==, INQUIRY_STATE_STOPPED);
  g_assert_cmpstr(probe->heard->str, ==, "@$-. late");

  probe->pace = PACE_QUICK;
  inquiry_continue(APP_INQUIRY(probe));
  g_assert_cmpint(await(probe), ==, INQUIRY_STATE_DONE);
}

static void
test_an_edit_drops_late_answers(void)
{
  g_autoptr(Probe) probe = start_probe(PACE_ENDLESS);

  probe->pace = PACE_QUICK;
  document_open_level(inquiry_get_document(APP_INQUIRY(probe)), 1);
  await(probe);
  g_assert_cmpstr(probe->heard->str, ==, "@-$.");
}

static void
test_a_hard_question_waits_its_turn(void)
{
  g_autoptr(Probe) probe = start_probe(PACE_FIRST_HARD);

  g_assert_cmpint(await(probe), ==, INQUIRY_STATE_INCOMPLETE);
  g_assert_cmpstr(probe->heard->str, ==, "12?");
  inquiry_continue(APP_INQUIRY(probe));
  g_assert_cmpint(await(probe), ==, INQUIRY_STATE_DONE);
  g_assert_cmpstr(probe->heard->str, ==, "12?120");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/inquiry/follows-the-board", test_follows_the_board);
  g_test_add_func("/inquiry/stop", test_stop_keeps_the_answers);
  g_test_add_func("/inquiry/late-answers", test_an_edit_drops_late_answers);
  g_test_add_func("/inquiry/hard-question", test_a_hard_question_waits_its_turn);
  g_test_add_func("/inquiry/rests", test_rests);
  return g_test_run();
}
