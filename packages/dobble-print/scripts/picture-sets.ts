// Each picture is given by its Fluent Emoji name, with `=name` where players call it something
// else. They were chosen to differ in outline as well as colour, at any angle, on white. Saved
// games refer to a picture by its position, so add only at the end of a set.

const CLASSIC = `
  red-apple=apple banana grapes watermelon carrot cactus mushroom sunflower four-leaf-clover=clover
  maple-leaf=leaf evergreen-tree=tree cherry-blossom=blossom lady-beetle=ladybird honeybee=bee
  butterfly turtle octopus spouting-whale=whale crab snail owl penguin flamingo elephant fox
  pig-face=pig sauropod=dinosaur fire droplet=drop rainbow crescent-moon=moon star
  globe-showing-europe-africa=globe anchor rocket automobile=car bicycle sailboat=boat key crown
  gem-stone=diamond flying-saucer=UFO wrapped-gift=present guitar drum soccer-ball=football
  alarm-clock=clock umbrella-with-rain-drops=umbrella top-hat=hat glasses magnet
  puzzle-piece=jigsaw pizza doughnut purple-heart=heart house paw-prints=paws`;

const BEYOND_CLASSIC = `
  pineapple cherries strawberry avocado eggplant=aubergine ear-of-corn=sweetcorn hamburger=burger
  french-fries=chips cheese-wedge=cheese pretzel lollipop soft-ice-cream=ice-cream
  birthday-cake=cake candy=sweet hot-beverage=coffee frog lion panda giraffe zebra monkey-face=monkey
  cat-face=cat dog-face=dog unicorn snake parrot tropical-fish=fish bat hedgehog camel ant duck
  rooster palm-tree tulip volcano water-wave=wave high-voltage=lightning ringed-planet=planet
  jack-o-lantern=pumpkin ghost robot alien-monster=monster clown-face=clown eyes mouth helicopter
  tractor locomotive=train vertical-traffic-light=traffic-light castle tent ferris-wheel=big-wheel
  balloon kite game-die=dice teddy-bear basketball trophy bullseye=target trumpet musical-notes=music
  artist-palette=palette camera light-bulb bell locked=padlock hammer hourglass-done=hourglass books
  magnifying-glass-tilted-left=magnifier t-shirt=T-shirt running-shoe=shoe ribbon=bow pushpin=pin
  red-question-mark=question-mark`;

const ANIMALS = `
  cat-face=cat dog-face=dog pig-face=pig cow-face=cow horse ewe=sheep rabbit mouse-face=mouse fox
  lion tiger-face=tiger panda koala bear monkey-face=monkey gorilla elephant giraffe zebra camel
  kangaroo deer hedgehog sloth skunk bat owl penguin flamingo parrot peacock duck rooster
  baby-chick=chick swan turkey frog turtle snake eagle sauropod=dinosaur spouting-whale=whale
  dolphin shark tropical-fish=fish blowfish=pufferfish octopus crab shrimp seal snail butterfly
  honeybee=bee lady-beetle=ladybird ant bug=caterpillar scorpion`;

const FOOD = `
  red-apple=apple banana grapes watermelon pineapple cherries strawberry lemon pear peach
  kiwi-fruit=kiwi coconut avocado carrot eggplant=aubergine ear-of-corn=sweetcorn broccoli cucumber
  salt onion mushroom peanuts chestnut bread croissant pretzel pancakes waffle cheese-wedge=cheese
  cooking=fried-egg bacon cut-of-meat=steak hamburger=burger french-fries=chips pizza hot-dog taco
  sandwich spaghetti steaming-bowl=noodles rice-ball green-salad=salad lobster popcorn
  canned-food=tin doughnut cookie=biscuit birthday-cake=cake cupcake chocolate-bar=chocolate
  lollipop candy=sweet soft-ice-cream=ice-cream honey-pot=honey hot-beverage=coffee
  glass-of-milk=milk beverage-box=juice`;

const TRAVEL = `
  automobile=car bus fire-engine tractor locomotive=train bicycle motor-scooter=moped skateboard
  sailboat=boat ship canoe helicopter airplane-departure=aeroplane rocket flying-saucer=UFO
  parachute mountain-cableway=cable-car vertical-traffic-light=traffic-light fuel-pump=petrol-pump
  anchor compass luggage=suitcase ticket camera globe-showing-europe-africa=globe tent castle
  ferris-wheel=big-wheel volcano palm-tree moai=statue`;

const THINGS = `
  backpack books straight-ruler=ruler abacus artist-palette=palette pushpin=pin microscope telescope
  magnet test-tube magnifying-glass-tilted-left=magnifier laptop headphone=headphones camera
  light-bulb battery electric-plug=plug flashlight=torch alarm-clock=clock hourglass-done=hourglass
  bell key locked=padlock hammer wrench=spanner toolbox broom basket chair door bathtub=bath
  fire-extinguisher=extinguisher umbrella-with-rain-drops=umbrella glasses top-hat=hat crown
  t-shirt=T-shirt jeans dress socks gloves running-shoe=shoe guitar drum trumpet microphone
  soccer-ball=football basketball ping-pong=table-tennis trophy balloon kite teddy-bear
  game-die=dice puzzle-piece=jigsaw yarn=wool wrapped-gift=present`;

const STARTER = 'red-apple=apple star droplet=drop cactus purple-heart=heart carrot mushroom';

function entries(list: string): (readonly [id: string, name: string])[] {
  return list
    .trim()
    .split(/\s+/)
    .map((entry) => {
      const [id = '', name = id] = entry.split('=');
      // A hyphen stands for a space, except after a single capital.
      return [id, name.replace(/(?<![A-Z])-/g, ' ')];
    });
}

/** The generated files. The `medley` set is `classic` followed by `beyond-classic`. */
export const PICTURE_FILES = {
  starter: entries(STARTER),
  classic: entries(CLASSIC),
  'beyond-classic': entries(BEYOND_CLASSIC),
  animals: entries(ANIMALS),
  food: entries(FOOD),
  travel: entries(TRAVEL),
  things: entries(THINGS),
};
