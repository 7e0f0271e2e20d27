<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="3" title="Puzzles" author="The Sokenban project">
  <notes>Compact puzzles, in order of their fewest pushes. Nothing in them is idle. A model chose the boxes and the goal of each, and a search arranged the room.</notes>
  <level id="checkers" title="Checkers" needs="chain push:A:B+push:B:A">
    <row>#######</row>
    <row>##----#</row>
    <row>#-AB--#</row>
    <row>#-BA--#</row>
    <row>#..@###</row>
    <row>#..-###</row>
    <row>#######</row>
    <solution>lluuRurrrddLuullDrrdLullD</solution>
    <notes>Two split boxes, woven so tightly that neither moves alone.</notes>
  </level>
  <level id="elbow-room" title="Elbow room">
    <row>#######</row>
    <row>#-----#</row>
    <row>#---$-#</row>
    <row>#--@AA#</row>
    <row>#..-A-#</row>
    <row>#..---#</row>
    <row>#######</row>
    <solution>ddrruLruuulDrddLruulDrdLulDrdL</solution>
    <notes>The crate belongs in the crook of the arm, and the arm is in its way.</notes>
  </level>
  <level id="bollards" title="Bollards" needs="pusher-on-post move:A..move:crate">
    <row>########</row>
    <row>#--...-#</row>
    <row>#-!--!-#</row>
    <row>#--@AA-#</row>
    <row>#--!!$-#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>urrrdLrddlUlUdrruLdlUruLdlluuRlddrU</solution>
    <notes>Only you pass the posts. The boxes have to go between them.</notes>
  </level>
  <level id="sugar-tongs" title="Sugar tongs" needs="chain push:crate:A+push:A:crate">
    <row>########</row>
    <row>#---...#</row>
    <row>#-$A-A-#</row>
    <row>###@-###</row>
    <row>###--###</row>
    <row>########</row>
    <solution>ruullldRurDurrdLddlUrurruLdldlUlluRR</solution>
    <notes>The crate starts outside the tongs, and ends between them.</notes>
  </level>
  <level id="bunk-beds" title="Bunk beds" needs="at:B:5:2">
    <row>########</row>
    <row>###----#</row>
    <row>#-@BB--#</row>
    <row>#aaAA--#</row>
    <row>#bb--###</row>
    <row>########</row>
    <solution>RurrrddlLdlUrrruulDrdLLuulDrdLrdL</solution>
    <notes>Each box lies in front of the other's bed.</notes>
  </level>
  <level id="billiards" title="Billiards" needs="chain box-on-spikes push:A:crate+box-on-spikes">
    <row>########</row>
    <row>#------#</row>
    <row>#--@AAA#</row>
    <row>#--$^--#</row>
    <row>#--^---#</row>
    <row>#.-----#</row>
    <row>########</row>
    <solution>ldRuurDrDullldddrRUrrdLLLL</solution>
    <notes>You cannot follow the crate over the spikes, but the cue can.</notes>
  </level>
  <level id="egg-cup" title="Egg cup" needs="at:A:2:2..at:crate:4:3">
    <row>########</row>
    <row>##----##</row>
    <row>##-A-A##</row>
    <row>##-AAA##</row>
    <row>#@$...-#</row>
    <row>#--...-#</row>
    <row>########</row>
    <solution>RuuurrdLurrdddlLrruuulldRDDRullddlluRdrUluurrrddLuulldRurD</solution>
    <notes>The cup has to end with the crate inside it.</notes>
  </level>
  <level id="picture-frame" title="Picture frame" needs="at:B:5:2..at:A:1:2">
    <row>########</row>
    <row>#------#</row>
    <row>#-BB---#</row>
    <row>#-BB---#</row>
    <row>#...AAA#</row>
    <row>#...A!@#</row>
    <row>#...A--#</row>
    <row>########</row>
    <solution>lLrruLLuuullldRRurDrrdddlllUUddrrruuLuullDDrrddL</solution>
    <notes>The square fits the corner, if it gets there in time.</notes>
  </level>
  <level id="remote-control" title="Remote control" needs="chain push:A:crate">
    <row>##########</row>
    <row>#-##-#.--#</row>
    <row>#----#---#</row>
    <row>#-$A@#--A#</row>
    <row>###--#---#</row>
    <row>###--#---#</row>
    <row>##########</row>
    <solution>ulDulldRurrdddlUruuLDlluRRdrddlUUrULLdlU</solution>
    <notes>The goal is in a room that you never enter.</notes>
  </level>
  <level id="yin-and-yang" title="Yin and yang" needs="at:B:4:2..at:A:2:3">
    <row>########</row>
    <row>#-----##</row>
    <row>#--@AA##</row>
    <row>#--BA..#</row>
    <row>##BB...#</row>
    <row>##-----#</row>
    <row>########</row>
    <under x="4" y="3" is="."/>
    <solution>urDlldRlddrUUddrrruLdllluuuurDurrddrdLLruuulldRDRlddlUruullldRR</solution>
    <notes>Two halves make a whole only one way round.</notes>
  </level>
  <level id="well-hook" title="Well hook" needs="chain box-on-spikes push:A:crate+box-on-spikes">
    <row>########</row>
    <row>#----^-#</row>
    <row>#---AAA#</row>
    <row>#--@A$-#</row>
    <row>#------#</row>
    <row>#-^#####</row>
    <row>#-.#####</row>
    <row>########</row>
    <solution>drrruLruLddlluRdllluuurDrrrrddlUruLLLullddRluurDDDuurrrrdLulD</solution>
    <notes>The crate goes down the well, and only the hook can lower it to the bottom.</notes>
  </level>
  <level id="horseshoe-magnet" title="Horseshoe magnet" needs="chain box-on-spikes pusher-on-post push:A:crate+box-on-spikes">
    <row>########</row>
    <row>#-aaa--#</row>
    <row>#-a@a$-#</row>
    <row>#-AAA--#</row>
    <row>#-A^A--#</row>
    <row>#-!--!-#</row>
    <row>#--.---#</row>
    <row>########</row>
    <under x="4" y="4" is="^"/>
    <solution>lldddrUluuurrrrDDrdLuuulDrdddLruuLulDrrdddlLUluUURdlldddR</solution>
    <notes>The crate has to get round the magnet, which ends close to where it starts.</notes>
  </level>
  <level id="doughnut" title="Doughnut" needs="chain box-on-spikes push:A:crate+box-on-spikes">
    <row>#########</row>
    <row>#---aaa-#</row>
    <row>#---a-a-#</row>
    <row>#.--aaa-#</row>
    <row>#^$@AAA-#</row>
    <row>#-^-A-A-#</row>
    <row>#---AAA-#</row>
    <row>#-------#</row>
    <row>#########</row>
    <solution>dddrUUrrruuuLullllddDuuurrrrdLulllDldRurrrrdddddllllluRdrUrrruuuuulllldRurrrrdddddllllUUdrrrruuuLulllldRdddrUluL</solution>
    <notes>The big ring is the only thing that can nudge the crate along the spikes.</notes>
  </level>
  <level id="windmill" title="Windmill" needs="chain push:A:crate">
    <row>#########</row>
    <row>#--A----#</row>
    <row>#-AAA$--#</row>
    <row>#--A#---#</row>
    <row>#--$#@--#</row>
    <row>#-..a---#</row>
    <row>#--aaa--#</row>
    <row>#---a---#</row>
    <row>#########</row>
    <solution>ruuLullDDuurrdLLulDlddRldddrrrruuLruuulllDrddrrddlUruLddlUrruuuulllDlddRRlluurrDulD</solution>
    <notes>The sails catch on everything. Let them carry the crates.</notes>
  </level>
  <level id="brackets" title="Brackets" needs="move:B..at:A:1:2">
    <row>#########</row>
    <row>#--BB---#</row>
    <row>#--@B---#</row>
    <row>#-bBB---#</row>
    <row>#aabAA--#</row>
    <row>#abbA---#</row>
    <row>#aa-AA--#</row>
    <row>#########</row>
    <under x="3" y="3" is="b"/>
    <solution>lddrRlluurDluurrrrrddddlUrddllluUddrrruulDLLLLUURuulDrrDluurrrdLLulD</solution>
    <notes>The brackets have to change sides, and hook into each other.</notes>
  </level>
  <level id="snow-plough" title="Snow plough" needs="chain push:A:crate">
    <row>#########</row>
    <row>#-------#</row>
    <row>#--$^^..#</row>
    <row>#--$A@.-#</row>
    <row>#---A---#</row>
    <row>#---A---#</row>
    <row>#########</row>
    <solution>LrruullllldddrUluurrrrrddllLrrruulllDullddRluRurrrrdddllLrrruuulllDlldRuurrrrdddllLuRRdrUdrUllllulldRRRR</solution>
    <notes>The spikes keep you from the short way, so the blade has to drive the crates.</notes>
  </level>
  <level id="piano-movers" title="Piano movers" needs="chain push:A:crate">
    <row>########</row>
    <row>#aa----#</row>
    <row>#aa@---#</row>
    <row>#..!!--#</row>
    <row>#-$$AA-#</row>
    <row>#---AA-#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>lldddrUddrrrruLdllluUluuRlddrUluRRurrDulldRurDrddLruulDrdLddlllUUdrrruLLdlUdlU</solution>
    <notes>The piano goes to the far corner, and the posts leave it a narrow way.</notes>
  </level>
  <level id="musical-chairs" title="Musical chairs" needs="chain push:C:B..push:A:B">
    <row>#######</row>
    <row>#-b---#</row>
    <row>#ca!C-#</row>
    <row>#-@!B-#</row>
    <row>#--A--#</row>
    <row>#-----#</row>
    <row>#######</row>
    <solution>uurrDrddLdllUluurrrDrdLdllUdrruLLdlUrruuulDrdddlluRRdrUUUruLLdddlUdlU</solution>
    <notes>Three boxes go round two posts, and each has a seat of its own.</notes>
  </level>
  <level id="two-by-two" title="Two by two" push-limit="2" needs="chain push:crate:crate">
    <row>########</row>
    <row>#--..-##</row>
    <row>#--..$##</row>
    <row>#-@^^$-#</row>
    <row>##-$$--#</row>
    <row>##-----#</row>
    <row>########</row>
    <solution>ddrrruLdllUdrruLdlUUluRRurrDulldldddrrrruLdllluuururrdDrdLdllluuluuRddddrrruLdllUdrruLdlUUluuRldR</solution>
    <notes>You can shift two crates at once, and no more.</notes>
  </level>
  <level id="sidings" title="Sidings" needs="chain push:C:box">
    <row>#########</row>
    <row>##-aa--##</row>
    <row>##BB-CC##</row>
    <row>#-ccAAbb#</row>
    <row>#---@---#</row>
    <row>#########</row>
    <solution>luRuulDrddllluRdrUdrrrruLLdllluuurrrDullldRRllddrUdrrrruLLdllluuurrrDullldddrUrRllluuRDrrruLddL</solution>
    <notes>Three wagons, and each stands in the way of another.</notes>
  </level>
  <level id="two-snakes" title="Two snakes" needs="chain pusher-on-post push:B:A">
    <row>########</row>
    <row>#--BB--#</row>
    <row>#!AABB-#</row>
    <row>#AA@---#</row>
    <row>#------#</row>
    <row>#-aabb!#</row>
    <row>#aa--bb#</row>
    <row>########</row>
    <solution>rrruulDullDldDldRRluuurrrdLLrrrdddlUdllluRdrUUdllluRluurDldddrrrrruuuLruulDrdLulllldddRRlluuurrrrdLulDD</solution>
    <notes>Each snake has to get past the other.</notes>
  </level>
  <level id="bell-tower" title="Bell tower" needs="chain push:crate:crate">
    <row>########</row>
    <row>###--###</row>
    <row>###-$###</row>
    <row>##-$@-##</row>
    <row>#...---#</row>
    <row>#...AAA#</row>
    <row>#----A-#</row>
    <row>########</row>
    <solution>dlddrUdrruLruLulDlluRuurDlddRluurDrDrddlUruLullldldRuurrrdLullDurrdrrdLuullldRRurDrddllUdrruLL</solution>
    <notes>The crates come down the tower and nest beside the hammer.</notes>
  </level>
  <level id="lagoon" title="Lagoon" needs="chain box-on-spikes push:A:crate..push:B:crate">
    <row>#########</row>
    <row>#-------#</row>
    <row>#AA^-^-.#</row>
    <row>#@^-$-^-#</row>
    <row>#--B----#</row>
    <row>#--B----#</row>
    <row>#########</row>
    <solution>drRRRuLLruullDurrddddllluRRuruulldlDDrrdrUllluuurrrrrrdddLLLrrruuullldDuullldddrRRuuurrrddddlLuRdrUU</solution>
    <notes>The crate is hemmed in by spikes. It takes both oars to row it to the corner.</notes>
  </level>
  <level id="old-school" title="Old school" push-limit="1" needs="box-on-spikes pusher-on-post">
    <row>########</row>
    <row>#--#####</row>
    <row>#-$$-^-#</row>
    <row>#@$--!-#</row>
    <row>#^-----#</row>
    <row>#---...#</row>
    <row>########</row>
    <under x="5" y="5" is="^"/>
    <solution>RRlluurDDrdrruLuLDlluurDldRurrdddllURRurDluulDDldRuuulldRurDldRRRurD</solution>
    <notes>One crate at a time, as in Sokoban, but with spikes and a post.</notes>
  </level>
  <level id="first-aid" title="First aid" needs="chain move:A..push:crate:crate">
    <row>########</row>
    <row>#---####</row>
    <row>#-#@$$-#</row>
    <row>#-AAA--#</row>
    <row>##--.--#</row>
    <row>##-...-#</row>
    <row>##--.-##</row>
    <row>########</row>
    <solution>ullddRdrrrruuLrddlllluluurrDullddrRlddrrrruuulLrrdddlllluuluurrDullddrRurrrddLruulDulldRurrdddllUdrruLruulDullullddRddrrrruLLrruulDrddldllluUddrrurruullluullddRluurrdDldddRluuR</solution>
    <notes>Two crates and a bar make a cross, with one crate on each side of the bar.</notes>
  </level>
  <level id="log-jam" title="Log jam" needs="chain at:B:2:2..at:C:2:3">
    <row>########</row>
    <row>#--c--##</row>
    <row>#--cAAA#</row>
    <row>#--@-C-#</row>
    <row>#-BBaCa#</row>
    <row>##---bb#</row>
    <row>########</row>
    <under x="5" y="4" is="a"/>
    <solution>rddrruLdllUUddrruLdlluluuurrrDullldRdddrruLdlUluuurrDulldddrUluRRRllddrUrrruLdlllluurDlddrdrrUllluurDldRRRluuRDrruLL</solution>
    <notes>No log is far from home. It is the order that counts.</notes>
  </level>
  <level id="comb" title="Comb" needs="chain box-on-spikes push:A:crate+push:crate:A+box-on-spikes">
    <row>#########</row>
    <row>#--.....#</row>
    <row>#-A-A-A-#</row>
    <row>#-^$@-^-#</row>
    <row>#-^^^^^-#</row>
    <row>#---$---#</row>
    <row>#-------#</row>
    <row>#########</row>
    <solution>ruulDrdLulllDDuurrrrrrddddllllluRdrrULdlllUUdrrrrrruuuulllddRUllDRulDulldddrRlluuurrrrrrdDuullllllddddrrrrruLdllUdlluuuurrruRdrrddddlluRdrUUUddlllllluuuruRllddddrrrrrruuU</solution>
    <notes>One crate for each gap between the teeth.</notes>
  </level>
  <level id="hourglass" title="Hourglass" needs="chain pusher-on-post push:A:B..push:A:crate">
    <row>#########</row>
    <row>#-------#</row>
    <row>#---!---#</row>
    <row>###--$###</row>
    <row>#-@BBAA-#</row>
    <row>#-.....-#</row>
    <row>#########</row>
    <solution>drrrrruLdllUdllluRRuuurrDlldddRUrrrdLLLuluurDldRdrrruLLuluRdddlUruuurrdLulDDDlllldRRurruulDrdLulD</solution>
    <notes>Everything ends in the lower half, but there is no room to sort it there.</notes>
  </level>
  <level id="bottleneck" title="Bottleneck" push-limit="2" needs="chain push:crate:A..push:crate:crate">
    <row>########</row>
    <row>#-.....#</row>
    <row>#----$-#</row>
    <row>###$-###</row>
    <row>#-$AA@-#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>dlllluRdrUdrrruLLuuLrdddllluRRUruullldRurrDLurrrdLullddddrrruLLUluuRlddrUluRllldRurrddlUruLrddddllluRdrUUU</solution>
    <notes>Two boxes at a time, through a gap that is just as wide as the bar.</notes>
  </level>
  <level id="jigsaw" title="Jigsaw" needs="chain push:C:A">
    <row>########</row>
    <row>#----B##</row>
    <row>#--CBB-#</row>
    <row>#-@C...#</row>
    <row>#-AA...#</row>
    <row>##A----#</row>
    <row>########</row>
    <under x="3" y="3" is="."/>
    <under x="3" y="4" is="."/>
    <solution>uurrDurDrdddlUruuLulllldddRluuurrrrddddlUdlluluuurDldRddrrrruuulLrrdddlllluuRlluurDlddrdrrrruLdllUdrrruuullDuullldRurrrdrddLuuullldRurrDrdddllURdllluuuRldddrruLUdlluuurrrDullldRurD</solution>
    <notes>The pieces plainly fit. Getting behind them is another matter.</notes>
  </level>
  <level id="bakers-tray" title="Baker's tray" needs="chain box-on-spikes push:A:crate..push:crate:A">
    <row>#########</row>
    <row>#--$...-#</row>
    <row>#--$...-#</row>
    <row>#^-$@--^#</row>
    <row>#-AAA---#</row>
    <row>##-----##</row>
    <row>#########</row>
    <under x="4" y="2" is="^"/>
    <solution>LrruulLDlluRRRRddddlUruuullDulldRdRluurDldRuurrdDuullddRluurrdrdddllUdrruLdlUrruululllldRRddrrruLdllUdrruLdlUluuRlddrUluR</solution>
    <notes>Three loaves and a tray go into the oven, and the spikes leave few places to stand.</notes>
  </level>
  <level id="stilts" title="Stilts" needs="chain pusher-on-post push:A:B+push:B:A">
    <row>########</row>
    <row>#----A-#</row>
    <row>#-$.##-#</row>
    <row>#-...A-#</row>
    <row>#-#.!@-#</row>
    <row>#B#B---#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>ddllUruuluulDrdrdddllluUURuulDrdRullddddrrrrruuuLdddlllluuUdddrrrruuuLdddllluuuruulDrdRRRdddllUrruuLRddllUUdrruLdrruuulllDlluRdrDlldddrrruRuruuulllDDuurrrddlddLdrUdllUrrruuL</solution>
    <notes>Both boxes stride over the walls, and the crate goes in the middle.</notes>
  </level>
  <level id="knights-move" title="Knight's move" needs="chain push:crate:B..push:B:A">
    <row>########</row>
    <row>#-a-A--#</row>
    <row>#--BB$-#</row>
    <row>#-.a!A-#</row>
    <row>#--!@--#</row>
    <row>#----bb#</row>
    <row>#------#</row>
    <row>########</row>
    <solution>rruuLrddllllluuurDrRddlUdrrruuulDulllldRurrrDullldRurrrdddDuullluRdrrddLruLuluurDDDulldddrRUdrUluluuurrdLLrDllddRluurDlddrrruLLuurDllllUrrrddLdlUluuRlddrU</solution>
    <notes>The two tiles of A stay a knight's move apart, and can push from where you are not.</notes>
  </level>
  <level id="thin-ice" title="Thin ice" needs="chain box-on-spikes push:B:crate+box-on-spikes">
    <row>########</row>
    <row>###----#</row>
    <row>###$...#</row>
    <row>#-@^...#</row>
    <row>#--BB--#</row>
    <row>#--AA^-#</row>
    <row>#--A---#</row>
    <row>########</row>
    <solution>ddRUrrrddlLUdlluRdrrruuulLrrdddllUdrruuuuulllDrrrddddllllluuurDlddrrrrruulLddllluurRllddrUluRdrUrUdddrruuLrddllllluuuRdddrrrruuuuullDrdLrrdddlllluuRdrUllluRdrrURuulDDDllddrrrruULrddlllUluRRddrruU</solution>
    <notes>Two cells of spikes take away just the places where you would like to stand.</notes>
  </level>
  <level id="grand-tour" title="Grand tour" needs="chain box-on-spikes pusher-on-post push:B:crate+push:A:B+box-on-spikes">
    <row>########</row>
    <row>###^bb-#</row>
    <row>#-aaa-.#</row>
    <row>#-a-AAA#</row>
    <row>#-$-A^!#</row>
    <row>##BB@--#</row>
    <row>##-----#</row>
    <row>########</row>
    <under x="4" y="4" is="^"/>
    <solution>dllUUluuRlddrdrrrruUddlllulluurDldRdrrrruulLrruulDrddddlllluuluuRRRurrddLrdddlllUUdrrruuuulDDrddlllulluRddrrrruuuulDrdddLdlUrruuLuulDrrddddllluRllUluRdddrrrruuuuullDlldRldddrrrruLdllUdrruLdlUluUluRRldddrrrruUlLLrrrddlllUlluRddrrrruuuLrdddllluuRRllddrrruU</solution>
    <notes>A chain push, a box on spikes and a step onto a post: this needs all three.</notes>
  </level>
  <level id="one-at-a-time" title="One at a time" push-limit="1" needs="at:crate:2:5..at:A:2:1">
    <row>########</row>
    <row>#--...##</row>
    <row>#--...##</row>
    <row>##-$--##</row>
    <row>##--AA##</row>
    <row>##BB@A-#</row>
    <row>##-----#</row>
    <row>########</row>
    <solution>drruLuulLrrdddlUUllUdrrruuullDulldRRRllddrUluurrrDDDlddlUUddrrruLLruuuullldRurDDDlUruullldRddddrrUdlluuuuurDlddddrruLuluRdddrrruLLdlUUluURRDDlddrrruLdllUUUdddlUUUUluR</solution>
    <notes>With a push limit of 1 no box helps another, and each has to go the long way.</notes>
  </level>
</sokenban-pack>
