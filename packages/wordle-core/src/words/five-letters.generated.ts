// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const answers: readonly string[] = `aback abash abate abbey abbot abhor abide abode about above abuse abyss
acorn acrid actor acute
adage adapt adept admit adobe adopt adore adorn adult
affix afoot after
again agent agile aging aglow agony agree
ahead
aisle
alarm album alert algae alias alibi alien align alike alive allay alley allot allow alloy aloft aloha alone along aloof aloud alpha altar alter
amass amaze amber amble amend amiss among ample amply amuse
angel anger angle angry angst ankle annex annoy annul antic anvil
aorta
apart apple apply apron aptly
arbor ardor arena argue arise armor aroma arose array arrow arson
ashen aside askew aspen asset
atlas atone attic
audio audit aural
avail avert avoid
await awake award aware awash awful awoke
axiom
azure
bacon badge badly bagel baggy baker balmy banal bandy banjo barge baron basic basil basin basis baste batch bathe baton bayou
beach beady beard beast bebop beech beefy befit began begin begun beige being belch belie belly below bench beret berry berth beset bevel
bible bicep biker binge bingo biped birch birth bison
black blade blame bland blank blare blast blaze bleak bleat bleed blend bless blimp blind blink bliss blitz bloat block blond blood bloom blown bluff blunt blurb blurt blush
board boast bogus bongo bonus boost booth borne bossy botch bough bound boxer
brace braid brain brake brand brash brass brave bravo brawl brawn bread break breed bribe brick bride brief brine bring brink briny brisk broad broil broke brood brook broom broth brown brunt brush brute
buddy budge buggy bugle build built bulge bulky bully bumpy bunch bunny burly burnt burro burst bushy butte buyer
bylaw byway
cabin cable cacao cache cadet cadre cagey calve camel cameo canal candy canny canoe canon caper carat cargo carol carry carve caste catch cater catty caulk cause
cease cedar cello
chafe chaff chain chair chalk champ chant chaos charm chart chase chasm cheap cheat check cheek cheep cheer chess chest chewy chick chide chief child chili chill chime chimp china chino chirp chive choir choke chord chore chose chuck chump chunk churn chute
cider cigar cinch circa civic civil
clack claim clamp clang clank clash clasp class clean clear cleat cleft clerk click cliff climb cling clink cloak clock clone close cloth cloud clout clove clown cluck clump clung clunk
coach coast cobra cocoa colic colon color comet comfy comic comma condo coral corny corps couch cough could count court cover covet cower
crack craft cramp crane crank crash crass crate crave crawl craze crazy creak cream credo creed creek creep crepe crept crest crick crime crimp crisp croak crock crony crook croon cross crowd crown crude cruel crumb crush crust crypt
cubic curio curly curry curse curve curvy
cycle cynic
daddy daily dairy daisy dally dance dandy datum daunt
dealt death debit debug debut decaf decal decay decor decoy decry defer deify deign deity delay delta delve demon denim dense depot depth derby deter detox devil
diary dicey digit dimly diner dingy dirge dirty disco ditch ditto ditty diver dizzy
dodge dogma doily doing dolly donor doubt dough douse dowdy downy dowry dozen
draft drain drake drama drank drape drawl drawn dread dream dress drier drift drill drink drive droll drone drool droop dross drove drown drunk dryer dryly
dummy dusky dusty duvet
dwarf dwell dwelt
dying
eager eagle early earth easel eaten eater
ebony
edict edify
eerie
eight
eject
elate elbow elder elect elegy elfin elite elope elude
email embed ember emcee empty
enact endow enemy enjoy ensue enter entry envoy
epoch
equal equip
erase erect erode error erupt
essay
ether ethic ethos
evade event every evict evoke
exact exalt excel exert exile exist expel extol extra exude exult
fable facet faint fairy faith false fancy farce fatal fault fauna favor
feast feign feint felon fence ferry fetch fetid fever fewer
fiber field fiend fiery fifth fifty fight filch filet filly filmy filth final finch finer first fishy fizzy
fjord
flail flair flake flaky flame flank flare flash flask fleck fleet flesh flick flier fling flint flirt float flock flood floor flora floss flour flout flown fluff fluid fluke flung flunk flush flute
foamy focal focus foggy foist folly foray force forge forgo forte forth forty forum found fount foyer
frail frame franc frank fraud freak fresh friar frill frisk frizz frock frond front frost froth frown froze fruit
fudge fully funky funny furor furry fussy fuzzy
gable gaffe gaily gamer gamma gamut gassy gaudy gauge gaunt gauze gavel gawky
geeky geese genie genre genus getup
ghost ghoul
giant giddy girth given gizmo
glade gland glare glass glaze gleam glean glide glint glitz gloat globe gloom glory gloss glove
gnarl gnash gnome
godly going goner goody gooey goofy goose gorge gouge gourd
grace grade graft grain grand grant grape graph grasp grass grate grave gravy graze great greed green greet grief grill grime grimy grind gripe groan groom gross group grove growl grown gruel gruff grunt
guard guess guest guide guild guile guilt guise gulch gully gumbo gummy guppy gushy gusto gusty gutsy
habit hairy halve handy happy hardy harsh haste hasty hatch haunt haven havoc hazel
heady heard heart heath heave heavy hedge hefty heist hello hence heron hertz
hiker hilly hinge hippo hippy hitch
hoard hobby hoist holly homey honey honor horde horse hotel hotly hound house hovel hover howdy
huffy human humid humor hunch hurry husky hutch
hyena hyper
icing
ideal idiom idler
igloo
image imbue impel imply
inane incur index inept inert infer inlay inlet inner input inter
irate irony
issue
itchy
ivory
jaunt jazzy
jelly jerky jetty jewel
jiffy
joint joker jolly
judge juice juicy jumbo jumpy juror
kaput karat karma kayak
khaki
kiosk kitty
klutz
knack knead kneel knelt knife knock knoll known
koala
label labor laden ladle lager lance lanky lapel lapse large larva laser lasso latch later latex lathe laugh layer
leach leafy leaky learn lease leash least leave ledge leech leery legal lemon letup levee level lever
libel light liken liker lilac limbo limit linen liner lingo liter lithe liven liver livid
llama
loath lobby local lodge lofty logic loner loose lorry lotus louse lousy lover lower lowly loyal
lucid lucky lumpy lunar lunch lunge lurch lurid
lying lymph lyric
macho macro madam madly magic maize major maker mange mango mangy mania manic manly manor maple march marry marsh mason match matte mauve maxim maybe mayor
mealy meant meaty medal media melon mercy merge merit merry messy metal meter metro
midst might milky mimic mince miner minor minty minus mirth miser misty mixer
modal model modem moist molar moldy mommy money month mooch moody moose moral mossy motel motif motor motto mound mount mourn mouse mousy mouth mover movie mower
mucus muddy muggy mulch mummy munch mural murky mushy music musty
naive nanny nasal nasty natty naval navel
needy neigh nerdy nerve never newer newly
nicer niche niece nifty night ninth nippy
noble nobly noise noisy nomad north notch novel
nudge nurse nutty
nylon
oasis
occur ocean
oddly
offer often
olden older oldie olive
omega
onion onset
opera optic
orbit order organ
other otter
ought ounce outdo outer
overt
owing owner
oxide
ozone
padre pager paint paler panda panel panic papal paper parch parka parse party pasta paste pasty patch patio patty pause payee payer
peace peach pearl pecan pedal peeve penal penny peony peppy perch peril perky pesky petal petty
phase phone phony photo
piano picky piece piety piggy pilot pinch pious pique pitch pithy pivot pixel pixie pizza
place plaid plain plane plank plant plate plaza plead pleat pluck plumb plume plump plunk plush
poach point poise poker polar polio polka polyp pooch poppy porch posse pouch pound power
prank prawn preen press price pride prime primp print prior prism privy prize probe promo prone prong proof prose proud prove prowl proxy prune
psalm
pudgy puffy pulse punch pupil puppy puree purer purge purse pushy putty
pylon
quack quail quake qualm quark quart quash queen quell query quest queue quick quiet quill quilt quirk quite quota quote
rabbi rabid racer radar radio radon rainy raise rally ranch range rapid rarer raspy ratio ratty ravel raven rayon razor
reach react ready realm rebel rebut recap recur redid refer regal rehab reign relax relay relic remit renew repay repel reply reran rerun reset resin retch retry reuse revel revue
rhino rhyme
rider ridge rifle right rigid rigor rinse ripen risen riser risky ritzy rival river rivet
roach roast robin robot rocky rodeo rogue roomy roost rotor rouge rough round rouse route rowdy royal
ruddy rugby ruler rummy rumor runny rural rusty
saber sadly safer saint salad sally salon salsa salty salve sandy sassy satin sauce saucy sauna saver savor savvy
scald scale scalp scaly scant scare scarf scary scene scent scoff scold scoop scoot scope score scorn scour scout scowl scram scrap scrub scuff
sedan seedy seize sense serum serve setup seven sever sewer
shack shade shady shake shaky shall shame shape share shark sharp shave shawl sheaf shear sheen sheep sheer sheet shelf shell shift shine shiny shire shirk shirt shoal shock shone shook shoot shore short shout shove shown showy shred shrew shrub shrug shuck shunt shush shyly
sidle siege sieve sight sigma silky silly since sinew singe sinus siren sixth sixty sizer
skate skein skier skill skimp skirt skulk skull skunk
slack slain slake slang slant slash slate sleek sleep sleet slept slice slick slide slime slimy sling slink slope slosh sloth slump slung slunk slurp slush slyly
smack small smart smash smear smell smelt smile smirk smite smock smoke smoky smote
snack snail snake snare snarl sneak sneer snide sniff snipe snoop snore snort snout snowy snuff
soapy sober soggy solar solid solve sonic sorry sound south
space spade spare spark spasm spate spawn speak spear speck speed spell spend spent spice spicy spiel spike spill spine spire spite splat splay split spoil spoke spoof spook spool spoon spore sport spout spray spree sprig spurn spurt
squad squat squid
stack staff stage staid stain stair stake stale stalk stall stamp stand stank stare stark start stash state stave steak steal steam steel steep steer stern stick stiff still stilt sting stink stint stock stoic stoke stole stomp stone stony stood stool stoop store stork storm story stout stove strap straw stray strew strip strum strut stuck study stuff stump stung stunk stunt style
suave suede sugar suing suite sulky sunny sunup super surge surly
swamp swank swarm swear sweat sweep sweet swell swept swift swill swine swing swipe swirl swish swoon swoop sword swore sworn swung
synod syrup
tabby table taboo tacit tacky taffy taint taken taker tally talon tamer tango tangy taper tardy tarot tarry taste tasty tatty taunt tawny
teach tease teeth tempo tempt tenet tenor tense tenth tepid terse testy
thank theft their theme there these theta thick thief thigh thing think third thorn those three threw throb throw thumb thump thyme
tiara tidal tiger tight tilde timer timid tinge tinny tipsy title tizzy
toast today token tonal tonic tonne tooth topaz topic torch torso total totem touch tough towel tower toxic toxin
trace track tract trade trail train trait trash trawl tread treat trend trial tribe trick trike trill tripe trite troll tromp troop trout truce truck truly trunk trust truth
tulip tummy tumor tuner tunic tutor
twang tweak tweet twice twine twirl twist
tying
udder
ulcer ultra
uncle uncut under undid undue unfit unify union unite unity unset untie until unzip
upend upper upset
urban
usage usher using usual usurp
utter
vague valet valid valor value valve vapor vault
vegan venom venue verge verse verve
vicar video vigil vigor villa vinyl viola viper viral virus visit visor vista vital vivid
vocal vodka vogue voice voter vouch vowel
vying
wacky wafer wager wagon waist waive waken waltz waste watch water waver
weary weave wedge weedy weigh weird
whale wharf wheat wheel where which whiff while whine whirl whisk white whole whoop whose
widen wider widow width wield wince winch windy wiper wiser wispy witch witty
woken woman women woody woozy wordy world worry worse worst worth would wound woven
wrath wreak wreck wrest wring wrist write wrong wrote wrung wryly
yacht
yearn yeast
yield
yodel yokel young youth
yucky yummy
zebra`.split(/\s/);

export const guesses: readonly string[] = `aahed aalii aargh aarti
abaca abaci abacs abaft abaka abamp aband abase abask abaya abbas abbed abbes abcee abeam abear abele abets abies abled abler ables ablet ablow abmho abohm aboil aboma aboon abord abore abort abram abray abrim abrin abris absey absit abuna abune abuts abuzz abyes abysm
acais acari accas accoy acerb acers aceta achar ached aches achoo acids acidy acing acini ackee acker acmes acmic acned acnes acock acold acred acres acted actin acton acyls
adaws adays addax added adder addio addle adeem adhan adieu adios adits adman admen admin admix adobo adown adoze adrad adred adsum aduki adunc adust advew adyta adzed adzes
aecia aedes aegis aeons aerie aeros aesir
afald afara afars afear afire aflaj afore afoul afrit afros
agama agami agape agars agast agate agave agaze agene agers agger aggie aggri aggro aggry aghas agila agios agism agist agita aglee aglet agley agloo aglus agmas agoge agone agons agood agora agria agrin agued agues aguna aguti
aheap ahent ahigh ahind ahing ahint ahold ahull ahuru
aidas aided aider aides aidoi aidos aiery aigas aight ailed aimed aimer ainee ainga aioli aired airer airns airth airts aitch aitus aiver aizle
ajiva ajuga ajwan
akees akela akene aking akita akkas
alaap alack alamo aland alane alang alans alant alapa alaps alary alate alays albas albee alcid alcos aldea alder aldol aleck alecs alefs aleft aleph alews aleye alfas algal algas algid algin algor algum alifs aline alist aliya alkie alkos alkyd alkyl allee allel allis allod allyl almah almas almeh almes almud almug alods aloed aloes aloin aloos alowe altho altos alula alums alure alway
amahs amain amate amaut amban ambit ambos ambry ameba ameer amene amens ament amias amice amici amide amido amids amies amiga amigo amine amino amins amirs amity amlas amman ammon ammos amnia amnic amnio amoks amole amort amour amove amowt amped ampul amrit amuck amyls
anana anata ancho ancle ancon andro anear anele anent angas anglo anigh anile anils anima anime animi anion anise anker ankhs ankus anlas annal annas annat anoas anode anole anomy ansae antae antar antas anted antes antis antra antre antsy anyon
apace apage apaid apayd apays apeak apeek apers apert apery apgar aphid aphis apian aping apiol apish apism apnea apode apods apoop aport appal appay appel appro appui appuy apres apses apsis apsos apted apter
aquae aquas
araba araks arame arars arbas arced arcos arcus ardeb ardri aread areae areal arear areas areca aredd arede arefy areic arene arepa arere arete arets arett argal argan argil argle argol argon argot argus arhat arias ariel ariki arils ariot arish arked arled arles armed armer armet armil arnas arnut aroba aroha aroid arpas arpen arrah arras arret arris arsed arses arsey arsis artal artel artic artis artsy aruhe arums arval arvos aryls
asana ascot ascus asdic ashed ashes ashet asked asker askoi askos asper aspic aspis aspro assai assam assay asses assez assot aster astir astun asway aswim asyla
ataps ataxy atigi atilt atimy atman atmas atocs atoke atoks atoll atoms atomy atony atopy atria atrip attap attar atuas
audad auger aught augur aulas aulic auloi aulos aumil aunes aunts aunty aurae aurar auras aurei aures auric auris aurum autos auxin
avale avant avast avels avens avers avgas avian avine avion avise aviso avize avows avyze
awarn awato awave aways awdls aweel aweto awing awmry awned awner awols awork
axels axial axile axils axing axion axite axled axles axman axmen axoid axone axons
ayahs ayelp aygre ayins ayont ayres ayrie
azans azide azido azine azlon azoic azole azons azote azoth azuki azurn azury azygy azyme azyms
baaed baals babas babel babes babka baboo babul babus bacca bacco baccy bacha bachs backs baddy baels baffs baffy bafts baghs bagie bahts bahus bahut bails bairn baith baits baiza baize bajan bajra bajri bajus baked baken bakes bakra balas balds baldy baled baler bales balks balky balls bally balms baloo balsa balti balun balus bambi banak banco bancs banda bandh bands baned banes bangs bania banks banns bants bantu banty banya bapus barbe barbs barby barca barde bardo bards bardy bared barer bares barfs baric barks barky barms barmy barns barny barps barra barre barro barry barye basal basan based basen baser bases basho basij basks bason basse bassi basso bassy basta basti basto basts bated bates baths batik batta batts battu batty bauds bauks baulk baurs bavin bawds bawdy bawls bawns bawrs bawty bayed bayes bayle bayts bazar bazoo
beads beaks beaky beams beamy beano beans beany beare bears beath beats beaty beaus beaut beaux becap becke becks bedad bedel bedes bedew bedim bedye beedi beefs beeps beers beery beets befog begad begar begat begem beget begot begum beigy bekah belah belar belay belee belga belle bells belon belts bemad bemas bemix bemud bends bendy benes benet benga benis benne benni benny bento bents benty bepat beray beres bergs berko berks berme berms berob beryl besat besaw besee beses besit besom besot besti bests betas beted betel betes beths betid beton betta betty bever bevor bevue bevvy bewet bewig bezel bezes bezil
bhais bhaji bhang bhels bhoot bhuna bhuts
biach biali bialy bibbs biccy bices biddy bided bider bides bidet bidis bidon bield biers biffo biffs biffy bifid bigae biggs biggy bigha bight bigly bigos bigot bijou biked bikes bikie bilbo bilby biled biles bilge bilgy bilks bills billy bimah bimas bimbo binal bindi binds biner bines bings bingy binit binks bints biogs biome biont biota bipod birds birks birle birls biros birrs birse birsy bises bisks bisom bitch biter bites bitos bitou bitsy bitte bitts bitty bivia bivvy bizes bizzo bizzy
blabs blads blady blaer blaes blaff blags blahs blain blams blart blase blash blate blats blatt blaud blawn blaws blays blear blebs bleep blees blent blert blest blets bleys blimy bling blini blins bliny blips blist blite blits blive blobs blocs blogs bloke blook bloop blore blots blows blowy blubs blude bludy blued bluer blues bluet bluey bluid blume blunk blurs blype
boabs boaks boars boart boats bobac bobak bobas bobby bobol bocca bocce bocci boche bocks boded bodes bodge bodhi bodle boeps boets boeuf boffo boffs bogan bogey boggy bogie bogle bohea bohos boils boing boink boite boked bokeh bokes bokos bolar bolas bolds boles bolix bolls bolos bolts bolus bomas bombe bombo bombs bonce bonds boned boner bones boney bongs bonie bonks bonne bonny bonza bonze booai booay boobs booby boody booed boofy boogy boohs books booky bools booms boomy boong boons boord boors boose boots booty booze boozy borak boral boras borax borde bords bored boree borel borer bores borgo boric borks borms borna boron borts borty bortz bosie bosks bosky bosom boson bosun botas botel botes bothy botte botts botty bouge bouks boule boult bouns bourd bourg bourn bouse bousy bouts bovid bowat bowed bowel bower bowes bowet bowie bowls bowne bowrs bowse boxed boxen boxes boxty boyar boyau boyed boyfs boygs boyla boyos boysy bozos
braai brach brack bract brads braes brags brail braks braky brame brane brank brans brant brast brats brava bravi braws braxy brays braza braze bream brede breds breem breer brees breid breis breme brens brent brere brers breve brews breys briar brier bries brigs briki briks brill brims brins brios brise briss brith brits britt brize broch brock brods brogh brogs brome bromo bronc brond brool broos brose brosy brows brugh bruin bruit brule brume brung brusk brust bruts
buats buaze bubal bubas bubba bubby bubus buchu bucko bucks bucku budas budis budos buffa buffe buffi buffo buffs buffy bufos bufty buhls buhrs buiks buist bukes bulbs bulgy bulks bulla bulls bulse bumbo bumfs bumph bumps bunas bunce bunco bunde bundh bunds bundt bundu bundy bungs bungy bunia bunje bunjy bunko bunks bunns bunts bunty bunya buoys buppy buran buras burbs burds buret burgh burgs burin burka burke burks burls burns buroo burps burqa burrs burry bursa burse busby bused buses busks busky bussu busti busts busty butch buteo butes butle butts butty butut butyl buxom buzzy
bwana bwazi
byded bydes byked bykes byres byrls byssi bytes
caaed cabal cabas cabby caber cabob caboc cabre cacas cacks cacky cacti caddy cadee cades cadge cadgy cadie cadis caeca caese cafes caffs caged cager cages cagot cahow caids cains caird cairn cajon cajun caked cakes cakey calfs calid calif calix calks calla calls calms calmy calos calpa calps calyx caman camas cames camis camos campi campo camps campy camus caned caneh caner canes cangs canid canna canns canso canst canto cants canty capas caped capes capex caphs capiz caple capon capos capot capul caput carap carbo carbs carby cardi cards cardy cared carer cares caret carex carks carle carls carns carny carob carom caron carpi carps carrs carse carta carte carts carvy casas casco cased cases casks casky casts casus cates cauda cauks cauld cauls caums caups causa cavas caved cavel caver caves cavie cavil cawed cawks caxon
ceaze cebid cecal cecum ceded ceder cedes cedis ceiba ceili ceils celeb cella celli cells celom celts cense cento cents centu ceorl cepes cerci cered ceres cerge ceria ceric cerne ceros certs certy cesse cesta cesti cetes cetyl cezve
chace chack chaco chado chads chaft chais chals chams chana chang chank chape chaps chapt chara chard chare chark charr chars chary chats chave chavs chawk chaws chaya chays chefs cheka chela chelp chemo chere chert cheth chevy chews chiao chias chibs chica chich chico chics chiel chiks chile chimb chimo chine chink chins chips chirk chirl chirm chiro chirr chirt chiru chits chivs chivy chizz chock choco chocs chode chogs choko choky chola choli cholo chomp choof chook choom choon chops chota chott chout choux chowk chows chubs chufa chuff chugs chums churl churr chuse chyle chyme chynd
cibol cided cides ciels ciggy cilia cills cimar cimex cinct cines cions cippi circs cires cirls cirri cisco cissy cists cital cited citer cites cives civet civie civvy
clach clade clads claes clags clame clams clans claps clapt claro clart clary clast clats claut clave clavi claws clays cleck cleek cleep clefs clegs cleik clems clepe clept cleve clews clied clies clift clime cline clint clipe clips clipt clits cloam clods cloff clogs cloke clomb clomp clonk clons cloop cloot clops clote clots clour clous clows cloye cloys cloze clubs clued clues clype
cnida
coact coala coals coaly coapt coarb coate coati coats cobbs cobby cobia coble cobza cocas cocci cocco cocks cocky cocos codas codec coded coden coder codes codex codon coeds coffs cogie cogon cogue cohab cohen cohoe cohog cohos coifs coign coils coins coirs coits coked cokes colas colby colds coled coles coley colin colls colly colog colts colza comae comal comas combe combi combo combs comby comer comes comix commo comms commy compo comps compt comte comus conch coned cones coney confs conga conge congo conia conic conin conks conky conne conns conte conto conus convo cooch cooed cooee cooer cooey coofs cooks cooky cools cooly coomb cooms coomy coons coops coopt coost coots cooze copal copay coped copen coper copes coppy copra copse copsy coram corbe corby cords cored corer cores corey corgi coria corks corky corms corni corno corns cornu corse corso cosec cosed coses coset cosey cosie costa coste costs cotan coted cotes coths cotta cotts coude coupe coups courb courd coure cours couta couth coved coven coves covey covin cowal cowan cowed cowks cowls cowps cowry coxae coxal coxed coxes coxib coyed coyer coyly coypu cozed cozen cozes cozey cozie
craal crabs crags craic craig crake crame crams crans crape craps crapy crare craws crays creds creel crees creme crems crena creps crepy cress crewe crews crias cribs cried crier cries crims crine crios cripe crise crith crits croci crocs croft crogs cromb crome crone cronk crool crops crore crost croup crout crows croze cruck cruds crudy crues cruet cruft crump crunk cruor crura cruse crusy cruve crwth
ctene
cubby cubeb cubed cuber cubes cubit cuddy cuffo cuffs cuifs cuing cuish cuits cukes culch culet culex culls cully culms culpa culti cults culty cumec cumin cundy cunei cunts cunty cupel cupid cuppa cuppy curat curbs curch curds curdy cured curer cures curet curfs curia curie curli curls curns curny currs cursi curst cusec cushy cusks cusps cuspy cusso cusum cutch cuter cutes cutey cutie cutin cutis cutto cutty cutup cuvee
cwtch
cyano cyans cyber cycad cycas cyclo cyder cylix cymae cymar cymas cymes cymol cysts cytes cyton
czars
daals dabba daces dacha dacks dadah dadas dados daffs daffy dagga daggy dagos dahls daiko daine daint daker daled dales dalis dalle dalts daman damar dames damme damns damps dampy dancy dangs danio danks danny dants daraf darbs darcy dared darer dares darga dargs daric daris darks darky darns darre darts darzi dashi dashy datal dated dater dates datos datto daube daubs dauby dauds dault daurs dauts daven davit dawah dawds dawed dawen dawks dawns dawts dayan daych daynt dazed dazer dazes
deads deair deals deans deare dearn dears deary deash deave deaws deawy debag debar debby debel debes debts debud debur debus debye decad decko decks decos dedal deeds deedy deely deems deens deeps deere deers deets deeve deevs defat deffo defis defog degas degum degus deice deids deils deism deist deked dekes dekko deled deles delfs delft delis dells delly delos delph delts deman demes demic demit demob demos dempt demur denar denay denes denet denis dents deoxy derat deray dered deres derig derma derms derns deros derro derry derth dervs desex deshi desks desse deuce devas devel devon devot dewan dewar dewax dewed dexes dexie
dhaks dhals dhobi dhole dholl dhols dhoti dhows dhuti
diact dials diane diazo dibbs diced dicer dices dicht dicks dicky dicot dicta dicts dicty diddy didie didos didst diebs diene diets diffs dight dikas diked diker dikes dikey dildo dilli dills dilly dimer dimes dimps dinar dined dines dinge dingo dings dinic dinks dinky dinna dinos dints diode diols diota dippy dipso diram direr dirke dirks dirls dirts disas disci discs dishy disks disme dital ditas dited dites ditsy ditts ditzy divan divas dived dives divis divna divos divot divvy diwan dixie dixit diyas dizen
djinn djins
doabs doats dobby dobie dobla dobra dobro docht docks docos doddy dodgy dodos doeks doers doest doeth doffs doges dogey doggo doggy dogie dohyo doilt doits dojos dolce dolci doled doles dolia dolls dolma dolor dolos dolts domal domed domes domic donah donas donee doner donga dongs donko donna donne donny donsy donut doobs dooce doody dooks doole dools dooly dooms doomy doona doorn doors doozy dopas doped doper dopes dopey dorad dorba dorbs doree dores doric doris dorks dorky dorms dormy dorps dorrs dorsa dorse dorts dorty dosed doseh doser doses dotal doted doter dotes dotty douar douce doucs douks doula douma doums doups doura douts doved doven dover doves dovie dowar dowds dowed dowel dower dowie dowle dowls dowly downa downs dowps dowse dowts doxie doyen doyly dozed dozer dozes
drabs drack draco draff drags drail drams drant draps drats drave draws drays drear dreck dreed drees dregs dreks drent drere drest dreys dribs drice dried dries drily drips dript droid droil droit drole drome drony droob droog drook drops dropt drouk drows drubs drugs druid drums drupe druse drusy druxy dryad
dsobo dsomo
duads duals duans duars dubbo ducal ducat duces duchy ducks ducky ducts duddy duded dudes duels duets duett duffs dufus duing duits dukas duked dukes dukka dules dulia dulls dully dulse dumas dumbo dumbs dumka dumky dumps dumpy dunam dunce dunch dunes dungs dungy dunks dunno dunny dunsh dunts duomi duomo duped duper dupes duple duply duppy dural duras dured dures durgy durns duroc duros duroy durra durrs durry durst durum durzi dusks dusts dutch duxes
dwaal dwale dwalm dwams dwang dwaum dweeb dwile dwine
dyads dyers dyked dykes dykey dykon dynel dynes
dzhos
eagre eales eaned eards eared earls earns earst eased easer eases easle easts eathe eaved eaves
ebbed ebbet ebons ebook
ecads eched eches echos eclat ecrus
edema edged edger edges edile edits educe educt
eejit eeven eevns
effed
egads egers egest eggar egged egger egmas egret
ehing
eider eidos eigne eiked eikon eilds eisel
eking ekkas
elain eland elans elchi eldin elemi elfed eliad elide elint elmen eloge elogy eloin elops elpee elsin elute elvan elver elves
emacs embar embay embog embow embox embus emeer emend emery emeus emirs emits emmas emmer emmet emmew emmys emong emote emove empts emule emure emyde emyds
enarm enate ended ender endew endue enema enews enfix eniac enlit enmew ennog ennui enoki enols enorm enows enrol ensew ensky entia enure enurn envoi enzym
eorls eosin
epact epees ephah ephas ephod ephor epics epode epopt epoxy epris
equid
erbia erevs ergon ergos ergot erhus erica erick erics ering erned ernes erose erred erses eruct erugo eruvs erven ervil
escar escot esile eskar esker esnes esses ester estoc estop estro
etage etape etats etens ethal ethyl etnas ettin ettle etude etuis etwee etyma
eughs euked eupad euros eusol
evens evert evets evhoe evils evite evohe
ewers ewest ewhow ewked
exams exeat execs exeem exeme exies exine exing exits exode exons expat expos exuls exurb
eyass eyers eying eyots eyras eyres eyrie eyrir
fabby faced facer faces facia facts faddy faded fader fades fadge fados faena faery faffs faggy fagin fagot faiks fails faine fains fairs faked faker fakes fakey fakie fakir falaj falls famed fames fanal fands fanes fanga fango fangs fanks fanny fanon fanos fanum faqir farad farci farcy fards fared farer fares farle farls farms faros farse farts fasci fasti fasts fated fates fatly fatso fatty fatwa faugh fauld fauns faurd fauts fauve favas favel faver faves favus fawns fawny faxed faxes fayed fayer fayne fayre fazed fazes
feals feare fears feart fease feats feaze fecal feces fecht fecit fecks fedex feebs feeds feels feens feers feese feeze fehme feist felch felid fella fells felly felts felty femal femes femme femmy femur fends fendy fenis fenks fenny fents feods feoff feral ferer feres feria ferly fermi ferms ferns ferny fesse festa fests festy fetal fetas feted fetes fetor fetta fetts fetus fetwa feuar feuds feued feyed feyer feyly fezes fezzy
fiars fiats fibre fibro fices fiche fichu ficin ficos ficus fides fidge fidos fiefs fient fiere fiers fiest fifed fifer fifes figos fiked fikes filar filed filer files filii fille fillo fills filmi films filos filum finca finds fined fines finis finks finny finos fiord fiqhs fique fired firer fires firie firks firms firns firry firth fiscs fisks fists fisty fitch fitly fitna fitte fitts fiver fives fixed fixer fixes fixit
fjeld
flabs flack flaff flags flaks flamm flams flamy flans flaps flary flats flava flawn flaws flawy flaxy flays fleam fleas fleer flees flegs fleme flews flexo fleys flics flied flies flimp flims flips flirs flisk flite flits flitt flobs flocs floes flogs flong flops flors flory flosh flota flote flows flubs flued flues fluey fluky flume flump fluor flurr fluty fluyt flyby flyer flype flyte
foals foams foehn fogey fogie fogle fogou fohns foids foils foins folds foley folia folic folie folio folks folky fomes fonda fonds fondu fonly fonts foods foody fools foots footy foram forbs forby fordo fords forel fores forex forks forky forme forms forts forza forze fossa fosse fouat fouds fouer fouet foule fouls fours fouth fovea fowls fowth foxed foxes foxie foyle foyne
frabs frack fract frags fraim frape fraps frass frate frati frats fraus frays freed freer frees freet freit fremd frena frere frets fribs fried frier fries frigs frise frist frith frits fritt fritz frize froes frogs frons frore frorn frory frosh frows frowy frugs frump frush frust fryer
fubar fubby fubsy fucks fucus fuddy fuels fuero fuffs fuffy fugal fuggy fugie fugio fugle fugly fugue fugus fujis fulls fumed fumer fumes fumet fundi funds fundy fungi fungo fungs funks fural furan furca furls furol furrs furth furze furzy fused fusee fusel fuses fusil fusts fusty futon fuzed fuzee fuzes fuzil
fyces fyked fykes fyles fyrds fytte
gabba gabby gaddi gades gadge gadid gadis gadje gadjo gadso gaffs gaged gager gages gaids gains gairs gaita gaits gaitt gajos galah galas galax galea gales galls gally galop galut galvo gamas gamay gamba gambe gambo gambs gamed games gamey gamic gamin gamme gammy gamps ganch gandy ganef ganev gangs ganja ganof gants gaols gaped gaper gapes gapos gappy garbe garbo garbs garda garis garni garre garth garum gases gasps gaspy gasts gated gater gates gaths gator gaucy gauds gauje gault gaums gaumy gaups gaurs gauss gauzy gavot gawcy gawds gawks gawps gawsy gayal gayer gayly gazal gazar gazed gazer gazes gazon gazoo
geals geans geare gears geats gebur gecko gecks geeks geeps geest geist geits gelds gelee gelid gelly gelts gemel gemma gemmy gemot genal genas genes genet genic genii genip genny genoa genom genro gents genty genua geode geoid gerah gerbe geres gerle germs germy gerne gesse gesso geste gests getas geums geyan geyer
ghast ghats ghaut ghazi ghees ghest ghyll
gibed gibel giber gibes gibli gibus gifts gigas gighe gigot gigue gilas gilds gilet gills gilly gilpy gilts gimel gimme gimps gimpy ginge gings ginks ginny ginzo gipon gippo gippy gipsy girds girls girly girns giron giros girrs girsh girts gismo gisms gists gites giust gived giver gives
glace glads glady glaik glair glams glans glary glaum glaur glazy gleba glebe gleby glede gleds gleed gleek glees gleet gleis glens glent gleys glial glias glibs gliff glift glike glime glims glisk glits gloam globi globs globy glode glogg gloms gloop glops glost glout glows gloze glued gluer glues gluey glugs glume glums gluon glute gluts glyph
gnarr gnars gnats gnawn gnaws gnows
goads goafs goals goary goats goaty goban gobar gobbi gobbo gobby gobis gobos godet godso goels goers goest goeth goety gofer goffs gogga gogos goier gojis golds goldy golem goles golfs golly golpe golps gombo gomer gompa gonad gonef gongs gonia gonif gonks gonna gonof gonys gonzo gooby goods goofs googs gooks gooky goold gools gooly goons goony goops goopy goors goory goosy gopak gopik goral goras gored gores goris gorms gormy gorps gorse gorsy gosht gosse goths gotta gouch gouks goura gouts gouty gowan gowds gowfs gowks gowls gowns goxes goyim goyle
graal grabs grads graff grail graip grama grame gramp grams grana grans grapy gravs grays grebe grebo grece greek grees grege grego grein grens grese greve grews greys grice gride grids griff grift grigs grike grins griot grips gript gripy grise grist grisy grith grits grize groat grody grogs groin groks groma grone groof grope grosz grots grouf grout grows grrls grrrl grubs grued grues grufe grume grump grund gryce gryde gryke grype grypt
guaco guana guano guans guars guava gucks gucky gudes guffs gugas guids guimp guiro gulag gular gulas gules gulet gulfs gulfy gulls gulph gulps gulpy gumma gumps gundy gunge gungy gunks gunky gunny guqin gurge gurls gurly gurns gurry gursh gurus gusla gusle gusli gussy gusts gutta gutty guyed guyle guyot guyse
gwine
gyals gybed gybes gyeld gymps gynae gynie gynny gyoza gyppo gyppy gypsy gyral gyred gyres gyron gyros gyrus gytes gyved gyves
haafs haars hable habus hacek hacks hadal haded hades hadji hadst haems haets haffs hafis hafiz hafts haggs hahas haick haika haiks haiku hails haily hains haint hairs haith hajes hajis hajji hakam hakas hakea hakes hakim hakus halal haled haler hales halfa halfs halid hallo halls halma halms halon halos halse halts halva hamal hamba hamed hames hammy hamza hanap hance hanch hands hangi hangs hanks hanky hansa hanse hants haole haoma hapax haply hapus haram hards hared harem hares harim harks harls harms harns haros harps harpy harry harts hashy hasks hasps hasta hated hater hates hatha hauds haufs haugh hauld haulm hauls hault hause haute haver haves hawed hawks hawms hawse hayed hayer hayey hayle hazan hazed hazer hazes
heads heald heals heame heaps heapy heare hears heast heats heben hebes hecht hecks heder hedgy heeds heedy heels heeze hefte hefts heids heigh heils heirs hejab hejra heled heles helio helix hells helms helos helot helps helve hemal hemes hemic hemin hemps hempy hends henge henna henny henry hents hepar herbs herby herds heres herls herma herms herns heros herry herse herye hesps hests hetes heths heuch heugh hevea hewed hewer hewgh hexad hexed hexer hexes hexyl heyed
hiant hicks hided hider hides hiems highs hight hijab hijra hiked hikes hikoi hilar hilch hillo hills hilts hilum hilus himbo hinau hinds hings hinky hinny hints hiois hiply hired hiree hirer hires hissy hists hithe hived hiver hives hizen
hoaed hoagy hoars hoary hoast hobos hocks hocus hodad hodja hoers hogan hogen hoggs hoghs hohed hoick hoiks hoing hoise hokas hoked hokes hokey hokis hokku hokum holds holed holes holey holks holla hollo holms holon holts homas homed homer homes homie homme homos honan honda honds honed honer hones hongi hongs honks honky hooch hoods hoody hooey hoofs hooka hooks hooky hooly hoons hoops hoord hoors hoosh hoots hooty hoove hoped hoper hopes hoppy horah horal horas horis horme horns horny horst horsy hosed hosel hosen hoser hoses hosey hosta hosts hotch hoten hotty houff houfs hough houri hours houts hovea hoved hoven hoves howbe howes howff howfs howks howls howre howso hoxed hoxes hoyas hoyed hoyle
hubby hucks hudna hudud huers huffs huger huggy huhus huias hulas hules hulks hulky hullo hulls hully humas humfs humic humph humps humpy humus hunks hunky hunts hurds hurls hurly hurra hurst hurts hushy husks husos hussy hutia huzza huzzy
hwyls
hydra hydro hyens hying hykes hylas hyleg hyles hylic hymen hymns hynde hyoid hyped hypes hypha hyphy hypos hyrax hyson hythe
iambi iambs
ibrik
icers iched iches ichor icier icily icker ickle icons ictal ictic ictus
idant ideas idees ident idiot idled idles idola idols idyll idyls
iftar
igapo igged iglus
ihram
ikans ikats ikons
ileac ileal ileum ileus iliac iliad ilial ilium iller illth
imago imams imari imaum imbar imbed imide imido imids imine imino immew immit immix imped impis impot imshi imshy
inapt inarm inbox inbye incle incog incus incut indew india indie indol indow indri indue inerm infix infos infra ingan ingle ingot inion inked inker inkle inned innit inorb inrun inset intel intil intis intra intro inula inure inurn inust invar inwit
iodic iodid iodin ionic iotas
ippon
irade irids iring irked iroko irone irons
isbas ishes isled isles islet isnae issei istle
items ither
ivied ivies
ixias ixora ixtle
izard izars izzat
jaaps jabot jacal jacks jacky jaded jades jafas jaffa jagas jager jaggs jaggy jagir jagra jails jakes jakey jalap jalop jambe jambo jambs jambu james jammy jamon janes janns janny janty japan japed japer japes jarks jarls jarps jarta jarul jasey jaspe jasps jatos jauks jaups javas javel jawan jawed jaxie
jeans jeats jebel jedis jeels jeely jeeps jeers jefes jeffs jehad jehus jelab jello jells jembe jemmy jenny jerid jerks jerry jesse jests jesus jetes jeton jeune jewed jewie
jhala
jiaos jibba jibbs jibed jiber jibes jiffs jiggy jigot jihad jills jilts jimmy jimpy jingo jinks jinne jinni jinns jirds jirga jirre jisms jived jiver jives jivey
jnana
jobed jobes jocko jocks jodel joeys johns joins joist joked jokes jokey jokol joled joles jolls jolts jolty jomon jomos jones jongs jonty jooks joram jorum jotas jotty jotun joual jougs jouks joule jours joust jowar jowed jowls jowly joyed
jubas jubes jucos judas judos jugal jugum jujus juked jukes jukus julep jumar jumby jumps junco junks junky junta junto jupes jupon jural jurat jurel justs jutes jutty juves juvie
kaama kabab kabar kabob kacha kacks kades kadis kafir kagos kagus kahal kaiak kaids kaies kaifs kaika kaiks kails kaims kaing kains kakas kakis kalam kales kalif kalis kalpa kamas kames kamik kamis kamme kanae kanas kandy kaneh kanes kanga kangs kanji kants kanzu kaons kapas kaphs kapok kappa karas karks karns karoo karos karri karst karsy karts karzy kasha kasme katal katas katis katti kaugh kauri kauru kaury kaval kavas kawas kawau kawed kayle kayos kazis kazoo
kbars
kebab kebar kebob kecks kedge kedgy keech keefs keeks keels keema keeno keens keeps keets keeve kefir kehua keirs kelep kelim kells kelly kelps kelpy kelts kelty kembo kembs kemps kempt kempy kenaf kench kendo kenos kente kents kepis kerbs kerel kerfs kerky kerma kerne kerns keros kerry kerve kesar kests ketas ketch ketes ketol kevel kevil kexes keyed
khadi khafs khans khaph khats khaya khazi kheda kheth khets khoja khors khoum khuds
kiaat kiang kibbe kibbi kibei kibes kibla kicks kicky kiddo kiddy kidel kidge kiefs kiers kieve kievs kight kikes kikoi kiley kilim kills kilns kilos kilps kilts kilty kimbo kinas kinda kinds kindy kines kings kinin kinks kinky kinos kiore kipes kippa kipps kirby kirks kirns kirri kisan kissy kists kited kiter kites kithe kiths kitul kivas kiwis
klang klaps klett klick klieg kliks klong kloof kluge
knags knaps knarl knars knaur knave knawe kneed knees knell knish knits knive knobs knops knosp knots knout knowe knows knubs knurl knurr knurs knuts
koans koaps koban kobos koels koffs kofta kogal kohas kohen kohls koine kojis kokas koker kokra kokum kolas kolos kombu konbu kondo konks kooks kooky koori kopek kophs kopje koppa korai koras korat kores korma koros korun korus koses kotch kotos kotow koura
kraal krabs kraft krait krang krans kranz kraut kreep kreng krewe krill krona krone kroon krubi krunk
ksars
kudos kudus kudzu kufis kugel kuias kukri kukus kulak kulan kulas kulfi kumys kuris kurre kurta kurus kusso kutas kutch kutis kutus kuzus
kvass kvell
kwela
kyack kyaks kyang kyars kyats kybos kydst kyles kylie kylin kylix kyloe kynde kynds kypes kyrie kytes kythe
laari labda labia labis labra laced lacer laces lacet lacey lacks laded lader lades laers laevo lagan lahar laich laics laids laigh laika laiks laird lairs lairy laith laity laked laker lakes lakhs lakin laksa laldy lalls lamas lambs lamby lamed lamer lames lamia lammy lamps lanai lanas lanch lande lands lanes lanks lants lapin lapis lapje larch lards lardy laree lares largo laris larks larky larns larum lased lases lassi lassu lasts latah lated laten lathi laths lathy latke latte lauan lauch lauds laufs laund laura lavas laved laver laves lavra lavvy lawed lawer lawin lawks lawns lawny laxer laxes laxly layed layin layup lazar lazed lazes lazos lazzi lazzo
leads leady leafs leaks leams leans leant leany leaps leapt leare lears leary leats leavy leaze leben leccy ledgy ledum leear leeks leeps leers leese leets leeze lefte lefts lefty leger leges legge leggy legit lehrs lehua leirs leish leman lemed lemel lemes lemma lemur lends lenes lengs lenis lenos lense lenti lento leone leper lepid lepra lepta lered leres lerps lesbo leses lests letch lethe leuch leuco leuds leugh leves levin levis lewis lexes lexis lezes lezza lezzy
liana liane liang liard liars liart liber libra libri lichi licht licit licks lidar lidos liefs liege liens liers lieus lieve lifer lifes lifts ligan liger ligge ligne liked likes likin lills lilos lilts liman limas limax limba limbi limbs limby limed limen limes limey limma limns limos limpa limps linac linch linds lindy lined lines liney linga lings lingy linin links linky linns linny linos lints linty linum linux lions lipas lipid lipin lipos lippy liras lirks lirot lisks lisle lisps lists litai litas lited lites litho liths litre lived lives livor livre
llano
loach loads loafs loams loamy loans loast loave lobar lobed lobes lobos lobus lochs locks locos locum locus loden lodes loess lofts logan loges loggy logia logie login logoi logon logos lohan loids loins loipe loirs lokes lolls lolly lolog lomas lomed lomes longa longe longs looby looed looey loofa loofs looie looks looms loons loony loops loopy loord loots loped loper lopes loppy loral loran lords lordy lorel lores loric loris losed losel losen loser loses lossy lotah lotas lotes lotic lotos lotte lotto loued lough louie louis louma lound louns loupe loups loure lours loury louts lovat loved loves lovey lowan lowed lowes lownd lowne lowns lowps lowry lowse lowts loxed loxes lozen
luach luaus lubed lubes lubra luces lucks lucre ludes ludic ludos luffa luffs luged luger luges lulls lulus lumas lumen lumme lummy lumps lunas lunes lunet lungi lungs lunks lunts lupin lupus lured lurer lures lurex lurgi lurgy lurks lurry lurve luser lushy lusks lusts lusty lusus lutea luted luter lutes luvvy luxes
lweis
lyams lyard lyart lyase lycea lycee lycra lymes lynch lynes lyres lysed lyses lysin lysis lysol lyssa lyted lytes lythe lytic lytta
maaed maare maars mabes macaw maced macer maces mache machi machs macks macle macon madge madid madre maerl mafia mafic mages maggs magma magot magus mahoe mahua mahwa maids maiko maiks maile maill mails maims mains maire mairs maise maist makar makes makis makos malam malar malas malax males malic malik malis malls malms malmy malts malty malva malwa mamas mamba mambo mamee mamey mamie mamma mammy manas manat mandi maned maneh manes manet manga mangs manis manky manna manos manse manta manto manty manul manus mapau maqui marae marah maras marcs mardy mares marge margs maria marid marka marks marle marls marly marms maron maror marri marse marts marvy masas mased maser mases mashy masks massa masse massy masts masty masus matai mated mater mates matey maths matin matlo matts matza matzo mauby mauds mauls maund mauri mauts maven mavie mavin mavis mawed mawks mawky mawrs maxed maxes maxis mayan mayas mayed mayos mayst mazed mazer mazes mazey mazut
mbira
meads meals meane means meany meare mease meath meats mebos mecca mecks medic medii medle meeds meers meets meffs meins meint meiny meith mekka melas melba melds melee melic melik mells melts melty memes memos menad mends mened menes menge mengs mensa mense mensh menta mento menus meous meows merch mercs merde mered merel merer meres meril meris merks merle merls merse mesal mesas mesel meses meshy mesic mesne meson mesto meted metes metho meths metic metif metis metol metre meuse meved meves mewed mewls meynt mezes mezze mezzo
mhorr
miaou miaow miasm miaul micas miche micht micks micky micos micra micro middy midge midgy midis miens mieve miffs miffy mifty miggs mihas mihis miked mikes mikra milch milds miler miles milfs milia milko milks mille mills milor milos milpa milts milty miltz mimed mimeo mimer mimes mimsy minae minar minas mincy minds mined mines minge mings mingy minim minis minke minks minny minos mints mired mires mirex mirin mirks mirky mirly miros mirvs mirza misch misdo mises misgo misos missa missy mists mitch miter mites mitis mitre mitts mixed mixen mixes mixte mixup mizen mizzy
mneme
moans moats mobby mobes mobey mobie moble mocha mochs mochy mocks moder modes modge modii modus moers mofos moggy mogul mohel mohrs mohua mohur moils moira moire moits mojos mokes mokis mokos molal molas molds moles molla molls molly molto molts momes momma momus monad monal monas monde mondo moner mongo mongs monie monks monos monte monty moobs moods mooed mooks moola mooli mools mooly moong moons moony moops moors moory moots moove moped moper mopes mopey moppy mopsy mopus morae moras morat moray morel mores moria morne morns moron morph morra morro morse morts mosed moses mosey mosks mosso moste mosts moted moten motes motet motey moths mothy motis motte motts motty motus motza mouch moues mould mouls moult moups moust moved moves mowas mowed mowra moxas moxie moyas moyle moyls mozed mozes mozos
mpret
mucho mucic mucid mucin mucks mucky mucor mucro mudge mudir mudra muffs mufti mugga muggs muhly muids muils muirs muist mujik mulct muled mules muley mulga mulla mulls mulse mulsh mumms mumps mumsy mumus munga munge mungo mungs munis munts muntu muons muras mured mures murex murid murks murls murly murra murre murri murrs murry murti murva musar musca mused muser muses muset musha musit musks musky musos musse mussy musth musts mutch muted muter mutes mutha mutis muton mutts muxed muxes muzzy
mvule
myall mylar mynah mynas myoid myoma myope myops myopy myrrh mysid mythi myths mythy myxos
mzees
naams naans nabes nabis nabks nabla nabob nache nacho nacre nadas nadir naeve naevi naffs nagas naggy nagor nahal naiad naifs naiks nails naira nairu naked naker nakfa nalas naled nalla named namer names namma namus nanas nance nancy nandu nanna nanua napas naped napes napoo nappa nappe nappy naras narco narcs nards nares naric naris narks narky narre nashi natal natch nates natis nauch naunt navar naves navew navvy nawab nazes nazir nazis
neafe neals neaps nears neath neats nebek nebel necks neddy needs neeld neele neemb neems neeps neese neeze negro negus neifs neist neive nelis nelly nemas nemns nempt nenes neons neper nepit neral nerds nerka nerks nerol nerts nertz nervy nests netes netop netts netty neuks neume neums nevel neves nevus newed newel newie newsy newts nexts nexus
ngaio ngana ngati ngoma ngwee
nicad nicht nicks nicol nidal nided nides nidor nidus niefs nieve nifes niffs niffy niger nighs nihil nikab nikah nikau nills nimbi nimbs nimps nines ninja ninny ninon nipas niqab nirls nirly nisei nisse nisus niter nites nitid niton nitre nitro nitry nitty nival nixed nixer nixes nixie nizam
nkosi
noahs nobby nocks nodal noddy nodes nodus noels noggs nohow noils noily noint noirs noles nolls nolos nomas nomen nomes nomic nomoi nomos nonas nonce nones nonet nongs nonis nonny nonyl noobs nooit nooks nooky noons noops noose nopal noria noris norks norma norms nosed noser noses nosey notal noted noter notes notum nould noule nouls nouns nouny noups novae novas novum noway nowed nowls nowts nowty noxal noxes noyau noyed noyes
nubby nubia nucha nuddy nuder nudes nudie nudzh nuffs nugae nuked nukes nulla nulls numbs numen nunny nurds nurdy nurls nurrs nutso nutsy
nyaff nyala nying nymph nyssa
oaked oaken oaker oakum oared oases oasts oaten oater oaths oaves
obang obeah obeli obese obeys obias obied obiit obits objet oboes obole oboli obols
occam ocher oches ochre ochry ocker ocrea octad octal octan octas octet octyl oculi
odahs odals odder odeon odeum odism odist odium odors odour odyle odyls
ofays offal offed offie oflag ofter
ogams ogeed ogees oggin ogham ogive ogled ogler ogles ogmic ogres
ohias ohing ohmic ohone
oidia oiled oiler oinks oints
ojime
okapi okays okehs okras oktas
oleic olein olent oleos oleum olios ollas ollav oller ollie ology olpae olpes
omasa omber ombre ombus omens omers omits omlah omovs omrah
oncer onces oncet oncus onely oners onery onium onkus onlay onned ontic
oobit oohed oomph oonts ooped oorie ooses ootid oozed oozes
opahs opals opens opepe opine oping opium oppos opsin opted opter
orach oracy orals orang orant orate orbed orcas orcin ordos oread orfes orgia orgic orgue oribi oriel orixa orles orlon orlop ormer ornis orpin orris ortho orval orzos
oscar oshac osier osmic osmol ossia ostia
otaku otary ottar ottos
oubit oucht ouens ouija oulks oumas oundy oupas ouped ouphe ouphs ourie ousel ousts outby outed outgo outre outro ouzel ouzos
ovals ovary ovate ovels ovens overs ovine ovist ovoid ovoli ovolo ovule
owche owled owler owlet owned owres owrie owsen
oxbow oxers oxeye oxids oxies oxime oxims oxlip oxter
oyers
ozeki ozzie
paals paans pacas paced pacer paces pacey pacha packs pacos pacta pacts paddy padis padle padma padri paean paedo paeon pagan paged pages pagle pagod pagri paiks pails pains paire pairs paisa paise pakka palas palay palea paled pales palet palki palla palls pally palms palmy palpi palps palsy pampa panax pance pands pandy paned panes panga pangs panim panko panne pansy panto pants panty paoli paolo papas papaw papes pappi pappy parae paras pardi pards pardy pared pareo parer pares pareu parev parge pargo paris parki parks parky parle parly parol parps parra parrs parry parti parts parve parvo paseo pases pasha pashm paspy passe pasts pated paten pater pates paths patin patka patly patsy patte patus pauas pauls pavan paved paven paver paves pavid pavin pavis pawas pawaw pawed pawer pawks pawky pawls pawns paxes payed payor paysd
peage peags peaks peaky peals peans peare pears peart pease peats peaty peavy peaze pebas pechs pecke pecks pecky pedes pedro peece peeks peels peens peeoy peepe peeps peers peery peggy peghs peins peise peize pekan pekes pekin pekoe pelas peles pelfs pells pelma pelon pelta pelts pence pends pendu pened penes pengo penie penis penks penna penne penni pents peons pepla pepos perai perce perdu perdy perea peres peris perks perms perns perps perry perse perst perts perve pervs pervy pesos pesto pests pesty petar peter petit petre petri petti petto pewee pewit peyse
phage phang phare pharm pheer phene pheon phese phial phlox phoca phono phons phots phpht phuts phyla phyle
piani pians pibal pical picas piccy picks picot picra picul piend piers piert pieta piets piezo pight pigmy piing pikas pikau piked piker pikes pikey pikis pikul pilaf pilao pilar pilau pilaw pilch pilea piled pilei piler piles pilis pills pilow pilum pilus pimas pimps pinas pined pines piney pingo pings pinko pinks pinky pinna pinny pinon pinot pinta pinto pints pinup pions piony pioye pioys pipal pipas piped piper pipes pipet pipis pipit pippy pipul pirai pirls pirns pirog pisco pises pisky pisos pissy piste pitas piths piton pitta piums pixes pized pizes
plaas plack plage plait plans plaps plash plasm plast plats platy playa plays pleas plebe plebs plena pleon plesh plews plica plied plier plies plims pling plink ploat plods plong plonk plook plops plots plotz plouk plows ploys plues pluff plugs plums plumy plyer
poaka poake poboy pocks pocky podal poddy podex podge podgy podia poems poeps poesy poets pogey pogge pogos poilu poind pokal poked pokes pokey pokie poled poler poles poley polis polje polks polls polly polos polts polys pombe pomes pommy pomos pomps ponce poncy ponds pones poney ponga pongo pongs pongy ponks ponts ponty ponzu poods pooed poofs poofy poohs pooja pooka pooks pools poons poops poori poort poots poove poovy popes poppa popsy porae poral pored porer pores porge porgy porks porky porno porns porny porta ports porty posed poser poses posey posho posit posts potae potch poted potes potin potoo potsy potto potts potty pouff poufs pouke pouks poule poulp poult poupe poupt pours pouts pouty powan powin pownd powns powny powre poxed poxes poynt poyou poyse pozzy
praam prads prahu prams prana prang praos prase prate prats pratt praty praus prays predy preed prees preif prems premy prent preon preop preps presa prese prest preve prexy preys prial prick pricy pried prief prier pries prigs prill prima primi primo prims primy prink prion prise priss proas probs prods proem profs progs proin proke prole proll proms pronk props prore proso pross prost prosy proto proul prows proyn prude prunt pruta pryer pryse
pseud pshaw psion psoae psoai psoas psora psych psyop
pubco pubes pubic pubis pucan pucer puces pucka pucks puddy pudge pudic pudor pudsy pudus puers puffs puggy pugil puhas pujah pujas pukas puked puker pukes pukey pukka pukus pulao pulas puled puler pules pulik pulis pulka pulks pulli pulls pulmo pulps pulpy pulus pumas pumie pumps punas punce punga pungs punji punka punks punky punny punto punts punty pupae pupal pupas pupus purda pured pures purin puris purls purpy purrs pursy purty puses pusle pussy putid puton putti putto putts puzel
pyats pyets pygal pygmy pyins pyned pynes pyoid pyots pyral pyran pyres pyrex pyric pyros pyxed pyxes pyxie pyxis
pzazz
qadis qaids qanat
qibla
qophs qorma
quads quaff quags quair quais quaky quale quant quare quasi quass quate quats quayd quays qubit quean queer queme quena quern queyn queys quich quids quiff quims quina quine quino quins quint quipo quips quipu quire quirt quist quits quoad quods quoif quoin quoit quoll quonk quops quoth qursh quyte
rabat rabic rabis raced races rache racks racon radge radii radix raffs rafts ragas ragde raged ragee rager rages ragga raggs raggy ragis ragus rahed rahui raias raids raiks raile rails raine rains raird raita raits rajah rajas rajes raked rakee raker rakes rakia rakis rakus rales ralph ramal ramee ramen ramet ramie ramin ramis rammy ramps ramus ranas rance rands randy ranee ranga rangi rangy ranid ranis ranke ranks rants raped raper rapes raphe rappe rared raree rares rarks rased raser rases rasps rasse rasta ratal ratan ratas ratch rated ratel rater rates ratha rathe raths ratoo ratos ratus rauns raupo raved raver raves ravin rawer rawin rawly rawns raxed raxes rayah rayas rayed rayle rayne razed razee razer razes razoo
readd reads reaks realo reals reame reams reamy reans reaps rearm rears reast reata reate reave rebar rebbe rebec rebid rebit rebop rebus rebuy recal recce recco reccy recit recks recon recta recti recto recut redan redds reddy reded redes redia redip redly redon redos redox redry redub redux redye reech reede reeds reedy reefs reefy reeks reeky reels reens reest reeve refed refel reffo refit refix refly refry regar reges reggo regie regma regna regos regur rehem reifs reify reiki reiks reink reins reird reist reive rejig rejon reked rekes rekey relet relie relit reman remap remen remet remex remix renal renay rends reney renga renig renin renne rente rents reoil repeg repin repla repos repot repps repro rerig resat resaw resay resee reses resew resid resit resod resow resto rests resty retag retax retem retia retie retro revet revie rewan rewax rewed rewet rewin rewon rewth rexes
rheas rheme rheum rhies rhime rhine rhody rhomb rhone rhumb rhyne rhyta
riads rials riant riata ribas ribby ribes riced ricer rices ricey richt ricin ricks rides ridgy riels riems rieve rifer riffs rifte rifts rifty riggs rigol riled riles riley rille rills rimae rimed rimer rimes rimus rinds rindy rines rings rinks rioja riots riped riper ripes ripps rises rishi risks risps risus rites ritts rivas rived rivel riven rives riyal rizas
roads roams roans roars roary roate robed robes roble rocks roded rodes roger roguy roils roily roins roist rojak rojis roked roker rokes rolag roles rolfs rolls romal roman romeo romps ronde rondo roneo rones ronin ronne ronte ronts roods roofs roofy rooks rooky rooms roons roops roopy roosa roose roots rooty roped roper ropes ropey roque roral rores roric rorid rorie rorts rorty rosed roses roset roshi rosin rosit rosti rosts rotal rotan rotas rotch roted rotes rotis rotls roton rotos rotte rouen roues roule rouls roums roups roupy roust routh routs roved roven rover roves rowan rowed rowel rowen rower rowme rownd rowth rowts royne royst rozet rozit
ruana rubai rubby rubel rubes rubin ruble rubus ruche rucks rudas rudds ruder rudes rudie rueda ruers ruffe ruffs rugae rugal ruggy ruing ruins rukhs ruled rules rumal rumba rumbo rumen rumes rumly rumpo rumps rumpy runch runds runed runes rungs runic runts runty rupee rupia rurps rurus rusas ruses rushy rusks rusma russe rusts ruths rutin rutty
ryals rybat ryked rykes rymme rynds ryots ryper
saags sabal sabed sabes sabha sabin sabir sable sabot sabra sabre sacks sacra saddo sades sadhe sadhu sadis sados sadza safed safes sagas sager sages saggy sagos sagum saheb sahib saice saick saics saids saiga sails saims saine sains sairs saist saith sajou sakai saker sakes sakia sakis salal salep sales salet salic salix salle salmi salol salop salpa salps salse salto salts salue salvo saman samas samba sambo samek samel samen sames samey samfu sammy sampi samps sands saned saner sanes sanga sangh sango sangs sanko sansa santo sants saola sapan sapid sapor sappy saran sards sared saree sarge sargo sarin saris sarks sarky sarod saros sarus saser sasin sasse satai satay sated satem sates satis satyr sauba sauch saugh sauls sault saunt saury saute sauts saved saves savey savin savoy sawah sawed sawer saxes sayed sayer sayid sayne sayon sayst sazes
scabs scads scaff scags scail scala scall scamp scams scand scans scapa scape scapi scarp scars scart scath scats scatt scaud scaup scaur scaws sceat scena scend schav schmo schul schwa scion sclim scody scogs scone scoog scopa scops scots scoug scoup scowp scows scrab scrae scrag scran scrat scraw scray scree screw scrim scrip scrod scrog scrow scrum scuba scudi scudo scuds scuft scugs sculk scull sculp sculs scums scups scurf scurs scuse scuta scute scuts scuzz scyes
sdayn sdein
seals seame seams seamy seans seare sears sease seats seaze sebum secco sechs sects seder sedes sedge sedgy sedum seeds seeks seeld seels seely seems seeps seepy seers sefer segar segni segno segol segos segue sehri seifs seils seine seirs seise seism seity sekos sekts selah seles selfs sella selle sells selva semee semen semes semie semis senas sends senes sengi senna senor sensa sensi sente senti sents senvy senza sepad sepal sepia sepic sepoy septa septs serac serai seral sered serer seres serfs serge seric serif serin serks seron serow serra serre serrs serry servo sesey sessa setae setal seton setts sewan sewar sewed sewel sewen sewin sexed sexer sexes sexto sexts seyen
shads shaft shags shahs shako shakt shale shalm shalt shaly shama shams shand shank shans shaps shard sharn shart shash shaul shawm shawn shaws shaya shays shchi sheal sheas sheds sheel sheik shend shent sheol sherd shere shets sheva shewn shews shiai shied shiel shier shies shill shily shims shins ships shirr shirs shish shiso shist shite shits shiur shiva shive shivs shlep shlub shmek shoat shoed shoer shoes shogi shogs shoji shola shool shoon shoos shope shops shorl shorn shote shots shott showd shows shoyu shris shrow shtik shtum shtup shule shuln shuls shuns shura shute shuts shwas shyer
sials sibbs sibyl sices sicht sicko sicks sidas sided sider sides sidha sidhe sield siens sient sieth sieur sifts sighs sigil sigla signa signs sijos sikas siker sikes silds siled silen siler siles silex silks sills silos silts silty silva simar simas simba simis simps simul sinds sined sines sings sinhs sinks sinky siped sipes sippy sired siree sires sirih siris siroc sirra sirup sisal sises sissy sists sitar sited sites sithe sitka situp situs siver sixer sixes sixmo sixte sizar sized sizel sizes
skags skail skald skank skart skats skatt skaws skean skear skeed skeef skeen skeer skees skeet skegg skegs skelf skell skelm skelp skene skens skeos skeps skers skets skews skids skied skies skiey skiff skimo skims skink skins skint skios skips skirl skirr skite skits skive skivy sklim skoal skoff skols skool skort skosh skran skrik skuas skugs skyed skyer skyey skyfs skyre skyrs skyte
slabs slade slaes slags slaid slams slane slank slaps slart slats slaty slave slaws slays slebs sleds sleer slews sleys slier slily slims slipe slips slipt slish slits slive sloan slobs sloes slogs sloid slojd sloom sloop sloot slops slopy slorm slots slove slows sloyd slubb slubs slued slues sluff slugs sluit slums slurb slurs sluse sluts slyer slype
smaak smaik smalm smalt smarm smaze smeek smees smeik smeke smerk smews smirr smirs smith smits smogs smoko smolt smoor smoot smore smout smowt smugs smurs smush smuts
snabs snafu snags snaky snaps snarf snark snars snary snash snath snaws snead sneap snebs sneck sneds sneed snees snell snibs snick snies snift snigs snips snipy snirt snits snobs snods snoek snoep snogs snoke snood snook snool snoot snots snowk snows snubs snuck snugs snush snyes
soaks soaps soare soars soave sobas socas socko socks socle sodas soddy sodic sodom sofar sofas softa softs softy soger sohur soils soily sojas sokah soken sokes sokol solah solan solas solde soldi soldo solds soled solei soler soles solon solos solum solus soman somas sonar sonce sonde sones songs sonly sonne sonny sonse sonsy sooey sooks soole sools sooms soops soote sooth soots sooty sophs sophy sopor soppy sopra soral soras sorbo sorbs sorda sordo sords sored soree sorel sorer sores sorex sorgo sorns sorra sorta sorts sorus soths sotol souce souct sough souks souls soums soups soupy sours souse souts sowar sowce sowed sower sowff sowfs sowle sowls sowms sownd sowne sowps sowse sowth soyas soyle soyuz sozin
spacy spado spaed spaer spaes spags spahi spail spain spait spake spald spale spall spalt spams spane spang spank spans spard spars spart spats spaul spawl spaws spayd spays spaza spazz speal spean speat specs speel speer speil speir speks speld spelk spelt speos sperm spets speug spews spewy spial spica spick spics spide spied spier spies spiff spifs spiks spiky spile spilt spims spina spink spins spiny spirt spiry spits spitz spivs splog spode spods spoom spoor spoot spork sposh spots sprad sprag sprat spred sprew sprit sprod sprog sprue sprug spuds spued spuer spues spugs spule spume spumy spunk spurs sputa spyal spyre
squab squaw squeg squib squit squiz
stabs stade stags stagy staig stane stang staph staps starn starr stars stats staun staws stays stead stean stear stedd stede steds steed steek steem steen steil stein stela stele stell steme stems stend steno stens stent steps stept stere stets stews stewy stich stied sties stilb stile stime stims stimy stipa stipe stire stirk stirp stirs stive stivy stoae stoai stoas stoat stobs stoep stogy stoit stoln stoma stond stong stonk stonn stook stoor stope stops stopt stoss stots stott stoun stoup stour stown stowp stows strad strae strag strak strep stria strig strim strop strow stroy stubs stude studs stull stulm stumm stums stuns stupa stupe sture sturt styed styes styli stylo styme stymy styre styte
subah subas subby suber subha succi sucks sucky sucre sudds sudor sudsy suent suers suets suety sugan sughs sugos suhur suids suint suits sujee sukhs sukuk sulci sulfa sulfo sulks sully sulph sulus sumac summa sumos sumph sumps sunis sunks sunna sunns supes supra surah sural suras surat surds sured surer sures surfs surfy surgy surra suses sushi susus sutor sutra sutta
swabs swack swads swage swags swail swain swale swaly swami swamy swang swans swaps swapt sward sware swarf swart swash swath swats swayl sways sweal swede sweed sweel sweer swees sweir swelt swerf sweys swies swigs swims swink swire swiss swith swits swive swizz swobs swoln swops swopt swots swoun
sybbe sybil syboe sybow sycee syces syens syker sykes sylis sylph sylva symar synch syncs synds syned synes synth syped sypes syphs syrah syren sysop sythe syver
taals taata taber tabes tabid tabla tabor tabun tabus tacan taces tacet tache tacho tachs tacks tacos tacts taels tafia taggy tagma tahas tahrs taiga taigs taiko tails tains taira taish taits tajes takas takes takhi takin takis talak talaq talar talas talcs talcy talea taler tales talks talky talls talma talpa taluk talus tamal tamed tames tamin tamis tammy tamps tanas tanga tangi tangs tanhs tanka tanks tanky tanna tansy tanti tanto tapas taped tapen tapes tapet tapir tapis tappa tapus taras tardo tared tares targa targe tarns taroc tarok taros tarps tarre tarsi tarts tarty tasar taser tasks tasse tatar tater tates taths tatie tatou tatts tatus taube tauld tauon taupe tauts tavah tavas taver tawai tawas tawed tawer tawie tawse tawts taxed taxer taxes taxis taxol taxon taxor taxus tayra tazza tazze
teade teads teaed teaks teals teams tears teary teats teaze techs techy tecta teddy teels teems teend teene teens teeny teers teffs teggs tegua tegus tehrs teiid teils teind teins telae telco teles telex telia telic tells telly teloi telos temed temes tempi temps temse tench tends tendu tenes tenge tenia tenne tenno tenny tenon tents tenty tenue tepal tepas tepee tepoy terai teras terce terek teres terfe terfs terga terms terne terns terra terry terts tesla testa teste tests tetes teths tetra tetri teuch teugh tewed tewel tewit texas texes texts
thack thagi thaim thale thali thana thane thang thans tharm thars thaws thawy thebe theca theed theek thees thegn theic thein thelf thema thens theow therm thesp thete thews thewy thigs thilk thill thine thins thiol thirl thoft thole tholi thong thoro thorp thous thowl thrae thraw thrid thrip throe thrum thuds thugs thuja thunk thurl thuya thymi thymy
tians tiars tibia tical ticca ticed tices tichy ticks ticky tiddy tided tides tiers tiffs tifts tiges tigon tikas tikes tikis tikka tilak tiled tiler tiles tills tilly tilth tilts timbo timed times timon timps tinas tinct tinds tinea tined tines tings tinks tints tinty tipis tippy tired tires tirls tiros tirrs titan titch titer tithe titis titre titty titup tiyin
toads toady toaze tocks tocky tocos todde toddy toeas toffs toffy tofts tofus togae togas toged toges togue toile toils toing toise toits tokay toked toker tokes tokos tolan tolar tolas toled toles tolls tolly tolts tolus tolyl toman tombs tomes tomia tommy tomos tondi tondo toned toner tones toney tonga tongs tonka tonks tonus tools tooms toons toots toped topee topek toper topes tophe tophi tophs topis topoi topos toppy toque torah toran toras torcs tores toric torii toros torot torrs torse torsi torsk torta torte torts torus tosas tosed toses toshy tossy toted toter totes totty touks touns tours touse tousy touts touze touzy towed towie towns towny towse towsy towts towze towzy toyed toyer toyon toyos tozed tozes tozie
trabs trads tragi traik tramp trams trank tranq trans trant trape traps trapt trass trats tratt trave trays treck treed treen trees trefa treif treks trema tress trest trets trews treys triac triad trice tride tried trier tries triff trigo trigs trild trims trine trins triol trior trios trips tripy trist troad troak troat trock trode trods trogs trois troke trona tronc trone tronk trons trooz trope troth trots trove trows troys trued truer trues trugo trugs trull trump truss tryer tryke tryma tryps tryst
tsade tsadi tsars tsked tsuba
tuans tuart tuath tubae tubal tubar tubas tubby tubed tuber tubes tucks tufas tuffe tuffs tufts tufty tugra tuina tuism tuktu tules tulle tulpa tumid tumps tumpy tunas tunds tuned tunes tungs tunny tupek tupik tuple tuque turbo turds turfs turfy turks turme turms turns turps tushy tusks tusky tutee tutti tutty tutus tuxes tuyer
twaes twain twals twank twats tways tweed tweel tween tweer twerk twerp twier twigs twill twilt twink twins twiny twire twirp twite twits twixt twoer twyer
tyees tyers tyiyn tykes tyler tymps tynde tyned tynes typal typed types typey typic typos typps typto tyran tyred tyres tyros tythe
tzars
udals udons
ugali ugged
uhlan uhuru
ukase
ulama ulans ulema ulmin ulnad ulnae ulnar ulnas ulpan ulvas ulyie ulzie
umami umbel umber umble umbos umbra umbre umiac umiak umiaq ummah ummas ummed umped umpie umpty umrah umras
unais unapt unarm unary unaus unbag unban unbar unbed unbid unbox uncap unces uncia uncos uncoy uncus undam undee undug uneth unfed unfix ungag unget ungod ungot ungum unhat unhip units unjam unked unket unkid unlaw unlay unled unlet unlid unlit unman unmet unmew unmix unpay unpeg unpen unpin unred unrid unrig unrip unsay unsew unsex unsod untax untin unwed unwet unwit unwon
upbow upbye updos updry upjet uplay upled uplit upped upran uprun upsee upsey uptak upter uptie
uraei urali uraos urare urari urase urate urbia urdee ureal ureas uredo ureic urena urent urged urger urges urial urine urite urman urnal urned urped ursae ursid urson urubu urvas
users usnea usque usure usury
uteri utile
uveal uveas uvula
vacua vaded vades vagal vagus vails vaire vairs vairy vakas vakil vales valis valse vamps vampy vanda vaned vanes vangs vants vapid varan varas vardy varec vares varia varix varna varus varve vasal vases vasts vasty vatic vatus vauch vaunt vaute vauts vawte
veale veals vealy veena veeps veers veery vegas veges vegie vegos vehme veils veily veins veiny velar velds veldt veles vells velum venae venal vends veney venge venin vents venus verbs verra verry verso verst verts vertu vespa vesta vests vetch vexed vexer vexes vexil vezir
vials viand vibes vibex vibey viced vices vichy viers views viewy vifda vigas vigia vilde viler villi vills vimen vinal vinas vinca vined viner vines vinew vinic vinos vints viold viols vired vireo vires virga virge virid virls virtu visas vised vises visie visne vison visto vitae vitas vitex vitta vivas vivat vivda viver vives vixen vizir vizor
vleis vlies vlogs
voars vocab voces voddy vodou vodun voema vogie voids voila voile voips volae volar voled voles volet volks volta volte volti volts volva volve vomer vomit voted votes vouge voulu vowed vower voxel vozhd
vraic vrils vroom vrous vrouw vrows
vuggs vuggy vughs vughy vulgo vulns vulva vutty
waacs wacke wacko wacks wadds waddy waded wader wades wadis wadts waffs wafts waged wages wagga wagyu wahoo waide waifs waift wails wains wairs waite waits wakas waked waker wakes wakfs waldo walds waled waler wales walis walks walla walls wally walty wamed wames wamus wands waned wanes waney wangs wanks wanky wanle wanly wanna wants wanty wanze waqfs warbs warby wards wared wares warez warks warms warns warps warre warst warts warty wases washy wasps waspy wasts watap watts wauff waugh wauks waulk wauls waurs waved waves wavey wawas wawes wawls waxed waxen waxer waxes wayed wazir wazoo
weald weals weamb weans wears webby weber wecht wedel wedgy weeds weeke weeks weels weems weens weeny weeps weepy weest weete weets wefte wefts weids weils weirs weise weize wekas welch welds welke welks welkt wells welly welsh welts wembs wench wends wenge wenny wents weros wersh wests wetas wetly wexed wexes
whack whamo whams whang whaps whare whata whats whaup whaur wheal whear wheen wheep wheft whelk whelm whelp whens whets whews wheys whids whift whigs whilk whims whins whiny whios whips whipt whirr whirs whish whiss whist whits whity whizz whomp whoof whoot whops whore whorl whort whoso whump whups
wicca wicks wicky widdy wides wiels wifed wifes wifey wifie wifty wigan wigga wiggy wight wikis wilco wilds wiled wiles wilga wilis wilja wills willy wilts wimps wimpy winds wined wines winey winge wings wingy winks winna winns winos winze wiped wipes wired wirer wires wirra wised wises wisha wisht wisps wists witan wited wites withe withs withy wived wiver wives wizen wizes
woads woald wocks wodge woful wokka wolds wolfs wolly wolve wombs womby womyn wonga wongi wonks wonky wonts woods wooed wooer woofs woofy woold wools wooly woons woops woose woosh wootz words works worms wormy worts wowed wowee woxen
wrack wrang wraps wrapt wrast wrate wrawl wrens wrick wried wrier wries writs wroke wroot wroth wryer
wudus wulls wurst wuses wushu wussy wuxia
wyled wyles wynds wynns wyted wytes
xebec xenia xenic xenon xeric xerox xerus
xoana
xrays
xylan xylem xylic xylol xylyl xysti xysts
yaars yabas yabba yabby yacca yacka yacks yaffs yager yagis yahoo yaird yakka yakow yales yamen yampy yamun yangs yanks yapok yapon yapps yappy yarco yards yarer yarfa yarks yarns yarrs yarta yarto yates yauds yauld yaups yawed yawey yawls yawns yawny yawps
ybore
yclad ycled ycond
ydrad ydred
yeads yeahs yealm yeans yeard years yecch yechs yechy yedes yeeds yeggs yelks yells yelms yelps yelts yenta yente yerba yerds yerks yeses yesks yests yesty yetis yetts yeuks yeuky yeven yeves yewen yexed yexes
yfere
yiked yikes yills yince yipes yippy yirds yirks yirrs yirth yites yitie
ylems ylike ylkes
ymolt ympes
yobbo yocks yodhs yodle yogas yogee yoghs yogic yogin yogis yoick yojan yoked yoker yokes yokul yolks yolky yomim yomps yonic yonis yonks yoofs yoops yores yorks yorps youks yourn yours yourt youse yowed yowes yowie yowls
yrapt yrent yrivd yrneh
ysame
ytost
yuans yucas yucca yucch yucko yucks yufts yugas yuked yukes yukky yukos yulan yules yummo yumps yupon yuppy yurta yurts yuzus
zabra zacks zaire zakat zaman zambo zamia zanja zante zanza zanze zappy zarfs zaris zatis zaxes zayin zazen
zeals zebec zebub zebus zeins zerda zerks zeros zests zesty zetas zexes zezes
zhomo
zibet ziffs zigan zilas zilch zilla zills zimbi zimbs zinco zincs zincy zineb zines zings zingy zinke zinky zippo zippy ziram zitis zizel zizit
zlote zloty
zoaea zobos zobus zocco zoeae zoeal zoeas zoism zoist zombi zonae zonal zonda zoned zoner zones zonks zooea zooey zooid zooks zooms zoons zooty zoppa zoppo zoril zoris zorro zouks zowie
zulus zupan zupas zurfs zuzim
zygal zygon zymes zymic`.split(/\s/);
