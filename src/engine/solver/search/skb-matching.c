/* The Hungarian method, by shortest augmenting paths. */

#include "solver/search/skb-matching-private.h"

#define UNMATCHED (-1)
#define ENDLESS (G_MAXINT / 2)

void
skb_matching_init(SkbMatching *self, const SkbPuzzle *puzzle)
{
  int n = puzzle->n_boxes;
  int *memory = skb_budget_new(puzzle->budget, int, 5 * n);

  *self = (SkbMatching){
      .budget = puzzle->budget,
      .row_price = memory,
      .column_price = memory + n,
      .row_of = memory + 2 * n,
      .previous = memory + 3 * n,
      .slack = memory + 4 * n,
      .visited = skb_budget_new(puzzle->budget, guint8, n),
  };
}

/* Matches one more row, and returns what that adds to the sum, or -1. */
static int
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

    length = ENDLESS;
    for (int j = 0; j < n; j++) {
      if (self->visited[j])
        continue;
      int cost = rows[row][anchors[j]];
      if (cost != SKB_FAR && base + cost - self->column_price[j] < self->slack[j]) {
        self->slack[j] = base + cost - self->column_price[j];
        self->previous[j] = column;
      }
      if (self->slack[j] < length) {
        length = self->slack[j];
        nearest = j;
      }
    }
    self->budget->work += n;
    if (nearest == UNMATCHED)
      return -1;
    column = nearest;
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
  return length;
}

int
skb_matching_solve(SkbMatching *self, const guint16 *const *rows, int n_rows,
                   const SkbSpot *anchors, int n_anchors)
{
  int sum = 0;

  for (int j = 0; j < n_anchors; j++) {
    self->row_of[j] = UNMATCHED;
    self->column_price[j] = 0;
  }
  for (int row = 0; row < n_rows && skb_budget_spend(self->budget, n_anchors); row++) {
    int added = augment(self, rows, row, anchors, n_anchors);
    if (added < 0)
      return -1;
    sum += added;
  }
  return sum;
}
