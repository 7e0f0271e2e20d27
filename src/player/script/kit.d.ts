/** The kit's module. The build puts it before the script, in a scope of its own. */
declare const kit: Pick<typeof import("../../kit/sokenban-play"), "load">;

type Boards = import("../../kit/sokenban-play").Pack;
type Rules = import("../../kit/sokenban-play").Game;
type MoveEvent = import("../../kit/sokenban-play").GameEvent;
type Shape = import("../../kit/sokenban-play").Piece;
