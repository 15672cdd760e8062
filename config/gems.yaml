# The Gem Roll cabinet. docs/gem-roll.md explains each key.

credits:
  start: 100
  pull: 20
  all_lamps: 20           # paid when all ten lamps are lit
  big_win: 30             # a turn with two colours nearly always lights all ten, so this pays too

# Each target that the score reaches pays credits. They drift apart, so every game ends.
targets:
  first: 500
  widening: 5000          # each gap is this much wider than the last
  credits: 10

scoring:
  gem: 10                 # a match of n gems scores this times (n - 2) for each gem
  big_win: 45000          # a turn with two colours averages about half of this
  longest_cascade: 25     # steps, after which the turn ends

spare_roll: 25            # each roll that is left at a pull adds this percentage to the new turn

# Each step of a cascade multiplies by one more than the last. Fewer colours cascade for longer, so
# they multiply less.
cascades:
  most: [5, 4, 3, 2]      # with none, one, two and three colours out

exact_shifts:
  size: 4                 # gems in a match that earns one
  start: 2
  most: 3                 # that can be held
  per_turn: 1             # that can be earned
  lights_pair: true       # the match that it makes lights both lamps

# A large match leaves one of its gems behind, in a setting.
specials:
  flare: 4                 # gems in a match that leaves a flare, which clears its row and column
  halo: 5                 # and a halo, which lights both lamps of its colour
  blast: 2                # each gem that a flare clears scores this times scoring.gem

# What the Next pull sign promises with none to three colours out, in units of scoring.gem. These are
# measured, so after changing any pay, measure again: python -m tools.balance.gems forecast
forecast: [65, 158, 684, 2243]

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

# Short games with a goal and stars. docs/stages.md explains each key, and docs/gem-roll.md the
# starts. A twist that changes what a turn scores takes the forecast away, so that the sign is true.
stages:
  first_gems:
    name: First Gems
    text: Roll the arrows whose rings are fullest, and pull when they run out.
    start:
      board: [r r e s r, a s r t a, e a t a e, t e s e s, s t t r t]
    twist: {spare_roll: 0, exact_shifts: null, specials: null, forecast: null}
    goal: {score: 400}
    stars: [{score: 1500}, {score: 4000}]
    limit: {spins: 3}
  lights_out:
    name: Lights Out
    text: Light both lamps of a colour, then pull to keep it out. Beware of red rings.
    start:
      lamps: {ruby: 1, emerald: 1}
      board: [e r r s r, r t a e t, s a e t e, a s t e a, t e s a s]
    twist: {exact_shifts: null, specials: null, forecast: null}
    goal: {most_out: 1}
    stars: [{most_out: 2}, {most_out: 3}]
    limit: {spins: 5}
  take_aim:
    name: Take Aim
    text: You hold six exact shifts. Each moves a line as far as you choose, and lights both lamps.
    start:
      exact_shifts: 6
      board: [s a e t r, r e s a t, r t s e a, a e t r s, t s a r e]
    twist: {exact_shifts: {most: 6}}
    goal: {aimed: 2, most_out: 2}
    stars: [{aimed: 4, most_out: 3}, {big_wins: 2}]
    limit: {spins: 6}
  flare_up:
    name: Flare Up
    text: Match a gem with four white darts to clear its row and column. A match of four leaves another.
    start:
      exact_shifts: 3
      board: [e s r+ a r, r t e s a, a e+ t r e, s a s+ t a+, t+ r t s e]
    goal: {flares: 2}
    stars: [{flares: 5}, {flares: 12}]
    limit: {spins: 2}
  quit_ahead:
    name: Quit While Ahead
    text: One more pair makes the big win, and each roll that you leave adds a quarter to it.
    start:
      exact_shifts: 1
      lamps: {ruby: 2, emerald: 2, amethyst: 2, sapphire: 1}
      board: [t r s e a, s e t a r, s a r t e, r t e s t, e s a r s]
    goal: {big_wins: 1}
    stars: [{best_pay: 135000}, {big_wins: 2}]
    limit: {spins: 6}
  five_halos:
    name: Five Halos
    text: A halo lights both of its lamps, and any match of four leaves one. There are no flares.
    start:
      credits: 160
      exact_shifts: 1
      board: [ro r s e t, t a eo e a, s r t a so, ao t a s s, e a to t r]
    twist: {specials: {flare: null, halo: 4}, forecast: null}
    goal: {halos: 10, score: 130000}
    stars: [{big_wins: 2}, {score: 300000}]
    limit: {spins: 8}
  ruby_rush:
    name: Ruby Rush
    text: Rubies score five times over, so keep other colours out and leave theirs in.
    start: {credits: 120}
    twist: {colours: {ruby: 5}, forecast: null}
    goal: {score: 170000}
    stars: [{score: 220000}, {score: 270000}]
    limit: {spins: 6}
  sideways:
    name: Sideways
    text: The columns are jammed. With five arrows, each spare one is worth a half.
    start: {credits: 180}
    twist:
      jammed: [column_1, column_2, column_3, column_4, column_5]
      spare_roll: 50
      forecast: null
    goal: {score: 130000}
    stars: [{score: 200000}, {score: 270000}]
    limit: {spins: 9}
  one_board:
    name: One Board
    text: Three colours, ten exact shifts and no pull. Build the large matches yourself.
    start:
      credits: 1
      exact_shifts: 10
      out: [amethyst, topaz]
      board: [r r e s s, r e s e s, e s r s e, s e r e r, s s e r r]
    twist:
      exact_shifts: {most: 10}
      cascades: null
      credits: {all_lamps: 0}
      targets: {credits: 0}
      forecast: null
    goal: {score: 2800, aimed: 5}
    stars: [{score: 3600}, {score: 4500}]
    limit: {spins: 1}
  last_coins:
    name: Last Coins
    text: Targets pay nothing. Only all ten lamps will buy another pull.
    start: {credits: 80}
    twist: {targets: {credits: 0}, credits: {big_win: 0}}
    goal: {score: 120000}
    stars: [{score: 180000}, {score: 230000}]
    limit: {spins: 12}
  no_aim:
    name: Trust to Luck
    text: There are no exact shifts. Read the rings, and know when to stop.
    start: {credits: 180}
    twist: {exact_shifts: null}
    goal: {score: 190000}
    stars: [{score: 260000}, {score: 310000}]
    limit: {spins: 9}
  fireworks:
    name: Fireworks
    text: Every match leaves a flare, but a cascade stops after six steps and ends the turn.
    start: {credits: 140}
    twist: {specials: {flare: 3, halo: null, blast: 10}, scoring: {longest_cascade: 6}, forecast: null}
    goal: {flares: 30, score: 95000}
    stars: [{flares: 40}, {score: 140000}]
    limit: {spins: 7}
  full_house:
    name: Full House
    text: Go past the big win, and light all ten lamps. Two pairs are lit for you.
    start: {credits: 140, exact_shifts: 3, lamps: {sapphire: 2, topaz: 2}}
    twist: {scoring: {big_win: 5000}, exact_shifts: {per_turn: 2}}
    goal: {all_lamps: 3, score: 120000}
    stars: [{all_lamps: 4}, {score: 210000}]
    limit: {spins: 7}
  landslide:
    name: Landslide
    text: Cascades climb to twelve times, but not at all with two colours, and the big win is small.
    start: {credits: 160}
    twist: {cascades: {most: [12, 12, 12, 1]}, scoring: {big_win: 15000}, forecast: null}
    goal: {score: 100000}
    stars: [{score: 130000}, {score: 155000}]
    limit: {spins: 8}
  counted_moves:
    name: Counted Moves
    text: You may move only 24 lines in all, so pull past any board that offers little.
    start: {credits: 300}
    goal: {score: 150000, moves: {at_most: 24}}
    stars: [{score: 230000, moves: {at_most: 24}}, {score: 310000, moves: {at_most: 24}}]
    limit: {spins: 14}
  picture_frame:
    name: Picture Frame
    text: Only the outer rows and columns move.
    start: {credits: 200, exact_shifts: 3}
    twist:
      jammed: [row_2, row_3, row_4, column_2, column_3, column_4]
      spare_roll: 60
      forecast: null
    goal: {score: 140000}
    stars: [{score: 190000}, {score: 240000}]
    limit: {spins: 10}
  blunt_tools:
    name: Blunt Tools
    text: An exact shift lights one lamp like any match, and can darken a pair. There are no halos.
    start: {credits: 200, exact_shifts: 3}
    twist: {exact_shifts: {lights_pair: false, per_turn: 3}, specials: {halo: null}, forecast: null}
    goal: {big_wins: 2, score: 250000}
    stars: [{score: 330000}, {big_wins: 3, score: 380000}]
    limit: {spins: 10}
  fools_gold:
    name: Fool's Gold
    text: No match scores at all. Only the big win does, and its spare rolls.
    start: {credits: 200}
    twist:
      colours: {ruby: 0, emerald: 0, amethyst: 0, sapphire: 0, topaz: 0}
      specials: {blast: 0}
      forecast: [0, 0, 0, 0]
    goal: {score: 260000}
    stars: [{score: 330000}, {score: 385000}]
    limit: {spins: 10}
  three_wishes:
    name: Three Wishes
    text: The columns alone move, and your three exact shifts are all that you will get.
    start: {credits: 240, exact_shifts: 3}
    twist:
      jammed: [row_1, row_2, row_3, row_4, row_5]
      exact_shifts: {per_turn: 0}
      spare_roll: 50
      forecast: null
    goal: {score: 240000}
    stars: [{big_wins: 2, score: 280000}, {score: 330000}]
    limit: {spins: 12}
  crown_jewels:
    name: The Crown Jewels
    text: The middle row and column are jammed, and you can hold only one exact shift.
    start: {credits: 240, exact_shifts: 0}
    twist: {jammed: [row_3, column_3], exact_shifts: {start: 1, most: 1}, forecast: null}
    goal: {big_wins: 2, score: 300000}
    stars: [{score: 340000}, {big_wins: 3, score: 380000}]
    limit: {spins: 12}
