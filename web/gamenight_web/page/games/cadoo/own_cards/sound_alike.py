"""Common words that sound like another in some accent, so that a voice alone cannot dictate them."""

_GROUPS = """
accept/except affect/effect air/heir aisle/isle allowed/aloud altar/alter ate/eight aunt/ant ball/bawl
bare/bear be/bee beach/beech bean/been beat/beet berry/bury berth/birth blew/blue board/bored bough/bow
boy/buoy brake/break bread/bred bridal/bridle buy/by/bye caught/court cell/sell cent/scent/sent
cereal/serial cheap/cheep check/cheque chews/choose coarse/course complement/compliment creak/creek
currant/current dear/deer descent/dissent desert/dessert dew/due die/dye doe/dough draft/draught earn/urn
ewe/yew/you eye/i fair/fare farther/father feat/feet find/fined fir/fur flea/flee flew/flu flour/flower
for/four forth/fourth foul/fowl genes/jeans grate/great groan/grown guessed/guest hair/hare hall/haul
heal/heel hear/here heard/herd hi/high higher/hire him/hymn hoarse/horse hole/whole hour/our idle/idol
in/inn key/quay knead/need knew/new knight/night knit/nit knot/not know/no knows/nose lead/led leak/leek
lessen/lesson licence/license loan/lone made/maid mail/male main/mane maize/maze meat/meet medal/meddle
might/mite missed/mist moor/more morning/mourning muscle/mussel none/nun oar/or/ore one/won pail/pale
pain/pane pair/pear passed/past pause/paws paw/poor/pour peace/piece peak/peek peal/peel plain/plane
practice/practise praise/prays pray/prey principal/principle profit/prophet quiet/quite rain/reign/rein
raise/rays rap/wrap raw/roar read/red/reed real/reel right/write ring/wring road/rode role/roll root/route
rose/rows rote/wrote sail/sale sauce/source saw/soar/sore scene/seen sea/see seam/seem sew/so/sow shore/sure
side/sighed sight/site sole/soul some/sum son/sun stair/stare stake/steak stalk/stork stationary/stationery
steal/steel storey/story suite/sweet tail/tale tea/tee their/there threw/through throne/thrown thyme/time
tide/tied to/too/two toad/towed toe/tow vain/vein wail/whale waist/waste wait/weight war/wore warn/worn
way/weigh weak/week wear/where weather/whether which/witch whine/wine wood/would yoke/yolk
it's/its they're who's/whose you're/your
"""
SOUND_ALIKE = frozenset(_GROUPS.replace("/", " ").split())
