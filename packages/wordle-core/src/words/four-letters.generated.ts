// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const answers: readonly string[] = `able
acid
akin
ally also
arch area army
atom
aunt
away
axis
baby back bake ball band bang bank bare bark base bash bass bath
beam bean bear beat beef been bell belt bend bent beta
bias bill bind bird bite
blew blob blow blue
boat body boil bold bolt bomb bond bone book boom boot bore born boss both bout bowl
bred
buck bulb bulk bull bump burn bury bush busy
byte
cage cake call calm came camp card care case cash cast cave
cell cent
chap char chat chew chip chop
cite city
clip clog club clue
coal coat code coin cold come cook cool cope copy core corn cost cozy
crew crop
cube cure cute
damp dare dark dash data date dawn
dead deaf deal dear debt deck deed deem deep defy deny desk
dial dice diet dine dire dirt disc dish disk dive
done doom door dose down
drag draw drew drip drop drum
dual duck dull duly dump dust duty
each earn ease east easy
echo
edge edit
else
emit
envy
epic
even ever evil
exam exit
face fact fail fair fake fall fame fare farm fast fate
fear feat feel feet fell felt
file fill film find fine fire firm fish five
flag flat flaw flew flip flow
foam fold folk fond font food fool foot fork form foul four
free frog from
fuel full fume fund fuse fuss
gain game gang gasp gate gave
gear gene
gift girl give
glad glow glue
goal goat gold golf gone good gown
grab gray grew grid grim grip grow
gulf
hack hail hair half hall halt hand hang hard harm hash hate have hazy
head heap hear heat heel held help herd here hero
hide high hill hint hire
hold hole holy home hook hope horn host hour
huge hunt hurt
icon
idea idle
inch info into
iron
item
jail jazz
join joke
jump junk jury just
keen keep kept
kick kind kiss
knee knew know
lack lady laid lake lamp land lane lark last late lawn lazy
lead leaf leak lean leap left lend lens lent less
life lift like limb line link lion lisp list live
load loan lock logo long look loop lord lose loss lost loud love
luck lump lung lurk
made mail main make male many mark mask mass mate maze
meal mean meat meet melt mend menu mere mess
mice mild mile milk mill mind mine mint miss mist
moan mock mode mold mole mood moon more most move
much muck must
myth
nail name
near neat neck need next
nice nine
node none noon norm nose note noun
null numb
obey
omit
once only onto
open
oral
over
pace pack page paid pain pair pale park part pass past path
peak peer
pick pile pill pink pint pipe pity
plan play plea plot ploy plug plus
poem poet poke pole poll pool poor pork port pose post pour
pray
pull pulp pump punt pure push putt
quit quiz
race rack rage raid rail rain rang rank rant rare rash rate rave
read real rear rely rent
rice rich ride riot rise risk
road rock rode role roll roof room root rope rose rout
rude ruin rule rung rush
sack safe saga said sail sake sale salt same sand sane sang sank save
scan
seal seat sect seek seem seen self sell send sent
ship shoe shop shot show shut
sick side sigh sign sink site size
skin skip
slid slim slip slot slow
smug
snag snow
soap sock soft soil sold sole solo some song soon sore sort soul soup
span sped spin spot spur
star stay stem step stir stop stun
such suit sung sunk sure
swam swap swim swum
tack tail take tale talk tall tame tank tape task taxi
team tear tell tend term text
than that them then they thin this thus
tick tidy tile till time tiny tire
toad told toll tome tone took tool tore torn toss tour town
trap tray tree trek trip true
tube tune turn
twin
type
ugly
undo unit unto
upon
urge
user
vain vary vast
vein vend verb very
vice view vile
void vote
wade wage wait wake walk wall want ward warm warn warp wary wash wave
weak wear week well went were
what when whim whom
wide wife wild will wind wine wipe wire wise wish with
woke wolf wood word wore work worm worn
wrap wren
yard yawn
year yeti
your
zero
zone zoom`.split(/\s/);

export const guesses: readonly string[] = `aahs aals
abac abas abba abbe abbs abed abet abid ably abos abri abut abye abys
acai acca aced acer aces ache achy acme acne acre acta acts acyl
adaw adds addy adit ados adry adze
aeon aero aery aesc
afar affy afro
agar agas aged agee agen ager ages agha agin agio aglu agly agma agog agon ague
ahed ahem ahis ahoy
aias aida aide aids aiga ails aims aine ains airn airs airt airy aits aitu
ajar ajee
akas aked akee akes
alae alan alap alar alas alay alba albe albs alco alec alee alef ales alew alfa alfs alga alif alit alko alky alls alma alme alms alod aloe aloo alow alps alto alts alum alus
amah amas ambo amen ames amia amid amie amin amir amis amla ammo amok amps amus amyl
anal anan anas ance ands anes anew anga anil anis ankh anna anno anns anoa anon anow ansa anta ante anti ants anus
apay aped aper apes apex apod apos apps apse apso apts
aqua
arak arar arba arbs arco arcs ards ared areg ares aret arew arfs argh aria arid aril aris arks arle arms arna arow arpa arse arsy arti arts arty arum arvo aryl
asar asci asea ashy asks asps
atap ates atma atoc atok atop atua
auas aufs auks aula auld aune aura auto
aval avas avel aver aves avid avos avow
awdl awed awee awes awfy awks awls awns awny awol awry
axal axed axel axes axil axle axon
ayah ayes ayin ayre ayus
azan azon azym
baal baas baba babe babu bach bacs bade bads bael baff baft bagh bags baht bahu bail bait baju bald bale balk balm bals balu bams banc bane bani bans bant baps bapu barb bard barf barm barn barp bars bask bast bate bats batt baud bauk baur bawd bawl bawn bawr baye bays bayt
bead beak beau beck bede beds bedu beep beer bees beet bego begs bein bels bema bene beni benj bens bere berg berk berm best bete beth bets bevy beys
bhai bhat bhel bhut
bibb bibs bice bide bidi bids bien bier biff biga bigg bigs bike bile bilk bima bine bing bink bins bint biog bios birk birl biro birr bise bish bisk bist bito bits bitt bize
blab blad blae blag blah blam blat blaw blay bleb bled blee blet bley blin blip blit bloc blog blot blub blur
boab boak boar boas boba bobs bock bode bods boep boet boff bogs bogy boho bohs bois boke boko boks bola bole boll bolo boma bona bong bonk bony boob booh bool boon boor boos bops bora bord bork borm bors bort bosh bosk bota bote bots bott bouk boun bowr bows boxy boyf boyg boyo boys bozo
brad brae brag brak bran bras brat braw bray bree brei bren brer brew brey brie brig brik brim brin brio bris brit brod brog broo bros brow brrr brus brut brux
buat buba bubo bubs bubu buda budi budo buds buff bufo bugs buhl buhr buik buke bumf bums buna bund bung bunk bunn buns bunt buoy bura burb burd burg burk burl burp burr burs busk buss bust bute buts butt buys buzz
byde byes byke byre byrl
caas caba cabs caca cack cade cadi cads cafe caff cags cagy caid cain caky calf calk calo calp calx cama camo cams cane cang cann cans cant cany capa cape caph capi capo caps carb cark carl carn carp carr cars cart casa cask cate cats cauf cauk caul caum caup cava cavy cawk caws cays
ceas ceca cede cedi cees ceil cels celt cens cepe ceps cere cero cert cess cete
chad chai chal cham chao chas chav chaw chay chef cher chez chia chib chic chid chik chin chis chit chiv chiz choc chog chon chou chow chub chug chum chur chut
ciao cide cids ciel cigs cill cine cion cire cirl cist cito cits cive
clad clag clam clan clap clat claw clay clef cleg clem clew clit clod clon clop clot clou clow cloy
coax cobb cobs coca coch cock coco coda cods coed coff coft cogs coho coif coil coir coit coke coky cola cole coll cols colt coly coma comb comm comp coms cond cone conf coni conk conn cons cony coof coom coon coop coos coot cops cord corf cork corm cors cory cose cosh coss cosy cote coth cots cott coup cour cove cowk cowl cowp cows cowy coxa coxy coys coze
crab crag cram cran crap craw cray cred cree crem cria crib crim cris crit croc crog crow crud crue crus crux
cubs cuds cued cues cuff cuif cuit cuke cull culm cult cums cunt cups curb curd curf curl curn curr curs curt cush cusk cusp cuss cuts
cwms
cyan cyma cyme cyst cyte
czar
daal dabs dace dack dada dado dads daes daff daft dago dags dahl dahs dais daks dale dali dals dalt dame damn dams dang dank dans dant daps darb darg dari darn dart dato daub daud daur daut davy dawd dawk daws dawt days daze
dean deaw debe debs deco deek deen deer dees deet deev defi defo deft degs degu deid deif deil deke dele delf deli dell delo dels delt deme demo demy dene deni dens dent dere derm dern dero derv desi deus deva devs dews dewy dexy deys
dhak dhal dhol dhow
dibs dich dick dict dido didy dieb died diel dies diff difs digs dika dike dill dime dimp dims ding dink dino dins dint diol dips dipt dirk dirl disa diss dita dite dits ditt ditz diva divi divo divs dixi dixy diya
djin
doab doat dobs doby dock doco docs dodo dods doek doen doer does doff doge dogs dogy dohs doit dojo dole doll dols dolt dome doms domy dona dong dons doob dook dool doon doos dopa dope dops dopy dorb dore dork dorm dorp dorr dors dort dory dosh doss dost dote doth dots doty douc douk doum doun doup dour dout doux dove dowd dowf dowl dowp dows dowt doxy doys doze dozy
drab drac drad dram drap drat dray dree dreg drek drey drib drow drub drug drys
dsos
duad duan duar dubs duce duci duct dude duds dued duel dues duet duff dugs duit duka duke dule duma dumb dune dung dunk duns dunt duos dupe dups dura dure durn duro durr dush dusk
dwam
dyad dyed dyer dyes dyke dyne
dzho dzos
eale eans eard earl ears eath eats eaus eaux eave
ebbs ebon
ecad ecce ecco eche echt ecod ecos ecru ecus
eddo eddy edgy edhs
eech eels eely eery eevn
effs efts
egad egal eger eggs eggy egis egma egos
ehed
eide eiks eild eina eine eish
eked ekes ekka
elan elds elfs elhi elks ells elms elmy elts
emes emeu emfs emic emir emma emmy emos empt emus emyd emys
ends enes enew engs enol enow enuf
eoan eons eorl
epee epha epos
eras ered eres erev ergo ergs erhu eric erks erne erns eros errs erst eruv
eses esky esne espy esse ests
etas etat etch eten ethe eths etic etna etui
euge eugh euks euoi euro
eves evet evoe evos
ewer ewes ewks ewts
exec exed exes exon expo exul
eyas eyed eyen eyer eyes eyne eyot eyra eyre eyry
faan faas fabs fade fado fads fady faff fags fahs faik fain faix falx fand fane fang fank fano fans fard farl faro fars fart fash fats faun faur faut faux fava fave fawn faws fays faze
feal feck feds feeb feed feen feer fees fegs fehm fehs feis feme fems fend feni fens fent feod fere ferm fern fess fest feta fete fets fett feud feus fews feys
fiar fiat fibs fice fico fido fids fief fier fife figo figs fike fiky fila filo fils fini fink fino fins fiqh firk firn firs fisc fisk fist fits fitt fixt fizz
flab flak flam flan flap flax flay flea fled flee fleg flex fley flic flim flir flit flix flob floc floe flog flop flor flox flub flue flus flux
foal fobs foci foen foes fogs fogy fohn foid foil foin fone fons fops fora forb ford fore fort foss foud fous fowl foxy foys fozy
frab frae frag frap fras frat frau fray fret frib frig fris frit friz froe fros frow frug
fubs fuci fuck fuds fuff fugs fugu fuji fums fumy fung funk funs furl furr furs fury fusc fust futz fuze fuzz
fyce fyke fyle fyrd
gabs gaby gade gadi gads gaed gaen gaes gaff gaga gage gags gaid gair gait gajo gaks gala gale gall gals gama gamb gamp gams gamy gane gans gant gaol gape gapo gaps gapy garb gare gari gars gart gash gast gath gats gaud gaum gaun gaup gaur gaus gawd gawk gawp gaws gays gaze gazy
geal gean geat geck geds geed geek geep gees geez geit geld gels gelt gems gena gens gent genu geos gere germ gers gert gest geta gets geum
ghat ghee ghis
gibe gibs gids gied gien gies giga gigs gila gild gill gilt gimp ging gink ginn gins gios gips gird girn giro girr girt gism gist gite gits gizz
gjus
glam gled glee gleg glei glen gley glia glib glid glim glit glob glom glop glug glum glut
gnar gnat gnaw gnow gnus
goad goaf goas gobi gobo gobs goby gods goel goer goes goey goff gogo goji gole golp gong gonk gons goof goog gook gool goon goop goor goos gora gore gori gorm gorp gory gosh goss goth gouk gout govs gowd gowf gowk gowl goys
grad gram gran grat grav gree gren grex grey grig grin gris grit grog grok grot grrl grub grue grum
guan guar gubs guck gude gues guff guga guid gula gule gull gulp guls guly gump gums gung gunk guns gups gurl gurn gurs guru gush gust guts guvs guys
gyal gybe gymp gyms gyny gyps gyre gyri gyro gyte gyve
haaf haar habu hade hadj hads haed haem haen haes haet haff haft hagg hags haha hahs haik hain haji hajj haka hake haku hale halm halo hame hams hank hant haos haps hapu hare hark harl harn haro harp hart hask hasp hass hast hath hats haud hauf haul haut hawk hawm haws hays haze
heal hebe hech heck heed heft hehs heid heil heir hele hell helm helo heme hemp hems hend hens hent heps hept herb herl herm hern hers hery hesp hest hete heth hets hewn hews heys
hick hied hies hike hila hild hili hilt hims hind hing hins hioi hips hipt hish hisn hiss hist hits hive hiya hizz
hoar hoas hoax hobo hobs hock hods hoed hoer hoes hogg hogh hogs hoha hohs hoik hoka hoke hoki holk holm holp hols holt homa homo homs homy hond hone hong honk hons hood hoof hoon hoop hoor hoot hops hora hore hori hors hose hoss hote hots houf hout hove howe howf howk howl hows hoya hoys
hubs huck hued huer hues huff hugs hugy huhu huia huic huis hula hule hulk hull huma humf hump hums hung hunh hunk huns hups hurl hush husk huso huss huts
hwan hwyl
hyed hyen hyes hyke hyla hyle hymn hype hypo hyps hyte
iamb
ibex ibis
iced icer ices ichs icky
idee idem ides idly idol idyl
iffy
igad iggs iglu
ikan ikat ikon
ilea ilex ilia ilka ilks ills illy
imam imid immy impi imps
inby ingo ings inia inks inky inly inns inro inti
ions iota
ired ires irid iris irks
isba isit isle isms isna isos
itas itch
iure
iwis
ixia
izar
jaap jabs jack jade jafa jaga jagg jags jake jaks jamb jams jane jann jape japs jark jarl jarp jars jasp jass jasy jato jauk jaup java jaws jaxy jays jazy
jean jeat jedi jeed jeel jeep jeer jees jeez jefe jeff jehu jell jeon jerk jess jest jete jets jeux jews
jiao jibb jibe jibs jiff jigs jill jilt jimp jink jinn jins jinx jird jism jive jivy jizz
jobe jobs jock joco joes joey jogs john joky jole joll jols jolt jomo jong jook jors josh joss jota jots jouk jour jowl jows joys
juba jube juco judo juds judy juga jugs juju juke juku jupe jura jure jute juts juve
jynx
kaal kaas kabs kack kade kadi kaed kaes kafs kago kagu kaid kaie kaif kaik kail kaim kain kais kaka kaki kaks kale kali kama kame kami kana kane kang kans kant kaon kapa kaph kara kark karn karo kart kata kati kats kava kawa kaws kayo kays kazi
kbar
keas kebs keck keds keef keek keel keet kefs kegs keir keks kell kelp kelt kemb kemp keno kens kent kepi keps kerb kerf kern kero kesh kest keta kete keto kets kewl keys
khaf khan khat khet khis khor khud
kibe kids kief kier kiev kiff kifs kike kild kill kiln kilo kilp kilt kina kine king kink kino kins kipe kipp kips kirk kirn kirs kish kist kite kith kits kiva kiwi
klap klik
knag knap knar knit knob knop knot knub knur knut
koan koap koas kobo kobs koel koff koha kohl kois koji koka kola kolo kond konk kons kook koph kops kora kore koro kors koru koss koto kows
krab kris
ksar
kudo kudu kueh kues kufi kuia kuku kula kuna kune kuri kuru kuta kuti kutu kuzu
kvas
kyak kyar kyat kybo kyes kyle kynd kyne kype kyte kyus
labs lace lacs lacy lade lads laer lags lahs laic laik lain lair lakh laky lall lama lamb lame lams lana lang lank lant lanx laps lard lare lari larn lars lase lash lass lath lati lats latu laud lauf lava lave lavs lawk laws lays laze lazo
leal leam lear leas leat lech leed leek leep leer lees leet legs lehr leir leis leke leks leku leme leng leno leps lept lere lerp lest lets leud leva leve levo levy lewd leys lezz
liar lias libs lice lich lick lido lids lied lief lien lier lies lieu ligs lill lilo lilt lily lima lime limn limo limp limy lind ling linn lino lins lint liny lipa lipe lipo lips lira lire liri lirk lisk lite lith lits litu
loaf loam lobe lobi lobo lobs loca loch loci loco lode lods loft loge logs logy loid loin loir loke loll loma lome lone loof loom loon loor loos loot lope lops lore lorn lory losh lota lote loth loti loto lots loun loup lour lous lout lowe lown lowp lows lowt loys
luau lube luce lude ludo luds lues luff luge lugs luit luke lull lulu luma lums luna lune lunk lunt luny lure lurs lush lusk lust lute lutz luvs luxe
lwei
lyam lych lyes lyme lyms lyne lynx lyra lyre lyse lyte
maar maas mabe mace mach mack macs mads maes mage magg magi mags maha maid maik maim mair maki mako maks mala mali mall malm mals malt mama mams mana mand mane mang mani mano mans maps mara marc mard mare marg marl marm mars mart mary masa mase mash mast masu math mats matt maty maud maul maun maut mawk mawn mawr maws maxi maya mayo mays mazy
mead meck meds meed meek meer mees meff mega megs mein mela meld mell mels meme memo mems mene meng meno ment meou meow merc meri merk merl mesa mese mesh meta mete meth mets meus meve mewl mews meze mezz
mhos
mibs mica mich mick mico mics midi mids mien miff migg migs miha mihi mike milf milo mils milt mime mina ming mini mink mino minx miny mips mire miri mirk miro mirs mirv miry mise miso mite mitt mity mixt mixy mizz
mnas
moai moas moat mobe mobs moby moch mocs modi mods moer moes mofo mogs mohr moil moit mojo moke moki moko mola moll mols molt moly mome momi moms mona mong monk mono mons mony mooi mook mool moop moor moos moot mope mops mopy mora morn mors mort mose mosh mosk moss mote moth moti mots mott motu moue moup mous mowa mown mows moxa moya moyl moys moze mozo mozz
muds muff mugg mugs muid muil muir mule mull mumm mump mums mumu mung muni muns munt muon mura mure murk murl murr muse mush musk muso muss mute muti muts mutt muzz
mwah
myal mycs myna myxo
mzee
naam naan nabe nabk nabs nach nada nads naff naga nags naif naik nain nala nams namu nana nane nang nans naoi naos napa nape naps narc nard nare nark nary nats nave navy nays naze nazi
neal neap nebs neds neem neep nefs negs neif neks nema nemn nene neon neps nerd nerk nesh ness nest nete nets nett neuk neum neve nevi news newt
ngai
nibs nick nide nidi nids nied nief nies nife niff nigh nill nils nimb nims nipa nips nirl nish nisi nite nits nixe nixy
noah nobs nock nodi nods noel noes nogg nogs noil noir nole noll nolo noma nome noms nona nong noni noob nook noop nope nori nork nosh nosy nota nott noul noup nous nout nova nowl nown nows nowt nowy noys
nubs nude nuff nuke nuns nurd nurl nurr nurs nuts
nyas nyed nyes
oafs oaks oaky oars oary oast oath oats oaty
obas obes obia obis obit oboe obol obos
ocas occy oche octa
odah odal odas odds odea odes odic odor odso odyl
ofay offs offy
ogam ogee ogle ogre
ohed ohia ohms
oiks oils oily oink oint
okas okay okeh okes okra okta
olde olds oldy olea oleo oles olid olio olla olms olpe
ombu omen omer omov
oner ones onie onos onst onus onyx
oofs oofy oohs ooms oons oont oops oose oosy oots ooze oozy
opah opal oped opes oppo opts opus
orad orbs orby orca orcs ordo ords ores orfe orfs orgy orle orra orts oryx orzo
osar oses ossa
otic otto
ouch ouds ouks ould oulk ouma oupa ouph oups ourn ours oust outs ouzo
oval ovel oven ovum
owed ower owes owls owly owns owre owse owts
oxen oxer oxes oxid oxim
oyer oyes oyez
paal paan paca paco pacs pact pacy padi pads pahs paik pail pais pall palm palp pals paly pams pand pane pang pans pant papa pape paps para pard pare parp parr pars pase pash pate pats patu paty paua paul pave pavs pawa pawk pawl pawn paws pays
peag peal pean pear peas peat peba pech peck pecs peds peed peek peel peen peep pees pegh pegs pehs pein peke pela pele pelf pell pels pelt pend pene peni penk pens pent peon pepo peps pere peri perk perm pern perp pert perv peso pest pets pews
pfft pfui
phat phew phis phiz phoh phon phos phot phut
pial pian pias pica pice pics pied pier pies piet pigs pika pike piki pila pili pily pima pimp pina pine ping pins piny pion pioy pipa pipi pips pipy pirl pirn pirs pise pish piso piss pita pith pits pium pixy pize
plap plat pleb pled plew plex plie plim plod plop plow plue plum
poas pock poco pods poep pogo pogy pois poky polk polo pols polt poly pome pomo pomp poms pond pone pong ponk pons pont pony pood poof pooh pook poon poop poos poot pope pops pore porn pory posh poss posy pote pots pott pouf pouk pout pown pows poxy pozz
prad pram prao prat prau pree prem prep prex prey prez prig prim proa prob prod prof prog prom proo prop pros prow pruh prys
psis psst
ptui
pube pubs puce puck puds pudu puer puff pugh pugs puha puir puja puka puke puku puky pula pule puli pulk puls pulu puly puma pumy puna pung punk puns puny pupa pups pupu puri purl purr purs puss puts putz puys
pyas pyat pyes pyet pyic pyin pyne pyot pyre pyro
qadi qaid qats
qins
qoph
quad quag quai quat quay quep quey quid quim quin quip quod quop
rabi raca rach racy rade rads raff raft raga ragg ragi rags ragu rahs raia raik rais rait raja rake raki raku rale rami ramp rams rana rand rani rape raps rapt rark rase rasp rast rata rath rato rats ratu raun ravs rawn raws raya rays raze razz
reak ream rean reap rebs reck recs redd rede redo reds reed reef reek reel reen rees refs reft rego regs rehs reif reik rein reis reke rems rend renk rens reny reos repo repp reps resh rest rete rets revs rews
rhea rhos rhus
riad rial rias riba ribs rick ricy rids riel riem rife riff rifs rift rigg rigs rile rill rima rime rims rimu rimy rind rine ring rink rins ripe ripp rips ript risp rite rits ritt ritz riva rive rivo riza
roam roan roar robe robs roch rocs rods roed roes roil roin roji roke roks roky rolf roma romp roms rone rong ront ronz rood rook roon roop roos ropy rore rort rory rost rosy rota rote roti rotl roto rots roue roul roum roup roux rove rows rowt
rube rubs ruby ruck rucs rudd ruds rued ruer rues ruff ruga rugs rukh ruly rume rump rums rund rune runs runt rurp ruru rusa ruse rusk rust ruth ruts
ryal ryas ryes ryfe ryke rynd ryot rype
saag sabe sabs sacs sade sadi sado sads saft sage sago sags sagy saic saim sain sair sais saki sall salp sals sama samp sams sans sant saps sard sari sark sars sash sass sate sati saul saut savs sawn saws saxe says
scab scad scag scam scar scat scaw scog scop scot scow scry scud scug scul scum scup scur scut scye
seam sean sear seas sech seco secs seed seel seep seer sees sego segs seif seik seil seir seis sekt seld sele sels seme semi sena sene sens seps sept sera sere serf serk serr sers sese sesh sess seta sets sett sewn sews sext sexy seys
shad shag shah sham shan shat shaw shay shea shed shes shet shew shim shin shir shit shiv shmo shod shog shoo shri shul shun shwa
sial sibb sibs sice sich sics sida sidh sien sies sift sijo sika sike sild sile silk sill silo silt sima simi simp sims sind sine sing sinh sins sipe sips sire siri sirs siss sist sith sits sitz sizy
sjoe
skag skas skat skaw skee skeg sken skeo skep sker sket skew skid skim skio skis skit skol skry skua skug skyf skyr
slab slae slag slam slap slat slaw slay sleb sled slee slew sley slit slob sloe slog slop slub slue slug slum slur slut
smee smew smir smit smog smur smut
snab snap snar snaw sneb sned snee snib snig snip snit snob snod snog snot snub snug snye
soak soar soba sobs soca socs soda sods sofa sogs soho sohs soja soke sola soli sols soma soms somy sone sons sook sool soom soop soot soph sops sora sorb sord sori sorn soss soth sots souk soum sour sous sout sovs sowf sowl sowm sown sowp sows soya soys
spae spag spam spar spas spat spaw spay spaz spec spek spet spew spic spie spif spik spim spit spiv spod spry spud spue spug spun
sris
stab stag stap stat staw sted sten stet stew stey stie stim stoa stob stot stow stub stud stum stye
suba subs suck sudd suds sued suer sues suet sugh sugo sugs suid sukh suks sulk sulu sumo sump sums sumy suni sunn suns supe sups suqs sura surd surf suss susu
swab swad swag swan swat sway swee swey swig swiz swob swop swot
sybo syce syed syen syes syke syli sync synd syne sype syph
taal tabi tabs tabu tace tach taco tact tads taed tael taes tags taha tahr taig tain tais tait taka taki taks taky tala talc tali tamp tams tana tane tang tanh tans taos tapa taps tapu tara tare tarn taro tarp tars tart tash tass tate tath tats tatt tatu taus taut tava tavs tawa taws tawt taxa tays
tead teak teal teas teat tech tecs teds tedy teed teek teel teem teen teer tees teff tefs tegg tegs tegu tehr teil tein tela teld tele tels telt teme temp tems tene tens tent tepa terf tern test tete teth tets tews
thae thar thaw thee thew thig thio thir thon thou thro thru thud thug
tian tiar tice tich tics tide tids tied tier ties tiff tift tige tigs tika tike tiki tiks tils tilt tina tind tine ting tink tins tint tipi tips tipt tirl tiro tirr tite titi tits tivy tizz
toby tock toco tocs tods tody toea toed toes toey toff toft tofu toga toge togs toho toil toit toke toko tola tole tolt tolu tomb tomo toms tong tonk tons tony toom toon toot tope toph topi topo tops tora torc tori toro torr tors tort tory tosa tose tosh tost tote tots touk toun tout tows towt towy toyo toys toze
trad tram trat tref tres tret trew trey trez trie trig trim trin trio trod trog tron trop trot trow troy trug trye tryp
tsar tsks
tuan tuba tubs tuck tufa tuff tuft tugs tuis tule tump tums tuna tund tung tuns tuny tups turd turf turk turm tush tusk tuts tutu tuzz
twae twal twas twat tway twee twig twit twos
tyde tyed tyee tyer tyes tygs tyin tyke tymp tynd tyne typo typp typy tyre tyro tyte
tzar
udal udon udos
ueys
ufos
ughs
ukes
ulan ules ulex ulna ulus ulva
umbo umma umph umps umpy umra umus
unai unau unbe unce unci unco unde undy unis
upas upby updo upgo upsy upta
urao urbs urde urds urdy urea ures uric urns urps ursa urus urva
used uses
utas utes utis utus
uvae uvas uvea
vacs vade vaes vagi vags vail vair vale vali vamp vane vang vans vant vara vare vars vasa vase vats vatu vaus vaut vavs vaws
veal veep veer vees vega vego vehm veil vela veld vele vell vena vent vera verd vers vert vest veto vets vext
viae vial vias vibe vibs vide vids vied vier vies viga vigs vild vill vims vina vine vino vins vint viny viol vire virl visa vise vita vite viva vive vivo vizy
vlei vlog
voar voes voip vola vole volk vols volt vors vows
vril vrot vrou vrow
vugg vugh vugs vuln vums
waac wabs wack wadd wadi wads wadt wady waes waff waft wags waid waif wail wain wair wais waka wakf wald wale wali waly wame wand wane wang wank wans wany waps waqf warb ware wark wars wart wase wasp wast wate wats watt wauk waul waur wavy wawa wawe wawl waws waxy ways
weal wean webs weds weed weel weem ween weep weer wees weet weft weid weil weir weka weld welk wels welt wemb wems wena wend wens wept wero wert west weta wets wexe weys
whae wham whap whee whet whew whey whid whig whin whio whip whir whit whiz whoa whop whot whow whup whys
wice wich wick wiel wigs wiki wile wili wilt wily wimp wing wink winn wino wins winy wiry wisp wiss wist wite wits wive
woad wock woes wofs wogs woks wold womb wonk wons wont woof wool woon woos woot wops wort wost wots wove wowf wows
writ
wuds wudu wull wuss
wych wyes wyle wynd wynn wyns wyte
xray
xyst
yaar yaba yack yads yaff yagi yags yahs yaks yald yale yams yang yank yapp yaps yare yark yarn yarr yate yaud yaup yawl yawp yaws yawy yays
ybet
yead yeah yean yeas yebo yech yede yeed yegg yeld yelk yell yelm yelp yelt yens yeps yerd yerk yesk yest yett yeuk yeve yews
ygoe
yids yike yill yins yipe yips yird yirk yirr yite
ylem ylke
ympe ympt
yobs yock yode yodh yods yoga yogh yogi yoke yoks yold yolk yomp yond yoni yont yoof yoop yore york yorp youk yous yowe yowl yows yoyo
yuan yuca yuch yuck yuft yuga yugs yuke yuko yuks yuky yule yump yunx yups yurt yutz yuzu
ywis
zack zags zany zaps zarf zari zati
zeal zeas zebu zeds zees zein zeks zels zeps zerk zest zeta zeze
zhos
ziff zigs zila zill zimb zinc zine zing zins zips zite ziti zits zizz
zobo zobu zoea zoic zols zona zonk zoon zoos zoot zori zouk
zulu zupa zurf
zyga zyme
zzzs`.split(/\s/);
