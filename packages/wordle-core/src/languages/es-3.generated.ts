// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const answers: readonly string[] = [];

export const guesses: readonly string[] = `aba
aca
aes
aga
ahe ahi aho
aja aje aji ajo
ala ale ali
ama ame ami amo
ana ano
apa api
ara are aro
asa ase asi aso
ata ate ato
aun
ave avo
aya ayo
azo
aña año
bah bao bar
bel ben bes bey
bis bit
ble
boa boj bol bon bou box
bua bue bum bus buz
cae cai cal can cao cap car cas cay caz
cea ceo ces
cha che cho
cia cid cie cio
clo
coa col con cor coy coz
cui cus cuy cuz
dad dan dar das
dea del den des dey
dia dij din dio dix
dom don dos doy
dua duo dux duz
eco ecu
ees
efe
ego
eje
ele
eme emu
ene
eon
epa epo
era ere erg ero
esa ese eso
eta
evo
eñe
fai fan far fas fax faz
fea feo fer fes fez
fia fie fil fin fio
fon
fua fue fui ful
gag gal gap gas gay
gea gel gen geo ges
gil gin gis
gol
gro
gua
han hao has hay haz
her hez
hin
hoy hoz
huf hui hum huy
iba
ice
ida ido
ies
ion
ira ire
isa
iza izo
jai jan jau
jea jet
jur
lar las lay
lea lee lei len leo les lev ley
lia lid lie lio lis
lle
loa loe loo los
lua lue lui lux luz
mal mam man mar mas
mea mee meo mes
mia mie mil mio mir mis miz
moa mol mor
mue mui mur mus muy
nao
nea nen neo
nia nin
non nos
oas
obo
oca
oda
oes
ohm
oia oid oil oir ois
ojo
ola ole oli
ona
opa
ora ore ori oro
osa ose oso
oto
ova ove ovo
oxe
oye oyo
paf pal pan pao par paz
pea pee pei peo pes pez
pia pie pin pio pis
ple
poa pom pon pop por pos
pre pro
psi
pua pue puf pum puo pus put
que qui
rad rae rai ras
rea red rei reo res rey
ria rie rio
roa rob roe roi rol ron roo ros
rua ruc rue run ruo rus
sah sal san sao saz
sea sed sel sen seo ser ses set
sic sij sil sin sis siu
sol son sor sos soy
sud sur sus
tac tal tan tao tas tau taz
tea ten ter tes tex tez
tia tic tio
toa toe tol ton too top tos
tui tul tun tup tus
ube ubi
uce uci
ues
ufa ufo
uju
una une uni uno
upa upe upo
ura uro
usa use uso
uta
uva uve uvi
uzo
uña uñe uñi uño
val van vas
vea ved ven veo ver ves vez
via vid vil vio vip vis
vos voy voz
yal yaz
yen yes
yin
yod yos
zar zas
zen
zis
zoo
zua zum
ñas
ñor ños
ñus`.split(/\s/);
