// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const answers: readonly string[] = `abus
acte
afin
agir
aide
auto
avec avis
bain base
beau
bien
bleu bloc
bois bond bord bout
bras bref brin brun brut
camp cave
cent
chat chef cher chic choc
ciel cinq cité
clan clef club
code coin coup cour
cran
cuir cure
dame date
demi deux
dire
dose doux
défi
euro
face faim fait faux
fier file film fils fixe
flot flou flux
foie fois fond fort four
fuir
gage gain gare
golf
gras gris gros
haut
hier
huit
jazz
joie joli jour
juge juin jupe jury
kilo
lait
lent
lien lieu lion lire
logo loin long loup
lune luxe
main mari mars
menu
midi miel mine
mode mois
neuf
nier
noir noix nord note
nuit
onze
page pain pair paix papa parc pari part pays
peau peur
pied pile pire
plan plat plus
poil pont porc port pose
prix
puce
quai
rage rail rang rare
rien rire
robe rock rond rose roue
rude
réel
saga sage sain sale sang sauf saut
sens sept seul
site
soie soif soin soir solo sort
tard taux taxe
test
toit tort tour tout
trio trou
tube
type
vain
veau vent vers vert
vide vite
voie voir voix vote
vrai
vélo
yeux
zinc
zone
zéro
égal
élan
état`.split(/\s/);

export const guesses: readonly string[] = `abat abbé aboi abot abri
accu aces acmé acné acon acre acta
adné ados
afro
agha agio agis agit agui
ahan
aida aies aigu aile ails aima aime aine aira aire airs aise aisy
ales alfa alla allé allô aloi alpe alto alun aléa
amas amen amer amie amis amuï
anal ange anis anse ante anus
août
apex apis apte
aras arcs ardu arec ares aria arma arme arts arum
aspe asse asti
aube auge aune aura
aval aven aveu avez
axai axas axer axes axez axis axât axée
ayez
azur
aède aère
aéra
baba baby bacs baie bail bais bals banc bang bans bard barn bars basa bath bats baud baux bava bave baya baye
becs bers beur beys
bibi bics bide bief bila bile bill bina bine bisa bise bita bite bits
bled blet blés
boas bobo bobs bock boit bols boni bons boom bora bore bort boss bote bots bouc boue boum bous boxa boxe boys
brai bran bric brie brio bris broc brou brrr brui brus
bues buis buna bure busc buse bush buta bute buts buée
bâta bâte bâti
béai béas béat bébé béer bées béez bégu béké béni
bêla bêle bêta bête
bôme
cabs caca cade cadi café cage cake cala cale calf calo cals came cana cane cape caps cari cars casa case cash cati cava caïd
ceci cela celé cens ceps cerf ceux
chah chai char chas chez chia chie chou chue chus chut
ciao cils cime ciné cira cire cita
clam clic clin clip clos clou clés clôt
coca coco cocu coda cois coke cola cols colt coma cons cool coqs cors cosy cota cote coti coud cous coït coût
crac cria cric crie crin cris croc crue crus crut créa crée
cuba cube cuis cuit cula cule culs cura cuva cuve
cyan
czar
cède cène cèpe
céda
cône côni
dada daim dais dama dans dard data
delà dent deys deçà
dico dieu ding dira dise dite dito dits diva
dock dodo dodu doge dois doit dola dole dols donc dons dont dopa dope dora dore dors dort dosa dota dote dots doua doue doum
drap drop drue drus
dual duce ducs duel dues duit dune duos dupa dupe dura dure durs
dème
déci déco déjà déni déçu
dîme dîna dîne
dôme
eaux
elfe elle
embu
enta ente
ergs erra erre
esse
eues
exil exit
fada fade fado fais famé fana fane faon fard faro fars fart fats faut faxa faxe
fend fera fers feue feus feux
fiai fias fiat fics fief fiel fies fieu fiez fige fila fine fini fins fion fisc fixa fiée
flac flan flic floc flop flua flue
focs foin folk fols font foot fora fore fors foui fous fout foxé
frac frai fret fric fris frit froc
fuel fuie fuis fuit full fuma fume fusa fuse futé
fève
féal fées féru fétu
fêla fêle fêta fête
fûts
gade gaga gags gaie gais gala gale gals gang gant gaps gara gars gaur gava gave gays gaza gaze
geai gela gels gelé gens gent
gins girl
glas glui glus
gnon gnou
goal goba gobe goda gode gogo gond gong gord goum gour goïm goût
grau grec gril grog grue grès gréa grée
guai guet guis guru guss guéa guée gués
gyms
gâta gâte
gène gère
gémi géra
gêna
gîta gîte
haie hais hait hala hale hall halo haro hart hase hast hava have havi haïk haïr
hein heur
hies
hoir holà home homo hors houa houe houp houx
huai huas huer hues huez huis huma hume hune hure huât huée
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
jack jade jais jale jans janv jars jasa jase java jaïn
jean jeep jerk jeta jets jeté jeun jeux
jobs jonc jota joua joue joug joui
jubé judo juif jura jure juta jute
kaki kali kami kans kart kava kawa
khan khat khôl
kick kief kifs kiki kils kilt kirs kits kiwi
kola korê
krak
ksar
kvas
kwas
képi
lace lacs lads lady laid laie lais lama lame land lapa lape laps lard lava lave laya laye laça laïc
legs lest leur leva levé
liai lias lice lido lied lier lies liez lift lige lima lime lino lira lise lita lite lits live liât liée
loba lobe lobs loch lods lofa lofe lofs loft loge loir lois lolo look lord lori lors lote loti loto lots loua loue lova love
lues luge luis luit lulu lump luta lute luth luxa
lynx lyre lysa lyse
lège lèse
lésa
mach macs mage maie mail mais maki mali malt mana mans marc mare mark mata mate math mati mats maux maxi maya maye maïa
mecs mena mens ment mené mers mesa mess mets meus meut
mica mien mies mile mils mima mime mimi mina mini mira mire miro mirs misa mise miss mita mite mixa mixe
moco moka mols moly mono mont mord more mort moto mots moud moue mous moxa moyé moût
muai muas muer mues muet muez muge mugi muid mule muni mura mure murs musa musc muse must muta mute muât muée
mâle
mède mère
méat mégi mélo mémé méta
mêla mêle
môle môme
mûri
nafé nage nain nais naja nana naos nard nase nazi naît naïf
neck nefs nerf nets
niai nias nids nies niez nife nifs nixe niât niée
noce noie nome noms none nopa nope nota noua noue nous nova nove noya noyé noël
nuai nuas nuer nues nuez nuis nuls nuât nuée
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
once onde onyx
open opes opta opte opus
oral orbe ordo ores orge orin orle orme orna orne orée
osai osas oser oses osez ossu osât osée
oued ours oust ouïe ouïr ouïs ouït
oves ovin ovni
oyat
pack paie pais pale pals pana pane pans paon pape papi papy para pare pars paru pava pave paya paye paît
pela pelé pend perd pers pesa peso pesé peuh peul peut peux
pfft
piaf pian pica pics pies pieu pifa pife pifs pige pila pins pion pipa pipe pipi pisé pite pive
plia plie plis ploc plot plut
pneu
pois poix poli polo pond pool pope pore posa pote pots pouf pour poux
pria prie pris prit prof pros prou près prêt
puai puas pubs puer pues puez puis pull puma puna puni punk pupe pure purs pute puys puât puée
pâli pâma pâme pâta pâte pâti
père pète pèze
péan péon pépé péri péta
pêne
pôle
quel quoi
race rada rade raid raie rais raja raki rama rame rami rani ranz rapt rasa rase rash rata rate rats rave ravi raya raye raïa
redû regs rein reis relu rems rend rené reps repu rets revu reçu
rhum rhés
rial rias rida ride riel ries riez rift rima rime ring ripa ripe rira rite riva rive rixe
roba robs rocs roda rode rois rosa rosi rota rote rots roua rouf roui roux
ruai ruas ruer rues ruez rugi rusa ruse rush ruts ruât ruée
râla râle râpa râpe
réac réai réal réas réer rées réez régi réât
rêva rêve
rôle rôti
sacs sais sait saki saké sala sali sana sans sapa sape sari satî saur saxe saxo
scat scia scie
seau secs sein self sels sema semé sent seps sera serf sers sert sets sexe sexy
shah show
sial sida sied sien silo sils sima sire sirs sise sium siée
skaï skia skie skif skis
slip slow
smog
snob
socs soda sodé sofa sois soit soja sole sols soma sono sons sont sore sors sots soue souk sous soya soûl
spot
star stem stop stuc
suai suas subi suce sucs suer sues suez suie suif suis suit sure surf suri surs suât suça suée
swap
sève
séné sévi
tacs tact taie tain tais tait tala talc tale tank tans tant taon tapa tape tapi tara tare tari tata taxa taxi
teck tees teks tell tels tend tenu
thon thym thés
tian tics tien tifs tige tilt tins tint tira tire tirs tisa tise titi
tocs toge tolu toma tome tond tons topa tope topo tops tord tors tory toto toua toue tous toux
trac tram tria trie trin trip tris troc trop trot truc très
tsar
tuai tuas tuba tubs tuer tues tuez tufs tune tupi turc turf tutu tuât tuée
typa typo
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
vagi vair vais vals valu vamp vans vape vars vase vaut vaux
veld velu vend venu veto veuf veut veux vexa vexe
vice vida vies vifs vile vils vina vine vins vint vioc viol vira vire visa vise vive
vlan
voeu vois voit vola vole vols volt vomi vont vota voua voue vous
vrac
vues
vécu véda
vêla vêle vête vêts vêtu
watt
whig
yack yaks yang yard
yens
yoga yogi yole
zain zani
zend
ziba zibe zigs zizi
zona zoom zoos zozo
zèle
zébu zées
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
élis élit élue élus élut
émet émeu émia émie émir émis émit émoi émou émue émus émut
éons
épar épia épie épis épée
éros
étai étal étau étoc étui étés
être
îles îlot
ôtai ôtas ôter ôtes ôtez ôtât ôtée`.split(/\s/);
