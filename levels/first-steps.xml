<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="1" title="First steps" author="The Sokenban project">
  <notes>Small levels that show one idea each, with a note on what to try in the editor. Page Down goes to the next level, and F5 plays it.</notes>
  <level id="three-in-tow" title="Three in tow" needs="box-on-spikes">
    <notes>Press Shift+Right: the pusher drives A, and A drives B and C. The plan lists every step, nearest first. Now press 3 and paint a post at 6,3, and the whole push is rejected. Ctrl+Z takes the post away, and F5 plays.</notes>
    <row>############</row>
    <row>#----#---cc#</row>
    <row>#--AACCaac-#</row>
    <row>#-@A-C-a---#</row>
    <row>#--ABB^a---#</row>
    <row>#!---^^---!#</row>
    <row>#.-$----bb-#</row>
    <row>#----#-----#</row>
    <row>############</row>
    <under x="5" y="4" is="^"/>
    <solution>RRRRlldddLLrrrrrrrruuuUdlDD</solution>
  </level>
  <level id="wide-load" title="Wide load">
    <notes>Tiles of one letter are one box, and a push on any of them moves them all. Press Shift+Right to see both tiles in the plan. Then press 5 and drag from A to make it wider: does it still fit the door?</notes>
    <row>########</row>
    <row>#------#</row>
    <row>#-@AA--#</row>
    <row>#------#</row>
    <row>####--##</row>
    <row>#------#</row>
    <row>#-aa---#</row>
    <row>########</row>
    <solution>RurDDDDrrdLL</solution>
  </level>
  <level id="snag" title="Snag">
    <notes>Press Shift+Right. The way ahead of the pusher is clear, but the far tile hits the wall, so nothing moves. Leave the proposal up and erase that wall with the right button: the plan turns legal at once.</notes>
    <row>#########</row>
    <row>#------a#</row>
    <row>#-@A---a#</row>
    <row>#--A---a#</row>
    <row>#--A#---#</row>
    <row>#---#---#</row>
    <row>#########</row>
    <solution>dddrUluRRRR</solution>
  </level>
  <level id="goods-train" title="Goods train" needs="chain">
    <notes>A box pushes the box ahead of it, and the whole chain is one push. Press Shift+Right, then step with the full stop and the comma: the farthest crate moves first, so none lands on another.</notes>
    <row>##########</row>
    <row>#---######</row>
    <row>#-$-######</row>
    <row>#@--$$...#</row>
    <row>#---######</row>
    <row>##########</row>
    <solution>uRurDldRRR</solution>
  </level>
  <level id="turnstile" title="Turnstile" needs="pusher-on-post">
    <notes>The pusher walks over posts, but no box does. Press T and point beside the crate to try a push from each side, without moving the pusher.</notes>
    <row>#########</row>
    <row>#---!---#</row>
    <row>#-$-!-.-#</row>
    <row>#@--!---#</row>
    <row>#-------#</row>
    <row>#!!!!!!!#</row>
    <row>#########</row>
    <solution>uRurDDldRRRdrUU</solution>
  </level>
  <level id="long-way-round" title="The long way round" needs="box-on-spikes">
    <notes>Boxes slide over spikes, but the pusher cannot step on them. Press F5, push A as far as it goes, and walk round to push it from above: a click walks there, and Z takes a move back.</notes>
    <row>#########</row>
    <row>#-------#</row>
    <row>#@AA^---#</row>
    <row>####^---#</row>
    <row>####aa--#</row>
    <row>#########</row>
    <under x="4" y="4" is="^"/>
    <solution>RRurrDD</solution>
  </level>
  <level id="ferry" title="Ferry" needs="chain box-on-spikes">
    <notes>The crate is stranded on spikes, out of the pusher's reach. A has no goal: it is the tool that gets the crate across. Press F9 for Insights, to see it proved that the level needs a chain push.</notes>
    <row>#########</row>
    <row>#----^^-#</row>
    <row>#-@--$^.#</row>
    <row>#-AAA^^-#</row>
    <row>#----^^-#</row>
    <row>#########</row>
    <under x="5" y="2" is="^"/>
    <solution>lddrUluRR</solution>
  </level>
  <level id="twins" title="Twins">
    <notes>Tiles of one letter are one box even when they do not touch. Press Shift+Up, then T and point beside A: the twin behind the wall moves too. Press 5 and Shift+A to paint it a third tile anywhere.</notes>
    <row>#########</row>
    <row>#---#---#</row>
    <row>#-A-#-A-#</row>
    <row>#@--#---#</row>
    <row>#--a#--a#</row>
    <row>#########</row>
    <solution>uRurDD</solution>
  </level>
  <level id="links" title="Links">
    <notes>A and B are hooked together, so each drags the other sideways. Press Shift+Right: the steps go by tile, not by box, since neither box comes first. They part only one way.</notes>
    <row>##########</row>
    <row>#--------#</row>
    <row>#-AAA-aaa#</row>
    <row>#@ABAB---#</row>
    <row>#--BBB---#</row>
    <row>#-----bbb#</row>
    <row>##########</row>
    <solution>uRRRurrrrdDuulllldR</solution>
  </level>
  <level id="horseshoe" title="Horseshoe">
    <notes>The pusher stands inside A. Press Shift+Left: the tile behind the pusher comes first in the plan, and follows into the cell that the pusher leaves.</notes>
    <row>########</row>
    <row>#------#</row>
    <row>#--AAA-#</row>
    <row>#--A@A-#</row>
    <row>#------#</row>
    <row>#aaa---#</row>
    <row>#a-a---#</row>
    <row>########</row>
    <solution>LLdrruuulDDD</solution>
  </level>
  <level id="name-tags" title="Name tags">
    <notes>A lettered goal takes only a tile of its own box, so A and B must change sides. Press 7 and paint plain goals over both, and watch the pushes drop in the status bar.</notes>
    <row>#######</row>
    <row>#-----#</row>
    <row>#-A-B-#</row>
    <row>#--@--#</row>
    <row>#-b-a-#</row>
    <row>#######</row>
    <solution>uurDrdLLuulDldRRurD</solution>
  </level>
  <level id="two-at-a-time" title="Two at a time" push-limit="2">
    <notes>This level has a push limit of 2. Press Shift+Right: three crates are one too many, and the plan says so. Take one out of the line first.</notes>
    <row>#########</row>
    <row>#-------#</row>
    <row>#@$$$-..#</row>
    <row>#------.#</row>
    <row>#########</row>
    <solution>urrrDullldRRRRlldRRR</solution>
  </level>
  <level id="overhang" title="Overhang">
    <notes>Every goal must be covered, but not every tile needs a goal. Only one end of A is wide enough. Press R, drag over A and press Z to turn it, and the solver answers again.</notes>
    <row>########</row>
    <row>#------#</row>
    <row>#-AA---#</row>
    <row>#@A--..#</row>
    <row>#-A----#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>RRRuurD</solution>
  </level>
  <level id="loose-ends" title="Loose ends" needs="box-on-spikes">
    <notes>Much of this board does nothing. Press F9 for Insights, and choose Idle to see which parts. Trim removes them, proving each time that the puzzle stays the same, and Ctrl+Z brings them all back.</notes>
    <row>##########</row>
    <row>#--!--^--#</row>
    <row>#-AA--^#-#</row>
    <row>#@---$^.-#</row>
    <row>#-#-$-^--#</row>
    <row>#!----^-^#</row>
    <row>##########</row>
    <solution>ddrrrUluRR</solution>
  </level>
  <level id="what-if" title="What if">
    <notes>A plain room, waiting for an idea. Press 2 for the wall, then F9 for Insights, and choose What If: each cell shows what a wall there would do. Paint where the level grows longest, and look again.</notes>
    <row>########</row>
    <row>#------#</row>
    <row>#-AA---#</row>
    <row>#@-----#</row>
    <row>#-$--aa#</row>
    <row>#----.-#</row>
    <row>########</row>
    <solution>uurDldRurDlldRRurDldR</solution>
  </level>
</sokenban-pack>
