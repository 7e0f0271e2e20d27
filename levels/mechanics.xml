<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="3" title="Mechanics" author="The Sokenban project">
  <notes>Ice, pits, portals, gates, weight, exits, ledges and gaps: a few rooms of each, and then all together. If you are stuck, every room has a hint.</notes>
  <property name="Skin" value="dungeon"/>
  <property name="Ending" value="The last door swings open, and it is morning. Behind you lies the tidiest dungeon in the kingdom."/>
  <property name="Credits" value="Made with Sokenban Editor. A model made the levels: it chose each idea and sketched the room, and a search placed the parts. Nothing in them is idle."/>
  <property name="Opening 1 chapter" value="Ice"/>
  <property name="Opening 1" value="The castle gate has slammed behind you, and the only way on is down. In the first cellar, winter has got in."/>
  <property name="Opening 2 chapter" value="Pits"/>
  <property name="Opening 2" value="The frost ends, and so does the floor. Whatever goes down there stays there."/>
  <property name="Opening 3 chapter" value="Portals"/>
  <property name="Opening 3" value="A wizard lived here once, and could not be bothered with corridors."/>
  <property name="Opening 4 chapter" value="Gates"/>
  <property name="Opening 4" value="Someone wanted these vaults kept shut, and left the keys lying on the floor."/>
  <property name="Opening 5 chapter" value="Weight"/>
  <property name="Opening 5" value="The treasury. Nobody has robbed it, because nobody could lift it."/>
  <property name="Opening 6 chapter" value="Exits"/>
  <property name="Opening 6" value="A draught! Somewhere there is a door. But a knight tidies up before leaving."/>
  <property name="Opening 7 chapter" value="Ledges"/>
  <property name="Opening 7" value="The way leads upward now. Coming down is always the easy part."/>
  <property name="Opening 8 chapter" value="Gaps"/>
  <property name="Opening 8" value="The walls are cracking, and daylight shows through. Breathe in."/>
  <property name="Opening 9 chapter" value="Together"/>
  <property name="Opening 9" value="The last halls. The castle has no new tricks left, so it tries all of them at once."/>
  <level id="toehold" title="Toehold" needs="slide slide:A">
    <row>#########</row>
    <row>#-------#</row>
    <row>#-~~~---#</row>
    <row>#aa#AA--#</row>
    <row>#----@--#</row>
    <row>#########</row>
    <solution>UruLlulD</solution>
    <property name="Chapter" value="Ice"/>
    <property name="Hint" value="A box slides only while all of it is on ice, so A stops as soon as its nose touches the floor."/>
  </level>
  <level id="handrail" title="Handrail" needs="slide slide:pusher">
    <row>########</row>
    <row>#------#</row>
    <row>#-@AA-##</row>
    <row>#-~~~aa#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>RurDllldrR</solution>
    <property name="Chapter" value="Ice"/>
    <property name="Hint" value="You slide too, so you need A to stop against before you can push from the ice."/>
  </level>
  <level id="one-foot-ashore" title="One foot ashore" needs="slide slide:A">
    <row>#########</row>
    <row>##--aa--#</row>
    <row>#--~~~--#</row>
    <row>#-AA~~--#</row>
    <row>#-@-----#</row>
    <row>#########</row>
    <under x="3" y="3" is="~"/>
    <solution>UluRdrUruL</solution>
    <property name="Chapter" value="Ice"/>
    <property name="Hint" value="While one tile stays on the floor, A crosses the ice a cell at a time."/>
  </level>
  <level id="backstop" title="Backstop" needs="slide at:A:6:1..slide:B">
    <row>########</row>
    <row>#------#</row>
    <row>#--~~~A#</row>
    <row>#--~BBA#</row>
    <row>#--#bb@#</row>
    <row>########</row>
    <under x="4" y="3" is="~"/>
    <under x="5" y="3" is="~"/>
    <solution>ULullldddrUluRurrD</solution>
    <property name="Chapter" value="Ice"/>
    <property name="Hint" value="A sliding box pushes nothing, so park A where B has to stop."/>
  </level>
  <level id="overhang" title="Overhang" needs="fall fall:crate">
    <row>#########</row>
    <row>#----%aa#</row>
    <row>#--AA%-a#</row>
    <row>#-$@A%--#</row>
    <row>#########</row>
    <solution>RlulldRRRrRU</solution>
    <property name="Chapter" value="Pits"/>
    <property name="Hint" value="A crate drops into a pit and fills it, but a box is held up while any tile has ground under it."/>
  </level>
  <level id="plank" title="Plank" needs="fall fall:A">
    <row>##########</row>
    <row>#----#####</row>
    <row>#--BB%%bb#</row>
    <row>#@AAB%%-b#</row>
    <row>#----%%--#</row>
    <row>##########</row>
    <solution>RurDldRRluuurDlddrRRRU</solution>
    <property name="Chapter" value="Pits"/>
    <property name="Hint" value="A falls once it lies wholly over pits, and then it is the way across for B."/>
  </level>
  <level id="two-birds" title="Two birds" needs="fall fall:A">
    <row>#########</row>
    <row>#--A@#.-#</row>
    <row>#---$%--#</row>
    <row>#--A-#--#</row>
    <row>#----%--#</row>
    <row>#########</row>
    <solution>DlDldRRUluRRlddrruU</solution>
    <property name="Chapter" value="Pits"/>
    <property name="Hint" value="One split box can fill both doorways at once: one for the crate, and one for you."/>
  </level>
  <level id="stepping-stone" title="Stepping stone" needs="fall fall:crate..move:A">
    <row>########</row>
    <row>#--aa-@#</row>
    <row>#---%$-#</row>
    <row>#--%%--#</row>
    <row>#--AA#-#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>lDrdLrddllUdrruulLdllUUluR</solution>
    <property name="Chapter" value="Pits"/>
    <property name="Hint" value="One filled pit is ground enough to carry A over the rest."/>
  </level>
  <level id="all-in-one-piece" title="All in one piece" needs="portal portal:A">
    <row>#####-#####</row>
    <row>#---#-#---#</row>
    <row>#-?-#-#---#</row>
    <row>#-AA#-#aa?#</row>
    <row>#-A@#-#a--#</row>
    <row>#####-#####</row>
    <solution>LUruL</solution>
    <property name="Chapter" value="Portals"/>
    <property name="Hint" value="When one tile enters a portal, the whole box comes out at its twin."/>
  </level>
  <level id="heads-and-tails" title="Heads and tails" needs="portal portal:A..at:A:9:2">
    <row>######-#####</row>
    <row>#--a-#-#---#</row>
    <row>#--a-#-#--?#</row>
    <row>#-A?-#-#---#</row>
    <row>#@A--#-#---#</row>
    <row>######-#####</row>
    <solution>RrruLddlUluRdrU</solution>
    <property name="Chapter" value="Portals"/>
    <property name="Hint" value="The tile that enters is the one that lands on the twin, so A leaves by one end and returns by the other."/>
  </level>
  <level id="two-at-once" title="Two at once" needs="portal at:A:5:1..portal:A">
    <row>########</row>
    <row>#AA?---#</row>
    <row>#@A?---#</row>
    <row>#-aa---#</row>
    <row>#--a---#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>RRRdrruuLlDrdL</solution>
    <property name="Chapter" value="Portals"/>
    <property name="Hint" value="Two portals entered at once cancel, which is how A gets to their far side."/>
  </level>
  <level id="changing-places" title="Changing places" needs="chain portal push:A:crate+portal:A+portal:crate">
    <row>######-####</row>
    <row>#@A--#-####</row>
    <row>#AA--#-#-a#</row>
    <row>#--?-#-#aa#</row>
    <row>#---.#-#$?#</row>
    <row>######-####</row>
    <solution>DRrDldRU</solution>
    <property name="Chapter" value="Portals"/>
    <property name="Hint" value="A push carries on beyond a portal, so one push sends A out and brings the crate home."/>
  </level>
  <level id="its-own-key" title="Its own key" needs="gate gate:A">
    <row>#########</row>
    <row>#-@A-####</row>
    <row>#-AA-|--#</row>
    <row>#--=---a#</row>
    <row>#----#aa#</row>
    <row>#########</row>
    <solution>RDRRRD</solution>
    <property name="Chapter" value="Gates"/>
    <property name="Hint" value="A gate is open while its plate is pressed, and A is big enough to press it on the way in."/>
  </level>
  <level id="two-pin-plug" title="Two-pin plug" needs="gate at:A:1:3..gate:crate">
    <row>#########</row>
    <row>#----@###</row>
    <row>#-A-A$###</row>
    <row>#=-=--|.#</row>
    <row>#-----###</row>
    <row>#########</row>
    <solution>DLulDrdRR</solution>
    <property name="Chapter" value="Gates"/>
    <property name="Hint" value="This gate needs both of its plates pressed, and A has a tile for each."/>
  </level>
  <level id="foot-in-the-door" title="Foot in the door" needs="chain pusher-on-post gate gate:A..gate:crate">
    <row>#########</row>
    <row>#---#aa.#</row>
    <row>#--$|AA=#</row>
    <row>#---!--@#</row>
    <row>#########</row>
    <solution>uLdlllluRdrrUdlluRRRdrU</solution>
    <property name="Chapter" value="Gates"/>
    <property name="Hint" value="A gate never closes on a piece, so A can hold it for the crate with nothing on the plate."/>
  </level>
  <level id="inside-job" title="Inside job" needs="gate gate:A..gate:pusher">
    <row>#########</row>
    <row>#--@#---#</row>
    <row>#-aA|aA-#</row>
    <row>#---|-==#</row>
    <row>###-#---#</row>
    <row>#########</row>
    <under x="4" y="3" is="2"/>
    <under x="6" y="3" is="2"/>
    <solution>DldRurrdLrdrUruL</solution>
    <property name="Chapter" value="Gates"/>
    <property name="Hint" value="Each gate heeds only the plate of its own channel, and the far tile of A can reach both plates."/>
  </level>
  <level id="the-last-straw" title="The last straw" push-limit="2" weights="A=2" needs="at:A:2:2..move:crate">
    <row>########</row>
    <row>#------#</row>
    <row>#------#</row>
    <row>#-AAaa-#</row>
    <row>#@-A$a.#</row>
    <row>########</row>
    <solution>rURdRRllluuRurD</solution>
    <property name="Chapter" value="Weight"/>
    <property name="Hint" value="The push limit is 2 and A weighs 2, so even one crate more is too much."/>
  </level>
  <level id="small-but-heavy" title="Small but heavy" push-limit="3" weights="C=3" needs="chain push:A:B">
    <row>#######</row>
    <row>#--aa-#</row>
    <row>#AABa-#</row>
    <row>#-ABC-#</row>
    <row>#--@-c#</row>
    <row>#######</row>
    <solution>URurDlldlluURR</solution>
    <property name="Chapter" value="Weight"/>
    <property name="Hint" value="The two big boxes move together with ease, but nothing can be pushed along with little C."/>
  </level>
  <level id="the-lighter-cue" title="The lighter cue" push-limit="3" weights="A=3" needs="chain box-on-spikes push:B:crate+box-on-spikes">
    <row>#########</row>
    <row>#------##</row>
    <row>#--B@--##</row>
    <row>#--BAA$.#</row>
    <row>#--BB--##</row>
    <row>#------##</row>
    <row>#########</row>
    <under x="6" y="3" is="^"/>
    <solution>LrDluullddddrUluRRR</solution>
    <property name="Chapter" value="Weight"/>
    <property name="Hint" value="A is lined up for the shot, but only B is light enough to push with the crate."/>
  </level>
  <level id="unhook" title="Unhook" push-limit="3" weights="A=2 B=2" needs="move:A..move:B">
    <row>########</row>
    <row>#-@AA--#</row>
    <row>#-BBA--#</row>
    <row>#--AAaa#</row>
    <row>#--bb-a#</row>
    <row>#----aa#</row>
    <row>########</row>
    <solution>RlDDldRuurrRDD</solution>
    <property name="Chapter" value="Weight"/>
    <property name="Hint" value="A and B are too heavy to move as one, so the hook has to come off B first."/>
  </level>
  <level id="way-out" title="Way out" needs="chain push:A:B">
    <row>#######</row>
    <row>#@AB--#</row>
    <row>#AAB--#</row>
    <row>###---#</row>
    <row>#}----#</row>
    <row>#######</row>
    <solution>RRDDRldll</solution>
    <property name="Chapter" value="Exits"/>
    <property name="Hint" value="There are no goals here. You only have to reach the exit, and two boxes are in the way."/>
  </level>
  <level id="last-one-out" title="Last one out" needs="at:A:5:3">
    <row>########</row>
    <row>#---#}##</row>
    <row>#-A#---#</row>
    <row>#-Aa--@#</row>
    <row>#--a---#</row>
    <row>########</row>
    <solution>dllllluuurDldRRRurrdLLruu</solution>
    <property name="Chapter" value="Exits"/>
    <property name="Hint" value="A is soon on its goals, but the level is won only if you can still get to the exit."/>
  </level>
  <level id="put-it-back" title="Put it back" needs="at:A:4:4..at:A:1:3">
    <row>########</row>
    <row>##}----#</row>
    <row>#-##---#</row>
    <row>#AA----#</row>
    <row>#@A----#</row>
    <row>########</row>
    <under x="1" y="3" is="a"/>
    <under x="2" y="3" is="a"/>
    <under x="2" y="4" is="a"/>
    <solution>RRRUdrruuulDrdLLLruull</solution>
    <property name="Chapter" value="Exits"/>
    <property name="Hint" value="A starts on its goals, and has to be back there when you leave."/>
  </level>
  <level id="a-leg-up" title="A leg up" needs="climb:A">
    <row>########</row>
    <row>#--/[--#</row>
    <row>#-A-[[-#</row>
    <row>#AAa[[-#</row>
    <row>##aa@--#</row>
    <row>########</row>
    <under x="3" y="4" is="["/>
    <under x="4" y="4" is="["/>
    <solution>uululldRurrdddlUlluurRDurDrdL</solution>
    <property name="Chapter" value="Ledges"/>
    <property name="Hint" value="One tile on the ramp makes all of A high, so the others can go straight onto the ledge."/>
  </level>
  <level id="hanging-on" title="Hanging on" needs="at:A:2:4..at:A:4:3">
    <row>########</row>
    <row>#-aa---#</row>
    <row>#-AA[--#</row>
    <row>#-A[[--#</row>
    <row>#-----@#</row>
    <row>########</row>
    <under x="2" y="2" is="a"/>
    <under x="3" y="2" is="["/>
    <under x="2" y="3" is="["/>
    <solution>uululllDlddRRlluuurrrrrdddlUUruLL</solution>
    <property name="Chapter" value="Ledges"/>
    <property name="Hint" value="While one tile stays on the ledge, A can be pushed back onto it from below."/>
  </level>
  <level id="no-way-back-up" title="No way back up" needs="move:A..drop:pusher">
    <row>########</row>
    <row>#aa----#</row>
    <row>#a[@[--#</row>
    <row>#[AA[--#</row>
    <row>#-A----#</row>
    <row>########</row>
    <under x="1" y="2" is="["/>
    <under x="3" y="2" is="["/>
    <under x="2" y="3" is="["/>
    <under x="3" y="3" is="["/>
    <solution>lldRRurrrddlUUruLLL</solution>
    <property name="Chapter" value="Ledges"/>
    <property name="Hint" value="There is no ramp, so you have to finish your work on the ledge before you step down."/>
  </level>
  <level id="off-and-on-again" title="Off and on again" needs="drop:A..climb:A">
    <row>########</row>
    <row>#--@---#</row>
    <row>#-Aa---#</row>
    <row>#-[[---#</row>
    <row>#-Aa/--#</row>
    <row>########</row>
    <under x="2" y="2" is="["/>
    <under x="3" y="2" is="["/>
    <under x="2" y="4" is="["/>
    <under x="3" y="4" is="["/>
    <solution>rdddlulUluRRRdrDrdLL</solution>
    <property name="Chapter" value="Ledges"/>
    <property name="Hint" value="A has to leave the ledge altogether. Then one tile on the ramp takes both of them up again."/>
  </level>
  <level id="barge-pole" title="Barge pole" needs="chain push:A:crate">
    <row>########</row>
    <row>#-----.#</row>
    <row>#-A-a-@#</row>
    <row>#[A$a--#</row>
    <row>#------#</row>
    <row>########</row>
    <under x="2" y="3" is="["/>
    <under x="3" y="3" is="["/>
    <under x="4" y="3" is="["/>
    <solution>lllulldRRurrrdddlUULuRllldR</solution>
    <property name="Chapter" value="Ledges"/>
    <property name="Hint" value="You cannot get onto the ledge, but A is up there already, and pushes the crate along it."/>
  </level>
  <level id="too-big" title="Too big" needs="squeeze:pusher+move:A">
    <row>#########</row>
    <row>###-----#</row>
    <row>#--@----#</row>
    <row>#---#AA-#</row>
    <row>#aa-'---#</row>
    <row>#########</row>
    <solution>ddrUrruLLLulDDurrddL</solution>
    <property name="Chapter" value="Gaps"/>
    <property name="Hint" value="A has to go the long way round, but you fit through the gap, and can push as it comes out."/>
  </level>
  <level id="parting-of-the-ways" title="Parting of the ways" needs="chain squeeze:crate">
    <row>########</row>
    <row>#--'-.a#</row>
    <row>#--#A-a#</row>
    <row>#--$A--#</row>
    <row>#--@#--#</row>
    <row>########</row>
    <solution>luRluurrrdddlULLdlUUluRR</solution>
    <property name="Chapter" value="Gaps"/>
    <property name="Hint" value="The crate fits through the gap and A does not, so each takes its own way."/>
  </level>
  <level id="letterbox" title="Letterbox" needs="chain squeeze:crate+push:crate:A">
    <row>#########</row>
    <row>#---'A-a#</row>
    <row>#--##A-a#</row>
    <row>##$-----#</row>
    <row>#@------#</row>
    <row>#########</row>
    <solution>rUUluRRR</solution>
    <property name="Chapter" value="Gaps"/>
    <property name="Hint" value="A crate that is posted through the gap pushes whatever stands on the other side."/>
  </level>
  <level id="slipway" title="Slipway" needs="slide portal slide:A+portal:A">
    <row>########</row>
    <row>#aa-#--#</row>
    <row>#a--~AA#</row>
    <row>#-?-~A@#</row>
    <row>#---~?-#</row>
    <row>########</row>
    <under x="5" y="2" is="~"/>
    <under x="5" y="3" is="~"/>
    <solution>LdruurDldlrRLU</solution>
    <property name="Chapter" value="Together"/>
    <property name="Hint" value="A slide runs on into a portal, and takes the whole box through."/>
  </level>
  <level id="launch-the-plank" title="Launch the plank" needs="chain slide fall push:B:A+slide:A+fall:A">
    <row>##########</row>
    <row>#---A~%bb#</row>
    <row>##--A~%b-#</row>
    <row>#--BB-####</row>
    <row>#--B@-####</row>
    <row>##########</row>
    <under x="4" y="1" is="~"/>
    <under x="4" y="2" is="~"/>
    <solution>LUdlluRdrUluRrRR</solution>
    <property name="Chapter" value="Together"/>
    <property name="Hint" value="A shove from B sends A sliding into the pits, to be the bridge that B needs."/>
  </level>
  <level id="jettison" title="Jettison" push-limit="2" weights="A=2" needs="fall fall:B">
    <row>########</row>
    <row>#--@---#</row>
    <row>#aaBAA-#</row>
    <row>#a%BA--#</row>
    <row>#-%#---#</row>
    <row>########</row>
    <solution>rDLulDrrrrddlULLL</solution>
    <property name="Chapter" value="Together"/>
    <property name="Hint" value="B is too much to push along with A, so it goes overboard."/>
  </level>
  <level id="airdrop" title="Airdrop" needs="portal gate portal:A..gate:crate">
    <row>######-####</row>
    <row>#@AA?#-#=-#</row>
    <row>#-A$-#-#-?#</row>
    <row>#----#-#--#</row>
    <row>##|###-####</row>
    <row>##.###-####</row>
    <row>######-####</row>
    <solution>RrDrUduddLulDD</solution>
    <property name="Chapter" value="Together"/>
    <property name="Hint" value="The plate is in another building, and A has to be flown in to press it."/>
  </level>
  <level id="just-in-time" title="Just in time" needs="chain slide gate move:A+slide:crate+gate:crate">
    <row>##########</row>
    <row>#------###</row>
    <row>#-@-$--###</row>
    <row>#--A-~~|.#</row>
    <row>#--AA-=###</row>
    <row>##########</row>
    <solution>dRuRurDlldRurrdR</solution>
    <property name="Chapter" value="Together"/>
    <property name="Hint" value="The push that sends the crate sliding must also put A on the plate."/>
  </level>
  <level id="chain-reaction" title="Chain reaction" needs="chain box-on-spikes slide portal gate portal:A+push:A:crate+slide:crate">
    <row>######-########</row>
    <row>#----#-#-^$~~=#</row>
    <row>#-A@-#-#--?####</row>
    <row>#-A--#-#---####</row>
    <row>#--?-#-########</row>
    <row>##|###-########</row>
    <row>##.###-########</row>
    <row>######-########</row>
    <solution>ulDldRrrdLdlluRdrUruLuulDDD</solution>
    <property name="Chapter" value="Together"/>
    <property name="Hint" value="In one push, A goes through the portal and knocks the crate down the ice onto the plate that opens the gate."/>
  </level>
  <level id="the-getaway" title="The getaway" needs="squeeze:pusher..climb:pusher">
    <row>#########</row>
    <row>##---Aa-#</row>
    <row>#}#-AAa-#</row>
    <row>#@'[[-/-#</row>
    <row>###[[[[-#</row>
    <row>#########</row>
    <under x="5" y="2" is="a"/>
    <under x="1" y="3" is="["/>
    <solution>ruurRDurrdLddllluRdrUrdlllulu</solution>
    <property name="Chapter" value="Together"/>
    <property name="Hint" value="The exit is one step away. The way back to it leads up the ramp and through the gap."/>
  </level>
</sokenban-pack>
