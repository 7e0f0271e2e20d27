/* The Hungarian method, by shortest augmenting paths. */

#include "solver/search/skb-matching-private.h"

#define UNMATCHED (-1)
#define ENDLESS (G_MAXINT / 2)

/* Prices drift from one problem to the next, and must not overflow. */
#define MAX_PRICE 1000000

void
skb_matching_init(SkbMatching *self, const SkbPuzzle *puzzle)
{
  int n = puzzle->n_boxes;
  int *memory = skb_budget_new(puzzle->budget, int, 6 * n);

  *self = (SkbMatching){
      .budget = puzzle->budget,
      .row_price = memory,
      .column_price = memory + n,
      .row_of = memory + 2 * n,
      .previous = memory + 3 * n,
      .slack = memory + 4 * n,
      .left = memory + 5 * n,
      .visited = skb_budget_new(puzzle->budget, guint8, n),
      .rows = skb_budget_new(puzzle->budget, const guint16 *, n),
      .anchors = skb_puzzle_new_key(puzzle),
      .arrivals = skb_puzzle_new_bits(puzzle),
      .is_matched = skb_budget_new(puzzle->budget, guint8, n),
  };
}

/* Matches one more row, if that can be done. */
static gboolean
augment(SkbMatching *self, const guint16 *const *rows, int new_row, const SkbSpot *anchors, int n)
{
  int column = UNMATCHED;
  int length = 0;

  for (int j = 0; j < n; j++) {
    self->slack[j] = ENDLESS;
    self->visited[j] = FALSE;
  }
  self->row_price[new_row] = 0;
  for (int row = new_row; row != UNMATCHED; row = self->row_of[column]) {
    int base = length - self->row_price[row];
    int nearest = UNMATCHED;
    int least = 2 * ENDLESS;

    for (int j = 0; j < n; j++) {
      if (self->visited[j])
        continue;
      int cost = rows[row][anchors[j]];
      if (cost != SKB_FAR && base + cost - self->column_price[j] < self->slack[j]) {
        self->slack[j] = base + cost - self->column_price[j];
        self->previous[j] = column;
      }
      /* Ties are many, and a free column among them ends the search. */
      int rank = 2 * self->slack[j] + (self->row_of[j] != UNMATCHED);
      nearest = rank < least ? j : nearest;
      least = MIN(least, rank);
    }
    self->budget->work += n;
    if (nearest == UNMATCHED)
      return FALSE;
    column = nearest;
    length = self->slack[column];
    self->visited[column] = TRUE;
  }

  self->row_price[new_row] = length;
  for (int j = 0; j < n; j++) {
    if (self->visited[j] && j != column) {
      self->row_price[self->row_of[j]] += length - self->slack[j];
      self->column_price[j] -= length - self->slack[j];
    }
  }
  for (; column != UNMATCHED; column = self->previous[column]) {
    int previous = self->previous[column];
    self->row_of[column] = previous == UNMATCHED ? new_row : self->row_of[previous];
  }
  self->is_matched[new_row] = TRUE;
  return TRUE;
}

static void
start_afresh(SkbMatching *self, const guint16 *const *rows, int n_rows, const SkbSpot *anchors,
             int n_anchors)
{
  memcpy(self->anchors, anchors, sizeof *anchors * n_anchors);
  for (int j = 0; j < n_anchors; j++) {
    self->row_of[j] = UNMATCHED;
    self->column_price[j] = 0;
  }
  memset(self->is_matched, FALSE, n_rows);
  memcpy(self->rows, rows, sizeof *rows * n_rows);
  self->n_rows = n_rows;
}

/* Gives a column to a box that has moved, and frees it at a price which keeps the other pairs the
 * best. */
static void
move_column(SkbMatching *self, int column, int anchor)
{
  int price = ENDLESS;

  self->anchors[column] = anchor;
  if (self->row_of[column] != UNMATCHED)
    self->is_matched[self->row_of[column]] = FALSE;
  self->row_of[column] = UNMATCHED;
  for (int row = 0; row < self->n_rows; row++)
    if (self->is_matched[row] && self->rows[row][anchor] != SKB_FAR)
      price = MIN(price, self->rows[row][anchor] - self->row_price[row]);
  if (price != ENDLESS)
    self->column_price[column] = price;
  self->budget->work += self->n_rows;
}

/* A box that has stayed keeps its column, wherever it now is among the @anchors. Returns FALSE if
 * the latest answer is of no use. */
static gboolean
carry_over(SkbMatching *self, const guint16 *const *rows, int n, const SkbSpot *anchors)
{
  int n_left = 0;

  if (n != self->n_rows || memcmp(rows, self->rows, sizeof *rows * n) != 0)
    return FALSE;
  for (int j = 0; j < n; j++)
    if (ABS(self->column_price[j]) > MAX_PRICE || anchors[j] == SKB_ABSENT)
      return FALSE;

  for (int j = 0; j < n; j++)
    skb_bits_add(self->arrivals, anchors[j]);
  for (int j = 0; j < n; j++) {
    if (!skb_bits_has(self->arrivals, self->anchors[j]))
      self->left[n_left++] = j;
    skb_bits_remove(self->arrivals, self->anchors[j]);
  }
  for (int j = 0; n_left > 0; j++) {
    if (skb_bits_has(self->arrivals, anchors[j]))
      move_column(self, self->left[--n_left], anchors[j]);
    skb_bits_remove(self->arrivals, anchors[j]);
  }
  self->budget->work += 2 * n;
  return TRUE;
}

int
skb_matching_solve(SkbMatching *self, const guint16 *const *rows, int n_rows,
                   const SkbSpot *anchors, int n_anchors)
{
  int sum = 0;

  if (n_rows != n_anchors || !carry_over(self, rows, n_rows, anchors))
    start_afresh(self, rows, n_rows, anchors, n_anchors);
  for (int row = 0; row < n_rows; row++)
    if (!self->is_matched[row] && skb_budget_spend(self->budget, n_anchors) &&
        !augment(self, rows, row, self->anchors, n_anchors))
      return -1;
  for (int j = 0; j < n_anchors; j++)
    sum += self->row_of[j] != UNMATCHED ? rows[self->row_of[j]][self->anchors[j]] : 0;
  return sum;
}
