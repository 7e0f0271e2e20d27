// TypeScript looks here when the module is imported by its path.
export * from "./sokenban-play.js";
