// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const answers: readonly string[] = [];

export const guesses: readonly string[] = `abad abar abes abey abia abra abre abri abro abur
acal acas achi acle acme acne acre acta acto
adan adia adie adio adir ador adra adre adro adul
aeda aedo aeta
afan afaz afea afee afeo afer afin afra afro afta
agil agio agra agre agro agua ague aguo agur
aina aira aire airo aisa aite
ajad ajan ajar ajas ajea ajee ajen ajeo ajes ajis ajos
alan alar alas alba albo alca alce alea alee alef aleo alfa alfe alfo alga algo alia alie alim alio alis alla alli allu alma almo alna alno aloe alon alta alto alua alud alza alzo
amad aman amar amas ambo amel amen ames amia amin amir amis amol amor amos ampo
anal anas anay anca anda ande ando anea anee aneo angu anis anoa anon anos ansa ansi anta ante anti anua anuo
aoja aoje aojo aova aove aovo
apea apee apeo apex apio apis apon apos apta apto apud
aque aqui
arad aran arar aras arca arce arco arda arde ardi ardo area arel aren ares arfa arfe arfo aria ario arla arle arlo arma arme armo arna aron aros arpa arpe arpo arra arre arta arte arto
asad asan asar asas asaz asca asco asea asee asen aseo ases asga asgo asia asid asin asio asir asis asma asna asno aspa aspe aspo asta
atad atal atan atar atas atea aten ateo ates atoa atoe atol atoo atun
auca auge aula auna aune auno aupa aupe aupo aura auto
aval aven aves avia avie avio avol
axil axis axon
ayas ayau ayea ayee ayeo ayer ayes ayme ayos ayua
azar azoa azoe azoo azor azos azua azud azul azur azut
añal añas añil añir años
baba babi baca bada baga bago baja baje bajo bala bale balo baos bari barn baro basa base baso bata bate bati bato baul baya bayo bayu baza bazo baña bañe baño
beba bebe bebi bebo beca beco befa befe befo beis bela besa bese beso beta bezo
bibi bici bide bien bies bife biga bija bile bina bine bino bira biro bisa bise biso bita bite bito bits biza
blao bles bloc
boas boba bobo boca boda bode body boer bofa bofe bofo boga bogo boil boja boje bojo bola boli bolo bona bono boom boro bota bote boto bous boya boye boyo boza bozo
bran brea bree bren breo brin brio broa brut
buas buba bubi buce buco buda buen bues buey bufa bufe bufo buho buje bujo bula bule buli bulo buna bura buri buro buso buyo buza buzo
byte
cabe cabo caca cace caco cada cadi cado caed caen caer caes cafe caga cago caia caid cais caja caji cajo cala cale cali calo cama cana cane cano caos capa cape capi capo cara cari caro casa case casi caso cata cate cato cauz cava cave cavi cavo caya cayo caza cazo caña cañe cañi caño
ceas ceba cebe cebo cebu ceca ceda cede cedi cedo cefo cega cego ceja ceje cejo cela cele celo cema cena cene ceni ceno cent ceos cepa cepo cera cero cesa cese ceso ceña ceñe ceñi ceño
chai chal chan chao chas chau chef ches chia chic chie chii chin chio chip chis choz chua chuj chus chut chuz
ciad cian ciar cias cibi cibo cica cien cies cija cima cina cinc cine cios cipe cipo cita cite cito ciña ciñe ciño
clac clan clic clin clip cloc clon club
coas coba cobo coca coce coci coco coda codo cofa coge cogi cois coja cojo cola cole colo coma come comi como cono copa cope copo cora core cori coro cosa cose cosi coso cota cote coti coto cova cove covo coxa coya coña coño
crac cran cras crea cree crei creo crep cria cric crie crin crio croa croe crol cron croo crup cruz
cual cuan cuba cubo cuca cuco cucu cues cuin cuis cuja cuje cuji culi culo cuma cuna cune cuno cupe cupo cura cure curi curo cusa cuse cusi cuso cuta cute cuti cuto cuya cuye cuyo cuza cuzo cuña cuñe cuño
daba daca dada dado daga dais dala dama dara dare data date dato daza daña dañe daño
deal dean deas deba debe debi debo deci dedo deis deja deje dejo dele demo desa dese deso
dial dias diay dice diez diga digo dije dijo dima dime dimi dimo dina dino dios dira dire dita diva divo diña diñe diño
doca doce dodo doga dogo dola dole doli dolo doma dome domo doms dona dond done dono dopa dope dopo dora dore doro dota dote doto doña
drea dria dril
dual duas duba duco duda dude dudo dugo duho dujo dula duma dume dumi dumo duna duos dura dure duro
echa eche echo ecos ecua ecuo ecus
edad eden edil edra edre edro
efes efod
egos
eira
ejem ejes
eles elfo ella elle ello
emes emir emus
ende enea eneo enes enta ente enza
epos
erad eral eran erar eras eren eres ergo ergs eria erio eros erra erre erro
esas esca eser eses esos esta este esto
etas eter
euro
evos
exir
eñes
faba fabo faca fada fado fago faja faje fajo falo fama fame fano fara faro fase faso fata fato favo faya faña fañe faño
feas feje fema feme femo feos feta feto
fiad fian fiar fias fiat fice fida fido fiel fien fies fifa fife fifi fifo figo fija fije fijo fila file film filo fimo fina fine fini fino fito fius fiza fizo fiñe
flan fleo flor flui flux
foca foco fofa fofo foja fome fona fono foro fosa fose foso foto foya
frac fray frei freo frey frez fria frie frio friz frui
fuco fuel fuer fuet fufa fufe fufo fufu fuga fugo fuir fula fuma fume fumo fura furo fusa fuso
gafa gafe gafo gaga gago gags gais gaje gajo gala galo gama gamo gana gane gang gano gaon gaps gara garo gasa gata gato gaya gaye gayo gaza gaña gañe gañi gaño
geas gela gele gelo gema gemi geno geos geta
giba gibe gibo giga gila gili gima gime gimo gira gire giro
glas glia
goce goda godo gofa gofo gogo goja gola golf goma gong gota goya goyo goza gozo
gran grao gray gres grey gris groa groe grog groo gros grua grui
guao guas guau guay guey guia guie guin guio guja gula gura guri guro guru
haba haca hace hada hado haga hago hala hale hall halo hamo hara hare hato havo haya hayo haza
hede hedi hela hele helo heno heri heñi
hice hico hiel higa higo hija hijo hila hile hilo hipa hipe hipo hita hite hito hizo hiña hiñe hiñi hiño
hobo hoce hogo hoja hola home hopa hope hopo hora hoto hove hoya hoye hoyo hoza hozo
huao hube hubo huia huid huir huis hula hule hulo huma hume humo huna huno hupe hura huri huso huta huya huye huyo
iban ibas ibis ibon
icen ices icho ichu icor
idas idea idee idem ideo idos idus
iglu
ijar
ileo
imam iman
inca inda indo inga inri inti
iota
ipil ipsi
iran iras ires irga irgo iria iril iris
isas isba isla
item
ixil
izad izan izar izas
jaba jabi jaca jaco jada jade jaen jaez jais jala jale jalo jama jame jamo jane jara jaro jasa jase jaso jata jate jato jaul java javo jazz jaña jaño
jeas jebe jeda jede jedo jefa jefe jeme jera jeta jete jeto
jibe jico jies jifa jiga jima jime jimo jine jipa jipi jira jita jite jito jiña jiñe jiño
jobo joco joda jode jodi jodo jopa jope jopo jora josa jota jote joto joya joyo
juan juba jubo juca juco judo juey juez juga jugo julo juma jume jumo jupa jura jure juro jusi juta juña juñe juñi juño
labe laca lace laco lada lado lady lago lais laja lama lame lami lamo lana lapa lapo lasa laso lata late lati lato laud lava lave lavo laxa laxe laxo laya laye layo laza lazo laña lañe laño
leal lean leas leco leda ledo leed leen leer lees lega lego leia leja lela lelo lema leme lena lene leon leos lera lero lesa leso leva leve levo levs leyo leña leñe leño
liad lian liar lias liba libe libo lien lies liga ligo lija lije lijo lila lilo lima lime limo lino lios lipa lira lisa liso lita lite lito liza lizo liña liño
llar
load loan loar loas loba lobo loca loco lodo loen loes lola loli lolo loma lomo lona loor lora lord loro losa lose loso lota lote loto loza
luas luca luce luci luco luda lude ludi ludo lues luia luid luir luis luja luje lujo lulo lulu luma luna lupa lusa luso luto luxa luxe luxo luya luye luyo
mabi maca mace mach maco maga mago maiz maja maje majo mala mali malo mama mame mamo mams mana mane mani mano mapa mapo mara maro masa mase maso mata mate mato maya maye mayo maza mazo maña maño
mead mean mear meas meca mece meci meco meda medi medo meen mees mega mego meja meje meji mejo mela mele melo mema memo mena mene meno menu meon mera mere mero mesa mese meso meta mete meti meto meya meza mezo
miad mian miar mias miau mica mico mida mide mido miel mien mies miga migo mijo mili mima mime mimo mina mine mino mios mira mire miro misa mise miso miss mita mito miza mizo
moai moca moco moda modo moer mofa mofe mofo moga mogo moho moja moje moji mojo mola mole moli molo momo mona moni mono mopa mora more mori moro mota mote moto move movi moxa moya moyo moza mozo moña moño
muca muco muda mude mudo muer mues mufa muga muge mugi mugo muia muid muir muis muja mujo mula mule mulo muna muon mura mure muro musa muse musi muso muta mute muto muya muye muyo muña muñe muñi muño
naba nabi nabo naca nace naci naco nada nade nadi nado naif naja nana naos napa nasa naso nata nato nava nave nazi
neas nebi nega nego neis neja nejo nema neme nena nene neon neos nepe neta neto neva neve nevo nexo
nial nias nido niel nies nipa nito niña niño
noca nodo noli noma nome nomo nona nono nota note noto nova nove novo noxa noyo
nube nuca nuco nuda nudo nuez nula nulo numo nuño
oboe obos obra obre obro obue obus
ocal ocas ocho ocia ocie ocio ocle ocra ocre
odas odia odie odio odre
ogro
ohms
oian oias oida oido oiga oigo oira oire
ojal ojar ojea ojee ojen ojeo ojos
olas olea oled olee oleo oler oles olia olio olla olma olmo olor
ombu
onas once onda onde onix onza
opas open opio opon opta opte opto opus
oque
orad oral oran orar oras orbe orca orce orco orea oree oren oreo ores orfo orin oris orla orle orlo orna orne orno oron oros orto orza orzo
osad osan osar osas osca osco osea osee osen oseo oses osos osta oste
otar otea otee oteo otos otra otre otri otro
ovad oval ovan ovar ovas oven oves ovia ovil ovio ovni ovos
oxea oxee oxeo oxte
oyen oyes
paca pace paci paco pacu paga pago pais paja paje pajo pala pale pali palo pana pano papa pape papo papu para pare pari paro pasa pase paso pata pate pati pato paul pava pavo paya paye payo pazo pañi paño
pche pchs
peal pean peas peca pece pech peco pedi pedo peed peen peer pees pega pego peia peje pela pele pelo pelu pena pene peni peno peon peor pepa pepe pepu pera peri pero peru pesa pese peso peta pete peto peyo peña peño
piad pial pian piar pias piba pibe pica pico pida pide pido piel pien pies pija pije pijo pila pile pilo pina pino pion pios pipa pipe pipi pipo pira pire piro piru pisa pise piso pita pite piti pito pius piña piño
plan ples plim plin plus
poas pobo poca poch poco poda pode podo polo poma pomo poms pone poni popa pope popo pops pora poro posa pose poso pota pote poto poya poye poyo poza pozo
prao prea pres prez proa pros
puad puan puar puas pude pudo pudu puen pues pufo pufs puga puja puje pujo pula pule puli pulo puma puna pune puni puno pupa pupe pupo pupu pura pure puro puse puso puta puto puts puya puye puyo puño
pyme
queo quia quid quif quin quio quis
raba rabi rabo raco rada raed raen raer raes rafa rafe ragu raia rail rain raiz raja raje rajo rala ralo rama ramo rana rand rano rapa rape rapo rara raro rasa rase rasi raso rata rato raya raye rayo raza raña raño
real reas rece reda rede redo rega regi rego reia reid reir reis reja rejo rele rema reme remo rene reno reos repo reps rese reta rete reto reve revi reya reye reyo reza rezo reñi
rial rian rias riba rica rice rico riel rien ries rifa rife rifo rige rija rijo rila rile rilo rima rime rimo rimu ring rios risa riso rita rite rito riza rizo riña riñe riño
roan roas roba robe robo robs roca roce roco roda rode rodo roed roel roen roer roes roga rogo roia roja rojo rola role rolo roma romi romo ropa rora rore roro rosa rose roso rota rote roto roya royo roza rozo roña roñe roño
ruad ruan ruar ruas rubi rubo ruca ruco rucs ruda rudo ruen rues rufa rufo ruga ruge rugi rugo ruin ruja rujo rula rule rulo rumi rumo runa runo rusa ruso ruta rute ruto ruña ruñe ruñi ruño
sabe saca saco saga sago sagu sahs sain saja saje sajo sala sale sali salo sama sana sane sano sant saos sapa sapo sari sata sato sauz saxo saya sayo saña
sean seas sebe sebo seca sece seco seda sede sedo seer sega sego seis seje sema sena sene seno seor seos sepa sepe sera sere sesi seso seta sete seto sets sexa sexe sexo sexy seña
sian sicu sida sido sien sies siga sigo siju silo sima sino sipe sira siro sisa sise siso sita sito sius
slip
soba sobe sobo soca soda soez sofa sofi soga sois soja sola sole solo soma somo sona sone sono sopa sope sopo sora soro sosa soso sota sote soto soya soña soñe soño
spot
suba sube subi subo suco sucu suda sude sudo sufi sula suma sume sumi sumo sumu supe supo sura surf suri suso sute suya suyo
taba tabi tabo tabu taca tace taco tacs tael tafo taha taja taje tajo taju tala tale talo tamo tana tano taos tapa tape tapo tara tare taro tasa tase tasi taso tata tate tato tatu taus taxi tayo taza tazo taña tañe tañi taño
teas teca teda tefe teja teje teji tejo tela tele tell tema teme temi temo temu tena tene tepe tepu tero tesa tese teso test teta tete teto teul teya teyo teyu teña teñi
tias tibe tica tico tics tifa tifo tija tijo tila tile tilo tima time timo tina tino tios tipa tipi tipo tira tire tiro tisu tita tite titi tito tiza tizo tiña tiñe tiño
toad toan toar toas toba toca toce toco toda todo toen toes tofo toga togo tojo tola tole toma tome tomo tona tone tono topa tope topo tops tora toro tory tosa tose tosi toso tote toti tour tova toza tozo toña
trae tras tren treo tres tria trie trio tris troj trol trox troy true trun
tuba tubo tuca tuco tuda tufo tuis tule tumo tuna tune tuno tupa tupe tupi tupo tups tura tusa tuse tuso tuta tute tuto tutu tuve tuvo tuya tuyo tuza
ubes ubio ubis ubre
uced uchu ucis
ugre
ulpo ulua
umju
unan unas unce unci unen unes unge ungi unia unid unio unir unis unja unjo unju unos unta unte unto unza unzo
upad upan upar upas upen upes
urao uras urbe urca urce urda urde urdi urdo urdu urea urge urgi urja urjo urna uros urta
usad usan usar usas usen uses usgo usia usos uste
utas util
uval uvas uvea uves uvis
uñan uñas uñen uñes uñia uñid uñir uñis
vaca vaco vade vado vafo vaga vago vaha vahe vaho vais vale vali vals vana vano vara vare vari varo vasa vaso vate vaya
vean veas vece veda vede vedo veer vega veia veis veja veje vejo vela vele velo vena veni vera vere vero veta vete veto veza vezo
vial vias vico vida vide viga vilo vine vino vips vira vire viro visa vise viso vita vite vito viva vive vivi vivo viña
vodu vola vole volo volt vosa voso vota vote voto
vudu
xeca
xies
xola xolo
yaba yaca yace yaci yaga yago yale yana yang yapa yape yapo yapu yare yaro yate yaya yayo
yebo yeco yema yero yeso yeti yeye yeyo
yina yira yiro
yoda yode yodo yoes yoga yogo yola yori yoyo
yuan yubo yuca yudo yugo yure yuso yuta yute yuyo
zaca zade zafa zafe zafo zaga zala zana zapa zape zapo zata zaya zaza zazo
zeda zeta
zinc
zoca zoco zoma zomo zona zoos zopa zope zopo zote
zuas zuda zulu zuma zumo zums zuna zura zuro zuzo zuña zuñe zuñi zuño
ñaja ñajo ñame ñapa ñata ñato ñaña ñaño
ñeca ñeco
ñipe ñire
ñoca ñoco ñola ñora ñoña ñoño
ñuca ñuco ñudo ñues ñuta ñuto`.split(/\s/);
