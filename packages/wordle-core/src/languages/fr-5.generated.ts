// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const answers: readonly string[] = `abord abîme
achat acide acier actif
adage adieu
agent agile
aider aigle aigre aimer ainsi
ajout
album algue alibi aller allié allée alors alpin
ambre amont amour ample
ancre angle année
aorte
appel appui appât après
arbre arche argot aride armer armée arrêt arène arôme
asile assez astre
atlas atome atout
aucun audio aussi autel autre
avant avare avide avion avoir avril
azote
badge bague balai balle banal bande banjo barbe baril baron barre baser baume baver bazar
berge
biais biche bidon bijou bilan bille bison
blanc blond blues blâme
bocal boire bolet bonté bonus borne bosse botte boule bourg bouée boxer boîte
brave brise bruit brume
bulbe bulle buste butin butte
bâche bâtir bâton
bénir béret béton
bêche bêler
bûche
bœuf
cacao cache cadet cadre caler calme canal canif canne canon canot canoë capot carpe carré carte caser cause
chair champ chant chaos chaud chaux chien chiot choix chose chute chêne
cible cidre cirer citer civil
clair clore clown
cobra coing colis colle comme comte congé conte copie coque corde corne corps coton coude coupe court
crabe craie creux crier crise croix cruel crâne crème créer crêpe crête
cuire culte
cycle cygne
câble câlin
cèdre
céder
cœur
dalle danse dater datte
degré delta dense dette deuil devin devis
digne digue dinde divan divin diète
doigt dorer doser doute douze doyen
drame droit drôle
duper durer durée duvet
débat débit début décor délai dépit dépôt désir
dîner
effet
encre enfin engin enjeu ennui entre envie envoi envol
errer
essai essor
exact excès exode extra
fable fagot faire faner farce faune faute fauve façon
femme fente ferme
fibre fiche figer figue filer filet fille filon final finir fiole firme fixer
fjord
flair flanc flash flore fluet fluor fléau flûte
foire folie force forer forge forme forum forêt fosse fouet foule foyer
frais franc frein frigo frire frise frite froid front fruit frère frêle frêne
fugue fumet furet fusée futur
félin fémur férié
fêter
gaffe gaine galet galon galop gamin gamme garde garer gazon
gecko geler gelée genou genre genêt gerbe germe geste
gigot gilet givre
glace globe
gomme gorge
grade grain grand grave grief grive grâce grève grêle
guide guère guêpe
gâter
géant gémir génie gérer
gêner
habit hache haine halle halte hamac harpe havre
herbe heure
hibou hiver
homme honte horde hotte houle
huile humer humus hutte
hymne hyène
hâter hâtif
hélas héron héros
hêtre
hôtel
icône
idole idéal
igloo
image
index
issue
jadis jambe jante jauge jaune
jeter jeton jetée jeudi jeune
joint joker jouer jouet joyau
juger jupon jurer juron juste
kayak
koala
label lacer lacet lagon laine lampe lance lapin laque large larme larve laser lasso latin latte laver
lever leçon
liane libre lieue ligne ligue lilas limer linge lisse liste litre livre liège
local loger logis lotus louer loupe lourd louve loyal loyer
lueur luire lundi lutin lutte
lycée
lâche
lèvre
légal léger
magie magma maire malin malle maman mamie manie mardi marge marin marié marée match matin mauve
melon mener merci merle meule meute
micro mieux mille mimer mince miner miser mixer mixte
modem moine moins momie monde moral morne morse morue motif motte moule moyen
mulet mulot mural musée
myope mythe
mèche mètre
média métal métro météo
mêler mêlée
mûrir
nacre nager nappe natal natif natte navet
neige neveu
niche nièce
noble norme noter notre nouer noyau noyer
nuage nuire nuque
nylon
nœud
oasis
objet obtus obéir
océan
odeur
offre
olive
ombre
oncle ongle
opale opter opéra
orage ordre orgue orner ortie
ouate oubli ouest outil outre
ovale
oxyde
ozone
pacte palet palme panda panel panne parer parka parmi paroi parti passé patio patte paume pause paver pavot payer
peine peler pelle pente perle perte peser pesée petit
phare phase photo
piano piler pilon pince pique piste pivot pizza pièce piège
place plage plaid plaie plant plein plier plomb pluie plume
poche poids poing point poire polar polir polka pomme pompe poney porte poser poste potée pouce poule pouls poupe poème poète poêle
prier prime prise proie prose proue prune préau
puits punir purée
pâlir pâtée
péage pépin péril
pêche
quand quart queue quota quête
radar radio radis raide ramer rampe ranch raser rater raton ravin ravir rayer rayon
rebut recto recul refus reine rejet renne rente repas repli repos reste revue
rhume
riche rimer rival
robot roche rodéo roman ronce rosée rotin rouge route royal
ruban rubis ruche rugby rugir ruine rural
râper
règle règne
récif récit régal régie
rêver
rôder rôtir
sable sabot sabre sacré saint saler salir salle salon salsa salut samba santé sapin satin sauce sauge saule sauna savon
sceau scier score scout scène
seize selle selon semer semis serpe serre seuil
short
sigle signe silex singe sinon sirop siège
skate skier
sobre socle solde somme sonde songe sorte sosie souci soupe sourd soute
spore sport
stade stage stand steak stock store style stylo
suave subir sucre sueur suite sujet super sushi
sérum
sœur
table tabou taire talon talus tamis tango tante taper tapir tapis tarif tarir tarte tasse taupe taxer
teint tempe tempo temps tenir tente tenue terme terne terre texte
thème thèse
tibia tiers tigre tirer tiret tissu titre tiède
toast toile tonne tonus toque torse total totem
trace tract train trait trame tribu trier tronc trêve trône
tuile tuyau
tyran
tâter
union unité
usage usine usuel usure
utile
vache vague valet valse valve vanne vaste
veine venin venir vente verbe verre verso vertu veste vexer
vider vidéo vieux vigne villa ville virer virus viser vison vital vitre vivre
vocal vogue voici voile voilà voler volet voter vouer voyou voûte
vêtir
wagon
yacht
zeste
zèbre
ébène
écart échec éclat école écran écrin écrit écrou écume
égard égout
élire élite éloge élève
émail
épais épave épice épier épine époux
étage étain étang étape étude
évier`.split(/\s/);

export const guesses: readonly string[] = `abats abbés abcès aboie abois aboli abots about aboya aboyé abris abusa abuse abêti abîma
accot accru accus accès acini acmés acnés acons acore acres actai actas acter actes actez actât actée acère acéra
adent admet admis admit adnée adnés adora adore adret adula adule
aequo
affin affût
agace agami agape agate agave agaça aghas agios agira agita agite agnat agora agrès agréa agrée aguis
ahana ahane ahans ahuri
aiche aidai aidas aides aidez aidât aidée aient aigri aigus aiguë ailes ailla aille ailée aimai aimas aimes aimez aimât aimée aines airai airas airer aires airez airât aises aisys aisée
ajonc ajour
aldin aldol aleph alfas algie algol alias alios alise alita alite alizé allai allas allez allia allât allés almée alose aloès alpax alpes alpha altos aluna alune aluni aluns alvin alyte alèse aléas alésa alêne
amant amati ambla amble ambon ambra amena amené amers amibe amict amide amies aminé amphi ampli amura amure amusa amuse amuïe amuïs amyle amère
anale anaux anche ancra andin aneth anges angon angor anima anime anion anisa anise annal anode anses ansée antan antes antre
aoûta aoûte
aphte apiol apion aplat apnée apode appas aptes apura apure
arabe arasa arase ardue ardus arecs argas argon argua argue argus arias arien arisa arise armai armas armes armet armez armon armât arqua arque arsin artel arums aryen aryle arçon arête
aspes aspic asque assai asses assis assit aster astis
athée atoll atone atour atèle
aubes aubin audit auges auget aulne aunes aurai auras aurez autos
avais avait avala avale avals avens avenu avers aveux aviez avili avina avine avisa avise aviso aviva avive avons avoua avoue avère avéra
axais axait axant axent axera axiez axile axone axons axées
ayant ayons
azura azure azurs azyme
aèdes aères
aérai aéras aérer aérez aérât aérée
aînée
aïeul aïeux aïoli
babas babil babys bacon bacul badin baffa baffe bagad bagne bagou bagua bahut baies bains baisa baise balla balsa balte balès banco bancs banda bangs banna banne banni barba barbu barda barde bards barge barns barra barri barye basai basal basas bases basez basic basin basse baste basât basée batik batte battu bauds bauge bavai bavas baves bavez bavât bayai bayas bayer bayes bayez bayou bayât
beauf beaux becta becte bedon beige belge belle belon benne benêt berce berme berna berne berça bette beurs
bibis bible bicha bicot bides bidet biefs biens biffa biffe bigla bigle bigot bigre bigue bilai bilas biler biles bilez bills bilât bilée binai binas biner bines binez bingo binât binée bique birbe bisai bisas biser bises biset bisez bisou bissa bisse bisât bisée bitai bitas biter bites bitez bitos bitta bitte bitât bitée bizut bière
black blair blaps blasa blase bleds blets bleue bleui bleus blocs bluet bluff bluta blute blâma blèse blésa blême blêmi
bobos boche bocks bogie bogue boira boisa boise boita boive boldo bolée bomba bombe bonda bonde bondi bonds bonis bonne bonze booms boots boras borax borda borde bords bores borna borts bosco bossa bossu botes botta boucs bouda boude boues bouge bouif boula boume bouse bouta boute bouts bovin boxai boxas boxes boxez boxât boxée boyau boëte
brada brade braie brais brait brama brame brans brasa brase brava bravo braya braye break brefs brick brida bride bries brifa brife brima brime brins brios brisa brocs broda brode broie brome brook broum brous brout broya broyé bruie bruir bruis bruma brune bruni bruns brute bruts brèle brème brève bréla brûla brûle
bubon buggy bugle buire bures burin buron buscs buses busse butai butas buter butes butez butor butta butât butée buvez buvée buées
bâcha bâcla bâcle bâfra bâfre bâtai bâtas bâter bâtes bâtez bâtie bâtis bâtit bâtât bâtée
bègue bèque
béais béait béant béate béats bébés bécot béent béera bégum béiez békés bémol bénef bénie bénin bénis bénit béons béqua béryl bésef bétel bévue
bêcha bêlai bêlas bêles bêlez bêlât bêlée bêtas bêtes
bômes
bûcha bûmes
caban cabas cabot cabra cabre cabri cabus cacas cacha caddy cades cadis cadra caduc cafre cafta cafte cafés cages caget cagna cagne cagot cahot cairn cajou cajun cakes calai calao calas cales calez calfs calma calmi calos calot calta calte calva calât calée cames campa campe camps camus camée canai canas candi caner canes canez canin canna canut canât caoua capes capon cappa capta capte capéa capée caqua caque carat carda carde carex cargo caria carie caris carma carme carne carra carry casai casas cases casez cassa casse caste casât casée catch catin catis cauri causa cavai cavas caver caves cavet cavez cavât cavée caïds caïeu
cedex ceins ceint celai celas celer celez cella celle celte celui celât celée celés censé cents cerce cerfs cerna cerne cessa cesse ceste cette
chahs chais chape chars chats chaut chefs cheik chenu chers chiai chias chics chier chies chiez china chine chipa chipe chips chiât chiée chocs choie choir chois choit chopa chope chott choux choya choyé chues chuta chyle chyme châle chère chéra chéri chôma chôme
ciels cieux ciguë cilié cilla cille cimes cinés cippe cirai ciras cires cirez ciron cirre cirât cirée ciste citai citas cites citez citât citée civet
clade claie clama clame clamp clams clans clapa clape clapi clava clave clebs clefs clerc clics clins clips cliva clive clodo clone clope clora close cloua cloue clous clubs cluse
coach coati cobol cobéa cocas cocha coche cocon cocos cocus codai codas coder codes codex codez codon codât codée cogna cogne cohue coins coite colin colla colon colts colza comas combe comma condé conga connu conta conçu copal copia copra copte coqua coran corda corna cornu coron corsa corse cossa cosse cossu cosys cotai cotas coter cotes cotez cotie cotir cotis cotit cotte cotât cotée couac couda couds couic coula coule coupa coups coure cours couru couse cousu couva couve coxal coyau coïta coïts coûta coûte coûts
crack crado crama crame crana crans crase crash crave crawl credo creva crevé criai crias crics cries criez crime crins criât criée crocs croie crois croit cross crues crène créai créas crées créez créma créna crépi crépu créât créée crêpa
cubai cubas cuber cubes cubez cubât cubée cuira cuirs cuise cuita cuite cuits culai culas culer cules culex culez culot culât culée cumin cumul curai curas curer cures curez curry curât curée cuvai cuvas cuver cuves cuvez cuvât cuvée
cyans cycas
czars
câbla câpre
cèdes cènes cèpes
céans cédai cédas cédez cédât cédée cérat césar
cônes cônie cônir cônis cônit
dadas dagua dague dahir daims daine dalla dalot damai daman damas damer dames damez damna damne damât damée dandy dansa darce darda darde dards darne darse datai datas dates datez datif datât datée dauba daube
delco demie demis dents denté derby derme derny devez devra
diane diapo dicos dicta dicte dieux diffa digit digon dilua dilue dinar dingo diode dirai diras direz disco dises disse dites divas divis dièse
djaïn djinn
docks docte dodos dodue dodus doges dogme dogue doive dolai dolas dolce doler doles dolez dolic dolât dolée donna donne dopai dopas doper dopes dopez dopât dopée dorai doras dores dorez doris dorme dormi dorât dorée dosai dosas doses dosez dosse dosât dosée dotai dotal dotas doter dotes dotez dotât dotée douai douar douas douce douci douer douez doums douro douta douve douât douée doués
draie drain drapa drape draps drave draya draye drill dring drink driva drive dropa drope drops drues drupe drège
duale duaux ducal ducat duces duché duels duite duits dulie dunes duodi dupai dupas dupes dupez dupât dupée durai duras durci dures durez durit durât dusse
dyade
dzêta
dèche dèmes
débet décan décas déchu décis décri décru décès dédia dédie dédis dédit défia défie défis défit dégel dégât déité délia délie délit délot démet démit démon dénia dénie dénis dénua dénue déplu dévia dévie dévot dévêt déçue déçus déçut
dîmes dînai dînas dînes dînez dînât
dômes
dûmes dûtes
eider
elbot elfes elles
embat embua embue embus empan empli
encan encas encra endos enfer enfeu enfla enfle enfui enlia enlie entai entas enter entes entez entra entât entée envia
ergot errai erras erres errez errât
escha esche escot espar esses ester estoc
euros eusse
exclu exige exigu exila exile exils expia expie
eûmes eûtes
faces facho facto fadai fadas fader fades fadez fados fadât fadée fagne faims faite faits fakir fallu falot falun famée famés fanai fanal fanas fanes fanez fange fanon fanât fanée faons farad farci farda farde fards faros farta farte farts fascé fasse faste fatal fatma fatum fauta favus faxai faxas faxer faxes faxez faxât faxée fayot faîne
feins feint fende fends fendu fenil ferai feras ferez ferla ferle ferma ferra ferre ferry fessa fesse fessu feues feuil feula feule
fiais fiait fiant ficha fichu ficus fiefs fiels fient fiera fiers fieux fifre figea figes figez figée fiiez filai filas files filez filin filma filme films filou filât filée fines finie finis finit fions fiscs fisse fixai fixas fixes fixez fixât fixée fière fiées
fjeld
flans flapi flein fleur flics flint flirt flood flops flots floua floue flous fluai fluas fluer flues fluez flush fluxa fluxe fluât flâna flâne flûta
focal foehn foies foins foira folio folks folle fonce fonda fonde fonds fondu fonte fonça foots forai foras forci fores forez forma forte forts forât força forée fouge fouie fouir fouis fouit foula fours foute foutu fouée fovéa foxée foxés
fracs fraie frape fraya fraye frets freux frics frima frime fripa fripe frira frisa fritz frocs froua froue frète frémi fréon fréta frôla frôle
fucus fuels fugua fuies fuira fuite fulls fumai fumas fumer fumes fumez fumât fumée funin funky furax furia furie fusai fusas fusel fuser fuses fusez fusil fusse fusât futée futés fuyez
fâcha fâche
fèces fèves
féale féaux fécal félon férue férus fétus
fêlai fêlas fêler fêles fêlez fêlât fêlée fêtai fêtas fêtes fêtez fêtât fêtée
fîmes fîtes
gades gadin gaffa gagas gagea gager gages gagez gagna gagne gagée gaies gaina gains galas galba galbe gales gallo gamba gambe ganga gangs gansa ganse ganta gante gants garai garas garce garda gares garez garni garou garât garée gatte gaude gaula gaule gaupe gaurs gauss gavai gavas gaver gaves gavez gavât gavée gayal gazai gazas gazer gazes gazez gazât gazée gaïac
geais geins geint gelai gelas gelez gelât gelés gemma gemme gerba gerce germa gerça gesse geôle
gibet gibus gicla gicle gifla gifle gigue gilde gille girie girls giron gisez gitan giton givra
glana gland glane glapi glass glati glaça glome glosa glose gluau gluis glume glèbe glène
gnome gnons gnose gnous gnôle
goals gobai gobas gober gobes gobez gobie gobât gobée godai godas goder godes godet godez godât goglu gogos golfe golfs gombo gomma gonda gonde gonds gongs gonze gords goret gosse goton gouda gouet gouge goule goulu goums goura gourd goure goyim goûta goûte goûts
graux grava gravi grecs green grena grenu grené greva grill grils grima grime griot grisa grise grogs groin grole groom group gruau grues gruge grume grèbe grège grèse gréai gréas gréer grées gréez grésa gréât gréée grêla
guais guano guets gueux guida guipa guipe guise guppy gurus guzla guède guète guéai guéas guéer guées guéez guéri guéât guéée
gypse gyrin
gâble gâcha gâche gâtai gâtas gâtes gâtez gâtât gâtée
gènes gères
gélif gémie gémis gémit géode gérai géras gérez gérât gérée gésir
gênai gênas gênez gênât gênée
gîtai gîtas gîter gîtes gîtez gîtât
habla hable hacha hadji haies haire halai halas halbi haler hales halez halls halos halva halât halée hampe hanap hanse hanta hante hapax happa happe haras harda harde hardi harem harki harle haros harpa harts hasch hases hasts hasté haute hauts havai havas haver haves havez havie havir havis havit havât havée hayon haïks haïku haïra
hecto hello henni henné henry herba herbu herpe hersa herse hertz heurs heurt
hindi hippy hissa hisse
hobby hocco hocha hoche hoirs homes homos honni horst hosto houai houas houer houes houez houka hourd houri houât houée hoyau
huais huait huant huard huart hucha huche huent huera huiez huila humai humas humes humez humât humée hunes huons huppe hures hurla hurle huron huées
hydne hydre hymen
hâtai hâtas hâtes hâtez hâtât hâtée
hèles hères
hélai héler hélez hélix hélât hélée hévéa
hôtes
iambe
ibère
ichor ictus
idiot idéel idées
ignée ignés igues
ilion ilote iléal iléon iléus
imago imams imbue imbus imide imita imite immun imper impie impur impôt
incas indue indus infra infus inlay innée innés inouï input inter intis inuit inule
iodai iodas ioder iodes iodez iodla iodle iodât iodée ioula ioule
ipéca
irais irait iriez irisa irise irone irons iront
isard isbas islam isola isole issus
items itère itéra
iules
ivres
ixias ixode
jabla jable jabot jacks jacot jacta jacte jacée jades jalap jales jalon japon jappa jappe jarde jarre jasai jasas jaser jases jasez jaspa jaspe jasât jatte jauni javas javel jaïna jaïns
jeans jeeps jenny jerez jerka jerke jerks jetai jetas jetez jette jetât jetés jeûna
jodla jodle joies joins jolie jolis jonce joncs jonça jotas jouai joual jouas joues jouez jougs jouir jouis jouit joule jours jouta joute jouât jouée
jubés jucha juche judas judos jugal jugea juges jugez jugée juifs juill juive julep jules jumbo jumel junte jupes jurai juras jurat jures jurez jurys jurée jusqu jusée jutai jutas juter jutes jutez jutât jutée
jésus
kacha kache kakis kalis kamis kapok kappa karma karts kavas kawas kayac
kendo ketch
khans khats khmer khôls
kicks kiefs kikis kilos kilts kiwis
knout
koinè kolas korês
kraal krach kraft kraks kriss
ksour
kurde
kyrie kyste
kéfir képis
labié labre laces lacez lacis lacté lacée ladin ladre laide laids laies laina laird laits laité laize lamai lamas lamer lames lamez lamie lampa lamât lamée lande lange lança lapai lapas laper lapes lapez lapis lapât lapée laqua larda larde lards largo lassa lasse latex latta lauré lavai lavas laves lavez lavis lavât lavée layai layas layer layes layez layon layât layée lazzi laçai laças laçât laïcs laïus
lebel ledit lemme lente lento lents lesta leste lests leude leurs levai levas levez levât levée levés lexie lexis
liage liais liait liant liard liber lices licha liche licol licou lidos lieds liens lient liera lieur lieus lieux lifta lifte lifts liges ligie ligna ligot ligua liiez limai liman limas limbe limes limez limon limât limée liner linga links linon linos lions lippe lippu lirai liras lirez liron lises lisez lissa lista litai litas liter lites litez litho litât litée liure lives livet livra liées
lobai lobas lobby lober lobes lobez lobât lobée locha loche lochs loden loess lofai lofas lofer lofes lofez lofts lofât logea loges logez logos logée loirs lolos longe longs looch loofa looks lopin loqua loque loran lords loris lotes lotie lotir lotis lotit lotos lotte louai louas loues louez loufa loufe louis loupa loups loura loure louva louât louée lovai lovas lover loves lovez lovât lovée
lubie lucre luffa lugea luger luges lugez luira luise luite luits lulus lumen lumps lunch lunes lunée lupin lupus luron lusin lusse lutai lutas luter lutes lutez luths lutta lutât lutée luxai luxas luxer luxes luxez luxât luxée
lycra lyres lyric lysai lysas lysat lyser lyses lysez lysée
lâcha
lèche lèges lègue lèpre lèses
lécha légat légua lérot lésai lésas léser lésez lésât lésée létal
lûmes
macho macis macla macle macre madré mafia mages magna magne magot maies mails mains maint major makis malis malta malte malts malus mambo mammy manas manda mande mange mania manne manse mante maori maoux maqua maque marcs mares maria maris marks marli marna marne marra marre marri marte maser massa masse mataf matai matas mater mates matez maths matie matir matis matit maton matou matte matât matée maure mayas mayen mayes maçon maïas
melba menai menas menez menin mense mente menti menue menus menât menée menés merde merlu mesas messe mette meula meure meurs meurt meuve mezzo meïji
miaou micas miche midis miels miens migra migre milan miles mimai mimas mimes mimez mimis mimât mimée minai minas minci mines minet minez minis minot minou minus minât minée mirai miras mirer mires mirez miros mirât mirée misai misas mises misez misse misât misée mitai mitan mitas miter mites mitez miton mitre mitât mitée mixai mixas mixes mixez mixât mixée
moche mocos modal modes modus moere moira moire moisa moise moisi moita moite moiti mokas molle molli mollo molys monda monel monos monta monte monts moqua moque morde mords mordu mores morio morte morts morve mosan motel motet motos motta motus mouds moues moula moult moulu mouva mouve moxas moyeu moyée moyés moûts
muais muait muant mucha muche mucor mucus muent muera muets mufle mufti muges mugir mugis mugit muids muiez mules mulon munie munir munis munit muons murai muras murer mures muret murex murez murât murée musai musas muscs muser muses musez mussa musse musts musât mutai mutas muter mutes mutez mutin mutât mutée muées
myome myrte
mâcha mâche mâles mânes
mèdes mères
méats mécha médis médit médoc méfia méfie méfis méfit mégie mégir mégis mégit mégot mélia mélos mémés mérou métas métis métra
mêlai mêlas mêles mêlez mêlât
môles mômes
mûmes mûrie mûris mûrit
nabab nabot nacra nadir nafés nagea nages nagez nagée naine nains najas nanan nanar nanas nanti napel nappa napée nards narra narre nasal nases nasse natta naval navra navre nazie nazis naïfs naïve
nebka necks nenni nerfs nervi nette neufs neume neuve
niais niait niant nicha nicol nient niera nifes niiez nille nimba nimbe ninas nions nippa nippe nique nitra nitre nival nixes nième niées niôle
noces nocif noies noire noirs noise nolis nomes nomma nomme nonce nones nonne nopai nopal nopas noper nopes nopez nopât nopée nordi noria notai notas notes notez notât notée nouai nouas nouba noues nouez nouât nouée novai novas nover noves novez novât novée noyai noyas noyez noyât noyée noyés noëls
nuais nuait nuant nuent nuera nuiez nuira nuise nuite nuits nulle nuons nurse nuées
nèfle nègre
néant négus nénés néons névés
obels obier obits oblat obole obvia obvie obèle obère obèse obéis obéit obéra
occlu ocrai ocras ocrer ocres ocrez ocrât ocrée octet
odéon
oeufs oeuvé
oflag
ogive ogres
oille oings ointe oints oisif oison
okapi
oléum
omble ombra omets omise oméga
onces ondes ondin ondée
opens opiat opina opine opium optai optas optes optez optât opère
orale orant oraux orbes orges orgie oriel orins orles orlon ormes ornai ornas ornes ornez ornât ornée orobe orpin orque orvet orées
osais osait osant oscar osent osera oside osier osiez osons osque ossue ossus osées
otage otite
ouais ouata ouche oueds ourdi ourla ourle ourse ouste outra ouvra ouvre ouïes ouïra
ovate ovine ovins ovnis ovula ovule
oxyda
oyais oyats
ozène
pacha packs paddy padou pagea pagel pager pages pagez pagne pagre pagus pagée paies pains paire pairs palan pales palis palma palot palpa palpe palud palus palée pampa panai panas panax panca paner panes panez panic panka panna pansa panse pansu panât panée paons papal papas papes papis papys parai paras parce parcs pardi pares parez paria parie paris parla parle parme paros parsi parte parts parue parus parut parât parée paréo passa pater patta pattu pauma pausa pavai pavas paves pavez pavie pavât pavée payai payas payes payez payse payât payée païen
peaux pedum peina peins peint pelai pelas pelez pelta pelté pelât pelée pelés pende pends pendu penne penny penon pensa pense pentu perce perde perds perdu perla perse perça perçu pesai pesas pesez peson pesos pesse pesta peste pesât pesés peton peuls peurs
phage philo phlox phone phono
piafs pians picas picot pieds pietà pieux pifai pifas pifer pifes pifez piffa piffe pifât pifée pigea piger piges pigez pigne pigée pilaf pilai pilas piles pilet pilez pilla pille pilou pilum pilât pilée pinne pinot pinta pinte pinça pions pipai pipas piper pipes pipez pipis pipit pipât pipée piqua pires pissa pisse pista pisés pites pitié piton pitre pives piète pièze
plais plana plane plans plate plats plaça plaît pleur pleut pliai plias plies pliez pliât pliée ploie plots plouc plouf plouk ploya ployé pluma plèbe
pneus
pocha pogne poila poile poils poilu poins poise poker polie polio polis polit polos pomma pompa ponce ponde ponds pondu pongé ponta ponte ponts ponça pools popes poqua poque porcs pores porno porta porto ports posai posas poses posez posta posât posée potes potin pouah poufs poêla
prame prend preux priai prias pries priez prima primo prisa priva prive priât priée probe profs prolo promo promu prote provo prude prèle prévu prêta prête prêts prôna prône
psitt psoas
ptôse
puais puait puant pubis puces puche puent puera puiez puisa puise pulls pulpe pulsa pulse pumas punas punch punie punis punit punks puons pupes pures purge purin purot pusse putes putti putto puées puîné
pyrex
pâlie pâlit pâmai pâmas pâmer pâmes pâmez pâmât pâmée pâque pâtai pâtas pâtes pâtez pâtir pâtis pâtit pâton pâtre pâtât
pègre pères pètes pèzes
péans pécha pékan pékin pénal pénil pénis péons pépia pépie pépon pépés périr péris périt pérot pétai pétas péter pétez pétri pétré pétun pétât pétée
pênes
pôles
pûmes
quais quant quark quasi quels queux quiet quine quint quipo quipu quêta
raban rabat rabbi rabot racer races racla racle racée radai radas rader rades radez radia radie radin radât radée rafla rafle ragea rager rages ragez ragot ragua rague raidi raids raies rails raina raine rajah rajas rakis ramai ramas rames ramez ramie ramis rampa ramât ramée rance ranci range rangs ranis raout rapin rapts raqua raque rares rasai rasas rases rasez rashs rasta rasât rasée ratai ratas ratel rates ratez ratio ratât ratée raves ravie ravis ravit rayai rayas rayes rayez rayât rayée raïas
rebab rebat rebec recel recez recru recta recès redan redis redit redue redus redut refis refit reins relax relia relie relis relit relue relus relut remet remis remit remua remue rende rends rendu renia renie renom renta renée renés repic replu repue repus reput resta revis revit revus revêt reçue reçus reçut
rhuma rhumb rhums
riais riait rials riant ribla rible ricin ridai ridas rider rides ridez ridât ridée riels riens rient rieur rifla rifle rifts riiez rimai rimas rimes rimez rimât rimée rince rings rinça rions ripai ripas riper ripes ripez ripât ripée rirai riras rires rirez risse risée rital rites rivai rivas river rives rivet rivez rivât rivée rixes
robai robas rober robes robez robin robât robée rocks rocou rodai rodas rodes rodez rodât rodée rogna rogne rogue roide roidi rompe romps rompt rompu ronde rondi rondo ronds ronge ronéo roqua roque rosai rosas rosat roser roses rosez rosie rosir rosis rosit rossa rosse rotai rotas roter rotes rotez rotor rotât rouai rouan rouas rouer roues rouet rouez roufs rougi rouie rouir rouis rouit roula roule roumi round routa rouât rouée
ruade ruais ruait ruant rucha rudes ruent ruera rugis rugit ruiez ruila ruile ruina rumba rumen rumex ruolz ruons rupin rusai rusas ruser ruses rusez rushs russe rusât rusée ruées
râbla râble râlai râlas râler râles râlez râlât râpai râpas râpes râpez râpât râpée
réacs réagi réais réait réale réant réaux rébus rédie réels réent réera régir régis régit régla réglo régna réiez rémiz rénal réons répit rétif rétro réuni réélu
rêche rêvai rêvas rêves rêvez rêvât rêvée
rôles rôtie rôtis rôtit
sabir sabla sabra sache sacra safre sagas sages sagou sagum sahel saine sains saisi sajou sakis sakés salai salas salep sales salez salie salin salis salit salol salop salse salua salue salve salât salée samit sampi sanas sangs sanie sanve sanza saoul sapai sapas saper sapes sapez sapât sapée saqua saque sarde saris saros sassa sasse satîs saune saura saure sauri saurs sauta saute sauts sauva sauve sauça savez saxes saxon saxos sayon saïga saïte
sbire
scalp scare scats schah sciai scias scies sciez scion sciât sciée scoop scull scuta
seaux sebka secte seime seine seing seins selfs sella seltz selve semai semas semez semât semée semés senau senne sensé sente senti seoir serai seras serbe serez serfs serge serin serra serte serti serve servi seule seuls sevra sevre sexes sexte sexto sexué
shahs shako shoot shows shunt
sicle siens sieur sigma signa silos simas sinus sioux sires sirex sirli sisal sises sitar sites situa situe sitôt siums sixte siéra
skaïs skiai skias skies skiez skiff skifs skiât
slang slave slips sloop slows
smala smalt smart smash smogs smolt smurf
snack sniff snoba snobe snobs
sodas sodée sodés sofas soies soifs soins soirs sojas solda solen soles solex solin solos somas somma sonar sonda sonna sonne sonos sorbe sores sorti sorts sotch sotie sotte souda soude soues souks soupa souri soyas soyer soyez soûla soûle soûls
spahi spart spath sphex spire spots sprat spray sprue spéos
squat squaw
staff stars stase stemm stems stick stipe stops stout stras stria strie strix stucs styla stèle stère sténo stéra
suage suais suait suant suber subie subis subit sucer suces sucez sucra sucée suent suera suies suiez suifa suife suifs suint suive suivi sulky sumac sunna suons supin supra surah sures suret surfa surfe surfs surgi surin surir suris surit suros susse sutra suçai suças suçon suçât suède suées
swaps swing
sylve sympa
sèche sèves
séant sébum sécha séide sénat sénés sépia sérac séria série séton sévir sévis sévit
sûmes sûtes
tabac tabar tabla tabor tabès tacca tacet tacha tache tacon tacot tacts tafia tagal taies tains taira taise talai talas talcs taler tales talez talla talle talât talée tamia tamil tance tanin tanks tanna tanne tança taons tapai tapas tapes tapez tapie tapin tapit tapon tapât tapée taqua taque tarai taras tarda tarde tarer tares taret tarez targe tarie tarin taris tarit tarot tarse tarti tarât tarée tassa tatas tatou taule taure taxai taxas taxes taxez taxie taxis taxon taxât taxée taïga
tchao
tecks teins telle tells tende tends tendu tenez tenon tenta tenus terce terni terra terri tersa terse terça testa teste tests tette texan
thaïe thons thora thune thuya thyms thêta
tians tiare tiens tient tiffe tiges tigra tilde tilla tille tilts timon tinta tinte tiqua tique tirai tiras tires tirez tirât tirée tisai tisas tiser tises tisez tison tissa tisse tisât tisée titan titis titra tiédi
tmèse
toges toila toisa toise toits tokai tokay tolet tollé tolus tomai tomas tomba tombe tomer tomes tomez tomme tommy tomât tomée tonal tonde tonds tondu tonie tonka tonna tonte topai topas toper topes topez topos topât toqua torah torde tords tordu torii toril toron torts torve toréa torée toton totos touai touas touer toues touez tourd tours toute touts touât touée
trabe tracs trahi traie trais trama trams trapu traça triai trial trias tridi tries triez trima trime trine trins triol trios tripe trips triât triée trocs trois troll trope trots troua troue trous trucs truie trust tréma trôna
tsars
tuage tuais tuait tuant tubai tubas tuber tubes tubez tubât tubée tuent tuera tueur tuiez tuila tulle tuner tunes tuons tuque turbe turbo turco turcs turfs turne tusse tutie tutti tutus tuées
tweed twist
typai typas typer types typez typha typon typos typât typée
tzars
tâtai tâtes tâtez tâtât tâtée
tètes
télex télés ténia ténor tétai tétas téter tétez tétin téton tétra tétât tétée
têtue têtus
tôles tôlée
tûmes tûtes
ubacs
ukase
ultra ulula ulule ulves uléma
unaus unies unira
urane urate urgea urger urina urine urnes urubu urées
usais usait usant usent usera usiez usina usité usnée usons usées
uvale uvaux uvula uvule uvées
vagin vagir vagis vagit vagua vainc vaine vains vairs vairé valez valsa value valus valut vampa vampe vamps vanda vanna vanta vante vapes vaqua vaque varan varia varie varus varve vases
veaux veina velds velot velte velue velus vende vends vendu venet venez venge venta vents venue venus verdi verge verni verra versa verse verte verts verve vesce vespa vessa vesse veufs veule veuve vexai vexas vexes vexez vexât vexée
vibra vibre vices vichy vicia vicie vidai vidas vides videz vidât vidée vieil viens vient vigie viles vinai vinas viner vines vinez vingt vinât vinée viocs viola viole viols virai viral viras vires virez viril virât virée visai visas vises visez vissa visse visât visée vitae vitra vivat vives vivez vivra vizir
vodka voeux vogua voies voire volai volas voles volez volis volta volte volts volve volât volée vomer vomie vomir vomis vomit votai votas votes votez votif votre votât votée vouai vouas voues vouez vouge voulu vouât vouée voyer voyez voûta
vraie vrais
vulgo vulve
vécue vécus vécut vécés védas vélar vélie vélin vélos vélum vénal vérin
vêlai vêlas vêler vêles vêlez vêlât vêtes vêtez vêtis vêtit vêtue vêtus
vîmes vîtes
watts
weber
wharf whigs whist
winch
xipho
xyste
xénon xérus xérès
yacks yards
yeuse
yogas yogis yoles
yucca
yèble
zabre zains zanis zanni zanzi zazou
zends zesta
zibai zibas ziber zibes zibez zibât zibée zigua zigue zincs zippa zippe zizis
zloty
zombi zonai zonal zonas zoner zones zonez zonât zonée zooms zozos zoïle
zèles
zébra zébus zélée zéros
âgées
ânier ânons
èches
ébahi ébats éboua éboue
écala écale écang écati échos échue échus échut écima écime éclos éclot écopa écope écora écore écots écoté écris écrié écrue écrus écula écule écuma écura écure
édams édens édile édita édite édits
égaie égala égale égara égare égaux égaya égaye égide égéen
élans élavé éleva élida élide élima élime élira élise éluda élude élues élégi éléis
émana émane émaux émeri émets émeus émeut émiai émias émier émies émiez émirs émise émiât émiée émois émoud émous émues émula émule
énoua énoue
épair épala épale épand épars épata épate épela épelé éphod épiai épias épies épieu épiez épigé épila épile épina épite épiât épiça épiée épode épris épuce épura épure épuça épées
équin
éraie éraya éraye érige érine éroda érode
étaie étais était étala étale étals étama étame étant états étaux étaya étaye étend éteuf éther étier étiez étira étire étocs étole étron étuis étuva étuve étêta étête
évadé évasa évase éveil évent évida évide évita évite évohé
êtres
îlien îlots
ôtais ôtait ôtant ôtent ôtera ôtiez ôtons ôtées`.split(/\s/);
