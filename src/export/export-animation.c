/* A level's stored solution as a GIF, wave by wave. */

#include "config.h"

#include "export/export-picture.h"
#include "export/gif.h"
#include "export/picture-size.h"
#include "render/board.h"
#include "render/pieces.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

#define USUAL_CELL_SIZE 40
#define USUAL_LONGEST_SIDE 1024
#define LONGEST_SIDE 2048

/* In all frames together, which bounds the time. */
#define MAX_MEGAPIXELS 2000
#define MAX_WAVES 5000

#define FRAMES_PER_WAVE 3

/* In hundredths of a second. */
#define PUSH_FRAME 6
#define QUICK_FRAME 3
#define FIRST_FRAME 80
#define LAST_FRAME 200

typedef struct {
  const ExportPictureOptions *options;
  GCancellable *cancellable;
  int cell_size;
  SkbLevel *board; /* follows the waves */
  const SkbLevel *start;
  SkbDirection facing;
  guint n_waves;
  guint most_waves;
  cairo_surface_t *surface;
  Gif *gif;
} Film;

static void
film_clear(Film *self)
{
  g_clear_pointer(&self->board, skb_level_unref);
  g_clear_pointer(&self->surface, cairo_surface_destroy);
  g_clear_pointer(&self->gif, gif_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Film, film_clear)

/* A piece that squeezes goes farther than the others, so it is drawn by itself. */
static void
draw_squeezing(Painter *painter, const SkbStep *step, double progress)
{
  CellRect cell = cell_rect_include((CellRect){0}, step->from);
  g_auto(CellGrid) tile = cell_grid_make(cell);

  cell_grid_set(&tile, step->from, step->piece);
  cairo_save(painter->cr);
  cairo_translate(painter->cr, (step->to.x - step->from.x) * progress,
                  (step->to.y - step->from.y) * progress);
  pieces_draw(painter, &tile, cell, PIECE_STYLE_SOLID);
  cairo_restore(painter->cr);
}

/* Shows the pieces of @steps, which may be NULL, on their way. One that jumps waits until it is
 * there. */
static void
add_frame(Film *self, const SkbStepList *steps, double progress, int centiseconds)
{
  CellRect board = cell_rect_of_level(self->board);
  g_autoptr(GHashTable) hidden = g_hash_table_new(NULL, NULL);
  g_auto(CellGrid) moving = cell_grid_make(board);
  g_autoptr(cairo_t) cr = cairo_create(self->surface);
  g_auto(Painter) painter =
      painter_begin(cr, skin_get_theme(self->options->skin, self->options->dark), self->cell_size);
  SkbPoint way = {0, 0};

  for (guint i = 0; steps != NULL && i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    if (skb_step_get_portal(step, NULL))
      continue;
    g_hash_table_add(hidden, point_to_key(step->from));
    if (skb_step_get_gap(step, NULL))
      continue;
    way = (SkbPoint){step->to.x - step->from.x, step->to.y - step->from.y};
    cell_grid_set(&moving, step->from, step->piece);
  }
  painter.start = self->start;
  painter.facing = self->facing;
  painter_set_colour(&painter, painter.theme->paper, 1); /* behind the board's round corners */
  cairo_paint(cr);
  board_draw(&painter, self->board, board, hidden, skb_level_get_open_channels(self->board));
  for (guint i = 0; steps != NULL && i < skb_step_list_get_length(steps); i++)
    if (skb_step_get_gap(skb_step_list_get(steps, i), NULL))
      draw_squeezing(&painter, skb_step_list_get(steps, i), progress);
  cairo_translate(cr, way.x * progress, way.y * progress);
  pieces_draw(&painter, &moving, board, PIECE_STYLE_SOLID);
  gif_add_frame(self->gif, self->surface, centiseconds);
}

static void
move_piece(const SkbStep *step, gpointer board)
{
  skb_level_set_piece(board, step->from.x, step->from.y, SKB_PIECE_NONE);
  skb_level_set_piece(board, step->to.x, step->to.y, step->piece);
}

static void
fill_pit(const SkbStep *step, gpointer board)
{
  skb_level_set_piece(board, step->to.x, step->to.y, SKB_PIECE_NONE);
  skb_level_set_terrain(board, step->to.x, step->to.y, SKB_TERRAIN_FLOOR);
}

static void
film_move(Film *self, const SkbPlan *plan)
{
  const SkbPhase *phase;

  self->facing = skb_plan_get_direction(plan);
  for (guint at = 0; (phase = skb_plan_get_phase(plan, at)) != NULL; at++) {
    const SkbPhase *next = skb_plan_get_phase(plan, at + 1);
    int delay = phase->wave == 0 && phase->n_events > 1 ? PUSH_FRAME : QUICK_FRAME;

    if (phase->kind == SKB_EVENT_FALL)
      skb_step_list_commit(phase->steps, fill_pit, self->board, NULL, NULL);
    if (phase->kind != SKB_EVENT_MOVE)
      continue;
    for (int i = 1; i < FRAMES_PER_WAVE; i++)
      add_frame(self, phase->steps, (double)i / FRAMES_PER_WAVE, delay);
    skb_step_list_commit(phase->steps, move_piece, self->board, NULL, NULL);
    add_frame(self, NULL, 0, next != NULL && next->kind == SKB_EVENT_FALL ? 2 * PUSH_FRAME : delay);
  }
}

static void
count_waves(Film *self, const SkbPlan *plan)
{
  self->n_waves += skb_plan_is_cut_short(plan) ? MAX_WAVES + 1 : skb_plan_get_n_waves(plan);
}

/* Plays the moves on a new game, until one is rejected or there are too many waves. */
static gboolean
follow_moves(Film *self, const char *moves, void (*func)(Film *self, const SkbPlan *plan),
             GError **error)
{
  g_autoptr(SkbGame) game = skb_game_new(self->board, NULL);
  g_autoptr(SkbPlan) plan = skb_plan_new();
  SkbDirection direction;

  while (self->n_waves <= self->most_waves && skb_direction_from_letter(*moves++, &direction) &&
         skb_game_move_with_plan(game, direction, plan)) {
    if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
      return FALSE;
    func(self, plan);
  }
  return TRUE;
}

/* Tries the moves without drawing them, so that a refusal is quick. */
static gboolean
check_moves(Film *self, const char *moves, GError **error)
{
  g_autoptr(SkbGame) game = skb_game_new(self->board, error);

  if (game == NULL || !skb_game_play(game, moves, NULL, NULL, self->cancellable, error) ||
      !follow_moves(self, moves, count_waves, error))
    return FALSE;
  if (*moves == '\0')
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID,
                        _("The level has no stored solution to animate"));
  else if (self->n_waves > self->most_waves)
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                _("The moves are past the limit of %u steps for an animation of this size"),
                self->most_waves);
  else if (moves[skb_game_get_n_moves(game)] != '\0')
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID, _("Move %u is rejected."),
                skb_game_get_n_moves(game) + 1);
  else
    return TRUE;
  return FALSE;
}

GBytes *
export_draw_animation(const SkbLevel *level, const ExportPictureOptions *options,
                      GCancellable *cancellable, GError **error)
{
  int side = MAX(skb_level_get_width(level), skb_level_get_height(level));
  g_auto(Film) film = {
      options,
      cancellable,
      options->cell_size > 0
          ? options->cell_size
          : skin_fit_cell_size(options->skin, MIN(USUAL_CELL_SIZE, USUAL_LONGEST_SIDE / side)),
      skb_level_copy(level),
      level,
      SKB_DIRECTION_DOWN};

  if (!picture_check_cell_size(film.cell_size, side, LONGEST_SIDE, error))
    return NULL;

  int width = skb_level_get_width(level) * film.cell_size;
  int height = skb_level_get_height(level) * film.cell_size;
  g_autofree char *moves = skb_moves_expand(skb_level_get_solution(level), error);

  film.most_waves = (guint)MIN(MAX_WAVES, MAX_MEGAPIXELS * 1e6 / FRAMES_PER_WAVE / width / height);
  if (moves == NULL || !check_moves(&film, moves, error))
    return NULL;

  film.surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  film.gif = gif_new(width, height);
  add_frame(&film, NULL, 0, FIRST_FRAME);
  if (!follow_moves(&film, moves, film_move, error))
    return NULL;
  add_frame(&film, NULL, 0, LAST_FRAME);
  return gif_finish(film.gif, error);
}
