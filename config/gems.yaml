# The Gem Roll cabinet. docs/gem-roll.md explains each key.

credits:
  start: 100
  pull: 20
  all_lamps: 20           # paid when all ten lamps are lit

# Each target that the score reaches pays credits. They drift apart, so every game ends.
targets:
  first: 500
  widening: 250           # each gap is this much wider than the last
  credits: 10

scoring:
  gem: 10                 # a match of n gems scores this times (n - 2) for each gem
  big_win: 25000          # a turn with two colours averages less than half of this
  longest_cascade: 100    # steps, after which the turn ends

# What the display calls each shape, whichever way it lies.
shapes:
  1x3: Trio
  1x4: Bar
  1x5: String
  2x2: Cluster
  2x3: Brooch
  2x4: Bracelet
  2x5: Necklace
  3x3: Medallion
  3x4: Tiara
  3x5: Crown
  4x4: Casket
  4x5: Hoard
  5x5: Mother Lode

# Short games with a goal and stars. docs/stages.md explains each key.
stages:
  first_gems:
    name: First Gems
    text: Roll rows and columns to line up gems of one colour.
    start: {credits: 120}
    goal: {score: 1000}
    stars: [{score: 3000}, {score: 6000}]
    limit: {spins: 6}
