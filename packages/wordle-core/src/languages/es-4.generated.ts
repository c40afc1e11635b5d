// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const answers: readonly string[] = `acto
agua
aire
alma alto
amar amor amén
ante
arca arco arte
asco
auto
ayer
azul
bajo base bata bate baño baúl
bebé beca beso
bien
boca boda bola bote
cabo caer café caja cama capa cara caro casa caso caza
cena cero
chef chip
cien cima cine cita
clan club
coco cola copa coro cosa
cruz cría
cubo cuna cura
dama daño
diez
doce
duda duro
edad
elfo
este
fama fase
fiel fijo fila fino
flor
foto
frío
fuga
gato
giro
goma gota
gris grúa
guía
hijo hilo
hoja hora hoyo
huir humo
idea
iris
isla
jade
jefe
joya
juez jugo
lago lana lata lava lazo
leal leer leve leña león
liga lila
lobo
lujo luna
mago malo mano mapa masa mate mayo maíz
menú mesa meta
miel mina mito
moda modo mono moto
mudo muro
nave
nene
niño
nota
nube nuca
obra
ocho
ogro
oler olor
once onda
otro
oído
paga pago palo papa paro paso pata pato pavo
pelo pena peor pero pesa peso
pico piel pila piso
plan
poco polo pozo
puro
rama rana rata rato raya rayo
real reno reto reír
rico risa
robo roca rojo ropa rosa
rudo ruta
saco sala sano
seco seis
sino
soga solo sopa
suma
taco tapa taxi taza
tela tele tema
tipo tiro
todo tono toro
tren tres
tubo
unir
usar
vaca vago vano vaso
vela velo
vino
voto
yate
zona
área
útil`.split(/\s/);

export const guesses: readonly string[] = `abad abar abes abey abia abra abre abri abro abur
acal acas achi acle acme acne acre acta
adan adia adie adio adir ador adra adre adro adul
aeda aedo aeta
afan afaz afea afee afeo afer afin afra afro afta
agil agio agra agre agro ague aguo agur
aina aira airo aisa aite
ajad ajan ajar ajas ajea ajee ajen ajeo ajes ajis ajos
alan alar alas alba albo alca alce alea alee alef aleo alfa alfe alfo alga algo alia alie alim alio alis alla alli allu almo alna alno aloe alon alta alua alud alza alzo
amad aman amas ambo amel ames amia amin amir amis amol amos ampo
anal anas anay anca anda ande ando anea anee aneo angu anis anoa anon anos ansa ansi anta anti anua anuo
aoja aoje aojo aova aove aovo
apea apee apeo apex apio apis apon apos apta apto apud
aque aqui
arad aran arar aras arce arda arde ardi ardo arel aren ares arfa arfe arfo aria ario arla arle arlo arma arme armo arna aron aros arpa arpe arpo arra arre arta arto
asad asan asar asas asaz asca asea asee asen aseo ases asga asgo asia asid asin asio asir asis asma asna asno aspa aspe aspo asta
atad atal atan atar atas atea aten ateo ates atoa atoe atol atoo atun
auca auge aula auna aune auno aupa aupe aupo aura
aval aven aves avia avie avio avol
axil axis axon
ayas ayau ayea ayee ayeo ayes ayme ayos ayua
azar azoa azoe azoo azor azos azua azud azur azut
añal añas añil añir años
baba babi baca bada baga bago baja baje bala bale balo baos bari barn baro basa baso bati bato baya bayo bayu baza bazo baña bañe
beba bebi bebo beco befa befe befo beis bela besa bese beta bezo
bibi bici bide bies bife biga bija bile bina bine bino bira biro bisa bise biso bita bite bito bits biza
blao bles bloc
boas boba bobo bode body boer bofa bofe bofo boga bogo boil boja boje bojo boli bolo bona bono boom boro bota boto bous boya boye boyo boza bozo
bran brea bree bren breo brin brio broa brut
buas buba bubi buce buco buda buen bues buey bufa bufe bufo buho buje bujo bula bule buli bulo buna bura buri buro buso buyo buza buzo
byte
cabe caca cace caco cada cadi cado caed caen caes caga cago caia caid cais caji cajo cala cale cali calo cana cane cano caos cape capi capo cari case casi cata cate cato cauz cava cave cavi cavo caya cayo cazo caña cañe cañi caño
ceas ceba cebe cebo cebu ceca ceda cede cedi cedo cefo cega cego ceja ceje cejo cela cele celo cema cene ceni ceno cent ceos cepa cepo cera cesa cese ceso ceña ceñe ceñi ceño
chai chal chan chao chas chau ches chia chic chie chii chin chio chis choz chua chuj chus chut chuz
ciad cian ciar cias cibi cibo cica cies cija cina cinc cios cipe cipo cite cito ciña ciñe ciño
clac clic clin clip cloc clon
coas coba cobo coca coce coci coda codo cofa coge cogi cois coja cojo cole colo coma come comi como cono cope copo cora core cori cose cosi coso cota cote coti coto cova cove covo coxa coya coña coño
crac cran cras crea cree crei creo crep cric crie crin crio croa croe crol cron croo crup
cual cuan cuba cuca cuco cucu cues cuin cuis cuja cuje cuji culi culo cuma cune cuno cupe cupo cure curi curo cusa cuse cusi cuso cuta cute cuti cuto cuya cuye cuyo cuza cuzo cuña cuñe cuño
daba daca dada dado daga dais dala dara dare data date dato daza daña dañe
deal dean deas deba debe debi debo deci dedo deis deja deje dejo dele demo desa dese deso
dial dias diay dice diga digo dije dijo dima dime dimi dimo dina dino dios dira dire dita diva divo diña diñe diño
doca dodo doga dogo dola dole doli dolo doma dome domo doms dona dond done dono dopa dope dopo dora dore doro dota dote doto doña
drea dria dril
dual duas duba duco dude dudo dugo duho dujo dula duma dume dumi dumo duna duos dura dure
echa eche echo ecos ecua ecuo ecus
eden edil edra edre edro
efes efod
egos
eira
ejem ejes
eles ella elle ello
emes emir emus
ende enea eneo enes enta ente enza
epos
erad eral eran erar eras eren eres ergo ergs eria erio eros erra erre erro
esas esca eser eses esos esta esto
etas eter
euro
evos
exir
eñes
faba fabo faca fada fado fago faja faje fajo falo fame fano fara faro faso fata fato favo faya faña fañe faño
feas feje fema feme femo feos feta feto
fiad fian fiar fias fiat fice fida fido fien fies fifa fife fifi fifo figo fija fije file film filo fimo fina fine fini fito fius fiza fizo fiñe
flan fleo flui flux
foca foco fofa fofo foja fome fona fono foro fosa fose foso foya
frac fray frei freo frey frez fria frie friz frui
fuco fuel fuer fuet fufa fufe fufo fufu fugo fuir fula fuma fume fumo fura furo fusa fuso
gafa gafe gafo gaga gago gags gais gaje gajo gala galo gama gamo gana gane gang gano gaon gaps gara garo gasa gata gaya gaye gayo gaza gaña gañe gañi gaño
geas gela gele gelo gema gemi geno geos geta
giba gibe gibo giga gila gili gima gime gimo gira gire
glas glia
goce goda godo gofa gofo gogo goja gola golf gong goya goyo goza gozo
gran grao gray gres grey groa groe grog groo gros grui
guao guas guau guay guey guie guin guio guja gula gura guri guro guru
haba haca hace hada hado haga hago hala hale hall halo hamo hara hare hato havo haya hayo haza
hede hedi hela hele helo heno heri heñi
hice hico hiel higa higo hija hila hile hipa hipe hipo hita hite hito hizo hiña hiñe hiñi hiño
hobo hoce hogo hola home hopa hope hopo hoto hove hoya hoye hoza hozo
huao hube hubo huia huid huis hula hule hulo huma hume huna huno hupe hura huri huso huta huya huye huyo
iban ibas ibis ibon
icen ices icho ichu icor
idas idee idem ideo idos idus
iglu
ijar
ileo
imam iman
inca inda indo inga inri inti
iota
ipil ipsi
iran iras ires irga irgo iria iril
isas isba
item
ixil
izad izan izar izas
jaba jabi jaca jaco jada jaen jaez jais jala jale jalo jama jame jamo jane jara jaro jasa jase jaso jata jate jato jaul java javo jazz jaña jaño
jeas jebe jeda jede jedo jefa jeme jera jeta jete jeto
jibe jico jies jifa jiga jima jime jimo jine jipa jipi jira jita jite jito jiña jiñe jiño
jobo joco joda jode jodi jodo jopa jope jopo jora josa jota jote joto joyo
juan juba jubo juca juco judo juey juga julo juma jume jumo jupa jura jure juro jusi juta juña juñe juñi juño
kilo
labe laca lace laco lada lado lady lais laja lama lame lami lamo lapa lapo lasa laso late lati lato laud lave lavo laxa laxe laxo laya laye layo laza laña lañe laño
lean leas leco leda ledo leed leen lees lega lego leia leja lela lelo lema leme lena lene leos lera lero lesa leso leva levo levs leyo leñe leño
liad lian liar lias liba libe libo lien lies ligo lija lije lijo lilo lima lime limo lino lios lipa lira lisa liso lita lite lito liza lizo liña liño
llar
load loan loar loas loba loca loco lodo loen loes lola loli lolo loma lomo lona loor lora lord loro losa lose loso lota lote loto loza
luas luca luce luci luco luda lude ludi ludo lues luia luid luir luis luja luje lulo lulu luma lupa lusa luso luto luxa luxe luxo luya luye luyo
mabi maca mace mach maco maga maja maje majo mala mali mama mame mamo mams mana mane mani mapo mara maro mase maso mata mato maya maye maza mazo maña maño
mead mean mear meas meca mece meci meco meda medi medo meen mees mega mego meja meje meji mejo mela mele melo mema memo mena mene meno meon mera mere mero mese meso mete meti meto meya meza mezo
miad mian miar mias miau mica mico mida mide mido mien mies miga migo mijo mili mima mime mimo mine mino mios mira mire miro misa mise miso miss mita miza mizo
moai moca moco moer mofa mofe mofo moga mogo moho moja moje moji mojo mola mole moli molo momo mona moni mopa mora more mori moro mota mote move movi moxa moya moyo moza mozo moña moño
muca muco muda mude muer mues mufa muga muge mugi mugo muia muid muir muis muja mujo mula mule mulo muna muon mura mure musa muse musi muso muta mute muto muya muye muyo muña muñe muñi muño
naba nabi nabo naca nace naci naco nada nade nadi nado naif naja nana naos napa nasa naso nata nato nava nazi
neas nebi nega nego neis neja nejo nema neme nena neon neos nepe neta neto neva neve nevo nexo
nial nias nido niel nies nipa nito niña
noca nodo noli noma nome nomo nona nono note noto nova nove novo noxa noyo
nuco nuda nudo nuez nula nulo numo nuño
oboe obos obre obro obue obus
ocal ocas ocia ocie ocio ocle ocra ocre
odas odia odie odio odre
ohms
oian oias oida oiga oigo oira oire
ojal ojar ojea ojee ojen ojeo ojos
olas olea oled olee oleo oles olia olio olla olma olmo
ombu
onas onde onix onza
opas open opio opon opta opte opto opus
oque
orad oral oran orar oras orbe orca orce orco orea oree oren oreo ores orfo orin oris orla orle orlo orna orne orno oron oros orto orza orzo
osad osan osar osas osca osco osea osee osen oseo oses osos osta oste
otar otea otee oteo otos otra otre otri
ovad oval ovan ovar ovas oven oves ovia ovil ovio ovni ovos
oxea oxee oxeo oxte
oyen oyes
paca pace paci paco pacu pais paja paje pajo pala pale pali pana pano pape papo papu para pare pari pasa pase pate pati paul pava paya paye payo pazo pañi paño
pche pchs
peal pean peas peca pece pech peco pedi pedo peed peen peer pees pega pego peia peje pela pele pelu pene peni peno peon pepa pepe pepu pera peri peru pese peta pete peto peyo peña peño
piad pial pian piar pias piba pibe pica pida pide pido pien pies pija pije pijo pile pilo pina pino pion pios pipa pipe pipi pipo pira pire piro piru pisa pise pita pite piti pito pius piña piño
ples plim plin plus
poas pobo poca poch poda pode podo poma pomo poms pone poni popa pope popo pops pora poro posa pose poso pota pote poto poya poye poyo poza
prao prea pres prez proa pros
puad puan puar puas pude pudo pudu puen pues pufo pufs puga puja puje pujo pula pule puli pulo puma puna pune puni puno pupa pupe pupo pupu pura pure puse puso puta puto puts puya puye puyo puño
pyme
queo quia quid quif quin quio quis
raba rabi rabo raco rada raed raen raer raes rafa rafe ragu raia rail rain raiz raja raje rajo rala ralo ramo rand rano rapa rape rapo rara raro rasa rase rasi raso raye raza raña raño
reas rece reda rede redo rega regi rego reia reid reis reja rejo rele rema reme remo rene reos repo reps rese reta rete reve revi reya reye reyo reza rezo reñi
rial rian rias riba rica rice riel rien ries rifa rife rifo rige rija rijo rila rile rilo rima rime rimo rimu ring rios riso rita rite rito riza rizo riña riñe riño
roan roas roba robe robs roce rock roco roda rode rodo roed roel roen roer roes roga rogo roia roja rola role rolo roma romi romo rora rore roro rose roso rota rote roto roya royo roza rozo roña roñe roño
ruad ruan ruar ruas rubi rubo ruca ruco rucs ruda ruen rues rufa rufo ruga ruge rugi rugo ruin ruja rujo rula rule rulo rumi rumo runa runo rusa ruso rute ruto ruña ruñe ruñi ruño
sabe saca saga sago sagu sahs sain saja saje sajo sale sali salo sama sana sane sant saos sapa sapo sari sata sato sauz saxo saya sayo saña
sean seas sebe sebo seca sece seda sede sedo seer sega sego seje sema sena sene seno seor seos sepa sepe sera sere sesi seso seta sete seto sets sexa sexe sexo sexy seña
show
sian sicu sida sido sien sies siga sigo siju silo sima sipe sira siro sisa sise siso sita sito sius
slip
soba sobe sobo soca soda soez sofa sofi sois soja sola sole soma somo sona sone sono sope sopo sora soro sosa soso sota sote soto soya soña soñe soño
spot
suba sube subi subo suco sucu suda sude sudo sufi sula sume sumi sumo sumu supe supo sura surf suri suso sute suya suyo
taba tabi tabo tabu taca tace tacs tael tafo taha taja taje tajo taju tala tale talo tamo tana tano taos tape tapo tara tare taro tasa tase tasi taso tata tate tato tatu taus tayo tazo taña tañe tañi taño
teas teca teda tefe teja teje teji tejo tell teme temi temo temu tena tene tepe tepu tero tesa tese teso test teta tete teto teul teya teyo teyu teña teñi
tias tibe tica tico tics tifa tifo tija tijo tila tile tilo tima time timo tina tino tios tipa tipi tira tire tisu tita tite titi tito tiza tizo tiña tiñe tiño
toad toan toar toas toba toca toce toco toda toen toes tofo toga togo tojo tola tole toma tome tomo tona tone topa tope topo tops tora tory tosa tose tosi toso tote toti tour tova toza tozo toña
trae tras treo tria trie trio tris troj trol trox troy true trun
tuba tuca tuco tuda tufo tuis tule tumo tuna tune tuno tupa tupe tupi tupo tups tura tusa tuse tuso tuta tute tuto tutu tuve tuvo tuya tuyo tuza
ubes ubio ubis ubre
uced uchu ucis
ugre
ulpo ulua
umju
unan unas unce unci unen unes unge ungi unia unid unio unis unja unjo unju unos unta unte unto unza unzo
upad upan upar upas upen upes
urao uras urbe urca urce urda urde urdi urdo urdu urea urge urgi urja urjo urna uros urta
usad usan usas usen uses usgo usia usos uste
utas
uval uvas uvea uves uvis
uñan uñas uñen uñes uñia uñid uñir uñis
vaco vade vado vafo vaga vaha vahe vaho vais vale vali vals vana vara vare vari varo vasa vate vaya
vean veas vece veda vede vedo veer vega veia veis veja veje vejo vele vena veni vera vere vero veta vete veto veza vezo
vial vias vico vida vide viga vilo vine vips vira vire viro visa vise viso vita vite vito viva vive vivi vivo viña
vodu vola vole volo volt vosa voso vota vote
vudu
xeca
xies
xola xolo
yaba yaca yace yaci yaga yago yale yana yang yapa yape yapo yapu yare yaro yaya yayo
yebo yeco yema yero yeso yeti yeye yeyo
yina yira yiro
yoda yode yodo yoes yoga yogo yola yori yoyo
yuan yubo yuca yudo yugo yure yuso yuta yute yuyo
zaca zade zafa zafe zafo zaga zala zana zapa zape zapo zata zaya zaza zazo
zeda zeta
zinc
zoca zoco zoma zomo zoos zopa zope zopo zote
zuas zuda zulu zuma zumo zums zuna zura zuro zuzo zuña zuñe zuñi zuño
ñaja ñajo ñame ñapa ñata ñato ñaña ñaño
ñeca ñeco
ñipe ñire
ñoca ñoco ñola ñora ñoña ñoño
ñuca ñuco ñudo ñues ñuta ñuto`.split(/\s/);
