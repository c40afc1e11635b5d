// Each picture is given by its Fluent Emoji name. What players call it is in packages/locales. They
// were chosen to differ in outline as well as colour, at any angle, on white. Saved games refer to
// a picture by its position, so add only at the end of a set.

const CLASSIC = `
  red-apple banana grapes watermelon carrot cactus mushroom sunflower four-leaf-clover maple-leaf
  evergreen-tree cherry-blossom lady-beetle honeybee butterfly turtle octopus spouting-whale crab
  snail owl penguin flamingo elephant fox pig-face sauropod fire droplet rainbow crescent-moon
  star globe-showing-europe-africa anchor rocket automobile bicycle sailboat key crown gem-stone
  flying-saucer wrapped-gift guitar drum soccer-ball alarm-clock umbrella-with-rain-drops top-hat
  glasses magnet puzzle-piece pizza doughnut purple-heart house paw-prints`;

const BEYOND_CLASSIC = `
  pineapple cherries strawberry avocado eggplant ear-of-corn hamburger french-fries cheese-wedge
  pretzel lollipop soft-ice-cream birthday-cake candy hot-beverage frog lion panda giraffe zebra
  monkey-face cat-face dog-face unicorn snake parrot tropical-fish bat hedgehog camel ant duck
  rooster palm-tree tulip volcano water-wave high-voltage ringed-planet jack-o-lantern ghost robot
  alien-monster clown-face eyes mouth helicopter tractor locomotive vertical-traffic-light castle
  tent ferris-wheel balloon kite game-die teddy-bear basketball trophy bullseye trumpet
  musical-notes artist-palette camera light-bulb bell locked hammer hourglass-done books
  magnifying-glass-tilted-left t-shirt running-shoe ribbon pushpin red-question-mark`;

const ANIMALS = `
  cat-face dog-face pig-face cow-face horse ewe rabbit mouse-face fox lion tiger-face panda koala
  bear monkey-face gorilla elephant giraffe zebra camel kangaroo deer hedgehog sloth skunk bat owl
  penguin flamingo parrot peacock duck rooster baby-chick swan turkey frog turtle snake eagle
  sauropod spouting-whale dolphin shark tropical-fish blowfish octopus crab shrimp seal snail
  butterfly honeybee lady-beetle ant bug scorpion`;

const FOOD = `
  red-apple banana grapes watermelon pineapple cherries strawberry lemon pear peach kiwi-fruit
  coconut avocado carrot eggplant ear-of-corn broccoli cucumber salt onion mushroom peanuts
  chestnut bread croissant pretzel pancakes waffle cheese-wedge cooking bacon cut-of-meat
  hamburger french-fries pizza hot-dog taco sandwich spaghetti steaming-bowl rice-ball green-salad
  lobster popcorn canned-food doughnut cookie birthday-cake cupcake chocolate-bar lollipop candy
  soft-ice-cream honey-pot hot-beverage glass-of-milk beverage-box`;

const TRAVEL = `
  automobile bus fire-engine tractor locomotive bicycle motor-scooter skateboard sailboat ship
  canoe helicopter airplane-departure rocket flying-saucer parachute mountain-cableway
  vertical-traffic-light fuel-pump anchor compass luggage ticket camera
  globe-showing-europe-africa tent castle ferris-wheel volcano palm-tree moai`;

const THINGS = `
  backpack books straight-ruler abacus artist-palette pushpin microscope telescope magnet
  test-tube magnifying-glass-tilted-left laptop headphone camera light-bulb battery electric-plug
  flashlight alarm-clock hourglass-done bell key locked hammer wrench toolbox broom basket chair
  door bathtub fire-extinguisher umbrella-with-rain-drops glasses top-hat crown t-shirt jeans
  dress socks gloves running-shoe guitar drum trumpet microphone soccer-ball basketball ping-pong
  trophy balloon kite teddy-bear game-die puzzle-piece yarn wrapped-gift`;

const STARTER = 'red-apple star droplet cactus purple-heart carrot mushroom';

const idsIn = (list: string): string[] => list.trim().split(/\s+/);

/** The generated files. The `medley` set is `classic` followed by `beyond-classic`. */
export const PICTURE_FILES = {
  starter: idsIn(STARTER),
  classic: idsIn(CLASSIC),
  'beyond-classic': idsIn(BEYOND_CLASSIC),
  animals: idsIn(ANIMALS),
  food: idsIn(FOOD),
  travel: idsIn(TRAVEL),
  things: idsIn(THINGS),
};
