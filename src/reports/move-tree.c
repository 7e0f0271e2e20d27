#include "reports/move-tree.h"

/* Stacks of nodes. */
static void
push(GArray *stack, guint node)
{
  g_array_append_val(stack, node);
}

static guint
pop(GArray *stack)
{
  guint node = g_array_index(stack, guint, stack->len - 1);

  g_array_set_size(stack, stack->len - 1);
  return node;
}

static guint
enter_child(MoveTree *self, guint parent, SkbDirection direction)
{
  MoveNode *above = move_tree_get(self, parent);
  MoveNode child = {.parent = parent, .n_moves = above->n_moves + 1, direction, self->effort};

  if (above->children[direction] != MOVE_TREE_START)
    return above->children[direction];
  above->children[direction] = self->nodes->len;
  g_array_append_val(self->nodes, child);
  return self->nodes->len - 1;
}

static void
follow_events(MoveTree *self, const char *events)
{
  g_autoptr(GArray) undone = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) restarted = g_array_new(FALSE, FALSE, sizeof(guint));
  guint node = MOVE_TREE_START;
  guint64 wait = 0;

  for (; *events != '\0'; events++) {
    SkbDirection direction;

    if (g_ascii_isdigit(*events)) {
      wait = 10 * wait + g_ascii_digit_value(*events);
    } else if (*events == REPORT_WAIT) {
      self->effort.seconds += wait;
      wait = 0;
    } else if (skb_direction_from_letter(*events, &direction)) {
      self->last = node = enter_child(self, node, direction);
      g_array_set_size(undone, 0);
    } else if (*events == REPORT_REDO && undone->len > 0) {
      self->last = node = pop(undone);
    } else if (*events == REPORT_UNDO && node != MOVE_TREE_START) {
      push(undone, node);
      node = move_tree_get(self, node)->parent;
      self->effort.n_undos++;
    } else if (*events == REPORT_UNDO && restarted->len > 0) {
      self->last = node = pop(restarted);
      g_array_set_size(undone, 0);
      self->effort.n_undos++;
    } else if (*events == REPORT_RESTART && node != MOVE_TREE_START) {
      push(restarted, node);
      self->last = node;
      node = MOVE_TREE_START;
      g_array_set_size(undone, 0);
      self->effort.n_restarts++;
    }
  }
  self->ends_at_start = node == MOVE_TREE_START;
  if (!self->ends_at_start)
    self->last = node;
}

/* All nodes but the start, each followed by all that lies below it. */
static GArray *
list_depth_first(const MoveTree *self)
{
  GArray *order = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(guint));

  push(waiting, MOVE_TREE_START);
  while (waiting->len > 0) {
    guint node = pop(waiting);
    const MoveNode *visited = move_tree_get(self, node);

    if (node != MOVE_TREE_START)
      push(order, node);
    for (gsize i = 0; i < G_N_ELEMENTS(visited->children); i++)
      if (visited->children[i] != MOVE_TREE_START)
        push(waiting, visited->children[i]);
  }
  return order;
}

typedef struct {
  MoveTree *tree;
  const GArray *order;
  guint n_done;
} Replay;

static void
note_position(MoveNode *node, const SkbGame *game, gboolean was_won)
{
  node->is_legal = TRUE;
  node->is_won = was_won || skb_game_is_solved(game);
  node->n_pushes = skb_game_get_n_pushes(game);
  skb_game_get_pusher(game, &node->pusher);
}

static void
undo_to(SkbGame *game, guint n_moves)
{
  while (skb_game_get_n_moves(game) > n_moves)
    skb_game_undo(game);
}

static MoveNode *
get_next(const Replay *replay)
{
  return move_tree_get(replay->tree, g_array_index(replay->order, guint, replay->n_done));
}

/* After each move, goes back to where the next one starts. */
static gboolean
note_move(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer data)
{
  Replay *replay = data;
  MoveNode *node = get_next(replay);
  const MoveNode *parent = move_tree_get(replay->tree, node->parent);

  if (steps != NULL && parent->is_legal)
    note_position(node, game, parent->is_won);
  else if (steps != NULL)
    skb_game_undo(game);
  if (++replay->n_done < replay->order->len)
    undo_to(game, get_next(replay)->n_moves - 1);
  return TRUE;
}

/* It is one call of skb_game_play(), so that its limit holds for the whole attempt. */
static void
replay_all(MoveTree *self, SkbGame *game, GCancellable *cancellable)
{
  g_autoptr(GArray) order = list_depth_first(self);
  g_autofree char *letters = g_malloc0(order->len + 1);
  Replay replay = {self, order};

  for (guint i = 0; i < order->len; i++)
    letters[i] =
        skb_direction_to_letter(move_tree_get(self, g_array_index(order, guint, i))->direction);
  note_position(move_tree_get(self, MOVE_TREE_START), game, FALSE);
  skb_game_play(game, letters, note_move, &replay, cancellable, NULL);
  undo_to(game, 0);
}

MoveTree *
move_tree_new(const char *events, SkbGame *game, GCancellable *cancellable)
{
  MoveTree *self = g_new0(MoveTree, 1);

  self->nodes = g_array_new(FALSE, TRUE, sizeof(MoveNode));
  g_array_set_size(self->nodes, 1);
  follow_events(self, events);
  if (game != NULL)
    replay_all(self, game, cancellable);
  return self;
}

void
move_tree_free(MoveTree *self)
{
  g_array_unref(self->nodes);
  g_free(self);
}

gboolean
move_tree_is_win(const MoveTree *self, guint node)
{
  const MoveNode *reached = move_tree_get(self, node);

  return reached->is_won &&
         (node == MOVE_TREE_START || !move_tree_get(self, reached->parent)->is_won);
}

char *
move_tree_dup_moves(const MoveTree *self, guint node)
{
  const MoveNode *at = move_tree_get(self, node);
  char *moves = g_malloc0(at->n_moves + 1);

  while (at->n_moves > 0) {
    const MoveNode *parent = move_tree_get(self, at->parent);
    char letter = skb_direction_to_letter(at->direction);

    moves[parent->n_moves] = at->n_pushes > parent->n_pushes ? g_ascii_toupper(letter) : letter;
    at = parent;
  }
  return moves;
}
