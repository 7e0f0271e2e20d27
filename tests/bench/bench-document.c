/* Prints what an edit costs before anything is drawn: its median CPU time, and the memory that it
 * leaves in the history. */

#include "document/edits/pack-edits.h"
#include "document/job.h"
#include "document/workspace.h"

#include <stdlib.h>
#include <time.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define N_RUNS 21

typedef struct {
  const char *name;
  ToolKind tool;
  Material material;
  int length; /* in cells, one pointer event each */
  gboolean with_proposal;
  gboolean with_selection;
  const char *solution;
} Edit;

static const Edit edits[] = {
    {"wall, 1 cell", TOOL_BRUSH, MATERIAL_WALL, 1},
    {"wall, 16 cells", TOOL_BRUSH, MATERIAL_WALL, 16},
    {"box, 16 cells", TOOL_BRUSH, MATERIAL_BOX, 16},
    {"pusher, 16 cells", TOOL_BRUSH, MATERIAL_PUSHER, 16},
    {"wall, 16 cells, a push proposed", TOOL_BRUSH, MATERIAL_WALL, 16, .with_proposal = TRUE},
    {"wall, 16 cells, a box selected", TOOL_BRUSH, MATERIAL_WALL, 16, .with_selection = TRUE},
    {"pusher, 16 cells, 100 moves to mend", TOOL_BRUSH, MATERIAL_PUSHER, 16,
     .solution = "R49(ud)R"},
    {"pusher, 16 cells, 100,000 moves to mend", TOOL_BRUSH, MATERIAL_PUSHER, 16,
     .solution = "R49999(ud)R"},
    {"fill the board", TOOL_FILL, (Material)SKB_TERRAIN_SPIKES, 1},
};

static double
cpu_milliseconds(void)
{
  return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

/* Only glibc tells; elsewhere it is 0. */
static double
bytes_in_use(void)
{
#ifdef __GLIBC__
  return (double)(mallinfo2().uordblks + mallinfo2().hblkhd);
#else
  return 0;
#endif
}

static int
compare_doubles(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
median(double *runs)
{
  qsort(runs, N_RUNS, sizeof *runs, compare_doubles);
  return runs[N_RUNS / 2];
}

/* The pusher and its box are in the last row, where a search finds them last. */
static Workspace *
make_workspace(int side, const Edit *edit)
{
  g_autoptr(SkbPack) pack = skb_pack_new();
  g_autoptr(SkbLevel) level = skb_level_new(side, side);

  skb_level_set_piece(level, 0, side - 1, SKB_PIECE_PUSHER);
  skb_level_set_piece(level, 1, side - 1, 'A');
  if (edit->solution != NULL) {
    skb_level_set_goal(level, 3, side - 1, SKB_GOAL_PLAIN);
    skb_level_set_solution(level, edit->solution);
  }
  skb_pack_add_level(pack, level);

  Workspace *workspace = workspace_new(pack);
  toolbox_set_material(workspace_get_toolbox(workspace), edit->material);
  toolbox_set_tool(workspace_get_toolbox(workspace), edit->tool);
  if (edit->with_proposal)
    proposal_set_from_pusher(workspace_get_proposal(workspace), SKB_DIRECTION_RIGHT);
  if (edit->with_selection)
    selection_set_box(workspace_get_selection(workspace), (SkbPoint){1, side - 1});

  /* A designer looks at a board before painting on it, which gives the review its time. The
   * memory of a check that was still running would count as the edit's. */
  while (workspace_get_fresh_letter(workspace) == SKB_PIECE_NONE || job_count_unfinished() > 0)
    g_main_context_iteration(NULL, TRUE);
  return workspace;
}

/* Returns the time of the slowest event: the press, a move or the release. */
static double
make_edit(Toolbox *toolbox, const Edit *edit)
{
  double slowest = 0;

  for (int event = 0; event <= edit->length; event++) {
    double start = cpu_milliseconds();

    if (event < edit->length)
      toolbox_point(toolbox, (SkbPoint){event, 0}, SKB_DIRECTION_RIGHT);
    else
      toolbox_release(toolbox);
    if (event == 0)
      toolbox_press(toolbox, FALSE);

    double time = cpu_milliseconds() - start;
    slowest = MAX(slowest, time);
  }
  return slowest;
}

static void
measure(int side, const Edit *edit)
{
  double times[N_RUNS];
  double undo_times[N_RUNS];
  double sizes[N_RUNS];

  for (int i = 0; i < N_RUNS; i++) {
    g_autoptr(Workspace) workspace = make_workspace(side, edit);
    Document *document = workspace_get_document(workspace);
    double bytes = bytes_in_use();

    times[i] = make_edit(workspace_get_toolbox(workspace), edit);
    sizes[i] = bytes_in_use() - bytes;
    g_assert_true(document_is_modified(document));

    double start = cpu_milliseconds();
    document_undo(document);
    undo_times[i] = cpu_milliseconds() - start;
  }
  g_print("%dx%d, %s: slowest event %.3f ms, undo %.3f ms, %.0f bytes kept\n", side, side,
          edit->name, median(times), median(undo_times), median(sizes));
}

static void
measure_level_list(void)
{
  g_autoptr(SkbPack) pack = skb_pack_new();
  double move_times[N_RUNS];

  for (int i = 0; i < SKB_MAX_LEVELS; i++) {
    g_autoptr(SkbLevel) level = skb_level_new(1, 1);

    skb_pack_add_level(pack, level);
  }

  double bytes = bytes_in_use();
  double start = cpu_milliseconds();
  g_autoptr(Document) document = document_new(pack);
  double open_time = cpu_milliseconds() - start;
  double size = bytes_in_use() - bytes;

  for (int i = 0; i < N_RUNS; i++) {
    start = cpu_milliseconds();
    pack_edit_move_level(document, 0, 1);
    move_times[i] = cpu_milliseconds() - start;
  }
  g_print("%d levels: list them %.1f ms, %.1f MB, move the first %.1f ms\n", SKB_MAX_LEVELS,
          open_time, size / 1e6, median(move_times));
}

int
main(void)
{
  measure_level_list();
  for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
    measure(20, &edits[i]);
    measure(SKB_MAX_SIDE, &edits[i]);
  }
  return 0;
}
