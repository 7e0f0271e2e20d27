#pragma once

#include "skb-values.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define SKB_API __attribute__((visibility("default"))) extern

/**
 * SKB_MAJOR_VERSION:
 *
 * The first number of the release that a program is compiled against.
 */
#define SKB_MAJOR_VERSION 1

/**
 * SKB_MINOR_VERSION:
 *
 * The second number, which grows when a release adds to the interface.
 */
#define SKB_MINOR_VERSION 2

/* Whether a program is compiled against that release or a later one. */
#define SKB_CHECK_VERSION(major, minor)                                                            \
  (SKB_MAJOR_VERSION > (major) || (SKB_MAJOR_VERSION == (major) && SKB_MINOR_VERSION >= (minor)))

/**
 * SKB_MAX_SIDE:
 *
 * The most cells that a board has in a row or in a column.
 */
#define SKB_MAX_SIDE 1024

/**
 * SKB_MAX_LEVELS:
 *
 * The most levels that a file holds.
 */
#define SKB_MAX_LEVELS 100000

/**
 * SKB_MAX_PACK_CELLS:
 *
 * The most cells that the boards of a file have in all.
 */
#define SKB_MAX_PACK_CELLS 64000000

/**
 * SKB_MAX_MOVES:
 *
 * The most moves that a solution has once it is expanded.
 */
#define SKB_MAX_MOVES 10000000

/**
 * SKB_MAX_REPLAY_STEPS:
 *
 * The most steps that one replay takes. Each tile that moves or is refused is a step, as is the
 * pusher, and each piece that a move shifts counts as one more, for the memory that it takes.
 *
 * Since: 1.1
 */
#define SKB_MAX_REPLAY_STEPS 50000000

#define SKB_ERROR (skb_error_quark())

/**
 * SkbError:
 * @SKB_ERROR_INVALID: The input is malformed.
 * @SKB_ERROR_LIMIT: The input is past one of the engine's limits.
 * @SKB_ERROR_UNSUPPORTED: The input is of a kind or a version that this engine does not read.
 * @SKB_ERROR_NOT_PLAYABLE: The level cannot be played, or the pusher cannot stand on the cell.
 * @SKB_ERROR_LOSSY: The format cannot hold what was to be written.
 *
 * The engine's errors. Those of the file system come in the `G_IO_ERROR` domain.
 */
typedef enum {
  SKB_ERROR_INVALID,
  SKB_ERROR_LIMIT,
  SKB_ERROR_UNSUPPORTED,
  SKB_ERROR_NOT_PLAYABLE,
  SKB_ERROR_LOSSY,
} SkbError;

SKB_API GQuark skb_error_quark(void);

G_END_DECLS
