# What joins the games: tickets, achievements and the prize counter. See docs/arcade.md.

# A finished run pays `each` tickets for every `per` of a figure, and never more than `most`.
tickets:
  pit:     {per: {rounds_cleared: 1}, each: 4, most: 40}
  descent: {per: {rounds_cleared: 1}, each: 10, most: 120}
  fruit:   {per: {score: 150, minigames: 1}, most: 80}
  gems:    {per: {score: 2000, spins: 5}, most: 60}
  bricks:  {per: {score: 25, spins: 8}, most: 60}

# `figure` is score, spins, best_pay, rounds_cleared, runs, or a counter of that game.
# It is the best single run unless `over` says lifetime, or games: those in which it is above 0.
achievements:
  first_pull:   {name: First Pull, text: Spin any cabinet., figure: spins, goal: 1, tickets: 10}
  grand_tour:   {name: Grand Tour, text: Play all five games., figure: spins, over: games, goal: 5, tickets: 40}
  regular:      {name: Regular, text: Finish 25 runs., figure: runs, over: lifetime, goal: 25, tickets: 50}
  sore_arm:     {name: Sore Arm, text: "Spin 2,500 times.", figure: spins, over: lifetime, goal: 2500, tickets: 80}

  quit_ahead:   {name: Quit While Ahead, text: Cash out., game: pit, figure: cashed_out, goal: 1, tickets: 10}
  bells_ring:   {name: All the Bells, text: Hit a jackpot., game: pit, figure: jackpots, goal: 1, tickets: 15}
  big_spender:  {name: Big Spender, text: Buy 10 items in one run., game: pit, figure: items_bought, goal: 10, tickets: 20}
  deep_in_debt: {name: Deep in Debt, text: Clear 5 rounds in one run., game: pit, figure: rounds_cleared, goal: 5, tickets: 30}
  walk_away:    {name: Walk Away Rich, text: "Cash out 5,000 or more.", game: pit, figure: score, goal: 5000, tickets: 50}

paints:
  pit:    {hue: 150, spread: 42}
  fruit:  {hue: 0, spread: 14}
  gems:   {hue: 270, spread: 32}
  bricks: {hue: 0, spread: 180}

# A finish turns its cabinet's paint to `hue`. Saturation and brightness are percentages.
prizes:
  midnight:    {kind: finish, name: Midnight Blue, price: 40, cabinet: pit, hue: 222, brightness: 115}
  plum:        {kind: finish, name: Plum Lacquer, price: 120, cabinet: pit, hue: 305, brightness: 110}
  piano_black: {kind: finish, name: Piano Black, price: 250, cabinet: pit, hue: 230, saturation: 15, brightness: 50}
  sea_blue:    {kind: finish, name: Deckchair Blue, price: 60, cabinet: fruit, hue: 208}
  mint:        {kind: finish, name: Mint Rock, price: 150, cabinet: fruit, hue: 155, saturation: 80, brightness: 85}
  garnet:      {kind: finish, name: Garnet, price: 60, cabinet: gems, hue: 345}
  lagoon:      {kind: finish, name: Lagoon, price: 150, cabinet: gems, hue: 190}
  pastel:      {kind: finish, name: Nursery Pastels, price: 60, cabinet: bricks, hue: 0, saturation: 55, brightness: 110}
  space_set:   {kind: finish, name: Space Set, price: 150, cabinet: bricks, hue: 265}

  bossa:       {kind: tune, name: Basement Bossa, price: 30, track: bossa}
  boogie:      {kind: tune, name: Small Change Boogie, price: 80, track: boogie}
  nocturne:    {kind: tune, name: Closing Time, price: 140, track: nocturne}

  bunting:       {kind: decoration, name: Bunting, price: 20}
  potted_clover: {kind: decoration, name: Potted Clover, price: 45}
  lava_lamp:     {kind: decoration, name: Lava Lamp, price: 70}
  goldfish:      {kind: decoration, name: Goldfish, price: 100}
  neon_moon:     {kind: decoration, name: Neon Moon, price: 160}
  mirror_ball:   {kind: decoration, name: Mirror Ball, price: 300}
