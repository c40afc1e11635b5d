// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const answers: readonly string[] = [];

export const guesses: readonly string[] = `abat abbé aboi abot abri abus
accu aces acmé acné acon acre acta acte
adné ados
afin afro
agha agio agir agis agit agui
ahan
aida aide aies aigu aile ails aima aime aine aira aire airs aise aisy
ales alfa alla allé allô aloi alpe alto alun aléa
amas amen amer amie amis amuï
anal ange anis anse ante anus
août
apex apis apte
aras arcs ardu arec ares aria arma arme arts arum
aspe asse asti
aube auge aune aura auto
aval avec aven aveu avez avis
axai axas axer axes axez axis axât axée
ayez
azur
aède aère
aéra
baba baby bacs baie bail bain bais bals banc bang bans bard barn bars basa base bath bats baud baux bava bave baya baye
beau becs bers beur beys
bibi bics bide bief bien bila bile bill bina bine bisa bise bita bite bits
bled blet bleu bloc blés
boas bobo bobs bock bois boit bols bond boni bons boom bora bord bore bort boss bote bots bouc boue boum bous bout boxa boxe boys
brai bran bras bref bric brie brin brio bris broc brou brrr brui brun brus brut
bues buis buna bure busc buse bush buta bute buts buée
bâta bâte bâti
béai béas béat bébé béer bées béez bégu béké béni
bêla bêle bêta bête
bôme
cabs caca cade cadi café cage cake cala cale calf calo cals came camp cana cane cape caps cari cars casa case cash cati cava cave caïd
ceci cela celé cens cent ceps cerf ceux
chah chai char chas chat chef cher chez chia chic chie choc chou chue chus chut
ciao ciel cils cime cinq ciné cira cire cita cite
clam clan clef clic clin clip clos clou club clés clôt
coca coco cocu coda code coin cois coke cola cols colt coma cons cool coqs cors cosy cota cote coti coud coup cour cous coït coût
crac cran cria cric crie crin cris croc crue crus crut créa crée
cuba cube cuir cuis cuit cula cule culs cura cure cuva cuve
cyan
czar
cède cène cèpe
céda
cône côni
dada daim dais dama dame dans dard data date
delà demi dent deux deys deçà
dico dieu ding dira dire dise dite dito dits diva
dock dodo dodu doge dois doit dola dole dols donc dons dont dopa dope dora dore dors dort dosa dose dota dote dots doua doue doum doux
drap drop drue drus
dual duce ducs duel dues duit dune duos dupa dupe dura dure durs
dème
déci défi déjà déni déçu
dîme dîna dîne
dôme
eaux
elfe elle
embu
enta ente
ergs erra erre
esse
eues euro
exil exit
face fada fade fado faim fais fait famé fana fane faon fard faro fars fart fats faut faux faxa faxe
fend fera fers feue feus feux
fiai fias fiat fics fief fiel fier fies fieu fiez fige fila file film fils fine fini fins fion fisc fixa fixe fiée
flac flan flic floc flop flot flou flua flue flux
focs foie foin fois folk fols fond font foot fora fore fors fort foui four fous fout foxé
frac frai fret fric fris frit froc
fuel fuie fuir fuis fuit full fuma fume fusa fuse futé
fève
féal fées féru fétu
fêla fêle fêta fête
fûts
gade gaga gage gags gaie gain gais gala gale gals gang gant gaps gara gare gars gaur gava gave gays gaza gaze
geai gela gels gelé gens gent
gins girl
glas glui glus
gnon gnou
goal goba gobe goda gode gogo golf gond gong gord goum gour goïm goût
gras grau grec gril gris grog gros grue grès gréa grée
guai guet guis guru guss guéa guée gués
gyms
gâta gâte
gène gère
gémi géra
gêna
gîta gîte
haie hais hait hala hale hall halo haro hart hase hast haut hava have havi haïk haïr
hein heur
hier hies
hoir holà home homo hors houa houe houp houx
huai huas huer hues huez huis huit huma hume hune hure huât huée
hâta hâte
hèle hère
héla
hôte
ibis
idem ides idée
igné igue
imam imbu
inca inde indu inné inox insu inti
ioda iode ions iota
irai iras ires irez iris
isba issu
item itou
iule
ives ivre
ixia
jack jade jais jale jans janv jars jasa jase java jazz jaïn
jean jeep jerk jeta jets jeté jeun jeux
jobs joie joli jonc jota joua joue joug joui jour
jubé judo juge juif juin jupe jura jure jury juta jute
kaki kali kami kans kart kava kawa
khan khat khôl
kick kief kifs kiki kilo kils kilt kirs kits kiwi
kola korê
krak
ksar
kvas
kwas
képi
lace lacs lads lady laid laie lais lait lama lame land lapa lape laps lard lava lave laya laye laça laïc
legs lent lest leur leva levé
liai lias lice lido lied lien lier lies lieu liez lift lige lima lime lino lion lira lire lise lita lite lits live liât liée
loba lobe lobs loch lods lofa lofe lofs loft loge logo loin loir lois lolo long look lord lori lors lote loti loto lots loua loue loup lova love
lues luge luis luit lulu lump lune luta lute luth luxa luxe
lynx lyre lysa lyse
lège lèse
lésa
mach macs mage maie mail main mais maki mali malt mana mans marc mare mari mark mars mata mate math mati mats maux maya maye maïa
mecs mena mens ment menu mené mers mesa mess mets meus meut
mica midi miel mien mies mile mils mima mime mimi mina mine mini mira mire miro mirs misa mise miss mita mite mixa mixe
moco mode mois moka mols moly mono mont mord more mort moto mots moud moue mous moxa moyé moût
muai muas muer mues muet muez muge mugi muid mule muni mura mure murs musa musc muse must muta mute muât muée
mâle
mède mère
méat mégi mélo mémé méta
mêla mêle
môle môme
mûri
nafé nage nain nais naja nana naos nard nase nazi naît naïf
neck nefs nerf nets neuf
niai nias nids nier nies niez nife nifs nixe niât niée
noce noie noir noix nome noms none nopa nope nord nota note noua noue nous nova nove noya noyé noël
nuai nuas nuer nues nuez nuis nuit nuls nuât nuée
nées néné néon névé
obel obit obus obéi
ocra ocre
odes
oeil oeuf
ogre
ohms
oies oing oint
olim ollé
omet omis omit
once onde onyx onze
open opes opta opte opus
oral orbe ordo ores orge orin orle orme orna orne orée
osai osas oser oses osez ossu osât osée
oued ours oust ouïe ouïr ouïs ouït
oves ovin ovni
oyat
pack page paie pain pair pais paix pale pals pana pane pans paon papa pape papi papy para parc pare pari pars part paru pava pave paya paye pays paît
peau pela pelé pend perd pers pesa peso pesé peuh peul peur peut peux
pfft
piaf pian pica pics pied pies pieu pifa pife pifs pige pila pile pins pion pipa pipe pipi pire pisé pite pive
plan plat plia plie plis ploc plot plus plut
pneu
poil pois poix poli polo pond pont pool pope porc pore port posa pose pote pots pouf pour poux
pria prie pris prit prix prof pros prou près prêt
puai puas pubs puce puer pues puez puis pull puma puna puni punk pupe pure purs pute puys puât puée
pâli pâma pâme pâta pâte pâti
père pète pèze
péan péon pépé péri péta
pêne
pôle
quai quel quoi
race rada rade rage raid raie rail rais raja raki rama rame rami rang rani ranz rapt rare rasa rase rash rata rate rats rave ravi raya raye raïa
redû regs rein reis relu rems rend rené reps repu rets revu reçu
rhum rhés
rial rias rida ride riel rien ries riez rift rima rime ring ripa ripe rira rire rite riva rive rixe
roba robe robs rock rocs roda rode rois rond rosa rose rosi rota rote rots roua roue rouf roui roux
ruai ruas rude ruer rues ruez rugi rusa ruse rush ruts ruât ruée
râla râle râpa râpe
réac réai réal réas réel réer rées réez régi réât
rêva rêve
rôle rôti
sacs saga sage sain sais sait saki saké sala sale sali sana sang sans sapa sape sari satî sauf saur saut saxe saxo
scat scia scie
seau secs sein self sels sema semé sens sent seps sept sera serf sers sert sets seul sexe sexy
shah show
sial sied sien silo sils sima sire sirs sise site sium siée
skaï skia skie skif skis
slip slow
smog
snob
socs soda sodé sofa soie soif soin soir sois soit soja sole solo sols soma sono sons sont sore sors sort sots soue souk sous soya soûl
spot
star stem stop stuc
suai suas subi suce sucs suer sues suez suie suif suis suit sure surf suri surs suât suça suée
swap
sève
séné sévi
tacs tact taie tain tais tait tala talc tale tank tans tant taon tapa tape tapi tara tard tare tari tata taux taxa taxe taxi
teck tees teks tell tels tend tenu test
thon thym thés
tian tics tien tifs tige tilt tins tint tira tire tirs tisa tise titi
tocs toge toit tolu toma tome tond tons topa tope topo tops tord tors tort tory toto toua toue tour tous tout toux
trac tram tria trie trin trio trip tris troc trop trot trou truc très
tsar
tuai tuas tuba tube tubs tuer tues tuez tufs tune tupi turc turf tutu tuât tuée
typa type typo
tzar
tâte
tète
télé téta
têtu
tôle
ubac
ulve
unau unes unie unir unis unit
upas
ures urge urne urus urée
usai usas user uses usez usât usée
uval uvée
vagi vain vair vais vals valu vamp vans vape vars vase vaut vaux
veau veld velu vend vent venu vers vert veto veuf veut veux vexa vexe
vice vida vide vies vifs vile vils vina vine vins vint vioc viol vira vire visa vise vite vive
vlan
voeu voie voir vois voit voix vola vole vols volt vomi vont vota vote voua voue vous
vrac vrai
vues
vécu véda vélo
vêla vêle vête vêts vêtu
watt
whig
yack yaks yang yard
yens yeux
yoga yogi yole
zain zani
zend
ziba zibe zigs zinc zizi
zona zone zoom zoos zozo
zèle
zébu zées zéro
zêta
âges âgée
âmes
ânes ânon
âpre
âtre
èche
ères
ébat
écho échu écot écru écus
édam éden édit
égal
élan élis élit élue élus élut
émet émeu émia émie émir émis émit émoi émou émue émus émut
éons
épar épia épie épis épée
éros
étai étal état étau étoc étui étés
être
îles îlot
ôtai ôtas ôter ôtes ôtez ôtât ôtée`.split(/\s/);
