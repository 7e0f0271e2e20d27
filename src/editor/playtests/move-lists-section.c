#include "editor/playtests/move-lists-section.h"

#include "document/signals.h"
#include "editor/playtests/playtest-list.h"
#include "editor/template.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

struct _MoveListsSection {
  GtkBox parent;
  Workspace *workspace;

  PlaytestList *list;
};

G_DEFINE_FINAL_TYPE(MoveListsSection, move_lists_section, GTK_TYPE_BOX)

static void
move_lists_section_class_init(MoveListsSectionClass *klass)
{
  template_load(klass, "move-lists-section");
  template_child(klass, MoveListsSection, list);
}

static void
move_lists_section_init(MoveListsSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static const SkbLevel *
get_level(MoveListsSection *self)
{
  return document_get_level(workspace_get_document(self->workspace));
}

static const SkbProblem *
find_problem(MoveListsSection *self, const char *name)
{
  LevelEntry *entry = document_get_entry(workspace_get_document(self->workspace));
  const GPtrArray *problems = health_get_problems(level_entry_get_health(entry));

  for (guint i = 0; i < problems->len; i++)
    if (g_strcmp0(skb_problem_get_move_list(problems->pdata[i]), name) == 0)
      return problems->pdata[i];
  return NULL;
}

static const char *
describe_list(const SkbProblem *problem, gboolean must_win)
{
  if (problem == NULL)
    return must_win ? _("Must win") : _("Must not win");
  if (skb_problem_get_kind(problem) == SKB_PROBLEM_MOVE_LIST_WINS)
    return _("✗ Must not win, but does");
  return must_win ? _("✗ Must win, but does not") : _("✗ Cannot be replayed");
}

static void
add_row(MoveListsSection *self, guint index)
{
  const char *name = NULL;
  gboolean must_win = FALSE;

  skb_level_get_move_list(get_level(self), index, &name, &must_win);

  const SkbProblem *problem = find_problem(self, name);
  g_autofree char *title = user_text_dup_name(name);
  PlaytestRow row = {title, describe_list(problem, must_win),
                     problem != NULL ? TONE_BAD : TONE_QUIET, "win.watch-move-list", name};

  row.buttons[0] = (RowButton){"document-edit-symbolic", _("Rename"), "win.change-move-list"};
  row.buttons[1] = (RowButton){"user-trash-symbolic", _("Remove"), "win.remove-move-list"};
  playtest_list_add(self->list, &row);
}

static void
refresh(MoveListsSection *self)
{
  guint n_lists = skb_level_get_n_move_lists(get_level(self));
  const char *help = _(
      "Play, and keep your moves as “must win” or “must not win”. They are checked after each edit.");

  for (guint i = 0; i < n_lists; i++)
    add_row(self, i);
  playtest_list_finish(self->list, NULL, n_lists == 0 ? help : NULL);
}

void
move_lists_section_bind(MoveListsSection *self, Workspace *workspace)
{
  self->workspace = workspace;
  signal_follow(workspace, "board-changed", refresh, self);
  signal_follow(workspace_get_health_finder(workspace), "changed", refresh, self);
  signal_follow(workspace_get_document(workspace), "changed", refresh, self);
  signal_follow(self->list, "unfolded", refresh, self);
  refresh(self);
}
