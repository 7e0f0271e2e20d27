/* Puts pieces and goals on a board at random. What finds no room is left off it. */

#pragma once

#include "generator/skb-scatter-private.h"

/* Adds a box of one of the order's shapes, under a free letter. */
void skb_scatter_add_box(const SkbScatter *self);

/* Adds the boxes that the order's pins name, and then others until the board has @n_boxes. */
void skb_scatter_add_boxes(const SkbScatter *self, int n_boxes);

void skb_scatter_remove_box(const SkbScatter *self);

/* Takes a box off, and puts one of any of the order's shapes in its stead. */
void skb_scatter_reshape_box(const SkbScatter *self);

/* Moves a piece, mostly by a cell or two. It stays where it is if it finds no room. */
void skb_scatter_move_piece(const SkbScatter *self);

/* These add one if the board has none. */
void skb_scatter_add_pusher(const SkbScatter *self);
void skb_scatter_add_exit(const SkbScatter *self);

/* Moves a goal or an exit. */
void skb_scatter_move_goal(const SkbScatter *self);
