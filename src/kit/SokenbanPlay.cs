// Sokenban's rules for C#. sokenban-play.h describes each call.
//
// It needs sokenban-play.c as a shared library where the runtime looks for one: libsokenban-play.so,
// libsokenban-play.dylib or sokenban-play.dll. Everything counts from 0, and every result is a copy.
// A call that runs out of memory throws an OutOfMemoryException, and leaves the game as it was.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace SokenbanPlay
{
    public enum Direction { Left, Up, Right, Down }

    // Later releases may add kinds, passages and reasons. Skip those that you do not know.
    public enum EventKind { Move, Fall, Rise, Gate, Attempt, Block, Plate, Goal, Win }
    public enum Passage { None, Portal, Gap }
    public enum Reason { Wall, Edge, Post, Spikes, PushLimit, Pit, Gate, Collision, Loop, Ledge, Gap }

    public enum RestoreResult { Failed, Done, Edited }

    [StructLayout(LayoutKind.Sequential)]
    public struct GameEvent
    {
        public EventKind Kind;
        public int Wave, Piece, X, Y, Dx, Dy;
        public Passage Passage;
        public int EntryX, EntryY, Value;

        /// <summary>Of a Block.</summary>
        public Reason Reason => (Reason)Value;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Status
    {
        public int Moves, Pushes, Redos;
        public Direction Direction;
        public int Goals, Covered, Pieces, PushLimit;
        internal int outOfMemory;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Cell
    {
        internal int terrain;
        public int Channel;
        internal int goal;
        /// <summary>The id of the piece on it, or -1.</summary>
        public int Piece;
        internal int isCovered, isOpen, isFilled;

        public char Terrain => (char)terrain;
        public char Goal => (char)goal;
        public bool IsCovered => isCovered != 0;
        public bool IsOpen => isOpen != 0;
        public bool IsFilled => isFilled != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Point
    {
        public int X, Y;
    }

    public struct Piece
    {
        public char Glyph;
        public int X, Y, Weight;
        public bool HasFallen;
        public Point[] Tiles;
    }

    public sealed class PackException : Exception
    {
        /// <summary>Of the pack's text, from 1; 0 if no line is at fault.</summary>
        public int Line { get; }

        internal PackException(Native.Error error)
            : base((error.Line > 0 ? "Line " + error.Line + ": " : "") + Native.ReadText(error.Message))
        {
            Line = error.Line;
        }
    }

    public sealed class Pack : IDisposable
    {
        /// <summary>In place of a level's number, the pack itself.</summary>
        public const int Itself = -1;

        readonly Native.PackHandle handle;

        public Pack(string text) : this(Encoding.UTF8.GetBytes(text)) { }

        /// <exception cref="PackException">The text is no pack.</exception>
        public Pack(byte[] text)
        {
            Native.Error error;
            handle = Native.skp_pack_new(text, (UIntPtr)(uint)text.Length, out error);
            if (handle.IsInvalid)
                throw new PackException(error);
        }

        public void Dispose() => handle.Dispose();

        public int Count => Native.skp_pack_count(handle);

        public string Text(int level, string key) =>
            Native.CopyText(Native.skp_pack_text(handle, level, Native.WriteText(key)), handle);

        public string[] Keys(int level)
        {
            var keys = new List<string>();
            for (IntPtr key; (key = Native.skp_pack_key(handle, level, keys.Count)) != IntPtr.Zero;)
                keys.Add(Native.CopyText(key, handle));
            return keys.ToArray();
        }

        /// <exception cref="PackException">The level cannot be played.</exception>
        public Game Start(int level)
        {
            Native.Error error;
            Native.GameHandle game = Native.skp_game_new(handle, level, out error);
            if (game.IsInvalid)
                throw new PackException(error);
            return new Game(game);
        }
    }

    public sealed class Game : IDisposable
    {
        readonly Native.GameHandle handle;

        internal Game(Native.GameHandle handle)
        {
            this.handle = handle;
        }

        public void Dispose() => handle.Dispose();

        public int Width => Native.skp_game_width(handle);
        public int Height => Native.skp_game_height(handle);
        public bool IsSolved => Native.skp_game_is_solved(handle) != 0;

        public Status Status
        {
            get
            {
                Status status;
                Native.skp_game_status(handle, out status);
                return status;
            }
        }

        public GameEvent[] Move(Direction direction) => ListEvents(Native.skp_game_move(handle, direction));
        public GameEvent[] Undo() => ListEvents(Native.skp_game_undo(handle));
        public GameEvent[] Redo() => ListEvents(Native.skp_game_redo(handle));

        public GameEvent[] LookAhead(Direction direction)
        {
            int count;
            IntPtr first = CheckMemory(Native.skp_game_look_ahead(handle, direction, out count));
            return Native.CopyArray<GameEvent>(first, count, handle);
        }

        public GameEvent[] ShowWave(int wave)
        {
            int count;
            IntPtr first = Native.skp_game_show_wave(handle, wave, out count);
            return Native.CopyArray<GameEvent>(first, count, handle);
        }

        /// <summary>Whether there is a walk to the cell, and its letters l, u, r and d.</summary>
        public bool TryFindWalk(int x, int y, out string letters)
        {
            IntPtr walk = CheckMemory(Native.skp_game_find_walk(handle, x, y));
            letters = walk != IntPtr.Zero ? Native.CopyText(walk, handle) : "";
            return walk != IntPtr.Zero;
        }

        public char PieceAt(int x, int y) => (char)Native.skp_game_piece_at(handle, x, y);

        public Cell Cell(int x, int y)
        {
            Cell cell;
            Native.skp_game_cell(handle, x, y, out cell);
            return cell;
        }

        /// <summary>By id.</summary>
        public Piece[] Pieces()
        {
            var pieces = new List<Piece>();
            for (Native.Piece piece; Native.skp_game_piece(handle, pieces.Count, out piece) != 0;)
            {
                pieces.Add(new Piece
                {
                    Glyph = (char)piece.Glyph,
                    X = piece.X,
                    Y = piece.Y,
                    Weight = piece.Weight,
                    HasFallen = piece.HasFallen != 0,
                    Tiles = Native.CopyArray<Point>(piece.Tiles, piece.TileCount, handle),
                });
            }
            return pieces.ToArray();
        }

        public string Save() => Native.CopyText(CheckMemory(Native.skp_game_save(handle)), handle);

        public RestoreResult Restore(string text) =>
            CheckMemory(Native.skp_game_restore(handle, Native.WriteText(text)));

        T CheckMemory<T>(T result)
        {
            if (Status.outOfMemory != 0)
                throw new OutOfMemoryException();
            return result;
        }

        GameEvent[] ListEvents(byte hasChanged)
        {
            if (hasChanged == 0)
                CheckMemory(hasChanged);

            int count;
            IntPtr first = Native.skp_game_events(handle, out count);
            return Native.CopyArray<GameEvent>(first, count, handle);
        }
    }

    // C's bool is one byte. Texts are UTF-8, and go as bytes, which every runtime passes alike.
    static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal"; // there the C file is compiled into the game
#else
        const string Library = "sokenban-play";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        public sealed class PackHandle : SafeHandle
        {
            public PackHandle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                skp_pack_free(handle);
                return true;
            }
        }

        public sealed class GameHandle : SafeHandle
        {
            public GameHandle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                skp_game_free(handle);
                return true;
            }
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Error
        {
            public int Line;
            [MarshalAs(UnmanagedType.ByValArray, SizeConst = 128)]
            public byte[] Message;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Piece
        {
            public int Glyph, X, Y, Weight, HasFallen, TileCount;
            public IntPtr Tiles;
        }

        public static byte[] WriteText(string text) => Encoding.UTF8.GetBytes(text + "\0");

        public static string ReadText(byte[] text) => Encoding.UTF8.GetString(text, 0, Array.IndexOf(text, (byte)0));

        // The memory is its owner's, which must not be collected meanwhile.
        public static string CopyText(IntPtr text, SafeHandle owner)
        {
            var bytes = new List<byte>();
            for (byte next; (next = Marshal.ReadByte(text, bytes.Count)) != 0;)
                bytes.Add(next);
            GC.KeepAlive(owner);
            return Encoding.UTF8.GetString(bytes.ToArray());
        }

        public static T[] CopyArray<T>(IntPtr first, int count, SafeHandle owner) where T : struct
        {
            var items = new T[count];
            for (int i = 0; i < count; i++)
                items[i] = Marshal.PtrToStructure<T>(first + i * Marshal.SizeOf<T>());
            GC.KeepAlive(owner);
            return items;
        }

        [DllImport(Library, CallingConvention = C)]
        public static extern PackHandle skp_pack_new(byte[] text, UIntPtr size, out Error error);
        [DllImport(Library, CallingConvention = C)]
        public static extern void skp_pack_free(IntPtr pack);
        [DllImport(Library, CallingConvention = C)]
        public static extern int skp_pack_count(PackHandle pack);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr skp_pack_text(PackHandle pack, int level, byte[] key);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr skp_pack_key(PackHandle pack, int level, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern GameHandle skp_game_new(PackHandle pack, int level, out Error error);
        [DllImport(Library, CallingConvention = C)]
        public static extern void skp_game_free(IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte skp_game_move(GameHandle game, Direction direction);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte skp_game_undo(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte skp_game_redo(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte skp_game_is_solved(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern void skp_game_status(GameHandle game, out Status status);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr skp_game_events(GameHandle game, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr skp_game_show_wave(GameHandle game, int wave, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr skp_game_look_ahead(GameHandle game, Direction direction, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr skp_game_find_walk(GameHandle game, int x, int y);
        [DllImport(Library, CallingConvention = C)]
        public static extern int skp_game_width(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern int skp_game_height(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern int skp_game_piece_at(GameHandle game, int x, int y);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte skp_game_cell(GameHandle game, int x, int y, out Cell cell);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte skp_game_piece(GameHandle game, int id, out Piece piece);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr skp_game_save(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern RestoreResult skp_game_restore(GameHandle game, byte[] text);
    }
}
