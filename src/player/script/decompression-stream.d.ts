/** Debian's TypeScript is older than this class. */
declare var DecompressionStream: new (format: "deflate") => TransformStream<Uint8Array, Uint8Array>;
