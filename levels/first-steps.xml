<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="1" title="First steps" author="The Sokenban project">
  <notes>Small levels that show one idea each.</notes>
  <property name="Remarks" value="Each level’s remarks say what to try in the editor. Page Down goes to the next level, and F5 plays it."/>
  <level id="three-in-tow" title="Three in tow" needs="box-on-spikes">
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
    <notes>One push moves the whole row.</notes>
    <property name="Remarks" value="Press Shift+Right: the pusher drives A, and A drives B and C. The plan lists every step, nearest first. Now press 3 and paint a post at 6,3, and the whole push is rejected. Ctrl+Z takes the post away, and F5 plays."/>
  </level>
  <level id="wide-load" title="Wide load">
    <row>########</row>
    <row>#------#</row>
    <row>#-@AA--#</row>
    <row>#------#</row>
    <row>####--##</row>
    <row>#------#</row>
    <row>#-aa---#</row>
    <row>########</row>
    <solution>RurDDDDrrdLL</solution>
    <notes>Tiles of one letter are one box, and a push on any of them moves them all.</notes>
    <property name="Remarks" value="Press Shift+Right to see both tiles in the plan. Then press 5 and drag from A to make it wider: does it still fit the door?"/>
  </level>
  <level id="snag" title="Snag">
    <row>#########</row>
    <row>#------a#</row>
    <row>#-@A---a#</row>
    <row>#--A---a#</row>
    <row>#--A#---#</row>
    <row>#---#---#</row>
    <row>#########</row>
    <solution>dddrUluRRRR</solution>
    <notes>A box moves only if all of its tiles can.</notes>
    <property name="Remarks" value="Press Shift+Right. The way ahead of the pusher is clear, but the far tile hits the wall, so nothing moves. Leave the proposal up and erase that wall with the right button: the plan turns legal at once."/>
  </level>
  <level id="goods-train" title="Goods train" needs="chain">
    <row>##########</row>
    <row>#---######</row>
    <row>#-$-######</row>
    <row>#@--$$...#</row>
    <row>#---######</row>
    <row>##########</row>
    <solution>uRurDldRRR</solution>
    <notes>A box pushes the box ahead of it, and the whole chain is one push.</notes>
    <property name="Remarks" value="Press Shift+Right, then step with the full stop and the comma: the farthest crate moves first, so none lands on another."/>
  </level>
  <level id="turnstile" title="Turnstile" needs="pusher-on-post">
    <row>#########</row>
    <row>#---!---#</row>
    <row>#-$-!-.-#</row>
    <row>#@--!---#</row>
    <row>#-------#</row>
    <row>#!!!!!!!#</row>
    <row>#########</row>
    <solution>uRurDDldRRRdrUU</solution>
    <notes>You walk over posts, but no box does.</notes>
    <property name="Remarks" value="Press T and point beside the crate to try a push from each side, without moving the pusher."/>
  </level>
  <level id="long-way-round" title="The long way round" needs="box-on-spikes">
    <row>#########</row>
    <row>#-------#</row>
    <row>#@AA^---#</row>
    <row>####^---#</row>
    <row>####aa--#</row>
    <row>#########</row>
    <under x="4" y="4" is="^"/>
    <solution>RRurrDD</solution>
    <notes>Boxes slide over spikes, but you cannot step on them.</notes>
    <property name="Remarks" value="Press F5, push A as far as it goes, and walk round to push it from above: a click walks there, and Z takes a move back."/>
  </level>
  <level id="ferry" title="Ferry" needs="chain box-on-spikes">
    <row>#########</row>
    <row>#----^^-#</row>
    <row>#-@--$^.#</row>
    <row>#-AAA^^-#</row>
    <row>#----^^-#</row>
    <row>#########</row>
    <under x="5" y="2" is="^"/>
    <solution>lddrUluRR</solution>
    <notes>The crate is stranded on spikes, out of your reach. A has no goal: it is the tool that gets the crate across.</notes>
    <property name="Remarks" value="Press F9 for Insights, to see it proved that the level needs a chain push."/>
  </level>
  <level id="twins" title="Twins">
    <row>#########</row>
    <row>#---#---#</row>
    <row>#-A-#-A-#</row>
    <row>#@--#---#</row>
    <row>#--a#--a#</row>
    <row>#########</row>
    <solution>uRurDD</solution>
    <notes>Tiles of one letter are one box even when they do not touch.</notes>
    <property name="Remarks" value="Press Shift+Up, then T and point beside A: the twin behind the wall moves too. Press 5 and Shift+A to paint it a third tile anywhere."/>
  </level>
  <level id="links" title="Links">
    <row>##########</row>
    <row>#--------#</row>
    <row>#-AAA-aaa#</row>
    <row>#@ABAB---#</row>
    <row>#--BBB---#</row>
    <row>#-----bbb#</row>
    <row>##########</row>
    <solution>uRRRurrrrdDuulllldR</solution>
    <notes>A and B are hooked together, so each drags the other sideways.</notes>
    <property name="Remarks" value="Press Shift+Right: the steps go by tile, not by box, since neither box comes first. They part only one way."/>
  </level>
  <level id="horseshoe" title="Horseshoe">
    <row>########</row>
    <row>#------#</row>
    <row>#--AAA-#</row>
    <row>#--A@A-#</row>
    <row>#------#</row>
    <row>#aaa---#</row>
    <row>#a-a---#</row>
    <row>########</row>
    <solution>LLdrruuulDDD</solution>
    <notes>You stand inside A.</notes>
    <property name="Remarks" value="Press Shift+Left: the tile behind the pusher comes first in the plan, and follows into the cell that the pusher leaves."/>
  </level>
  <level id="name-tags" title="Name tags">
    <row>#######</row>
    <row>#-----#</row>
    <row>#-A-B-#</row>
    <row>#--@--#</row>
    <row>#-b-a-#</row>
    <row>#######</row>
    <solution>uurDrdLLuulDldRRurD</solution>
    <notes>A lettered goal takes only a tile of its own box, so A and B must change sides.</notes>
    <property name="Remarks" value="Press 7 and paint plain goals over both, and watch the pushes drop in the status bar."/>
  </level>
  <level id="two-at-a-time" title="Two at a time" push-limit="2">
    <row>#########</row>
    <row>#-------#</row>
    <row>#@$$$-..#</row>
    <row>#------.#</row>
    <row>#########</row>
    <solution>urrrDullldRRRRlldRRR</solution>
    <notes>This level has a push limit of 2.</notes>
    <property name="Remarks" value="Press Shift+Right: three crates are one too many, and the plan says so. Take one out of the line first."/>
  </level>
  <level id="overhang" title="Overhang">
    <row>########</row>
    <row>#------#</row>
    <row>#-AA---#</row>
    <row>#@A--..#</row>
    <row>#-A----#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>RRRuurD</solution>
    <notes>Every goal must be covered, but not every tile needs a goal. Only one end of A is wide enough.</notes>
    <property name="Remarks" value="Press R, drag over A and press Z to turn it, and the solver answers again."/>
  </level>
  <level id="loose-ends" title="Loose ends" needs="box-on-spikes">
    <row>##########</row>
    <row>#--!--^--#</row>
    <row>#-AA--^#-#</row>
    <row>#@---$^.-#</row>
    <row>#-#-$-^--#</row>
    <row>#!----^-^#</row>
    <row>##########</row>
    <solution>ddrrrUluRR</solution>
    <notes>Much of this board does nothing.</notes>
    <property name="Remarks" value="Press F9 for Insights, and choose Trim to see which parts. It removes them, proving each time that the puzzle stays the same, and Ctrl+Z brings them all back."/>
  </level>
  <level id="what-if" title="What if">
    <row>########</row>
    <row>#------#</row>
    <row>#-AA---#</row>
    <row>#@-----#</row>
    <row>#-$--aa#</row>
    <row>#----.-#</row>
    <row>########</row>
    <solution>uurDldRurDlldRRurDldR</solution>
    <notes>A plain room, waiting for an idea.</notes>
    <property name="Remarks" value="Press 2 for the wall, then F9 for Insights, and choose What If: each cell shows what a wall there would do. Paint where the level grows longest, and look again."/>
  </level>
</sokenban-pack>
