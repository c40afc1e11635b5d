// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const answers: readonly string[] = `abajo abeja abeto abril abrir
acaso acera actor
adiós adobe
agrio agudo aguja
ahora
ajeno
aldea aleta aliar altar alzar
amigo
ancho ancla andar andén anexo antes anual
apodo
araña arder ardor arena arnés aroma arroz
asado asear astro
atlas atroz atrás
audaz audio autor
aviso avión
ayuda
azada
añejo
bahía baile bajar balde balsa balón bambú banco banda bando barba barca barco barra barro batir bazar bañar
beber bello besar
bingo
blusa
boina bolsa bolso bomba borde botar botín botón boxeo
bravo brazo breve brisa broma brote bruma
buceo bucle bueno bufón bulbo bulto buque burla burro buzón
caber cable cabra cacao cajón caldo calle calma calor calvo campo canal canoa canto caoba capaz carga cargo carne carpa carro carta casar casco caspa cauce causa cavar cazar caída cañón
cebra ceder cedro celda cenar censo cerca cerco cerdo cerro cesta cesto ceñir
chapa chico choza
ciclo ciego cielo cifra cinco cinta circo cisne citar civil
claro clase clave clavo clima
cobra cobre cocer coche cofre colar color comer común conde copia coral corte corto coser costa coste
crear creer crema criar cromo cruce crudo cruel
cuero cueva culpa culto cuota curar curso curva
cómic
danza dardo dañar
deber decir dejar delta denso deseo deuda
diana dicha dicho dieta digno dique disco diván
doble doler dolor domar donar donde dorar dorso dosis
drama
ducha dudar duelo dueño dulce duque durar
dátil
débil
dócil dólar
echar
enero entre envío
error
espía
etapa
extra
faena falda fallo falso falta fango farol farsa fatal fauna favor
fecha feliz feria feroz
fibra ficha fideo fiera fijar final finca firma firme
flaco flojo flora flota fluir flujo flúor
fobia fogón folio fondo forma forro
frase freno fresa freír frito fruta fruto
fuego fuera funda furia furor
fácil
fósil
gaita gallo gamba ganar ganso garra garza gasto
genio gente gesto
girar
globo
golpe gorra gorro gozar
grada grado grano grasa grato grave grifo gripe grito grupo gruta
guapo guiar guion guiso guiño gusto
haber habla hacer hacia harto hasta
hebra helar herir
hielo hiena hilar himno
hogar hondo hongo honor horno hotel
hueco hueso huevo humor hurón
hábil
héroe
icono
ideal idear
igual
impar
istmo
jabón jalea jamás jamón jarra jarro jaula
joven
juego jugar julio junco junio junto jurar justo
labio labor lamer lanza largo larva latir latín latón lavar
leche legal lejos lejía lento letra
libra libre libro limar limón lince lindo lirio lirón lista listo litro
llaga llama llano llave lleno
local logro
lucha lucir luego lugar lunar lunes
lápiz láser
líder línea
madre magia magma malla malva mamut mando manga mango manso manta manto manía marca marco marea marzo matiz mayor
mecer mecha media medio medir mejor melón menor menos mente mesón metal meter metro
miedo mimar miope mirar mirlo mismo mitad mixto
mojar molde moler momia monja monje monte moral morir morsa mosca motor mover
mucho mudar muela multa mundo mural museo musgo muslo mutuo
móvil
nacer nadar nadie naipe nariz natal naval
negar nevar
nicho nieto nieve nivel
noble noche noria norma norte notar novio
nueve nuevo nunca
oasis
obrar obvio
ocaso
odiar
oeste
oliva olivo
opaco optar
orden oreja oruga
ostra
otoño
oveja
ozono
pacto padre pagar palco palma panal panda panel panza papel parar pardo pared parra parte pasar paseo pasta pasto patio pausa pauta pañal
peaje pecho pedal pedir pegar peine pelar pelea penal perla perro pesar pesca
piano picar picor pieza pilar pinza piojo pisar pista pizca pizza
placa plaga plano plata plato playa plaza pleno plomo pluma
pobre podar poder podio poema poeta polar polen pollo polvo pompa poner poste potro
prado presa primo prisa prosa
pulga pulir pulpa pulpo pulso punta punto
queja queso quien quizá
rabia radar radio rampa rango rasgo ratón rayar razón
recta recto regar regla reina reino reloj remar renta resta resto retar revés rezar reñir
riego rifar rigor rimar ritmo rival rizar riñón
robar roble robot rocío rodar rodeo rogar rollo rombo ronco ronda rosal rotar rozar
rubio rueda rugir ruido ruina rumbo rumor rural
saber sabio sable sabor sacar sagaz saldo salir salsa salto salud salvo salón sanar santo sauce sauna savia
secar sello selva senda serie serio señal señor
siete siglo signo silla sismo sitio
sobre socio solar sonar sonda soplo sorbo sordo soñar
suave subir sucio sudar sudor suelo suero sueño sumar surco susto sutil
tabla tacto tacón talar talco talla tallo talón tango tanto tapar tapiz tapón tarde tarea tarro tarta
techo tecla tejer tejón telar telón temer temor tenaz tener tenis tenor tenso tenue terco termo texto
tibio tigre tilde timón tinta tinte tirar tirón
tocar tomar tonel toque torno torpe torre torso torta toser total
traer trago traje trama tramo trapo trato trazo trece tribu trigo trino tripa trono tropa trozo truco
tumba turno tutor
tótem
túnel
unión untar
usado usted usual
vacío vagar vagón valer valla valle valor vapor varón vasto
vejez velar veloz venda venir venta verbo verde verja verso
viaje viejo vigor villa virar virus vista vital viudo vivir
vocal volar votar
vuelo
vídeo
yegua yerno
yogur
zanja zarza
zorro
zueco zurdo
ácido
álamo álbum
ámbar
ángel ánimo
árbol árido
átomo
ébano
élite
época
ética
éxito
ídolo
ópalo ópera
óvalo
óxido
único`.split(/\s/);

export const guesses: readonly string[] = `ababa abaca abaco abada abadi abaja abaje abala abale abalo abana abane abano abasi abata abate abati abato abaña abañe abaño abece abete abiar abias abina abine abino abiso abita abite abito aboba abobe abobo aboca aboco abofa abofe abofo aboga abogo aboli abona abone abono aboya aboye aboyo abozo abran abras abren abres abria abrid abrio abris absit abubo abuce abuje abura abure aburo abusa abuse abuso abuza abuzo
acaba acabe acabo acama acame acamo acana acara acare acaro acata acate acato acebo acece aceda acede acedo acema acepa acepe acepo acere acero aceta aceto aceza acezo aceña achin achis acial aciar acida acije acilo acimo acion acles aclla acmes acnes acoca acoco acoda acode acodo acoge acogi acoja acojo acola acole acolo acopa acope acopo acora acore acoro acosa acose acoso acota acote acoto acres acroe acroy actas actea actos actua actue actuo acuda acude acudi acudo acuea acueo acula acule aculo acuna acune acuno acure acusa acuse acuso acuta acuti acuto acuyo acuña acuñe acuño
adala adama adame adamo adaza adema ademe ademo adiad adian adiar adias adien adies adiva adive adoba adobo adora adore adoro adosa adose adoso adrad adral adran adrar adras adren adres aduar aduce aduci adufe aduja aduje adujo adula adule adulo aduna adune aduno adura adure aduri aduro adven
aedas aedos aerea aereo aetas
afaca aface afaga afago afama afame afamo afana afane afano afara afare afata afate afato afead afean afear afeas afeen afees afiar afice afija afijo afila afile afilo afina afine afino afizo aflui afoca afoco afofa afofe afofo afoga afogo afona afono afora afore aforo afosa afose afoso aftas afufa afufe afufo afuma afume afumo
agace agami agana agane agano agape agata agave agios agita agite agito agnus agola agole agolo agora agore agoro agota agote agoto agras agraz agres agria agrie agror agros aguad aguai aguan aguar aguas aguay aguce aguda aguen agues aguin aguio aguti aguza aguzo
ahaja ahaje ahajo ahija ahije ahijo ahila ahile ahilo ahina ahita ahite ahito ahoga ahogo ahoya ahoye ahoyo ahuma ahume ahumo ahusa ahuse ahuso
aillo aillu ainas airad airan airar airas airea airee airen aireo aires airon aisas aisla aisle aislo aites
ajaba ajada ajado ajais ajaja ajara ajare ajase ajead ajean ajear ajeas ajebe ajeen ajees ajeis ajena ajeos ajera ajero ajete ajice ajies ajipa ajiza ajizo ajobo ajora ajore ajoro ajota ajote ajoto ajuar ajuma ajume ajumo ajuna ajuno
alaba alabe alabo alaco alada alado alafa alaga alago alaju alala alalo alama alana alano alaui alazo albar albas albea albee albeo albin albor albos albur alcas alcea alcen alces alcor alead alean alear aleas alece aleda aleen alees alefs alega alego aleja aleje alejo alela alele aleli alelo alema alero aleto aleve aleya alezo alfad alfan alfar alfas alfen alfes alfil alfiz alfoz algar algas algol algos algun alhoz aliad alian alias alica alien alier alies alifa aliga aligo alija alije alijo alimo alims alioj alisa alise aliso aliña aliñe aliño aljez aljor allen almas almea almez almos almud alnas alnos aloba alobe alobo aloca aloco aloes aloja aloje alojo alola alole alolo aloma alome alomo alona alora alosa alota alote aloto aloya alpes altas altea altee alteo altor altos aluas aluce aluda alude aludi aludo alula aluna alune aluno aluza aluzo alveo alzad alzan alzas alzos
amaba amada amado amaga amago amais amala amale amalo amana amane amano amara amare amaro amasa amase amaso amata amate amato amaña amañe amaño ambas ambla amble amblo ambon ambos ameba ameis amela amele amelo amena ameno ameos amera amere amero amias amiba amibo amida amiga amina amine amino amiri amito amola amole amolo amomo amona amone amono amove amovi ampay ampla amplo ampon ampos ampra ampre ampro amuga amugo amula amule amulo amura amure amuro amuso
anabi anaco anade anafe anamu anana anata ancas ancha anche ancle anclo ancon ancua andad andan andas andel andes andon anead anean anear aneas aneen anees anega anego aneja aneje anejo aneto anexa anexe angla anglo angor angra angus anida anide anido anima anime anion anisa anise aniso anito aniña aniñe aniño anjeo anoas anodo anola anole anolo anona anota anote anoto ansar ansas ansia ansie ansio antas antia antis antro anuas anuda anude anudo anula anule anulo anuos anura anuro
aocar aojad aojan aojar aojas aojen aojes aojos aonia aonio aorta aovad aovan aovar aovas aoven aoves
apaga apago apale apara apare aparo apaña apañe apaño apead apean apear apeas apeen apees apega apego apela apele apelo apena apene apeno apeos apera apere apero apese apice apila apile apilo apios apipa apipe apipo apiri apita apite apito apiña apiñe apiño apnea apoca apoce apoco apoda apode apola apole apolo apone aposa apose aposo apoya apoye apoyo apoza apozo apres aproa aproe aproo aptar aptas aptos apuna apune apuno apura apure apuro apuse apuso apuña apuñe apuño
aquea aquel aqueo
araba arabe arabi arabo arada arado arais arana arara arare arasa arase araza arañe araño arbor arcad arcan arcar arcas arcea arcen arces archa archi arcon arcos ardan ardas ardea arded arden ardes ardia ardid ardil ardio ardua arduo areas areca areis arela arele arelo arene areno arepa arete arfad arfan arfar arfas arfen arfes arfil argan argel argen argon argos argot argue argui arias arica arico arida aries arija arije arijo arilo arios arlad arlan arlar arlas arlen arles arlos armad arman armar armas armen armes armon armos arnas aroca arome aromo arpad arpan arpar arpas arpen arpeo arpes arpia arpon arque arras arraz arrea arree arreo arres arria arrie arrio arrua arrue arrui arruo artal artas artes artos arula arupo aruña aruñe aruño arzon
asaba asaca asaco asada asais asara asare asaro asase ascar ascas ascia ascio ascos ascua asead asean aseas aseda asede asedo aseen asees aseis asela asele aselo aseos asesa asese aseso asgan asgas asian asias asica asico asida asido asila asile asilo asina asira asire asmar asmas asnal asnas asnos asola asole asolo asoma asome asomo asona asone asono aspad aspan aspar aspas aspea aspee aspen aspeo aspes aspic aspid aspro astas aster astil astur asuma asume asumi asumo asura asure asuro asuso
ataba atabe ataca ataco atada atado atais ataja ataje atajo atapa atape atapo atara atare atase ataud ataña atañe ataño atear ateas atece ateis ateje ateos ateri atesa atese ateso ateta atete ateto ateza atezo atiba atibe atibo atica atice atico atina atine atino atipa atipe atipo atiza atizo atoad atoan atoar atoas atoba atobe atobo atoen atoes atoja atoje atojo atole atona atono atora atore atoro atrae atril atrio atufa atufe atufo atura ature aturo atusa atuse atuso atuve atuvo
aucas auges augur aulas aulla aulle aullo aunad aunan aunar aunas aunen aunes aupad aupan aupar aupas aupen aupes auras aurea aureo ausol autan autos
avada avade avado avaha avahe avaho avala avale avalo avara avaro avati avece avena avene aveni aveno aveza avezo aviad avian aviar avias avica avida avido avien avies avine avino avios avisa avise aviva avive avivo avoca avoco avugo
axial axila
ayaco ayate ayead ayean ayear ayeas ayeen ayees ayora ayote ayuas ayude ayudo ayuga ayuna ayune ayuno ayuso
azaga azago azala azara azare azaro azcon azeri azimo azoad azoan azoar azoas azoca azoco azoen azoes azoga azogo azola azole azolo azora azore azoro azota azote azoto aztor azuas azuce azuda azula azule azulo azuts azuza azuzo
añada añade añadi añado añeda añede añedi añedo añeja añeje añera añero añida añide añidi añido añila añile añilo añina añino añoja añojo añora añore añoro añosa añoso añuda añude añudo
babas babea babee babel babeo babis bable babor bacan bacas bache bacia bacin bacon badal badan badas badea baden badil bafle bagad bagan bagar bagas bagos bagre bague bahai baida baifa baifo baila bailo bajad bajan bajas bajea bajee bajel bajen bajeo bajes bajez bajia bajin bajio bajon bajos balad balaj balan balar balas balay balda baldo balea balee balen baleo bales balin balos balso balta balto bamba banal banas banca bance banir banjo bantu banyo banzo baque barbe barbo barda barde bardo bares baria baril bario baris barns baron baros barre barri barza basad basal basan basar basas basca basen bases basis basna basta baste basto batan batas batea batee batel baten bateo bates batey batia batid batin batio batis baton batos batua baula baure bausa bauza bayal bayas bayon bayos bayua bayus bazas bazos bañad bañan bañas bañen bañes bañil baños
beata beato beban bebas bebed beben bebes bebia bebio becad becan becar becas bedel befad befan befar befas befen befes befos befre begum beige bejin belda belde beldo belen beles belez belfa belfo belga belio bella belua bemba bembe bembo bemol benes beoda beodo beori beque berbi berma beron berra berre berro berta berza besad besan besas besen beses besos betas betel betun beuda beudo beyes bezar bezon bezos
biaza bibis bical bicha biche bicho bicis bicos bides bidon biela bifaz bifes bigas bijao bijas bijol bilao biles bilis billa bilma bilme bilmo bimba binad binan binar binas binea binee binen bineo bines binza biota biras birla birle birli birlo biros bisad bisan bisar bisas bisel bisen bises bisos biste bitad bitan bitar bitas biten biter bites bitor bizas bizca bizco bizma bizme bizmo bizna
blaos blava blavo bleda bledo bloca bloco blocs blues
boato bobas bobea bobee bobeo bobos bocal bocas bocea bocee bocel boceo bocha boche bocho bocin bocio bocon bocoy bodas bodes bodon bofan bofar bofas bofen bofes bofia bofos bogad bogan bogar bogas bogue bohio boira boite bojad bojan bojar bojas bojea bojee bojen bojeo bojes bojos bolar bolas boldo bolea bolee boleo boles bolin bolis bolla bolle bollo bolon bolos bombe bombo bonal bones bonga bongo bonos bonzo boque boqui borax borda bordo boreo boria borla borna borne borni boros borra borre borro borto bosar boson bosta botad botan botas botea botee boten boteo botes botor botos boxea boxee boxer boxes boyad boyal boyan boyar boyas boyen boyes bozal bozas bozon bozos
braca braco braga brama brame bramo brasa brava braza braña bread brean brear breas breca brece breco breen brees brega brego brete breva breza brezo breña brial briba brice brida briol brios brise briso briza brizo broas broca broce brome bromo brota broto broza brozo bruce brugo bruja bruje bruji brujo brume brumo bruna bruno bruta bruto bruts bruza bruzo bruña bruñe bruñi bruño
buaro bubas bubis bubon bucal bucea bucee bucen buces buche bucio bucos budas budin buega buena buera bufad bufan bufar bufas bufen bufeo bufes bufet bufia bufos bugle buhio buhos buida buido bujeo bujes bujia bujos bular bulas bulda bules bulin bulis bulla bulle bulli bullo bulon bulos bunas bunio buras burda burdo burel bureo burga burgo buril burio buris burle burlo buros burra busca busco buses busto buten butia buyos buzad buzan buzar buzas buzos
cabal cabas cabed caben cabes cabia cabio cabos cabre cabro cacan cacas cacea cacee cacen caceo caces cacha cache cacho cachu cacle cacos cacto cacuy cadas cadis cados caeis caena caera caere cafes cafiz cafre cagad cagan cagar cagas cagon cague cahiz caian caias caico caido caies caiga caigo caima caire caite cajas cajel cajin cajis cajos calad calan calao calar calas calca calce calco calda caled calen caler cales calia calio calis caliz calla callo calme calmo calon calos calta calva calve calza calzo camal camao camas camba cambe cambo camio camon campa campe canas canda cande candi cando canea canee caneo canes caney canez canga cango cania canil canje canon canos cansa canse canso canta cante cantu caobo capad capan capar capas capea capee capel capen capeo capes capia capin capio capis capon capos cappa capta capte capto capuz caqui carao caras carau caray carba carca carda carde cardo carea caree carel careo cares carey caria carie cario caris cariz carla carlo carme caron caros carpe carpi carpo carra carvi casad casal casan casas casca casea casen caseo cases casia casis cason casos casta casto catad catan catar catas catea catee caten cateo cates catey catin caton catos catre cauba cauca cauda cauje caula cauno cauri cauro cause causo cauta cauto cauza cavad cavan cavas cavea caven caves cavia cavio cavis cavon cavos cayan cayas cayos cazad cazan cazas cazon cazos cazuz cañad cañal cañan cañar cañas cañea cañee cañen cañeo cañes cañis caños
ceaja ceajo cebad ceban cebar cebas ceben cebes cebil cebon cebos cebro cebti cebus cecal cecas cecea cecee ceceo cedan cedas ceded ceden cedes cedia cedio cefea cefee cefeo cefos cegad cegar cegas cegua cegue ceiba ceibo cejad cejan cejar cejas cejen cejes cejos celad celan celar celas celen celes celfo celia cella cello celos celta cemas cembo cenad cenal cenan cenas cenca cenco cenen cenes cenia cenis cenit censa cense cents cepas cepos cepti cequi ceras cerda cerea cereo cerio cerna cerne cerni cerno ceron ceros cerpa cerra cerre cesad cesan cesar cesas cesen ceses cesio cetil cetis cetme cetra cetre cetro ceuti ceñad ceñan ceñar ceñas ceñen ceñes ceñia ceñid ceñis ceños
chaca chace chaco chafa chafe chafo chais chaja chala chale chalo chama chame chamo chana chane chano chape chapo chata chato chaul chauz chava chave chavo chaya chaye chayo chaza chazo checa checo chefs cheje chela chele cheli chelo chepa chepe chepo chera chero chesa cheso cheta cheto chiad chian chiar chias chica chics chida chido chien chies chifa chiis chile chima chime chimo chimu china chine chino chipa chipe chips chira chiri chisa chist chita chite chito chiva chive chivo chiza choba choca choco chofe chola cholo chona chono chopa chope chopo chora chore chori choro chota chote choto chova choya choye choyo chozo chuas chuca chuce chuco chufa chufe chufo chula chule chulo chuna chupa chupe chupo chura churo churu chuta chute chuto chuts chuva chuya chuyo chuza chuzo chuña chuño
ciaba ciado ciais ciani ciara ciare ciase ciato cibal cibis cicas cicca cicla cicle cides cidra cidro cieca ciega cieis ciemo cieno cifre cifro cigua cijas cilio cilla cimar cimas cimba cimia cimpa cinas cinca cincs cines cinia cinte cinto cipes cipos circa circe cirio cirro cisca cisco cisma cisme cismo cista citad citan citas citen cites citra ciñan ciñas ciñen ciñes
claco clacs clama clame clamo clapa clara clava clema clero clica clics clips clisa clise cliso cloca cloco clona clone clono clora clore cloro clota clube clubs
coana coati cobas cobea cobez cobil cobla cobos cobro cocad cocal cocan cocar cocas cocea coced cocee coceo coces cocha cochi cocho cocia cocio cocol cocos cocui cocuy codal codas codea codee codeo codez codin codon codos coeva coevo cofan cofas cofia cofin coged cogen coger coges cogia cogio cogon coima coime coine coipo coita coite coito cojal cojan cojas cojea cojee cojeo cojin cojon cojos colad colan colas colea colee colen coleo coles colga colgo colin colla colma colme colmo colon colos colpa colpe colza comal coman comas comba combe combo comed comen comes comia comio comis comta comto conca conga congo conos conta conte conto coona copad copal copan copar copas copea copec copee copen copeo copes copey copie copin copio copla copon copos copra copta copto coque coqui corad coran corar coras corbe corca corco corda corea coree coren coreo cores corio coris corla corle corlo corma corno coros corpa corps corra corre corri corro corsa corse corso corta corua corva corve corvo corza corzo cosan cosas cosca cosco cosed cosen coses cosia cosio cosos cospe costo cotad cotan cotar cotas coten cotes cotin cotis coton cotos cotua covad covan covar covas coven coves coxal coxas coxis coyan coyas coyes coyol coñac coñas coñea coñee coñeo coñon coños
cracs crasa craso craza cread crean creas crece creci credo creed creen crees creia creme cremo crepe creps cresa creso creta creyo criad crian crias criba cribe cribo crica crics crida crien cries crina crine crino crios croad croan croar croas croco croen croes croma crome crono cross croto croza cruda cruja cruje cruji crujo cruor crups cruza cruzo
cuaba cuaco cuada cuado cuaja cuaje cuajo cuape cuasi cuata cuate cuati cubas cubil cubos cubra cubre cubri cubro cucad cucan cucar cucas cucha cuche cuchi cucho cucos cucus cucuy cueca cuece cueco cuela cuele cuelo cuera cuete cueto cueza cuezo cuica cuico cuida cuide cuido cuija cuilo cuina cuino cuita cujas cujes cujin cujis cujon cular culas culea culee culen culeo culia culio culis culle culon culos culpe culpo culta cumas cumba cumbe cumbo cumel cumpa cunad cunan cunar cunas cunda cunde cundi cundo cunea cunee cunen cuneo cunes cupes cuple cupon cupos cuque curad cural curan curas curca curco curda curdo curen cures curia curie curil curio curis curos curra curre curro curry cursa curse cursi curta curte curti curto curul curve curvo cusan cusas cusca cusco cuscu cusen cuses cusia cusid cusio cusir cusis cusma cuspa cusul cutas cuter cutes cutio cutir cutis cutos cutra cutre cuyas cuyeo cuyes cuyos cuzas cuzco cuzma cuzos cuzul cuñad cuñal cuñan cuñar cuñas cuñen cuñes cuños
daban dabas dable dacha dacia dacio dadas dador dados dagas dahir daifa dajao dalas dalgo dalia dalla dalle dallo damas damil damos dance dandi dando danes dango danta dante danto danzo daqui daran daras dares darga daria datad datan datar datas datea datee daten dateo dates datos dauco dauda dazas dañad dañan dañas dañen dañes daños
deban debas debda debdo debed deben debes debia debio debla debos debut decae decai decia decid decis decor dedal dedeo dedil dedos deesa dejad dejan dejas dejen dejes dejos delco deles delga delia delio della dello demas demos dende densa denta dente dento depon deque derbi desca desda desde desdi desea desee deses desga desoi desta deste desto desus detal deten deudo deven deyes dezma dezme dezmo deñar
diada diado diaño dicaz dicen dices dicta dicte dicto diego diera diere diese diesi diete dieto digan digas digna digne dijes dilui diman dimas dimen dimes dimia dimid dimio dimir dimis dimos dinar dinas dines dinos diodo diosa dioso diran diras diria disca dison dista diste disto ditas diuca divas divos diñad diñan diñar diñas diñen diñes
dobla doblo docas doces docta docto dodos dogal dogas dogma dogos dogre dolad dolas doled doles dolia dolio dolos domad doman domas dombo domen domes domos donad donan donas donen doneo dones dopad dopan dopar dopas dopen dopes dorad doral doran doras doren dores doria dorio dormi dorna dosel doses dotad dotal dotan dotar dotas doten dotes dotor doñas doñea doñee doñeo
draba draga drago dreas drena drene dreno drias drino driza droga drogo drope drupa drusa druso
dseda
dubas dubda dubio ducal ducas duces duche ducho ducos ducto dudad dudan dudas duden dudes duela duele dueto dueña dugos dujos dular dulas dulia duman dumas dumen dumes dumia dumid dumio dumir dumis dunas dunda dundo dupla duplo durad duran duras duren dures duros
ebria ebrio
echad echan echas echen eches ecuas ecuos
edema edila edita edite edito edrad edran edrar edras edren edres educa educe educi educo eduje edujo
efebo efeta efeto eflui eforo
egena egeno egida eguar
eiras
ejido ejion ejote
elami elata elato elche elega elegi elego elemi elepe eleta eleto eleva eleve elevo elfos elida elide elidi elido elige elija elije elijo ellas elles ellos elote eluda elude eludi eludo
emana emane emano embai emita emite emiti emito empos empra empre empro emues emula emule emulo
enana enano encia eneal eneas eneja eneje enejo enema eneos enoja enoje enojo enria enrie enrio ensay enteo entes entra entro enula enves envia envie enzas
eolia eolio eones
epale epata epate epato epica epico epoda epodo epota epoto epoxi
equis
eraba erada erado erais eraje erala erara erare erase erbio ercer erebo ereis ergio ergui erial erias erice erige erigi erija erijo erina erios eriza erizo ermar eroga erogo errad erraj erran errar erras erren erres erros eruta erute eruto
escas escay escoa esmui esnob espay espie espin espio esqui estad estan estar estas estay esten ester estes estil estio estol estor estos estoy estro esula
etano etico etilo etimo etnea etneo etnia etola etolo etusa
eubea eubeo euros
evada evade evadi evado evita evite evito evoca evoco evohe
exida exige exigi exija exijo exila exile exilo exima exime eximi eximo exodo exora exore exoro expia expie expio expon exuda exude exudo
fabas fabla fabos fabro facas facer faces facha fache facho facon facto fadas fados faene faeno fagos fagot faina faino fajad fajan fajar fajas fajea fajee fajen fajeo fajes fajin fajol fajon fajos falaz falca falce falco falla falle falos falsa false falte falto falua famas fanal fanes faqui farad faras farda farde fardo faria fario faron faros farpa farra farro farte fases fasol fasos fasta fasto fatas fator fatos fatua fatuo fauno favos faxea faxee faxeo faxes fayas fañad fañan fañar fañas fañen fañes
febea febeo feble fecal feces feche fecho feeza fejes felon felpa felpe felpo felus femad feman femar femas femen femes femur fenal fenda fendi fenix fenol feral feraz ferie ferio ferir fermi ferra ferre ferro ferry festa fetal fetas feten fetor fetos fetua feuca feuco feuda feude feudo feura
fiaba fiaca fiada fiado fiais fiana fiara fiare fiase fiats ficar ficen fices fiche ficho ficus fieis fiemo fiero fifad fifan fifar fifas fifen fifes fifis figle figon fijad fijan fijas fijen fijes fijon fijos filad filan filar filas filen files filfa filia filie filin filio filis fillo filma filme filmo films filon filos fimos finad finan finar finas finco finen fines finge fingi finia finid finio finir finis finja finjo finos finta finte finto fique firmo fisan fisco fisga fisgo fista fisto fizad fizan fizar fizas fizon fiñes
flaca flama flaon flash flato flava flavo fleco fleja fleje flejo flema fleme fleos fleta flete fleto flexo flipa flipe flipo floja flore floro flote floto fluia fluid fluis fluya fluye fluyo
focal focas focha focia focio focos fofas fofos foisa foiso fojas folga folgo folia folie folla folle follo foluz fomes fonda fones fonil fonio fonje fonos foque foral foras forca force forja forje forjo forme formo forno foros forra forre forte forum forza forzo fosad fosal fosan fosar fosas fosca fosco fosen foses fosor fosos foton fotos fovea
fracs frada frade frado fraga fraña frañe frañi fraño frece fredo frega frego freia freid freis frena frene freon freos frese freso freta frete freto freza frezo frian frias frica frico frien fries frior frios frisa frise friso frita frite froga frogo frota frote froto fruia fruid fruir fruis frute fruya fruye fruyo
fucar fuchi fucia fucos fudre fuere fuero fuesa fuese fuets fufad fufan fufar fufas fufen fufes fufos fufus fugan fugar fugas fugaz fugir fugue fuina fular fulas fulge fulgi fulja fuljo fulla fumad fuman fumar fumas fumen fumes fumon funca funco funde fundi fundo funge fungi funja funjo furas furos furto fusas fusca fusco fusil fusor fusos fusta fuste fusto futil futon futre fuñar
gaban gabar gacel gacha gache gachi gacho gafad gafan gafar gafas gafea gafee gafen gafeo gafes gafos gagas gagos gajes gajos galan galas galce galea galeo gales galga galgo galio galla galle galon galop galos galua gamas gamma gamon gamos ganad ganan ganas ganen ganes ganga gansa ganta gante garas garay garba garbe garbo garfa garia gario garla garle garlo garma garos garpa garpe garpo garre garri garro garua garue garuo garzo gasas gasea gasee gaseo gases gason gasta gaste gatas gatea gatee gateo gatos gauss gavia gayad gayan gayar gayas gayen gayes gayos gazas gazna gazne gazno gañan gañas gañen gañes gañia gañid gañil gañin gañir gañis gañon
gelan gelar gelas gelen geles gelfe gemas gemia gemid gemir gemis genes genol geoda gerbo gesta geste getas
gibad giban gibao gibar gibas giben gibes gibon gigas gilas giles gilis gilva gilvo giman gimas gimen gimes gimio ginea girad giran giras giren gires giros gises giste
glase glayo gleba glera glial glias glide glifo glosa glose gloso gluma
gneis gnomo
goben gobio gocen goces gocha gocho godas godeo godos gofas gofio gofos gofra gofre gofro golas golea golee goleo goles golfa golfo golfs gomar gomas gomel gomer gomia gonce gongo gorda gordo gorga gorja gorma gorme gormo gotas gotea gotee goteo goton goyas goyos gozad gozan gozas gozne gozon gozos
graba grabe grabo grade grafo grais graja grajo grama grame gramo grana grand grane grant graos grapa grape grapo graso grata grate grava gravo greba greca greco greda green grelo greno greña grial grida grifa grife grija grill grima gripa gripo grisa grisu grita grite groad groan groar groas groen groes grogs grojo gromo grosa groso gruas gruia gruid gruir gruis gruja gruje gruji grujo grumo grupa grupi gruya gruye gruyo gruña gruñe gruñi gruño
guaba guabo guaca guaco guado guais guaja guaje guala guama guame guamo guano guaos guapa guape guara guare guari guaro guasa guaso guata guate guato guaya guaye guayo gubia guera guero gueto gueña guiad guian guias guida guido guien guies guifa guija guijo guila guilo guina guino guipa guipe guipo guira guire guiri guiro guisa guise guita guite guito guiye guiña guiñe gujas gulag gular gulas gulay gules gumia gurda gurdo guris gurus gusta guste guzga guzgo guzla
habar habas habia habiz hable hablo habon habra habre habus hacan haced hacen haces hacha hache hacho hadar hadas hados hafiz hagan hagas haiga halad halan halar halas halda halen hales halla halle hallo halon halos hamez hampa hampo hanzo hapax haran haras harba harbe harbo harca harda harem haren haria harma haron harpa harre harta harte hatea hatee hateo hatos haute havar havos hayal hayan hayas hayos hazas
heben heces hecha hecho heded heder hedes hedia hedio hedor helad helas helea helee heleo helio helor hemos henal henar hende hendi henil henos henry herba herbe herbo heria herid heril heris herma herpe herra herre herro hertz herve hervi hespa hespe hespi hespo hetea heteo hevea heñia heñid heñir heñis
hiato hicos hidra hieda hiede hiedo hiela hiele hiera hiere hiero higas higos higui hijas hijea hijee hijeo hijos hilad hilan hilas hilen hiles hilio hilos himen himpa himpe himpo hinca hinco hindi hindu hipad hipan hipar hipas hipen hiper hipes hipos hippy hirco hirio hirma hirme hirmo hisca hispa hispe hispi hispo hitad hitan hitar hitas hiten hites hiton hitos hiñan hiñas hiñen hiñes hiñia hiñid hiñir hiñis
hobby hobos hocen hoces hogos hojas hojea hojee hojeo holan holco holea holee holeo holga holgo holla holle hollo homes honda honra honre honro hopan hopar hopas hopea hopee hopen hopeo hopes hopos hoque horas horca horco horda horma horna horne horra horre horro hosca hosco hospa hoste hotos hoves hoyad hoyan hoyar hoyas hoyen hoyes hoyos hozad hozan hozar hozas
huaca huaco huaje huaos hucha hucho hucia hueca huego huela huele huelo huera huero huesa hueva hueve huian huias huich huida huido huifa huila huilo huira huire huiro hulad hulan hular hulas hulea hulee hulen huleo hules hulla hulte humad human humar humas humea humee humen humeo humes humil humos humus hunas hunda hunde hundi hundo hunos hupes huras hurga hurgo huris hurra hurta hurte hurto husar husma husme husmo husos hutas hutia huyan huyas huyen huyes
ibais ibera ibero ibice
icaco iceis ichal ichos ichus ictus
idead idean ideas ideay ideen idees ideos
iglus ignea igneo iguar
ijada ijiyo ijuju
ileon ileos ilesa ileso ilion ilota iluda ilude iludi iludo ilusa iluso
imada imana imane imano imbui imela imita imite imito impia impio impla imple implo impon
inane incas incoa incoe incoo indas index india indio indos infla infle inflo ingas ingle ingon ingre inope input inris insta inste insto inter intis intui invar
iones iotas
ipsis
irada irado irani ireis irgan irgas irgue irian irias iride irisa irise iriso irrui irupe
isbas islam islan islas isleo isoca
itala italo items itera itere itero itria itrio itzaj
izaba izada izado izais izara izare izase izote
jabas jabis jable jabra jabre jabri jabro jacal jacas jacer jacha jacos jacta jacte jacto jadas jadea jadee jadeo jades jadia jadie jadio jaece jaeza jaezo jagua jaiba jaima jajay jalad jalan jalar jalas jalda jalde jaldo jalee jalen jaleo jales jalma jalon jamad jaman jamar jamba jambe jambo jamen james janes japon jaque jaral jaras jarba jarbe jarbo jarca jarda jaros jarre jasad jasan jasar jasas jasen jases jaspe jatas jateo jates jatib jatos jauda jaudo jauja jauta jauto javas javos jayan jañas jaños
jebes jedad jedan jedar jedas jeden jedes jefas jefes jeito jejen jeliz jemal jemes jeque jeras jerbo jerez jerga jerpa jetad jetan jetar jetas jetea jetee jeten jeteo jetes jeton jetos
jibes jibia jicos jifas jifia jigas jigue jijas jijea jijee jijeo jimad jiman jimar jimas jimen jimes jimia jimio jinda jines jiote jipas jipia jipie jipio jipis jiras jirel jiron jisca jitad jitan jitar jitas jiten jites jiñad jiñan jiñar jiñas jiñen jiñes
jobar jobos jocha joche jocho jocon jocos jodan jodas joded joden joder jodes jodia jodio jodon jofor jolin jondo jonia jonio jopan jopar jopas jopea jopee jopen jopeo jopes jopos joras jorco jorfe jorga jorge jorro josas jotas jotes jotos joule joyas joyel joyon joyos
juana jubas jubon jubos jucas jucos judas judia judio judos juega juera jueza jugad jugas jugos jugue jujea jujee jujeo julia julos juman jumar jumas jumea jumee jumen jumeo jumes jumil jumos junce junci junta junte junza junzo jupas jupea jupee jupeo jupon jurad juran juras jurco jurel juren jures juros jusis justa juste jutas jutia juvia juzga juzgo juñan juñas juñen juñes juñia juñid juñir juñis
karma
labeo labes labia labil labra labre labro lacad lacan lacar lacas lacea lacee lacen laceo laces lacha lacho lacia lacio lacon lacra lacre lacro lacta lacte lacto ladas ladea ladee ladeo ladon lados ladra ladre ladro lagar lagos lagua laica laico laida laido lajas laman lamas lamba lambe lambi lambo lamed lamen lames lamia lamin lamio lampa lampe lampo lanar lanas lance landa lande lando langa lania lanio lanzo lapas lapon lapos lapsa lapso laque larda larde lardo lares larga larra lasar lasas lasca lasco lasos lasta laste lasto lasun latan latas lataz latea latee laten lateo lates latex latia latid latio latis latos lauda laude laudo launa lauro lauta lauto lavad lavan lavas laven laves laxad laxan laxar laxas laxen laxes laxos layad layan layar layas layen layes lazad lazan lazar lazas lazos lañad lañan lañar lañas lañen lañes
leais lecha lecho lecos ledas ledon ledos leeis leera leere legad legan legar legas legon legos legra legre legro legua legue legui leian leias leida leido leila leima lejas lejio lelas lelos leman lemas lembo lempo lemur lenas lenca lenes lenon lenta lente leona lepra leras lerda lerdo lesas lesea lesee leseo lesna lesos leste letal letea leteo leton leuco leuda leude leudo levad levan levar levas leven leves leyes lezda lezna lezne leñad leñan leñar leñas leñen leñes leños
liaba liada liado liais liana liara liare liase liaza libad liban libar libas liben liber libes libia libio libon liceo licia licio licor licua licue licuo lides lidia lidie lidio lidon liega liego lieis lieva lieve ligad ligan ligar ligas light ligio ligon ligue ligur lijad lijan lijar lijas lijen lijes lilac lilao lilas lilio lilos limad liman limas limbo limen limes limos linao linar linda linde linee lineo linfa linio linon linos liosa lioso lipas lipes lipis lipon liras liria lisas lises lisia lisie lisio lisis lisol lisos liste litad litan litar litas liten lites litio litis litre lituo liuda liude liudo livor lizas lizos liños
llaca llago llame llamo llana llapa llape llapo lleca lleco llega llego llena llene llera lleva lleve llevo llora llore lloro llosa llove llovi
loaba loada loado loais loara loare loase lobas lobby lobea lobee lobeo lobos locas locea locee loceo locha loche locos locro lodon lodos lodra loeis logar logia logis logos logra logre loica loina loino lolas lolea lolee loleo lolio lolis lolos lomas lomba lombo lomea lomee lomeo lomos lonas lonco longa longo lonja loras lorea loree loreo lores loros lorza losad losan losar losas losen loses lotas lotea lotee loteo lotes lotin lotos lozas
lucas lucen luces luche lucho lucia lucid lucio lucis lucra lucre lucro ludan ludas luden ludes ludia ludid ludie ludio ludir ludis ludos lueñe lugre luian luias luida luido luira luire luisa lujad lujan lujar lujas lujen lujes lujos lulos lulus lumas lumbo lumen lumia lunas lunch lunea lunee lunel luneo lunfa lupas lupia lupus lurte lusas lusca lusco lusos lutea luteo lutos luvia luxad luxan luxar luxas luxen luxes luyan luyas luyen luyes luzca luzco
lycra
mabis mable macal macan macar macas macea macee macen maceo maces macha mache machi macho macia macio macis macla macon macro macua mador maesa maese maeso maeña maeño mafia magas magie magin magio magna magno magos magra magro mague mahon maido majad majal majan majar majas majea majee majen majeo majes majos malar malas malea malee maleo males malis malle mallo malon malos malta malve malvo mamad maman mamar mamas mambi mambo mamen mames mamey mamia mamon mamua manad manal manan manar manas manca manco manda mande mandi manea manee manen maneo manes manid manio manir manis manos mansa manus maoma maori mapas mapea mapee mapeo mapos maque maqui maras marce marci maree mareo mares marga margo maria marlo maron maros marra marre marro marsa marso marta marte marza masad masan masar masas masca masco masea masee masen maseo mases masia maslo mason maste masto matad matan matar matas matea matee maten mateo mates maton matos matul maula maule maulo maura maure mauro mayad mayal mayan mayar mayas mayea mayee mayen mayeo mayes mayos mazad mazan mazar mazas mazna mazne mazno mazos mañas mañea mañee mañeo mañio maños
mbaya
meaba meada meado meais meaja meano meara meare mease meato mecas meced mecen meces meche mecho mecia mecio mecos medas medid medie medis medos medra medre medro meeis megas megos meiga meigo mejan mejas mejed mejen mejer mejes mejia mejio melad melar melas melca melga melgo melis mella melle mello melsa melva memas memez memos menad menan menar menas menda menea menee menen meneo menes menge mensa menso mensu menta menti mento menus meona merad meran merar meras merca merco meren meres merey mergo merla merlo merma merme mermo merol meros mersa mesad mesan mesar mesas mesen meses mesma mesmo mesta mesto metad metan metas meted meten metes metia metio metra meyas meyor mezan mezas
miaba miado miaga miago miais miaja miara miare miase miaus miaña miañe miaño micas micer mices micha miche micho micos micra micro midan midas miden mides midio mieis miela miele mielo miera migad migan migar migas migra migre migro migue mijos milan miles milis milla millo milpa mimad miman mimas mimen mimes mimos minad minal minan minar minas minaz minen mines minga mingo minia minie minio minue mioma miona mirad miran miras miren mires mirla mirle miron mirra mirto mirza misad misal misan misar misas misen mises misia misil misio misma mista miste misto mitan mitas mitin miton mitos mitra mitre mitro miura mixta mizas mizos miñon
moais moare moble mocad mocan mocar mocas mocea mocee moceo mocha moche mocho mocil mocos modal modas modem modio modos mofad mofan mofar mofas mofen mofes mogas mogol mogon mogos mohin mohos mohur mojad mojan mojas mojel mojen mojes mojil mojis mojon mojos molad molan molar molas molda moldo moled molen moles molia molio molla molle molon molos molsa molso momea momee momeo momio momos monas monda monde mondo monea monee moneo monfi monga mongo monis monos monra monse monta monto mopan mopas moque morad moran morar moras morbo morca morco morde mordi morea moren moreo mores morfa morfe morfo morga moria morid moris morma morme mormo moron moros morra morro morse mosco mosen moste mosto motas motea motee motel moteo motes motil motin moton motos moved moves movia movio moxas moxte moyas moyos mozas mozos moñas moñon moños
muare muble mucas mucha mucos mudad mudan mudas muden mudes mudez mudos mueca muele muelo muera muere muero mueso mueva mueve muevo mufas mufla mufti mugad mugan mugar mugas mugen muges mugia mugid mugil mugio mugir mugis mugle mugor mugre mugue muian muias muida muido muira muire mujan mujas mujer mujol mular mulas muleo mules mulla mulle mulli mullo mulos mulsa mulso multe multo munas murad muran murar muras muren mures murga muria murio muros murta murto musan musar musas musca musco musen muses musga musia musio musir musis musos mutad mutan mutar mutas muten mutes mutis mutra mutro mutua muyan muyas muyen muyes muñan muñas muñen muñes muñia muñid muñir muñis muñon
nabab nabal nabar nabas nabis nabla nabos nacar nacas naced nacen naces nacha nacho nacia nacio nacos nacre nadad nadal nadan nadas naden nades nadga nadir nafra nafre nafro nafta nagua nahoa nahua naife naifs naire najas nalca nalga nanas nanay nance nanea nanee naneo nansa nansu nanta nante nanto napas napea napeo naque narco nardo nares narra narre narro nasal nasas nason nasos natas natia natio natos natri nauta navas naves navio nazca nazco nazis
nebel nebis nebli nebro necea necee neceo necia necio negad negas negra negro negue negus nejas nejos neldo neles nemas nemea nemeo nemes nemon nenas nenes nenia nepes neron nesga nesgo netas netos neuma nevad nevas nevos nevus nexos
niara niazo niche nicle nicol nidal nidia nidio nidos niega niego niela niele nielo nieta nieva nievo nigua nilad nilon nimba nimbe nimbo nimia nimio ninfa ninfo ninja ninot nioto nipas nipis nipon nipos niqui niste nitor nitos nitra nitre nitro nivea niveo nixte niñas niñea niñee niñeo niñez niños
nobel nocas nocir nocla nodal nodos noema nogal nolis nolit nomas nomon nomos nonas nones nonio nonos nopal noque noray norme normo notad notan notas noten notes notos notro novad noval novan novar novas novel noven noves novia novie noyos
nubes nubia nubil nubio nubla nuble nublo nucas nuche nucir nucos nudas nudos nuera nuesa nueso nueva nueza nulas nulos numen numos nutra nutre nutri nutro nuños
obelo obesa obeso obice obito oblea oboes obolo obrad obran obras obren obres obsta obste obsto obten obues obvia obvie
ocapi ocelo ocena ochos ociad ocian ociar ocias ocien ocies ocios ocles oclui ocote ocras ocres ocrey ocuje ocume ocumo ocupa ocupe ocupo
odeon odiad odian odias odien odies odios odres
ofita
ogaño ogros
ohmio
oiais oible oidas oidio oidor oidos oigan oigas oimos oiran oiras oiria oislo oiste
ojala ojale ojalo ojead ojean ojear ojeas ojeen ojees ojeos ojera ojete ojito ojiva ojosa ojoso ojota ojuda ojudo
olais olaje olead olean olear oleas oleen olees oleis oleos olera olere olian olias olida olido olios olive ollao ollar ollas olmas olmos olote olura
omani omaso ombus omega omero omeya omina omine omino omisa omiso omita omite omiti omito omoto
oncea oncee onceo onces ondas ondea ondee ondeo ondra onece oneci onice onoto onzas
opaca opada opado opere opero opila opile opilo opima opimo opina opine opino opios opone optad optan optas opten optes opuse opuso
oraba orada orado orais oraje orale orara orare orase orate orbes orcas orcen orces orcos oread orean orear oreas oreen orees oreis oreos orero orfos orfre orgia oribe ories orina orine orino oriol orive orlad orlan orlar orlas orlen orles orlos ornad ornan ornar ornas ornea ornee ornen orneo ornes oroya ortos orujo orzad orzan orzar orzas
osaba osada osado osais osara osare osase oscas oscos osead osean osear oseas oseen osees oseis oseos osera osero oseta osmio ososa ososo ostas ostia ostro osuda osudo osuna osuno
otate otead otean otear oteas oteen otees otero otila otile otilo otoba otoña otoñe otras otres otris otros
ovaba ovada ovado ovais ovala ovale ovara ovare ovase oveis overa overo ovido ovina ovino ovnis ovolo ovosa ovoso ovula ovule ovulo
oxead oxean oxear oxeas oxeen oxees oxida oxide
oyera oyere oyese
ozena ozona
pacae pacas pacay paced pacen pacer paces pacha pacho pacia pacio pacon pacos pacta pacte pacus pafia pafio pagad pagan pagas pagel pagos pagro pagua pague pahua paico paila paina paira paire pairo pajar pajas pajea pajee pajel pajeo pajes pajil pajla pajon pajos pajuz palas palay palca palea palee paleo pales palia palie palio palis palla palle pallo palme palmo palon palor palos palpa palpe palpi palpo palta palto pamba pampa pamue panas panca panco pando panes panga panji panos pansa panty panul papad papal papan papar papas papaz papea papee papen papeo papes papin papon papos papua papus parad paral paran parao paras parca parce parco parda parea paree parel paren pareo pares pargo paria parid pario parir paris parla parle parlo parne paros parpa parpe parpo parre parro parsi parta parti parto parva parvo pasad pasan pasas pasco pasea pasee pasen pases pasil pasma pasme pasmo pasos paspa paspe paspo paste patan patao patas patax patay patea patee pateo pater pates patin patis paton patos pauji paula paule paulo pause pauso paute pauto pavas paves pavia pavon pavor pavos paxte payad payan payar payas payen payes payos pazca pazco pazos pañil pañol paños
peais peala peale pealo peana peaña pebre pecad pecan pecar pecas peces pecha peche pecio pecta pecte pecto pedia pedid pedio pedis pedos pedro peeis peera peere pegad pegan pegas pegon pegos pegue peian peias peido peina peino pejes pejin pelad pelan pelas pelde pelee pelen peleo peles pelis pella pello pelma pelon pelos pelta pelus pelvi pemon penad penan penar penas penca penco penda pende pendi pendo penen penes penis penol penos pensa pense penso peora pepas pepes pepla peplo pepon pepus peque peral peras perca perde perdi peris perle perlo perna perno perol peros perra persa perta perus pesad pesan pesas pesce pesco pesen peses pesga pesgo pesia pesol pesor pesos peste petad petan petar petas peten petes petos petra peuco peumo pezon peñas peñol peñon peños
piaba piada piado piafa piafe piafo piais piala piale pialo piara piare piase pibas pibes pibil picad pical pican picas picea piceo picha piche pichi picho picon picos picuy pidan pidas piden pides pidio pidon pieis piejo pifas pifia pifie pifio pigra pigre pigro pigua pihua pijas pijes pijin pijos pijul pijuy pilad pilan pilas pilca pilen pileo piles pilla pille pillo pilme pilon pilos pinal pinar pinas pince pines pinga pingo pinna pinol pinos pinta pinte pinto pinzo piola piole piolo piona pipad pipan pipar pipas pipen pipes pipia pipie pipil pipio pipis pipon pipos pique pirad piral piran pirar piras pirca pirco piren pires pirla piron piros pirra pirre pirri pirro pirul pirus pisad pisan pisas pisca pisco pisen pises pison pisos pispa pispe pispo piste pisto pitad pital pitan pitao pitar pitas pitea pitee piten piteo pites pitia pitio pitis piton pitos piula piule piulo piune piure pivot pixel pizco piñal piñas piñen piñon piños
place placi placo plago plana playe playo plazo plaña plañe plañi plaño plebe pleca plega plego plena pleon plepa plexo plica plisa plise pliso ploma plome plugo
pobla poble poblo pobos pobra pocas pocha pocho pocos podad podal podan podas poded poden podes podia podon podra podre poino poisa poise polca polco polea poleo polex polin polio polir polis polla polos pomar pomas pomez pomos pompo ponci poned ponen pones poney ponga pongo ponia ponis ponto popad popan popar popas popel popen popes popos popti porco porga porgo porno poros porra porro porta porte porto posad posan posar posas posca posea posee posei posen poseo poses posma posmo poson posos posta potad potan potar potas potea potee poten poteo potes potos potra poyad poyal poyan poyar poyas poyen poyes poyos pozal pozas pozol pozos
praos prava pravo praza prear preas preda preso prest preve previ preña preñe preño prima prime prion prior priva prive privo proal proas proba probe probo proco proel profa profe prois proiz prole prona prono prora pruna pruno
psies
puaba puada puado puais puara puare puase puber pubes pubis pucha pucho pucia pudin pudio pudir pudor pudra pudre pudri pudro pudus pueda puede puedo pueis pufos pugas pugil pugna pugne pugno pujad pujan pujar pujas pujen pujes pujos pulan pulas pulen pules pulia pulid pulio pulis pulla pulle pullo pulsa pulse pumas pumba punan punar punas punce punen punes punga punge pungi punia punid punio punir punis punja punjo punte punza punzo pupad pupan pupar pupas pupen pupes pupos pupus puras purea puree pureo pures purga purgo purin puros purra purre purri purro puses puspa puspo putal putas putea putee puteo puton putos puyad puyan puyar puyas puyen puyes puyon puyos puzle puzol puñal puñar puñir puños
pymes
queco queda quede quedo queje quejo quema queme quemi quemo quena quepa quepi quepo quera quere quero quias quier quifs quijo quila quilo quima quimo quina quino quios quipa quipu quisa quise quiso quita quite quito quitu quivi quiña quiñe quiño
rabal rabas rabea rabee rabel rabeo rabie rabil rabio rabis rabon rabos racea racee racel raceo racha rache racho racor racos radal radas rades radia radie radon raeis raera raere rafal rafas rafea rafee rafeo rafes rafez rafia ragua ragus rahez raian raias raice raida raido raiga raigo raijo raiza raizo rajad rajan rajar rajas rajen rajes rajon ralas ralba ralbe ralbo ralea ralee raleo ralla ralle rallo rally ralos ralva ralve ralvo ramal ramas ramea ramee rameo ramio ramon ramos rampe rampo ranas randa rands ranos rapad rapan rapar rapas rapaz rapen rapes rapos rapta rapte rapto raque raras rarea raree rareo raros rasad rasan rasar rasas rasca rasco rasel rasen rases rasga rasis rasos raspa raspe raspo ratas ratea ratee rateo ratio ratos rauca rauco rauda raudo rauli rauta rayad rayan rayas rayen rayes rayon rayos razar razas razia rañas raños
reaje reala reama reame reamo reara reare rearo reata reate reato rebla reble reblo rebol rebus recae recai recel recen reces recia recio recle recre recte recua redad redan redar redas redel reden redes redil redol redor redro refez regad regas regia regid regio regir regis regle reglo regue rehaz rehen rehui rehus reian reias reida reido reila reile reilo reine reira reire rejal rejas rejin rejon rejos rejus relax relea relee relei relej releo reles relsa relso relva relve relvo remad reman remas remen remes remos renal renca renco renda rende rendi rendo renes renga rengo renil renio renos rente rento reoca reojo repon repos repta repte repto resal reses resma resol respe reste retad retal retan retas retel reten retes retin retor retos retro reuma reuna reune reuni reuno revea reved reven reveo rever revio reyad reyan reyar reyas reyen reyes rezad rezan rezas rezno rezon rezos reñia reñid reñis
riada riais riata ribas ricas ricen rices ricia ricio ricos riega riela riele rielo riera riere riese rifad rifan rifas rifen rifes rifle rigen riges rigil rigio rigua rigue rijan rijas rijos rilad rilan rilar rilas rilen riles rimad riman rimas rimel rimen rimes rimus rinda rinde rindo ringa ringo rioja ripia ripie ripio risas risca risco risos rispa rispe rispo ritma ritme riton ritos rizad rizal rizan rizas rizon rizos riñan riñas riñen riñes
roais roana roano robad roban robas robda roben robes robin robla roblo robos robra robre rocas rocea rocee rocen roceo roces rocha roche rocho rocia rocie rocin rocos rodad rodal rodao rodas rodea rodee rodia rodil rodio rodos roeis roela roera roere roete rogad rogas rogos rogue roian roias roida roido roiga roigo rojal rojas rojea rojee rojeo rojez rojos rolad rolan rolar rolas rolda rolde roldo rolen roleo roles rolla rolle rolos roman romas romea romeo romin romis romos rompa rompe rompi rompo ronca ronce ronde rondo rones ronza ronzo ropas ropon roque rorad roran rorar roras roren rores rorro rosan rosar rosas rosca rosco rosea rosee rosen roseo roses rosjo roson rosos rosta roste rosti rosto rotad rotal rotan rotas roten rotes rotor rotos rouge royan royas royos rozad rozan rozas rozna rozne rozno rozon rozos roñad roñal roñan roñar roñas roñen roñes roñia
ruaba ruada ruado ruais ruana ruano ruara ruare ruase rubea rubeo rubia rubin rubis rublo rubor rubra rubro rucad rucan rucar rucas rucha ruche rucho rucia rucio rucos rudas rudos rueca ruede ruedo ruega ruego rueis ruejo rueño rufas rufon rufos rugad rugan rugar rugas rugby rugen ruges rugia rugid rugio rugis rugue ruine ruino rujan rujas rujia rujie rujio rulad rulan rular rulas rulen rules rulos rumba rumbe rumia rumie rumio rumis rumos runas runes runga rungo runos rupia ruque rurru rusas rusco rusel ruses rusia rusos rusta ruste rusti rusto rutad rutan rutar rutas rutel ruten rutes ruñad ruñan ruñar ruñas ruñen ruñes ruñia ruñid ruñir ruñis
sabea sabed saben sabeo sabes sabia sabir sabra sabre sacad sacan sacas saces sacha sache sacho sacia sacie sacio sacon sacos sacra sacre sacro saeta saete saeti saeto safir sagas sagus saina saine saino sajad sajan sajar sajas sajen sajes sajia sajon salad salan salar salas salaz salce salda salde salea salee salen saleo salep sales salga salgo salia salid salin salio salis salla salle sallo salma salme salmo salol salpa salso salta salte salva salve saman samas samba sambo samia samio sampa sanad sanan sanas sanco sanea sanee sanen saneo sanes sango sanie sanja sanje sanjo sanos sansa sanso santa sapas sapea sapee sapeo sapos saque saran sarao sarda sarde sardo sarga sargo saria saris sarna sarro sarta sarza sarzo sasal satan satas saten satin satis satos sauco saudi saxea saxeo saxos sayal sayas sayon sayos sazon sañas
seais sebes sebos secad secan secas secon secos secta secua sedad sedal sedan sedar sedas sedea sedee seden sedeo sedes segad segar segas segri segue segui segun segur seibo seico seise sejes seles sella selle semas semen semis senas senes senil senos senta sente senti sento seora sepan sepas sepes sepia septo seque seran seras serba serbo seres seria serna seron serpa serra serre serro servi servo sesea sesee sesen seseo seses sesga sesgo sesil sesis sesma sesmo sesos setal setas setos sexad sexan sexar sexas sexen sexes sexma sexmo sexos sexta sexto señas
short shuar
sibil siclo sicus sidas sidra siega siego siena sieso sifon sifue sigan sigas sigla sigma signa signe sigua sigue sijes sijus silba silbe silbo siles silex silfo silga silgo silos silva simas simia simil simio simon simpa simun singa singo sinos sioux sipes sique siras sirga sirgo siria sirin sirio sirle siros sirte sirva sirve sirvo sisad sisal sisan sisar sisas sisca sisea sisee sisen siseo sises sison sitas sitia sitie sitos situa situe situo
soasa soase soaso sobad soban sobar sobas soben sobeo sobes sobon sobos sobra sobro socas socaz soche socia socol sodas sodio soeza sofas sofis sogas sogun sojas solad solas solaz solda solde soldo solea solee solen soleo soler soles solfa solia solio solla sollo solos solta solte solto somas somos sonad sonas sonde sondo sones sonio sonsa sonso sonta sonto sopad sopan sopar sopas sopea sopee sopen sopeo sopes sopie sopla sople sopon sopor sorba sorbe sorbi sorce sorda sores sorgo sorna sorne sorno soror soros sorra sosal sosar sosas sosia sosos sotad sotan sotar sotas soten sotes sotil sotol sotos sovoz soyas soñad soñas
sport spray
stand
suaba suabo suata suato suazi suban subas suben subeo subes subia subid subio subis subte suche sucia sucos sucre sucus sudad sudan sudas suden sudes sueca sueco suela suele suena suene sueno sueva suevo sueña sueñe sufis sufra sufre sufri sufro suido suita suite suiza suizo sulas sulco sulla sumad suman sumas sumen sumes sumia sumid sumio sumir sumis sumos sumus sunca sunco super supla suple supli suplo supon supra sural suras surca surda surde surdi surdo sures surfs surge surgi suris surja surjo surta surte surti surto suses sutas sutes suyas suyos suzon
tabal tabas tabea tabes tabis table tablo tabon tabor tabos tabus tacar tacas tacen taces tacet tacha tache tacho tacos tafia tafon tafos tafur tagua tahas tahur taifa taiga taima taime taimo taina taino taipa taira taire taita tajad tajan tajar tajas tajea tajee tajen tajeo tajes tajin tajon tajos tajus talad talan talas talea taled talen tales talgo talin talio talle talma talos talpa talud tamal tamba tambo tamil tamiz tamos tamul tanas tanca tanco tanda tanes tanga tange tangi tanja tanjo tanor tanos tanta tanza tapad tapan tapas tapea tapee tapen tapeo tapes tapia tapie tapin tapio tapir tapis taque tarad taran tarar taras taray tarca tarco tarda tardo taren tares tarin tarja tarje tarjo tarma tarot tarra tarso tasad tasan tasar tasas tasca tasco tasen tases tasia tasio tasis tasto tatas tatay tatos tatua tatue tatuo tatus tauca tauco taula tauro taxis taxon tayos tayul tazad tazan tazar tazas tazon tañad tañan tañar tañas tañed tañen tañer tañes tañia taños
teame tebea tebeo tecas teces techa teche tecle teclo tecol tedas tedio tefes tegea tegeo tegua tegue tehul teina tejad tejan tejar tejas tejed tejen tejes tejia tejio tejos telas teles telex temad teman temar temas temed temen temes temia temio tempo temus tenas tenca tende tendi tened tenes tenga tengo tenia tenio tensa tense tenta tente tento teosa teoso tepes tepus tepuy teque terca terma terna terne terno teros tersa terse terso tesad tesan tesar tesas tesen teses tesis tesla teson tesos testa teste testo tetad tetan tetar tetas teten tetes teton tetra tetro texes teyas teyos teyus teñas teñia teñid teñir teñis
tiaca tiara tibar tibes tibia tibie tibor ticas ticos tiene tiesa tieso tifas tifon tifos tifus tigra tigua tigue tijas tijos tijul tilas tilda tildo tiles tilia tilin tilla tille tillo tilma tilos timad timan timar timas timba timbo timen times timol timos timpa tinas tinca tinco tinea tineo tinge tinos tinto tipas tipis tiple tipoi tipos tipoy tique tiqui tirad tiran tiras tiren tires tiria tirio tiros tirro tirso tirte tisis tiste tisus titad titan titar titas titea titee titen titeo tites titil titis titos tizas tizna tizne tizno tizon tizos tiñan tiñas tiñen tiñes
tlaco
toaba toada toado toais toara toare toase tobar tobas tocad tocan tocas tocen toces tocha toche tocho tocia tocio tocon tocos tocte todas todia todos toeis toesa tofos togan togar togas togue tojal tojos tolas tolda tolde toldo toles tolla tollo tolmo tolon tolva tomad toman tomas tomen tomes tomin tomon tomos tonad tonal tonan tonar tonas tonca tondo tonen toner tones tonga tongo tonos tonta tonto topad topan topar topas topea topee topen topeo topes topia topil topon topos toqui toral toras torax torca torce torci torco torda tordo torea toree toreo tores torga torgo toril torio tormo torna torne toron toros torra torro torva torvo tosan tosas tosca tosco tosed tosen toses tosia tosio tosta toste tosto totes totis totol tovas tozad tozal tozan tozar tozas tozos toñas toñil
traba trabe trabo traca trace traed traen traes trafa traga traia trajo trame trapa trape traro trata trate travo traza trebo trefe treja trema treme tremi tremo trena treno treos trepa trepe trepo treta triad trial trian triar trias trice trien tries triga trile trina trine trios tripe trisa trise triso triza trizo troca troce troco troja troje trola trole trona trone tropo trota trote troto trova trove trovo troza truca trues trufa trufe trufo truja trusa trust
tuani tubas tubos tucan tucas tucia tucos tucun tudas tudel tueca tueco tuera tuero tufea tufee tufeo tufos tuina tular tules tulio tulla tulle tulli tullo tulpa tumbe tumbo tumor tumos tunad tunal tunan tunar tunas tunca tunco tunda tunde tundi tundo tunea tunee tunen tuneo tunes tunjo tunos tunta tupan tupas tupen tupes tupia tupid tupin tupio tupir tupis tupos turar turba turbe turbo turca turco turma turna turne turon turra turre turro tusad tusan tusar tusas tusca tusco tusen tuses tuson tusos tutas tutea tutee tuteo tutes tutia tutos tutus tuyas tuyos tuzas
ubica ubico ubies ubios ubres
ucase uchus
uebos
ufana ufane ufano
ugres
ujier ujule
ulaga ulala ulano ulema ulpos ultra uluas ulula ulule ululo
umbra umbro umero
unais uncen unces uncia uncid uncio uncir uncis ungen unges ungia ungid ungio ungir ungis unian unias unica unida unido unira unire unjan unjas untad untan untas unten untes untos unzan unzas
upaba upada upado upais upara upare upase upeis upupa
uraos urape urato urbes urcas urces urdan urdas urden urdes urdia urdid urdio urdir urdis urdus ureas urgen urges urgia urgid urgio urgir urgis urica urico urjan urjas urnas urtas urubu urucu uruga
usaba usada usais usaje usara usare usase useis usgos usias usier usina usura usure usuro
utero
uvada uvate uveas uvera uvero uviar uvula
uñada uñado uñais uñate uñera uñere uñero uñese uñeta uñian uñias uñida uñido uñira uñire uñosa uñoso uñudo
vacad vacan vacar vacas vacia vacie vacos vacua vacuo vadea vadee vadeo vades vados vafea vafee vafeo vagad vagan vagas vagos vague vahad vahan vahar vahas vahea vahee vahen vaheo vahes vahos vaida vaina vajea vajee vajeo valar valed valen vales valet valga valgo valia valio valis vallo valon valsa valse valso valua value valuo valva vamos vanas vanea vanee vaneo vanos vaque varad varal varan varar varas varea varee varen vareo vares varga varia varie vario varis variz vasar vasas vasca vasco vasos vasta vater vates vatio vayan vayas
veais vecen veces vedad vedan vedar vedas veden vedes vegas veian veias vejad vejan vejar vejas vejen vejes velad velan velas velay velen veles velis veliz vello velon velos vemos venal venas vence venci vende vendi vendo venga vengo venia venid venis vente vento venus venza venzo veran veras veraz verba veres verga verge veria veril verme vermu veros versa verse verte verti veste vesti vetad vetan vetar vetas vetea vetee veten veteo vetes veton vetos vezad vezan vezar vezas
viada viaja viajo vibra vibre vibro vicha viche vicho vichy vicia vicie vicio vicos victo vidas vides vidon vidro vieja viene viera viere viesa viese vigas vigia vigie vigio viles vilos vimos vinal vinar vinca vinco vinos vinta viola viole violo virad viral viran viras viren vireo vires virgo viril virio virol viron visad visan visar visas visco visea visee visen viseo vises visir vison visor visos viste visto vitad vitan vitar vitas viten vites vitor vitos vitre viuda vivac vivad vivan vivar vivas vivaz viven vives vivez vivia vivid vivio vivis vivon vivos viñas
voace vocea vocee voceo voces vodca vodus voila volad volas volca volco volea volee voleo volon volts volve volvi volvo vomer voraz vosea vosee voseo votad votan votas voten votes votos votri vozna vozne vozno
vudus vuela vuele vuesa vueso vulgo vulto vulva vusco
xecas xenon
xinca xiote
xolas xolos
yabas yacal yacas yaced yacen yacer yaces yacia yacio yacon yagan yagas yagua yaiti yales yamao yambo yampa yanas yanta yante yanto yapad yapan yapar yapas yapen yapes yapus yaque yaqui yarda yares yarey yaros yatai yatay yates yayas yayos yazca yazco yazga yazgo
yebos yecos yedgo yedra yelgo yelmo yemas yendo yenes yente yeral yerba yerga yergo yerma yerme yermo yerna yeros yerra yerre yerro yersi yerta yerto yervo yesal yesar yesca yeson yesos yetis yeyes yeyos yezgo
yinas yines yiras yiros
yodad yodan yodar yodas yoden yodes yodos yogar yogas yogos yogui yolas yoqui yoris yoses yoyos
yucal yucas yucpa yudos yugos yumba yumbo yunga yunta yunto yuras yures yutas yutes yuyal yuyos
zabra zabro zacas zacea zacee zaceo zades zafad zafan zafar zafas zafen zafes zafia zafio zafir zafon zafos zafra zafre zagal zagas zagua zahen zahon zaida zaina zaino zajon zalas zalba zalbo zalea zalee zaleo zalla zalle zallo zamba zambo zampa zampe zampo zanas zanca zanco zanga zanje zanjo zapad zapan zapar zapas zapea zapee zapen zapeo zapes zaque zarbo zarca zarco zares zarja zarpa zarpe zarpo zarzo zatas zayas zazas zazos
zebra zedas zegri zeina zejel zenda zendo zenes zenit zetas
zincs
zocad zocan zocar zocas zoclo zocos zofra zoilo zoizo zolle zomas zombi zomos zompa zompo zonal zonas zonda zonta zonto zonza zonzo zopas zopes zopos zoque zorra zotal zotes zotol
zuavo zubia zudas zueca zuela zuiza zulla zulle zullo zulus zumas zumba zumbe zumbo zumos zunas zunza zupia zuras zurba zurce zurci zurda zurde zurdi zurea zuree zureo zuros zurra zurre zurri zurro zurza zurzo zuzar zuzon zuñan zuñas zuñen zuñes zuñia zuñid zuñir zuñis zuños
ñajas ñajos ñames ñampi ñandu ñanga ñango ñapas ñaque ñatas ñatea ñatee ñateo ñatos ñañas ñaños
ñecas ñecla ñecos ñenga ñengo ñeque
ñinga ñipes ñique ñires ñisca ñizca
ñocas ñocha ñoclo ñocos ñolas ñonga ñongo ñoqui ñoras ñorbo ñores ñoñas ñoñez ñoños
ñublo ñucas ñucos ñudos ñurda ñurdo ñutas ñutos ñuzco`.split(/\s/);
