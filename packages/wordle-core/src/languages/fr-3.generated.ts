// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const answers: readonly string[] = [];

export const guesses: readonly string[] = `ace
agi
aie ail air ais ait
ale
ami
ana ans
api
ara arc are ars art
aux
avé
axa axe
bac bah bai bal ban bar bas bat
bec bel ben ber bey
bic bis bit
blé
boa bob bof bol bon bop bot box boy
bru
bue bus but
bye
béa bée
cab cal cap car cas
cep ces cet
chu
cil
clé
coi col con coq cor cou
cri cru
cul
dam dan
der des dey
dia dis dit div dix
dol dom don dos dot
dru dry
duc due duo dur dus dut
dép
eau
ego
erg
est
etc
eue euh eus eut eux
far fat fax
fer feu fez
fia fic fie fig fil fin fis fit
fla
foc foi fol for fou fox
fui fur fus fut
fée
gag gai gal gap gay gaz
gel
gin gis
glu
goy goï
gré
gui gus gué
gym
gît
han haï
hem hep heu
hic hie
hop hou
hua hue hui hum
ici
ide
ifs
ils
ion
ira ire
ive
jan jar jas
jet jeu
job
jus
kan
kif kil kir kit
ksi
lac lad lai las lat
lei les let leu lev
lia lie lin lis lit
lob lof loi lot
lue lui lus lut lux
lys
mac mai mal man mat max
mec men mer mes met
mie mil min mir mis mit
moi mol mon mot mou
mua mue mur mus mut
nef net nez
nia nib nid nie nif
nom non nos
nua nue nul nus
née néo nés
ode
off
ohm ohé
oie ois
olé
ont
ope
ors
osa ose
ouf oui out
ove
oïl
paf pal pan par pas pat
pep peu
phi
pic pie pif pin pis
pli plu
pop pot pou
pro pré
psi pst
pua pub pue pur pus put puy
que qui
rai ras rat raz
reg rem
rhé rhô
ria rie ris rit riz
rob roc roi rot
rua rue rus rut
réa rée réf
sac sas saï
sec sel sen sep ses set
sic sil sir sis six
ski
soc soi sol son sot sou
sua suc sud sue sur sus sut
tac tan tas
tee tek tel tes
thé
tic tif tir
toc toi ton top
tri
tua tub tue tuf tus tut
tôt
une uni uns
ure
usa use
val van var vas
ver
via vie vif vil vin vis vit
vol vos
vue vus
vêt
won
yak
yen
yin
zen
zig
zoo zou
zut
zée
âge
âme
âne
ème
ère
écu
élu
ému
éon
épi
été
île
ôta ôte`.split(/\s/);
