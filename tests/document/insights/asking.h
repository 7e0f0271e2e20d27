/* Opens levels, and waits for answers. */

#pragma once

#include "document/insights/inquiry.h"
#include "document/workspace.h"
#include "support.h"

/* Levels as for support_level_new(), parted by '/'. */
static inline Document *
open_levels(const char *text)
{
  g_auto(GStrv) boards = g_strsplit(text, "/", -1);
  g_autoptr(SkbPack) pack = skb_pack_new();

  for (char **board = boards; *board != NULL; board++) {
    g_autoptr(SkbLevel) level = support_level_new(*board);
    skb_pack_add_level(pack, level);
  }
  return document_new(pack);
}

static inline Workspace *
open_workspace(const char *rows)
{
  g_autoptr(Document) document = open_levels(rows);
  g_autoptr(SkbPack) pack = document_dup_pack(document);

  return workspace_new(pack);
}

static inline InquiryState
await(gpointer inquiry)
{
  while (inquiry_get_state(inquiry) == INQUIRY_STATE_WORKING)
    g_main_context_iteration(NULL, TRUE);
  return inquiry_get_state(inquiry);
}

static inline void
await_check(Workspace *workspace)
{
  while (!health_reaches(workspace_get_health(workspace), DEPTH_CHECK))
    g_main_context_iteration(NULL, TRUE);
}

static inline void
ask_and_await(gpointer inquiry)
{
  inquiry_set_active(inquiry, TRUE);
  g_assert_cmpint(await(inquiry), ==, INQUIRY_STATE_DONE);
}

static inline void
paint(Document *document, int x, int y, Ink ink)
{
  document_begin(document, "Paint");
  document_paint(document, (SkbPoint){x, y}, ink);
  document_commit(document);
}

static inline void
assert_rows(Document *document, const char *expected)
{
  g_autofree char *rows = support_level_dup_rows(document_get_level(document));

  g_assert_cmpstr(rows, ==, expected);
}
