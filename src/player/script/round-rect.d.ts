// Browsers have this, and TypeScript knows it from 4.9 on.
interface CanvasPath {
  roundRect(x: number, y: number, w: number, h: number, radii?: number): void;
}
