<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="3" title="Mechanics" author="The Sokenban project">
  <notes>Ice, pits, portals, gates, weight, exits, ledges and gaps, a few levels each, and then together. Nothing in them is idle. A model made the levels: it chose each idea and sketched the room, and a search placed the parts.</notes>
  <level id="toehold" title="Toehold" needs="slide">
    <row>#########</row>
    <row>#-------#</row>
    <row>#-~~~---#</row>
    <row>#aa#AA--#</row>
    <row>#----@--#</row>
    <row>#########</row>
    <solution>UruLlulD</solution>
    <notes>A box slides only while all of it is on ice, so A stops as soon as its nose touches the floor.</notes>
    <property name="Chapter" value="Ice"/>
  </level>
  <level id="handrail" title="Handrail" needs="slide">
    <row>########</row>
    <row>#------#</row>
    <row>#-@AA-##</row>
    <row>#-~~~aa#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>RurDllldrR</solution>
    <notes>The pusher slides too, so it needs A to stop against before it can push from the ice.</notes>
    <property name="Chapter" value="Ice"/>
  </level>
  <level id="one-foot-ashore" title="One foot ashore" needs="slide">
    <row>#########</row>
    <row>##--aa--#</row>
    <row>#--~~~--#</row>
    <row>#-AA~~--#</row>
    <row>#-@-----#</row>
    <row>#########</row>
    <under x="3" y="3" is="~"/>
    <solution>UluRdrUruL</solution>
    <notes>While one tile stays on the floor, A crosses the ice a cell at a time.</notes>
    <property name="Chapter" value="Ice"/>
  </level>
  <level id="backstop" title="Backstop" needs="slide">
    <row>########</row>
    <row>#------#</row>
    <row>#--~~~A#</row>
    <row>#--~BBA#</row>
    <row>#--#bb@#</row>
    <row>########</row>
    <under x="4" y="3" is="~"/>
    <under x="5" y="3" is="~"/>
    <solution>ULullldddrUluRurrD</solution>
    <notes>A sliding box pushes nothing, so park A where B has to stop.</notes>
    <property name="Chapter" value="Ice"/>
  </level>
  <level id="overhang" title="Overhang" needs="fall">
    <row>#########</row>
    <row>#----%aa#</row>
    <row>#--AA%-a#</row>
    <row>#-$@A%--#</row>
    <row>#########</row>
    <solution>RlulldRRRrRU</solution>
    <notes>A crate drops into a pit and fills it, but a box is held up while any tile has ground under it.</notes>
    <property name="Chapter" value="Pits"/>
  </level>
  <level id="plank" title="Plank" needs="fall">
    <row>##########</row>
    <row>#----#####</row>
    <row>#--BB%%bb#</row>
    <row>#@AAB%%-b#</row>
    <row>#----%%--#</row>
    <row>##########</row>
    <solution>RurDldRRluuurDlddrRRRU</solution>
    <notes>A falls once it lies wholly over pits, and then it is the way across for B.</notes>
    <property name="Chapter" value="Pits"/>
  </level>
  <level id="two-birds" title="Two birds" needs="fall">
    <row>#########</row>
    <row>#--A@#.-#</row>
    <row>#---$%--#</row>
    <row>#--A-#--#</row>
    <row>#----%--#</row>
    <row>#########</row>
    <solution>DlDldRRUluRRlddrruU</solution>
    <notes>One split box can fill both doorways at once: one for the crate, and one for the pusher.</notes>
    <property name="Chapter" value="Pits"/>
  </level>
  <level id="stepping-stone" title="Stepping stone" needs="fall">
    <row>########</row>
    <row>#--aa-@#</row>
    <row>#---%$-#</row>
    <row>#--%%--#</row>
    <row>#--AA#-#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>lDrdLrddllUdrruulLdllUUluR</solution>
    <notes>One filled pit is ground enough to carry A over the rest.</notes>
    <property name="Chapter" value="Pits"/>
  </level>
  <level id="all-in-one-piece" title="All in one piece" needs="portal">
    <row>#####-#####</row>
    <row>#---#-#---#</row>
    <row>#-?-#-#---#</row>
    <row>#-AA#-#aa?#</row>
    <row>#-A@#-#a--#</row>
    <row>#####-#####</row>
    <solution>LUruL</solution>
    <notes>When one tile enters a portal, the whole box comes out at its twin.</notes>
    <property name="Chapter" value="Portals"/>
  </level>
  <level id="heads-and-tails" title="Heads and tails" needs="portal">
    <row>######-#####</row>
    <row>#--a-#-#---#</row>
    <row>#--a-#-#--?#</row>
    <row>#-A?-#-#---#</row>
    <row>#@A--#-#---#</row>
    <row>######-#####</row>
    <solution>RrruLddlUluRdrU</solution>
    <notes>The tile that enters is the one that lands on the twin, so A leaves by one end and returns by the other.</notes>
    <property name="Chapter" value="Portals"/>
  </level>
  <level id="two-at-once" title="Two at once" needs="portal">
    <row>########</row>
    <row>#AA?---#</row>
    <row>#@A?---#</row>
    <row>#-aa---#</row>
    <row>#--a---#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>RRRdrruuLlDrdL</solution>
    <notes>Two portals entered at once cancel, which is how A gets to their far side.</notes>
    <property name="Chapter" value="Portals"/>
  </level>
  <level id="changing-places" title="Changing places" needs="chain portal">
    <row>######-####</row>
    <row>#@A--#-####</row>
    <row>#AA--#-#-a#</row>
    <row>#--?-#-#aa#</row>
    <row>#---.#-#$?#</row>
    <row>######-####</row>
    <solution>DRrDldRU</solution>
    <notes>A push carries on beyond a portal, so one push sends A out and brings the crate home.</notes>
    <property name="Chapter" value="Portals"/>
  </level>
  <level id="its-own-key" title="Its own key" needs="gate">
    <row>#########</row>
    <row>#-@A-####</row>
    <row>#-AA-|--#</row>
    <row>#--=---a#</row>
    <row>#----#aa#</row>
    <row>#########</row>
    <solution>RDRRRD</solution>
    <notes>A gate is open while its plate is pressed, and A is big enough to press it on the way in.</notes>
    <property name="Chapter" value="Gates"/>
  </level>
  <level id="two-pin-plug" title="Two-pin plug" needs="gate">
    <row>#########</row>
    <row>#----@###</row>
    <row>#-A-A$###</row>
    <row>#=-=--|.#</row>
    <row>#-----###</row>
    <row>#########</row>
    <solution>DLulDrdRR</solution>
    <notes>This gate needs both of its plates pressed, and A has a tile for each.</notes>
    <property name="Chapter" value="Gates"/>
  </level>
  <level id="foot-in-the-door" title="Foot in the door" needs="chain pusher-on-post gate">
    <row>#########</row>
    <row>#---#aa.#</row>
    <row>#--$|AA=#</row>
    <row>#---!--@#</row>
    <row>#########</row>
    <solution>uLdlllluRdrrUdlluRRRdrU</solution>
    <notes>A gate never closes on a piece, so A can hold it for the crate with nothing on the plate.</notes>
    <property name="Chapter" value="Gates"/>
  </level>
  <level id="inside-job" title="Inside job" needs="gate">
    <row>#########</row>
    <row>#--@#---#</row>
    <row>#-aA|aA-#</row>
    <row>#---|-==#</row>
    <row>###-#---#</row>
    <row>#########</row>
    <under x="4" y="3" is="2"/>
    <under x="6" y="3" is="2"/>
    <solution>DldRurrdLrdrUruL</solution>
    <notes>Each gate heeds only the plate of its own channel, and the far tile of A can reach both plates.</notes>
    <property name="Chapter" value="Gates"/>
  </level>
  <level id="the-last-straw" title="The last straw" push-limit="2" weights="A=2">
    <row>########</row>
    <row>#------#</row>
    <row>#------#</row>
    <row>#-AAaa-#</row>
    <row>#@-A$a.#</row>
    <row>########</row>
    <solution>rURdRRllluuRurD</solution>
    <notes>The push limit is 2 and A weighs 2, so even one crate more is too much.</notes>
    <property name="Chapter" value="Weight"/>
  </level>
  <level id="small-but-heavy" title="Small but heavy" push-limit="3" weights="C=3" needs="chain">
    <row>#######</row>
    <row>#--aa-#</row>
    <row>#AABa-#</row>
    <row>#-ABC-#</row>
    <row>#--@-c#</row>
    <row>#######</row>
    <solution>URurDlldlluURR</solution>
    <notes>The two big boxes move together with ease, but nothing can be pushed along with little C.</notes>
    <property name="Chapter" value="Weight"/>
  </level>
  <level id="the-lighter-cue" title="The lighter cue" push-limit="3" weights="A=3" needs="chain box-on-spikes">
    <row>#########</row>
    <row>#------##</row>
    <row>#--B@--##</row>
    <row>#--BAA$.#</row>
    <row>#--BB--##</row>
    <row>#------##</row>
    <row>#########</row>
    <under x="6" y="3" is="^"/>
    <solution>LrDluullddddrUluRRR</solution>
    <notes>A is lined up for the shot, but only B is light enough to push with the crate.</notes>
    <property name="Chapter" value="Weight"/>
  </level>
  <level id="unhook" title="Unhook" push-limit="3" weights="A=2 B=2">
    <row>########</row>
    <row>#-@AA--#</row>
    <row>#-BBA--#</row>
    <row>#--AAaa#</row>
    <row>#--bb-a#</row>
    <row>#----aa#</row>
    <row>########</row>
    <solution>RlDDldRuurrRDD</solution>
    <notes>A and B are too heavy to move as one, so B has to come out of the hook first.</notes>
    <property name="Chapter" value="Weight"/>
  </level>
  <level id="way-out" title="Way out" needs="chain">
    <row>#######</row>
    <row>#@AB--#</row>
    <row>#AAB--#</row>
    <row>###---#</row>
    <row>#}----#</row>
    <row>#######</row>
    <solution>RRDDRldll</solution>
    <notes>There are no goals here. The pusher only has to reach the exit, and two boxes are in the way.</notes>
    <property name="Chapter" value="Exits"/>
  </level>
  <level id="last-one-out" title="Last one out">
    <row>########</row>
    <row>#---#}##</row>
    <row>#-A#---#</row>
    <row>#-Aa--@#</row>
    <row>#--a---#</row>
    <row>########</row>
    <solution>dllllluuurDldRRRurrdLLruu</solution>
    <notes>A is soon on its goals, but the level is won only if the pusher can still get to the exit.</notes>
    <property name="Chapter" value="Exits"/>
  </level>
  <level id="put-it-back" title="Put it back">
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
    <notes>A starts on its goals, and has to be back there when the pusher leaves.</notes>
    <property name="Chapter" value="Exits"/>
  </level>
  <level id="a-leg-up" title="A leg up">
    <row>########</row>
    <row>#--/[--#</row>
    <row>#-A-[[-#</row>
    <row>#AAa[[-#</row>
    <row>##aa@--#</row>
    <row>########</row>
    <under x="3" y="4" is="["/>
    <under x="4" y="4" is="["/>
    <solution>uululldRurrdddlUlluurRDurDrdL</solution>
    <notes>One tile on the ramp makes all of A high, so the others can go straight onto the ledge.</notes>
    <property name="Chapter" value="Ledges"/>
  </level>
  <level id="hanging-on" title="Hanging on">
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
    <notes>While one tile stays on the ledge, A can be pushed back onto it from below.</notes>
    <property name="Chapter" value="Ledges"/>
  </level>
  <level id="no-way-back-up" title="No way back up">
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
    <notes>There is no ramp, so the pusher has to finish its work on the ledge before it steps down.</notes>
    <property name="Chapter" value="Ledges"/>
  </level>
  <level id="off-and-on-again" title="Off and on again">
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
    <notes>A has to leave the ledge altogether. Then one tile on the ramp takes both of them up again.</notes>
    <property name="Chapter" value="Ledges"/>
  </level>
  <level id="barge-pole" title="Barge pole" needs="chain">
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
    <notes>The pusher cannot get onto the ledge, but A is up there already, and pushes the crate along it.</notes>
    <property name="Chapter" value="Ledges"/>
  </level>
  <level id="too-big" title="Too big">
    <row>#########</row>
    <row>###-----#</row>
    <row>#--@----#</row>
    <row>#---#AA-#</row>
    <row>#aa-'---#</row>
    <row>#########</row>
    <solution>ddrUrruLLLulDDurrddL</solution>
    <notes>A has to go the long way round, but the pusher fits through the gap, and can push as it comes out.</notes>
    <property name="Chapter" value="Gaps"/>
  </level>
  <level id="parting-of-the-ways" title="Parting of the ways" needs="chain">
    <row>########</row>
    <row>#--'-.a#</row>
    <row>#--#A-a#</row>
    <row>#--$A--#</row>
    <row>#--@#--#</row>
    <row>########</row>
    <solution>luRluurrrdddlULLdlUUluRR</solution>
    <notes>The crate fits through the gap and A does not, so each takes its own way.</notes>
    <property name="Chapter" value="Gaps"/>
  </level>
  <level id="letterbox" title="Letterbox" needs="chain">
    <row>#########</row>
    <row>#---'A-a#</row>
    <row>#--##A-a#</row>
    <row>##$-----#</row>
    <row>#@------#</row>
    <row>#########</row>
    <solution>rUUluRRR</solution>
    <notes>A crate that is posted through the gap pushes whatever stands on the other side.</notes>
    <property name="Chapter" value="Gaps"/>
  </level>
  <level id="slipway" title="Slipway" needs="slide portal">
    <row>########</row>
    <row>#aa-#--#</row>
    <row>#a--~AA#</row>
    <row>#-?-~A@#</row>
    <row>#---~?-#</row>
    <row>########</row>
    <under x="5" y="2" is="~"/>
    <under x="5" y="3" is="~"/>
    <solution>LdruurDldlrRLU</solution>
    <notes>A slide runs on into a portal, and takes the whole box through.</notes>
    <property name="Chapter" value="Together"/>
  </level>
  <level id="launch-the-plank" title="Launch the plank" needs="chain slide fall">
    <row>##########</row>
    <row>#---A~%bb#</row>
    <row>##--A~%b-#</row>
    <row>#--BB-####</row>
    <row>#--B@-####</row>
    <row>##########</row>
    <under x="4" y="1" is="~"/>
    <under x="4" y="2" is="~"/>
    <solution>LUdlluRdrUluRrRR</solution>
    <notes>A shove from B sends A sliding into the pits, to be the bridge that B needs.</notes>
    <property name="Chapter" value="Together"/>
  </level>
  <level id="jettison" title="Jettison" push-limit="2" weights="A=2" needs="fall">
    <row>########</row>
    <row>#--@---#</row>
    <row>#aaBAA-#</row>
    <row>#a%BA--#</row>
    <row>#-%#---#</row>
    <row>########</row>
    <solution>rDLulDrrrrddlULLL</solution>
    <notes>B is too much to push along with A, so it goes overboard.</notes>
    <property name="Chapter" value="Together"/>
  </level>
  <level id="airdrop" title="Airdrop" needs="portal gate">
    <row>######-####</row>
    <row>#@AA?#-#=-#</row>
    <row>#-A$-#-#-?#</row>
    <row>#----#-#--#</row>
    <row>##|###-####</row>
    <row>##.###-####</row>
    <row>######-####</row>
    <solution>RrDrUduddLulDD</solution>
    <notes>The plate is in another building, and A has to be flown in to press it.</notes>
    <property name="Chapter" value="Together"/>
  </level>
  <level id="just-in-time" title="Just in time" needs="chain slide gate">
    <row>##########</row>
    <row>#------###</row>
    <row>#-@-$--###</row>
    <row>#--A-~~|.#</row>
    <row>#--AA-=###</row>
    <row>##########</row>
    <solution>dRuRurDlldRurrdR</solution>
    <notes>The push that sends the crate sliding must also put A on the plate.</notes>
    <property name="Chapter" value="Together"/>
  </level>
  <level id="chain-reaction" title="Chain reaction" needs="chain box-on-spikes slide portal gate">
    <row>######-########</row>
    <row>#----#-#-^$~~=#</row>
    <row>#-A@-#-#--?####</row>
    <row>#-A--#-#---####</row>
    <row>#--?-#-########</row>
    <row>##|###-########</row>
    <row>##.###-########</row>
    <row>######-########</row>
    <solution>ulDldRrrdLdlluRdrUruLuulDDD</solution>
    <notes>In one push, A goes through the portal and knocks the crate down the ice onto the plate that opens the gate.</notes>
    <property name="Chapter" value="Together"/>
  </level>
  <level id="the-getaway" title="The getaway">
    <row>#########</row>
    <row>##---Aa-#</row>
    <row>#}#-AAa-#</row>
    <row>#@'[[-/-#</row>
    <row>###[[[[-#</row>
    <row>#########</row>
    <under x="5" y="2" is="a"/>
    <under x="1" y="3" is="["/>
    <solution>ruurRDurrdLddllluRdrUrdlllulu</solution>
    <notes>The exit is one step away. The way back to it leads up the ramp and through the gap.</notes>
    <property name="Chapter" value="Together"/>
  </level>
</sokenban-pack>
