// The calls that the seeded games leave out: mono Calls.exe calls.skb. calls.lua prints the same.

using System;
using System.IO;
using System.Linq;
using SokenbanPlay;

static class Calls
{
    static void Say(params object[] words) =>
        Console.WriteLine(string.Join(" ", words.Select(word => word is bool || word is Enum ? word.ToString().ToLower() : word)));

    static PackException Refusal(Action action)
    {
        try
        {
            action();
            return null;
        }
        catch (PackException error)
        {
            return error;
        }
    }

    static void Main(string[] arguments)
    {
        var pack = new Pack(File.ReadAllText(arguments[0]));
        Game game = pack.Start(0);

        Say(pack.Text(Pack.Itself, "Title"), pack.Count, pack.Text(0, "Id"), pack.Text(0, "title"), pack.Keys(0).Except(new[] { "Id", "Title" }).Single(), pack.Text(0, "Music"));
        Say(Refusal(() => new Pack("#@$.#\n\n#@<.#")).Line, Refusal(() => pack.Start(1)) != null ? "refused" : "started");
        pack.Dispose();

        Piece box = game.Pieces()[1];
        Cell gate = game.Cell(6, 2);
        string walk, noWalk;
        Say(game.Width, game.Height, game.PieceAt(1, 1), box.Glyph, box.X, box.Y, box.Weight, box.Tiles[1].X, box.Tiles[1].Y);
        Say(gate.Terrain, gate.Channel, gate.IsOpen, gate.Piece, game.Cell(5, 1).Goal);
        Say(game.TryFindWalk(1, 3, out walk) ? walk : "none", game.TryFindWalk(0, 0, out noWalk) ? noWalk : "none", game.LookAhead(Direction.Up)[1].Reason);
        game.Move(Direction.Right);
        Say(game.ShowWave(1).Length, game.PieceAt(3, 1), game.ShowWave(9).Length, game.PieceAt(4, 1));
        Say(game.Restore(game.Save() + "rR"), game.IsSolved, game.Cell(5, 1).IsCovered);

        Status status = game.Status;
        Say(status.Moves, status.Pushes, status.Redos, status.Direction, status.Goals, status.Covered, status.PushLimit);
        Say(game.Restore("nonsense"), game.Restore("0000000000000000 dd"), game.Cell(6, 2).IsOpen);
    }
}
