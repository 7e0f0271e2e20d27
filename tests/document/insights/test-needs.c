#include "asking.h"
#include "document/edits/level-edits.h"
#include "document/insights/needs.h"
#include "document/insights/pin-offer.h"
#include "document/insights/pins.h"

/* One letter an answer; a blank for one that is not in. */
static void
assert_answers(Needs *needs, const char *expected)
{
  g_autoptr(GString) answers = g_string_new(NULL);

  for (guint i = 0; i < needs_get_n_findings(needs); i++) {
    const Finding *finding = needs_get_finding(needs, i);

    g_string_append_c(answers, finding->is_in ? "?ny"[finding->answer] : ' ');
    g_assert_cmpint(finding->without != NULL, ==, finding->answer == SKB_ANSWER_NO);
  }
  g_assert_cmpstr(answers->str, ==, expected);
}

static void
test_findings(void)
{
  g_autoptr(Document) document = open_levels("@AA$^.#$");
  g_autoptr(Needs) needs = needs_new(document);

  ask_and_await(needs);
  assert_answers(needs, "yynnnnnnyyny");
  g_assert_cmpstrv(needs_get_about(needs), ((const char *[]){"push:A:crate+box-on-spikes", NULL}));
  g_assert_cmpint(inquiry_get_verdict(APP_INQUIRY(needs))->answer, ==, SKB_VERDICT_SOLVED);
  g_assert_cmpstr(needs_get_finding(needs, SKB_MECHANIC_PUSHER_ON_POST)->without, ==, "RR");
  g_assert_cmpint(needs_get_finding(needs, SKB_N_MECHANICS)->question.terrain, ==,
                  SKB_TERRAIN_SPIKES);
  g_assert_cmpint(needs_get_finding(needs, SKB_N_MECHANICS + 3)->question.part.cell.x, ==, 7);

  paint(document, 4, 0, (Ink){LAYER_TERRAIN, SKB_TERRAIN_WALL});
  assert_answers(needs, "       ");
  g_assert_cmpint(await(needs), ==, INQUIRY_STATE_DONE);
  g_assert_cmpint(inquiry_get_verdict(APP_INQUIRY(needs))->answer, ==, SKB_VERDICT_UNSOLVABLE);
  assert_answers(needs, "       ");
}

static void
count_call(guint *n_calls)
{
  (*n_calls)++;
}

static void
test_a_pin_is_checked_after_each_edit(void)
{
  g_autoptr(Workspace) workspace = open_workspace("@$$.-|#-###/@$.");
  Document *document = workspace_get_document(workspace);
  g_autoptr(Pins) pins = pins_new(workspace);
  guint n_alarms = 0;

  g_signal_connect_swapped(pins, "broken", G_CALLBACK(count_call), &n_alarms);
  pins_set(pins, "chain", TRUE);
  g_assert_cmpstr(skb_level_get_needs(document_get_level(document)), ==, "chain");
  await_check(workspace);
  g_assert_false(pins_are_broken(pins));

  paint(document, 1, 0, (Ink){LAYER_PIECE, SKB_PIECE_NONE});
  await_check(workspace);
  g_assert_true(pins_are_broken(pins));
  g_assert_cmpuint(n_alarms, ==, 1);

  /* It was broken already. */
  paint(document, 4, 0, (Ink){LAYER_TERRAIN, SKB_TERRAIN_WALL});
  await_check(workspace);
  g_assert_true(pins_are_broken(pins));
  g_assert_cmpuint(n_alarms, ==, 1);

  document_open_level(document, 1);
  g_assert_false(pins_are_broken(pins));
}

static void
test_a_pin_is_one_undo_step(void)
{
  g_autoptr(Workspace) workspace = open_workspace("@$.");
  Document *document = workspace_get_document(workspace);
  g_autoptr(Pins) pins = pins_new(workspace);

  pins_set(pins, "chain", TRUE);
  await_check(workspace);
  pins_set(pins, "pusher-on-post", TRUE);
  await_check(workspace);
  g_assert_cmpuint(pins_get_problems(pins)->len, ==, 2);

  document_undo(document);
  await_check(workspace);
  g_assert_cmpstr(skb_level_get_needs(document_get_level(document)), ==, "chain");
  g_assert_cmpuint(pins_get_problems(pins)->len, ==, 1);
  pins_set(pins, "chain", FALSE);
  await_check(workspace);
  g_assert_false(pins_are_broken(pins));
}

static void
test_a_pin_without_a_switch_is_kept_and_checked(void)
{
  g_autoptr(Workspace) workspace = open_workspace("@A$.-");
  Document *document = workspace_get_document(workspace);
  g_autoptr(Pins) pins = pins_new(workspace);

  level_edit_set_needs(document, "push:A:crate");
  pins_set(pins, "chain", TRUE);
  pins_set(pins, "chain", FALSE);
  await_check(workspace);
  g_assert_cmpstr(skb_level_get_needs(document_get_level(document)), ==, "push:A:crate");
  g_assert_cmpuint(pins_get_problems(pins)->len, ==, 0);

  paint(document, 1, 0, (Ink){LAYER_PIECE, SKB_PIECE_NONE});
  await_check(workspace);
  g_assert_true(pins_are_broken(pins));

  document_undo(document);
  await_check(workspace);
  g_assert_cmpstr(skb_level_get_needs(document_get_level(document)), ==, "push:A:crate");
  g_assert_false(pins_are_broken(pins));
}

static void
test_the_alarm_names_the_pin_that_broke(void)
{
  g_autoptr(Workspace) workspace = open_workspace("@$$.-|#-###");
  Document *document = workspace_get_document(workspace);
  g_autoptr(Pins) pins = pins_new(workspace);
  g_autoptr(GString) alarms = g_string_new(NULL);

  pins_set(pins, "chain", TRUE);
  pins_set(pins, "pusher-on-post", TRUE);
  await_check(workspace);
  g_signal_connect_swapped(pins, "broken", G_CALLBACK(g_string_append), alarms);
  paint(document, 1, 0, (Ink){LAYER_PIECE, SKB_PIECE_NONE});
  await_check(workspace);
  g_assert_cmpstr(alarms->str, ==, "A solution goes round the pin “A chain push”");
}

static void
test_pinning_what_was_found_keeps_the_answers(void)
{
  g_autoptr(Workspace) workspace = open_workspace("@A$.");
  g_autoptr(Needs) needs = needs_new(workspace_get_document(workspace));
  g_autoptr(Pins) pins = pins_new(workspace);

  ask_and_await(needs);
  pins_set(pins, needs_get_about(needs)[0], TRUE);
  g_assert_cmpint(inquiry_get_state(APP_INQUIRY(needs)), ==, INQUIRY_STATE_DONE);
  g_assert_cmpint(needs_find_pin(needs, "push:A:crate")->answer, ==, SKB_ANSWER_YES);

  pins_set(pins, "fall:A", TRUE);
  g_assert_cmpint(await(needs), ==, INQUIRY_STATE_DONE);
  g_assert_cmpstr(needs_find_pin(needs, "fall:A")->without, ==, "R");
}

static void
assert_offer(Workspace *workspace, OfferedMove move, const char *expected)
{
  g_auto(GStrv) facts = pin_offer_list_facts(workspace, move);
  g_autofree char *words = g_strjoinv(" ", facts);

  g_assert_cmpstr(words, ==, expected);
}

static void
test_a_move_offers_its_facts(void)
{
  g_autoptr(Workspace) workspace = open_workspace("#@A-.|#----");
  Proposal *proposal = workspace_get_proposal(workspace);
  PlayMode *play_mode = workspace_get_play_mode(workspace);
  const char *first_push = "at:A:3:0 move:A push:pusher:A at:pusher:2:0";

  assert_offer(workspace, OFFER_PLANNED, "");
  proposal_set_from_pusher(proposal, SKB_DIRECTION_LEFT);
  assert_offer(workspace, OFFER_PLANNED, "");
  proposal_set_from_pusher(proposal, SKB_DIRECTION_RIGHT);
  assert_offer(workspace, OFFER_PLANNED, first_push);
  proposal_set_from_cell(proposal, (SkbPoint){3, 0}, SKB_DIRECTION_LEFT);
  assert_offer(workspace, OFFER_PLANNED, "at:A:1:0 move:A push:pusher:A at:pusher:2:0");

  g_assert_true(workspace_play(workspace, NULL));
  assert_offer(workspace, OFFER_LAST_MADE, "");
  play_mode_move(play_mode, SKB_DIRECTION_RIGHT);
  play_mode_move(play_mode, SKB_DIRECTION_DOWN);
  assert_offer(workspace, OFFER_LAST_MADE, "at:pusher:2:1");
  play_mode_undo(play_mode);
  assert_offer(workspace, OFFER_LAST_MADE, first_push);
  assert_offer(workspace, OFFER_PLANNED, "");
  g_assert_cmpuint(skb_game_get_n_moves(play_mode_get_game(play_mode)), ==, 1);
  g_assert_cmpuint(play_mode_get_length(play_mode), ==, 2);
}

static void
test_facts_make_a_pin(void)
{
  const char *facts[] = {"chain", "portal:A", "portal:crate", NULL};
  g_autofree char *moment = pin_offer_compose(NULL, facts, TRUE);
  g_autofree char *order = pin_offer_compose("fall:B", facts + 1, FALSE);

  g_assert_cmpstr(moment, ==, "chain+portal:box");
  g_assert_cmpstr(order, ==, "fall:B..portal:A+portal:crate");
  g_assert_null(pin_offer_compose("fall:B", facts + 3, FALSE));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/needs/findings", test_findings);
  g_test_add_func("/pins/checked", test_a_pin_is_checked_after_each_edit);
  g_test_add_func("/pins/undo", test_a_pin_is_one_undo_step);
  g_test_add_func("/needs/the-alarm-names-the-pin-that-broke",
                  test_the_alarm_names_the_pin_that_broke);
  g_test_add_func("/needs/a-pin-without-a-switch-is-kept-and-checked",
                  test_a_pin_without_a_switch_is_kept_and_checked);
  g_test_add_func("/needs/pinning-what-was-found", test_pinning_what_was_found_keeps_the_answers);
  g_test_add_func("/pins/a-move-offers-its-facts", test_a_move_offers_its_facts);
  g_test_add_func("/pins/facts-make-a-pin", test_facts_make_a_pin);
  return g_test_run();
}
