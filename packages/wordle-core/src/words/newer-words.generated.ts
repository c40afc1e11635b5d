// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.

export const newerWords: readonly string[] = `airbed airbeds
anons
backtalk ballgirl ballgown ballsed ballses ballsing barbacoa
birdying birther birthers bitcoin bitcoins
builtin bullseye
checkbox chequed
ciaos
clifftop
coccis conman cosplay
crawlies
datatype
diddums
doberman
driftnet
duelings
emoji emojis
facepalm
flamings
fracked fracks
geocache
godawful goldmine
guvnor guvnors
headbutt
hipbath hipbaths
hotkey hotkeys
inline
iterator
kaboom
kissoff kissoffs
lemme
linefeed
loadable locavore lolcat lolcats
meetup meetups
mkay
moneybox
muggle muggles multi munchie muzak
mynahes
namedrop
netbook netbooks
nimby
nosecone novene
oecus
offsite
onsite
outta
paywall paywalls
peepbo
phish phished phisher phishers
pianola pianolas
plugin plugins
poorboy popup popups
probings
pseudy
pwned pwning pwns
recolour refactor regex reorg reorged reorging reorgs retweet retweets
robocall
rugrat rugrats
scotchs
seguing selfie selfies settable sexting
shuckses
sitemap sitemaps
slagheap slobbed slobbing slumdog slumdogs
soundbar
sriracha
stepdad stepdads stepmom stepmoms
terabit terabits
timezone tippex tippexed tippexes
toyboy toyboys
treeline trialed trialing truther truthers
twerked
vape vaped vapes vaping
versa
wadge wadges warpaint
whiskys whizkid
worksite`.split(/\s/);
