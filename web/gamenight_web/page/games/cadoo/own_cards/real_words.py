"""Real words that a slip can make of a common one, as "night" is of "knight".

They were found with Kevin Atkinson's SCOWL word lists. e2e/site/test_real_words.py names any that is missing.
"""

_WORDS = """
ad adapter add ads advise ale alley alter alters angel angels angles are as ass assent assents assert asserted
asserting asserts bail baked baker bakers baking bale balled ballet ballets barely bases basses bate batsmen
beach beaches beat beats beech beeches been beer beers beet beets befell beheld belied belies bellied bellies
bellow below belying berth berthed berthing berths betas better betters biker bikers bonniest boobs booth bore
bras brass braves breading breech breeches breed breeding breeds bugle bulge bur burs businessmen buss busses
but buts butt caches caching callus cannon cannons canon canons canvas canvases canvasses carburetor
carburetors cares caret carets caries censer censers certain chairmen cheap cheep chili chilies chillies
clergymen coeds coked coking colas college colleges coma comas comes commas commend commended commending
commends compiled compiles complied complies concerted concreted confidant confident congressmen coons coops
coots coral corals corespondent corespondents cork corked corking corks corona corral corrals correcter cote
councilor councilors counsellor counsellors counselor counselors countrymen craftsmen creak creaks creek
creeks creeps crepes cruelest cud curies currant current currents dam dead dear decant decedent decedents deed
defense defensed defenseless defenses defensing dependant dependent dependents dessert desserts devise devises
dialings diners dinners directer discus discuses discuss discusses distil distill distils diva doer doormen
draftsmen enrol enrolment enrolments enrols enthral enthrals evilest evillest expend expendable expended
expending expends expense expenses expensive expert experts extant extent fagot fagots fare feat feeds fer
fibbers fibers fibres field fiend filed filet fillet fined firemen fishermen flare flea fleas flee flees fogey
foremen forget fort franchisee freshmen fulfil fulfill fulfilment fulfils fuses fusses gait gal gales gall
gals gate gentlemen gild gilds gilt gofer gofers goo goods gorge gorged gorges gorging great greats greets
gruelings gunmen gutsy hail hale hales handmaid hanger hangers hare head headed heading headless heads heal
healed healing heals heed heeded heeding heeds heel heeled heeling heels henchmen his hiss hokey hole holes
holly hoop hooped hooping hoops hopper hoppers horsemen hose in inn ins instalment instalments instil instill
instils jam jewelers jewellers kinda knead kneed lade laid lain lam lama lamas lane largess laymen lea leach
leached leaches leaching leak leaks leech leek leeks lessen lessens libellous libelous liens liked liking lite
liters litres litters loan lode loge loges lone loops loose loots lord lorded lording lords loses losses louts
lute made madmen maid mail mailmen main male mama mane manga manna mantel marina marines marital marksmen
marvellous marvelous mas mass mat mate mates mats matt mattes meat meats meet meets memes mes mess meters
metes metres middlemen miens mil milers milkmen mils miner miners mines mite model modelings modellings mote
mucus mud muse muses musses mute navel nay nays need needles new night nights nit nits noblemen noose not now
nu nuke of off offense offenses ore outgrew overate overdrew overgrew overseas oversees overthrew pail pain
pal pale pall pals pane panelings papa pare pas pass pastes patois patsy peak peaked peaking peaks peal pealed
pealing peals pee peek peeked peeking peeks peel peeled peeling peels peeps peer peers pees pendent pendents
petrel phoney piked piking piss plain plait plum pokey pol policemen pols poops posses postmen practise
practised practises practising pretense pretenses prise prised prises prising prophesies prophesy pure puree
pus puss put puts putt quaked quaking quotes raked raking rap rapped rapper rappers rapping raps read reads
real reals recant recent redrew reed reedier reediest reeds reedy reel reels refugee resent resister resisters
rest rested resting rests retch retched retches retires retried retries revelers revellers right ringer
ringers ringing rise rises rising rite rites road rode rogue roods roots rote rouge ruble rung sabers sabres
saga sages sail sale salesmen sandmen saver savers schema sea seam seamed seamen seaming seams sear seas see
seem seemed seeming seems seer seers sees sell sells sensor sensors sent septic serf serfs serge servicemen
shear sheared shearer shearing shears sheer sheered sheering sheers showmen signs sings site sited sites
siting skilful slaked slaking slay slaying slays smoked smoking snaked snaking soles sore sort spilt split
spokesmen spread spreed staked staking stare statesmen stationery steal stealing steals steel steeling steels
stoked stoking storey stork storks strep strew strewed strewing strews sulfur summery supers suppers sweat
sweater sweats sweeter tail taking tale tarter tea team teamed teaming teams teas tee teem teemed teeming
teems teens tees teetotalers tern terns thee there three thresh threshed threshes threshing threw thus tiers
tinier tiniest tinniest tires toady tom tone tones tonnes too toots tort torus towelings trail tranquility
travelers travelings travellers travellings tread treed trial tubes tuna tunes tunnellings unite untie upheld
vain vane vise vised vises vising wack wacks wale waled wales waling wanna watchmen way ways weak weakly wear
wee weeds week weekly weer weest wen wens were wet wets wetting wheal wheals whir whirs whiskey whiz whizz
wile wiled wiles wilful wilfully wiling wine wined wines wining withdrew withheld wiz women woodsmen woolen
woolens wore work worked worker workers working workmen workout workouts works worshipers worshippers wot
write yuk
"""
REAL_WORDS = frozenset(_WORDS.split())
