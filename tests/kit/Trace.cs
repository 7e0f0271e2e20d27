// The port of trace.c: mono Trace.exe PACK

using System;
using System.IO;
using SokenbanPlay;

static class Trace
{
    static void Main(string[] arguments)
    {
        var pack = new Pack(File.ReadAllBytes(arguments[0]));
        long seed = 1;

        for (int level = 0; level < pack.Count; level++)
        {
            Game game = pack.Start(level);

            for (int turn = 0; turn < 100; turn++)
            {
                seed = seed * 16807 % 2147483647;

                long digit = seed % 10;
                foreach (GameEvent e in digit == 8 ? game.Undo() : digit == 9 ? game.Redo() : game.Move((Direction)(digit % 4)))
                    Console.WriteLine(string.Join(" ", (int)e.Kind, e.Wave, e.Piece, e.X, e.Y, e.Dx, e.Dy, (int)e.Passage, e.EntryX, e.EntryY, e.Value));
            }
            Console.WriteLine(game.Save());
        }
    }
}
