/** wrap-kit.py puts these before the script. Both texts are Base64, and the first is deflated. */
declare const PACKED_WASM: string;
declare function openKit(wasm: string): Kit;

type Kit = Pick<typeof import("../../kit/sokenban-play"), "load">;
type Boards = import("../../kit/sokenban-play").Pack;
type Rules = import("../../kit/sokenban-play").Game;
type MoveEvent = import("../../kit/sokenban-play").GameEvent;
type Shape = import("../../kit/sokenban-play").Piece;
