# Descent, on the Clover Pit cabinet. docs/descent.md gives the rules, and docs/descent-modding.md the
# vocabulary of effects. A share of "the debt" is always of the floor's listed debt.

# `weight` is a symbol's share of the dealt faces, or of loose reels' draws. `pays` is for 3, 4 and 5 in a row.
symbols:
  cherry:    {name: Cherry,    weight: 24, pays: [10, 25, 60]}
  clover:    {name: Clover,    weight: 20, pays: [15, 35, 90]}
  horseshoe: {name: Horseshoe, weight: 16, pays: [20, 50, 130]}
  seven:     {name: Seven,     weight: 12, pays: [30, 80, 200]}
  wild:      {name: Wild,      weight: 2,  pays: [40, 100, 300]}
  skull:     {name: Skull,     weight: 6,  pays: [80, 200, 500]}   # only once a charm tames it

wild: wild
hazard:
  symbol: skull
  bites_at: 3    # this many in the window, when the pay is counted, ...
  bite: 0.06     # ... add this share to the debt

# On each reel. With no limit on `wilds`, copying them would beat every other edit.
strips: {faces: 12, fewest: 8, most: 18, wilds: 1}

reels:
  weight_floor: 0.05    # luck and bonuses never scale a weight below this
  sure_win_draws: 200

# What each marked cell does for each winning group that it is in.
marks:
  gilded:  {name: Gilded,  add: 15}
  cracked: {name: Cracked, factor: 1.7}
  charged: {name: Charged, add: 5, charges: 1}

# A line pays for a run of 3, 4 or 5 along it. `rows` is its row in each column; 0 is the top.
lines:
  top:        {name: Top row,     shape: row,      rows: [0, 0, 0, 0, 0], multiplier: 1}
  middle:     {name: Middle row,  shape: row,      rows: [1, 1, 1, 1, 1], multiplier: 1}
  bottom:     {name: Bottom row,  shape: row,      rows: [2, 2, 2, 2, 2], multiplier: 1}
  v:          {name: V,           shape: diagonal, rows: [0, 1, 2, 1, 0], multiplier: 1.2}
  inverted_v: {name: Inverted V,  shape: diagonal, rows: [2, 1, 0, 1, 2], multiplier: 1.2}
  high_zag:   {name: High zigzag, shape: diagonal, rows: [0, 1, 0, 1, 0], multiplier: 1.5}
  low_zag:    {name: Low zigzag,  shape: diagonal, rows: [2, 1, 2, 1, 2], multiplier: 1.5}

# A pattern pays wherever it fits, when all of its cells match. A cell is [row, column].
patterns:
  column:  {name: Column,        shape: column,   cells: [[0, 0], [1, 0], [2, 0]], multiplier: 1}
  rising:  {name: Rising slant,  shape: diagonal, cells: [[2, 0], [1, 1], [0, 2]], multiplier: 3}
  falling: {name: Falling slant, shape: diagonal, cells: [[0, 0], [1, 1], [2, 2]], multiplier: 3}
  square:  {name: 2×2 square,    shape: figure,   cells: [[0, 0], [0, 1], [1, 0], [1, 1]], multiplier: 2}
  corners: {name: Four corners,  shape: figure,   cells: [[0, 0], [0, 4], [2, 0], [2, 4]], multiplier: 20}

run:
  starting_money: 180
  spins: 12             # on each floor
  most_spins: 30        # on one floor, whatever gives more
  slots: 6
  lines: [top, middle, bottom, v, inverted_v, column]
  house_rule_every: 2   # floors; a boss holds these, or a house rule on a machine with no bosses
  early_reward: 0.08    # of the debt, for each spin left when it is paid
  carried_spins: 0.25   # this share of those spins, rounded down, goes on to the next floor
  interest: 0.25        # on what is left after paying
  interest_cap: 0.5     # of the debt
  endless_growth: 4     # of the debt, for each floor past the last
  retrigger_cap: 6      # repeats of one group, and charms copied by one echo

tricks:
  charges: 8            # filled on each floor
  most_charges: 30
  per_spin: 4
  nudge_cost: 1
  roll_cost: 1
  hold_cost: 2

# `prices` multiplies every price in the store.
floors:
  - {name: The Arcade,         debt: 390,        prices: 0.75}
  - {name: The Cellar,         debt: 740,        prices: 1.4}
  - {name: The Cistern,        debt: 2400,       prices: 4}
  - {name: The Rot,            debt: 7000,       prices: 11}
  - {name: The Crypt,          debt: 24000,      prices: 36}
  - {name: The Furnace,        debt: 64000,      prices: 120}
  - {name: The Cold Vault,     debt: 240000,     prices: 420}
  - {name: The Counting House, debt: 750000,     prices: 1300}

# So that a lead is challenged, a debt is at least the most that so many spins in a row have paid.
assessment: {spins: 8}

lift:
  carries: 0.25         # of the next debt; the rest becomes score

landing:
  third_door: 0.7       # its chance
  doors: {dealer: 30, workshop: 35, event: 35, hard: 18}   # weights; no kind comes twice
  toll: 1               # of the debt just paid, for a second door; it doubles for a third
  dealer:   {offers: 4, prices: 1, rare_weight: 3}
  workshop: {offers: 4, free: 1, prices: 1}
  prize_offers: 3       # rare charms, to take one after a harder floor

# Behind the hard doors.
house_rules:
  dead_centre:  {name: Dead Centre,  effects: [{kind: shut, lines: [middle]}]}
  no_pillars:   {name: No Pillars,   effects: [{kind: shut, lines: [column]}]}
  straight_and_narrow:
    name: Straight and Narrow
    effects: [{kind: multiply, factor: 0.25, each: {shape: diagonal}}]
  luxury_tax:   {name: Luxury Tax,   effects: [{kind: multiply, factor: 0.4, each: {symbol: seven}}]}
  small_change: {name: Small Change, effects: [{kind: multiply, factor: 0.6, each: {longest: 3}}]}
  jammed_reels: {name: Jammed Reels, effects: [{kind: jam, reels: [2, 3]}]}
  short_shift:  {name: Short Shift,  effects: [{kind: adjust, stat: spins, by: -3}]}
  rust:
    name: Rust
    effects: [{kind: adjust, stat: nudge_cost, by: 1}, {kind: adjust, stat: hold_cost, by: 1}]
  boneyard:     {name: Boneyard,     effects: [{kind: symbol_bonus, symbol: skull, amount: 2}]}
  cold_hands:   {name: Cold Hands,   effects: [{kind: luck, amount: -0.7}]}
  inflation:    {name: Inflation,    effects: [{kind: rate, of: prices, amount: 0.75}]}
  blackout:     {name: Blackout,     effects: [{kind: mute, slot: 1}]}
  no_jokers:    {name: No Jokers,    effects: [{kind: convert, symbol: wild, into: skull, share: 0.75}]}
  service_charge:
    name: Service Charge
    effects: [{kind: gain, what: debt, share: 0.04, trigger: spin, per: {count: tricks}}]
  meter_running:
    name: Meter Running
    effects: [{kind: gain, what: debt, share: 0.025, trigger: spin}]
  cold_start:
    name: Cold Start
    effects: [{kind: multiply, factor: 0.25, when: {count: spins_used, at_most: 3}}]

# Each stake adds to those before it, and opens when the one before is won.
stakes:
  - {name: Copper}
  - {name: Brass,  effects: [{kind: rate, of: debt, amount: 0.15}]}
  - name: Silver
    effects: [{kind: symbol_bonus, symbol: skull, amount: 0.35}, {kind: rate, of: bite, amount: 1}]
  - name: Gold
    effects: [{kind: rate, of: prices, amount: 0.15}, {kind: adjust, stat: charges, by: -1}]
  - {name: Bone,   effects: [{kind: rate, of: lift, amount: -0.5}, {kind: rate, of: toll, amount: 0.5}]}
  - {name: Iron,   effects: [{kind: rate, of: bribe, amount: 1}, {kind: rate, of: debt, amount: 0.1}]}
  - {name: Lead,   effects: [{kind: adjust, stat: spins, by: -2}]}
  - {name: Obsidian, effects: [{kind: adjust, stat: slots, by: -1}]}

true_ending_stake: 6    # a win at this stake or a higher one leads under the last floor

# The guided first floor has this modifier, offers this charm, and starts with this tool.
guide: {modifier: first_night, charm: cherry_pie, tool: ink_roller}

first_machine: old_faithful
machines:
  old_faithful:
    name: Old Faithful
    blurb: The machine as its maker left it.
  orchard:
    name: The Orchard
    blurb: No sevens. Small wins, and many of them.
    picture: fruit_bowl
    deed: halfway_down
    effects:
      - {kind: convert, symbol: seven, into: cherry}
      - {kind: multiply, factor: 0.55}
  workbench:
    name: The Workbench
    blurb: Less room for charms, and more for your hands.
    picture: toolbox
    deed: light_fingers
    effects:
      - {kind: adjust, stat: slots, by: -1}
      - {kind: adjust, stat: charges, by: 8}
  tombola:
    name: The Tombola
    blurb: Loose reels, drawn afresh at each spin. There are no strips to edit.
    picture: loaded_dice
    deed: second_night
    without: [strips]
    effects: [{kind: rate, of: debt, amount: 0.15}]
  express:
    name: The Express
    blurb: No landings, bosses or tools. Its debts are fixed, and its lift carries everything.
    picture: roller_skate
    deed: doorman
    without: [landings, bosses, tools, lift, assessment]
    effects:
      - {kind: adjust, stat: slots, by: 1}
      - {kind: rate, of: debt, amount: -0.45}
  ossuary:
    name: The Ossuary
    blurb: A longer case, in worse company.
    picture: skull
    deed: way_out
    effects:
      - {kind: adjust, stat: slots, by: 1}
      - {kind: symbol_bonus, symbol: skull, amount: 1}
      - {kind: tame}
      - {kind: rate, of: bite, amount: 0.5}
  music_box:
    name: The Music Box
    blurb: Strips of eight faces, so every edit counts for more. Nothing can be cut.
    picture: metronome
    deed: tinkerer
    strips:
      - [cherry, clover, horseshoe, cherry, seven, clover, skull, horseshoe]
      - [clover, cherry, seven, horseshoe, cherry, skull, clover, cherry]
      - [horseshoe, cherry, clover, seven, skull, cherry, clover, horseshoe]
      - [cherry, seven, clover, cherry, horseshoe, skull, seven, clover]
      - [clover, horseshoe, cherry, skull, clover, cherry, seven, horseshoe]
  chimney:
    name: The Chimney
    blurb: It starts with stacks, and its rows pay nothing.
    picture: pillar
    deed: bricklayer
    effects: [{kind: shut, lines: [top, middle, bottom]}]
    strips:
      - [cherry, cherry, cherry, horseshoe, clover, clover, clover, skull, seven, horseshoe, cherry, seven]
      - [clover, clover, clover, seven, cherry, cherry, cherry, horseshoe, skull, seven, cherry, horseshoe]
      - [horseshoe, horseshoe, horseshoe, cherry, wild, clover, seven, cherry, cherry, skull, clover, clover]
      - [cherry, cherry, cherry, seven, clover, clover, clover, horseshoe, seven, skull, horseshoe, cherry]
      - [clover, clover, clover, horseshoe, cherry, cherry, cherry, seven, horseshoe, cherry, skull, seven]
  glasshouse:
    name: The Glasshouse
    blurb: Short floors of cracked faces, where one spin can settle it.
    picture: sequin
    deed: gilder
    effects:
      - {kind: mark, mark: cracked, chance: 0.25}
      - {kind: adjust, stat: spins, by: -4}
      - {kind: rate, of: bite, amount: 1.5}
  tinkers_cart:
    name: The Tinker's Cart
    blurb: A small case, and a tool on every floor.
    picture: tool_belt
    deed: journeyman
    tools: [tracing_paper, ink_roller]
    effects:
      - {kind: adjust, stat: slots, by: -2}
      - {kind: adjust, stat: pocket, by: 2}
      - {kind: rate, of: debt, amount: 0.25}
      - {kind: do, trigger: floor, does: [{kind: find_tool, rarity: uncommon}]}

# Machines with a set build and a twist. Each is played at the first stake, with every charm open.
challenges:
  cherry_picker:
    name: Cherry Picker
    blurb: Only the cheapest fruit is worth having.
    deed: second_night
    charms: [cherry_pie, cherry_stone]
    effects:
      - {kind: multiply, factor: 0.2, each: {symbol: seven}}
      - {kind: multiply, factor: 0.2, each: {symbol: horseshoe}}
      - {kind: multiply, factor: 0.2, each: {symbol: clover}}
  hands_tied:
    name: Hands Tied
    blurb: One trick a spin, and few of those.
    deed: wanderer
    charms: [stopwatch]
    effects: [{kind: adjust, stat: tricks, by: -3}, {kind: adjust, stat: charges, by: -5}]
  high_wire:
    name: High Wire
    blurb: There is the middle row, and there is the drop.
    deed: tinkerer
    charms: [spirit_level, rabbits_foot]
    effects: [{kind: shut, lines: [top, bottom, v, inverted_v, column]}]
  upright:
    name: Upright
    blurb: Nothing pays but columns.
    deed: bricklayer
    charms: [plumb_bob]
    tools: [clamp, ink_roller]
    effects: [{kind: shut, lines: [top, middle, bottom, v, inverted_v]}]
  bone_orchard:
    name: Bone Orchard
    blurb: Your best face is buried on every floor.
    deed: back_talk
    charms: [voodoo_doll]
    effects: [{kind: do, trigger: floor, does: [{kind: curse, at: best, faces: 2}]}]
  sprint:
    name: Sprint
    blurb: Five spins a floor.
    deed: habit
    charms: [fortune_cookie, alarm_clock]
    effects: [{kind: adjust, stat: spins, by: -7}]
  travelling_light:
    name: Travelling Light
    blurb: Three charms, and one is chosen for you.
    deed: journeyman
    charms: [grafting_knife]
    effects: [{kind: adjust, stat: slots, by: -3}]
  empty_pockets:
    name: Empty Pockets
    blurb: No tools. Every edit must come from a charm.
    deed: showman
    charms: [pinwheel]
    without: [tools]
  hard_times:
    name: Hard Times
    blurb: Everything costs double, and the lift carries nothing.
    deed: big_spender
    charms: [golden_egg, begging_bowl]
    effects: [{kind: rate, of: prices, amount: 1}, {kind: rate, of: lift, amount: -1}]
  short_tempers:
    name: Short Tempers
    blurb: Bosses will not wait, and they cannot be bought cheaply.
    deed: greased_palm
    charms: [trophy]
    effects: [{kind: adjust, stat: patience, by: -1}, {kind: rate, of: bribe, amount: 3}]
  on_the_slant:
    name: On the Slant
    blurb: Nothing straight will pay.
    deed: geometer
    charms: [kite]
    effects: [{kind: shut, lines: [top, middle, bottom, column]}]
  seized_up:
    name: Seized Up
    blurb: Only the outer reels will move for you.
    deed: elbow_grease
    charms: [rolling_pin]
    effects: [{kind: jam, reels: [2, 3, 4]}]
  running_meter:
    name: The Running Meter
    blurb: The debt grows with every spin.
    deed: old_hand
    charms: [ledger]
    effects: [{kind: gain, what: debt, share: 0.06, trigger: spin}]
  long_odds:
    name: Long Odds
    blurb: Three in a line is next to nothing.
    deed: long_runner
    charms: [telescope, rabbits_foot]
    effects: [{kind: multiply, factor: 0.1, each: {longest: 3}}]
  tame_machine:
    name: No Wild Things
    blurb: Every wild lands as a skull.
    deed: menagerie
    charms: [gravestone]
    effects: [{kind: convert, symbol: wild, into: skull}, {kind: rate, of: bite, amount: 1}]
  shuffled:
    name: Shuffled
    blurb: Two of your strips are shuffled on every floor.
    deed: machinist
    charms: [postage_stamp]
    effects: [{kind: do, trigger: floor, does: [{kind: riffle, at: best, faces: 2}]}]
  one_way:
    name: One Way Down
    blurb: No landings. What the store has is all there is.
    deed: hall_porter
    charms: [coupon, receipt_spike]
    without: [landings]
  dead_weight:
    name: Dead Weight
    blurb: Whatever stands first in the case is dead.
    deed: challenger
    charms: [stool, abacus]
    effects: [{kind: mute, slot: 1}]
  fire_sale:
    name: Fire Sale
    blurb: Start with a legend, and owe for it.
    deed: lifer
    charms: [philosophers_stone]
    effects: [{kind: rate, of: debt, amount: 2.5}]
  his_own_game:
    name: His Own Game
    blurb: The terms that the Collector once signed.
    deed: champion
    charms: [blood_contract, poison]
    without: [strips]
    effects: [{kind: rate, of: debt, amount: 1}, {kind: adjust, stat: patience, by: -1}]

# One short go on another cabinet, behind a door or, with no landings, on arriving at a floor.
side_go:
  chance: 0.3
  reward: 0.2           # of the coming debt, for a score of `par` or more; less earns its share
  games:                # each par is a little under the greedy bot's median
    fruit:  {spins: 3, par: 400}
    gems:   {spins: 1, par: 550}
    bricks: {spins: 3, par: 100}

store:
  charm_offers: 2       # of the four shelves; tools come next, and items take the rest
  restock_spins: 4
  rarities:
    common:   {weight: 55, price: 140}
    uncommon: {weight: 35, price: 240}
    rare:     {weight: 10, price: 360}
    legendary: {weight: 2, price: 520}
  reroll: 25
  resale: 0.25          # of the floor's first price
  # Until the next floor or landing, each charm bought multiplies the price of charms by this. So
  # does each item that lasts for those, and each reroll for rerolls.
  markup: 8
  # Classic's twelve, sized for these reels.
  items:
    cherry_booster:     {name: Cherry Booster,    price: 120, effects: [{kind: symbol_bonus, symbol: cherry, amount: 1}]}
    clover_booster:     {name: Clover Booster,    price: 120, effects: [{kind: symbol_bonus, symbol: clover, amount: 1.2}]}
    horseshoe_booster:  {name: Horseshoe Booster, price: 120, effects: [{kind: symbol_bonus, symbol: horseshoe, amount: 1.5}]}
    seven_booster:      {name: Seven Booster,     price: 120, effects: [{kind: symbol_bonus, symbol: seven, amount: 2}]}
    free_spin_token:    {name: Free Spin Token,   price: 90,  effects: [{kind: free_spins, count: 3}]}
    golden_horseshoe:   {name: Golden Horseshoe,  price: 70,  spins: 10, effects: [{kind: difficulty, amount: -1.5}]}
    lucky_clover:       {name: Lucky Clover,      price: 70,  spins: 5, effects: [{kind: luck, amount: 3}]}
    rainbow_multiplier: {name: Rainbow Multiplier, price: 150, spins: 5, effects: [{kind: win_multiplier, factor: 2}]}
    win_charm:          {name: Win Charm,         price: 15,  spins: 1, effects: [{kind: sure_win}]}
    upgrade_3:          {name: Upgrade 3-row,     price: 130, effects: [{kind: pay_upgrade, length: 3, amount: 0.5}]}
    upgrade_4:          {name: Upgrade 4-row,     price: 130, effects: [{kind: pay_upgrade, length: 4, amount: 0.8}]}
    upgrade_5:          {name: Upgrade 5-row,     price: 130, effects: [{kind: pay_upgrade, length: 5, amount: 1.2}]}

pocket:
  size: 3
  offers: 1             # tools among a floor's offers
  markup: 8             # as the store's, for tools
  rarities:
    common:   {weight: 55, price: 120}
    uncommon: {weight: 35, price: 200}
    rare:     {weight: 10, price: 320}

tools:
  # Edits.
  snips:         {name: Snips,         rarity: common,   does: [{kind: cut, faces: 2}]}
  tracing_paper: {name: Tracing Paper, rarity: common,   does: [{kind: copy}]}
  tweezers:      {name: Tweezers,      rarity: common,   does: [{kind: swap}]}
  pliers:        {name: Pliers,        rarity: common,   does: [{kind: transplant}]}
  file:          {name: File,          rarity: common,   does: [{kind: promote, faces: 2}]}
  splicer:       {name: Splicer,       rarity: common,   does: [{kind: duplicate, copies: 2}]}
  gilding_brush: {name: Gilding Brush, rarity: common,   does: [{kind: engrave, mark: gilded, faces: 2}]}
  soldering_iron: {name: Soldering Iron, rarity: common, does: [{kind: engrave, mark: charged}]}
  seven_stamp:   {name: Seven Stamp,   rarity: uncommon, does: [{kind: stamp, symbol: seven, faces: 2}]}
  ink_roller:    {name: Ink Roller,    rarity: uncommon, does: [{kind: spread}]}
  clamp:         {name: Clamp,         rarity: uncommon, does: [{kind: gather}]}
  acid_bottle:   {name: Acid Bottle,   rarity: uncommon, does: [{kind: purge}]}
  hammer:        {name: Hammer,        rarity: uncommon, does: [{kind: engrave, mark: cracked}]}
  crucible:      {name: Crucible,      rarity: uncommon, does: [{kind: promote, alike: true}]}
  comb:          {name: Comb,          rarity: rare,     does: [{kind: sort}]}
  wild_rivet:    {name: Wild Rivet,    rarity: uncommon, does: [{kind: insert, symbol: wild}]}
  wild_stamp:    {name: Wild Stamp,    rarity: rare,     does: [{kind: stamp, symbol: wild, faces: 2}]}
  pantograph:    {name: Pantograph,    rarity: rare,     does: [{kind: clone}]}
  # For a spin that has gone wrong.
  chalk:         {name: Chalk,         rarity: common,   does: [{kind: paint}, {kind: charges, amount: 1}]}
  magnet:        {name: Magnet,        rarity: common,   does: [{kind: turn}, {kind: charges, amount: 1}]}
  # For a floor that has.
  oil_can:       {name: Oil Can,       rarity: common,   does: [{kind: charges, amount: 6}]}
  winding_key:   {name: Winding Key,   rarity: uncommon, does: [{kind: spins, amount: 4}]}
  eraser:        {name: Eraser,        rarity: uncommon, does: [{kind: debt, share: -0.25}]}
  salt_shaker:   {name: Salt Shaker,   rarity: common,   does: [{kind: ward}, {kind: charges, amount: 2}]}
  firecracker:   {name: Firecracker,   rarity: rare,     does: [{kind: modifier, modifier: bang, spins: 1}]}

# What tools, events and bosses can put in force for a time.
modifiers:
  first_night:  {name: First Night,     effects: [{kind: adjust, stat: spins, by: 6}]}
  bang:         {name: Bang,            effects: [{kind: multiply, factor: 4}]}
  wish:         {name: A Wish,          effects: [{kind: luck, amount: 8}]}
  blessing:     {name: Blessing,        effects: [{kind: multiply, factor: 1.6}]}
  polish:       {name: Polish,          effects: [{kind: multiply, factor: 1.25}]}
  tarnish:      {name: Tarnish,         effects: [{kind: multiply, factor: 0.8}]}
  long_shelf:   {name: A Longer Case,   effects: [{kind: adjust, stat: slots, by: 1}]}
  short_shelf:  {name: A Shorter Case,  effects: [{kind: adjust, stat: slots, by: -1}, {kind: multiply, factor: 2}]}
  doubled:      {name: Doubled Stakes,  effects: [{kind: multiply, factor: 2}]}
  deep_pocket:  {name: A Deep Pocket,   effects: [{kind: adjust, stat: pocket, by: 1}]}
  counterweight: {name: Counterweight,  effects: [{kind: rate, of: lift, amount: 1}]}
  overtime:     {name: Overtime,        effects: [{kind: adjust, stat: spins, by: 4}]}
  late_start:   {name: A Late Start,    effects: [{kind: adjust, stat: spins, by: -3}]}
  spare_spin:   {name: A Spare Spin,    effects: [{kind: adjust, stat: spins, by: 1}]}
  live_wire:    {name: Live Wire,       effects: [{kind: adjust, stat: charges, by: 3}]}
  flat_battery: {name: Flat Battery,    effects: [{kind: adjust, stat: charges, by: -5}]}
  arrears:      {name: Arrears,         effects: [{kind: rate, of: debt, amount: 0.4}]}
  small_print:  {name: Small Print,     effects: [{kind: rate, of: debt, amount: 0.15}]}
  grace:        {name: Grace,           effects: [{kind: rate, of: debt, amount: -0.3}]}
  trade_price:  {name: Trade Price,     effects: [{kind: rate, of: prices, amount: -0.25}]}
  sharp_teeth:  {name: Sharp Teeth,     effects: [{kind: rate, of: bite, amount: 2}]}
  lucky_streak: {name: Lucky Streak,    effects: [{kind: luck, amount: 1.5}]}
  darkness:     {name: Darkness,        effects: [{kind: multiply, factor: 0.35}]}

# A boss shows a move, and makes it after `every` spins. A spin that meets the move's `answer` stops
# it, and so does the `bribe`, a share of the debt.
bosses:
  welder:
    name: The Welder
    blurb: Nothing moves once he has finished with it.
    every: 2
    bribe: 0.2
    moves:
      - {name: Spot Weld, does: [{kind: weld}, {kind: charges, amount: -2}], answer: {count: tricks, at_least: 3}}
  gravedigger:
    name: The Gravedigger
    blurb: He measures your best faces, and digs to fit.
    every: 3
    bribe: 0.25
    moves:
      - name: Burial
        does: [{kind: curse, at: best, faces: 2}]
        answer: {count: cells, of: {symbol: skull}, at_least: 2}
  kidnapper:
    name: The Kidnapper
    blurb: She has a sack, and an eye for what you love.
    every: 4
    bribe: 0.3
    moves:
      - {name: Snatch, does: [{kind: hostage}], answer: {count: symbols, at_least: 2}}
  bailiff:
    name: The Bailiff
    blurb: He takes a share of whatever he can see.
    every: 3
    moves:
      - {name: Seizure, does: [{kind: money, share: -0.4, of: money}], answer: {count: groups, at_most: 0}}
  censor:
    name: The Censor
    blurb: Whatever pays best is struck from the record.
    every: 2
    bribe: 0.2
    moves:
      - {name: Redaction, does: [{kind: ban}], answer: {count: shapes, at_least: 3}}
  assessor:
    name: The Assessor
    blurb: Success is taxable.
    every: 4
    bribe: 0.3
    moves:
      - {name: Levy, does: [{kind: tax, factor: 0.35}], answer: {count: rolls, at_least: 2}}
  clockmaker:
    name: The Clockmaker
    blurb: His hours are shorter than yours.
    every: 2
    bribe: 0.2
    moves:
      - {name: Wind On, does: [{kind: spins, amount: -3}], answer: {count: groups, of: {shortest: 5}, at_least: 1}}
  leech:
    name: The Leech
    blurb: It drinks charges, and then it drinks you.
    every: 3
    bribe: 0.1
    moves:
      - name: Drain
        does: [{kind: charges, amount: -3}, {kind: debt, share: 0.2}]
        answer: {count: held_reels, at_least: 1}
  card_sharp:
    name: The Card Sharp
    blurb: He cannot see a neat stack without cutting it.
    every: 3
    bribe: 0.2
    moves:
      - name: Riffle
        does: [{kind: riffle, at: best}, {kind: debt, share: 0.1}]
        answer: {count: groups, of: {shape: column}, at_least: 2}
  rat_king:
    name: The Rat King
    blurb: Many mouths, and all of them hungry.
    every: 3
    bribe: 0.15
    moves:
      - {name: Gnaw, does: [{kind: cut, at: best, faces: 2}], answer: {count: groups, of: {shape: diagonal}, at_least: 2}}
      - {name: Pilfer, does: [{kind: money, share: -0.25}, {kind: lose_tool}], answer: {count: tricks, at_least: 2}}
  lamplighter:
    name: The Lamplighter
    blurb: He is putting them out tonight.
    every: 3
    bribe: 0.2
    moves:
      - name: Snuff
        does: [{kind: modifier, modifier: darkness, spins: 3}]
        answer: {count: groups, of: {line: middle, shortest: 4}, at_least: 1}
  usurer:
    name: The Usurer
    blurb: Her interest compounds while you think.
    every: 2
    moves:
      - {name: Compound, does: [{kind: debt, share: 0.18}], answer: {count: groups, at_least: 1, at_most: 1}}
  # The finale's three. Of their moves, each picks first the one `against` what the build leans on.
  collector_ledger:
    name: The Collector's Ledger
    blurb: He has kept notes on how you win.
    every: 2
    bribe: 0.08
    moves:
      - {name: Strike Out, against: line, does: [{kind: ban}], answer: {count: tricks, at_least: 2}}
      - {name: Mark Down, against: symbol, does: [{kind: tax, factor: 0.4}], answer: {count: symbols, at_least: 2}}
      - {name: Handling Fee, against: tricks, does: [{kind: charges, amount: -4}], answer: {count: tricks, at_most: 0}}
  collector_hands:
    name: The Collector's Hands
    blurb: He rolls up his sleeves.
    every: 2
    bribe: 0.1
    moves:
      - {name: Repossess, against: charm, does: [{kind: hostage}], answer: {count: held_reels, at_least: 1}}
      - {name: Cut the Deck, against: stacks, does: [{kind: riffle, at: best, faces: 2}], answer: {count: rolls, at_least: 1}}
      - {name: Frisk, against: pocket, does: [{kind: lose_tool}, {kind: charges, amount: -2}], answer: {count: tricks, at_least: 2}}
  collector_face:
    name: The Collector Unmasked
    blurb: He is no longer taking money.
    every: 2
    moves:
      - {name: Foreclose, against: charm, does: [{kind: hostage}], answer: {count: tricks, at_least: 3}}
      - {name: Last Rites, against: symbol, does: [{kind: curse, at: best, faces: 4}], answer: {count: symbols, at_least: 2}}
      - {name: Closing Time, against: tricks, does: [{kind: spins, amount: -2}], answer: {count: groups, at_most: 1}}

finale:
  earliest: 8           # a run with fewer floors has no finale
  spin_cap: 0.3         # of a phase's debt; he skims off what one spin pays above it
  phases:               # `share` is of the floor's debt
    - {boss: collector_ledger, share: 0.25}
    - {boss: collector_hands,  share: 0.33, spins: 4, charges: 4}
    - {boss: collector_face,   share: 0.42, spins: 4, charges: 4}

# Behind a landing's doors. The player may always walk away. Shares are of the debt just paid.
events:
  engraver:
    name: The Engraver
    picture: chisel
    blurb: Her eyes are gone, but her hands remember.
    choices:
      - {name: Fine work, cost: 0.5, does: [{kind: engrave, mark: cracked, at: best, faces: 2}]}
      - {name: Quick work, does: [{kind: engrave, mark: gilded, at: random, faces: 4}]}
  bone_picker:
    name: The Bone Picker
    picture: bone_flute
    blurb: He buys skulls, and he sells them.
    choices:
      - {name: Let him pick, cost: 0.2, does: [{kind: cut, at: hazard, faces: 3}]}
      - {name: Store some for him, does: [{kind: curse, at: worst, faces: 2}, {kind: money, share: 1.2}]}
  wishing_fountain:
    name: The Dry Fountain
    picture: wishing_well
    blurb: The coins at the bottom are all yours, from other nights.
    choices:
      - {name: Throw one in, cost: 0.4, chance: 0.5, wins: [{kind: gift, wares: charms, rarity: rare, offers: 2}]}
      - {name: Fish them out, does: [{kind: money, share: 0.8}, {kind: modifier, modifier: flat_battery, floors: 1}]}
  shell_game:
    name: The Shell Game
    picture: loaded_dice
    blurb: Three cups, and he swears that there is a pea.
    choices:
      - name: Stake half
        chance: 0.55
        wins: [{kind: money, share: 1, of: money}]
        loses: [{kind: money, share: -0.5, of: money}]
      - name: Stake a face
        chance: 0.6
        wins: [{kind: stamp, symbol: wild, at: worst, faces: 2}]
        loses: [{kind: curse, at: best}]
  carpenter:
    name: The Carpenter
    picture: set_square
    blurb: He mostly makes boxes of one size.
    choices:
      - {name: Lengthen the case, cost: 1, does: [{kind: modifier, modifier: long_shelf}, {kind: modifier, modifier: small_print}]}
      - {name: Sell him a plank, does: [{kind: modifier, modifier: short_shelf}]}
  seamstress:
    name: The Seamstress
    picture: quilt
    blurb: She has been letting out the same coat for years.
    choices:
      - {name: A deeper pocket, cost: 0.3, does: [{kind: modifier, modifier: deep_pocket}, {kind: gift, wares: tools, offers: 3}]}
      - {name: Take in the strips, cost: 0.3, does: [{kind: cut, at: worst, faces: 4}]}
  pawnshop:
    name: The Pawnshop
    picture: tiara
    blurb: Nothing here has ever been redeemed.
    choices:
      - {name: Trade up, does: [{kind: lose_charm}, {kind: gift, wares: charms, rarity: rare, offers: 3}]}
      - {name: Take cash, does: [{kind: lose_charm}, {kind: money, share: 1.2}]}
  lost_property:
    name: Lost Property
    picture: umbrella
    blurb: Nobody comes back up for anything.
    choices:
      - {name: The top drawer, does: [{kind: gift, wares: charms, rarity: common, offers: 3}]}
      - name: The locked drawer
        chance: 0.6
        wins: [{kind: gift, wares: tools, offers: 4, take: 2}]
        loses: [{kind: modifier, modifier: late_start, floors: 1}]
  lift_engineer:
    name: The Lift Engineer
    picture: plumb_bob
    blurb: The limit is only a matter of counterweights.
    choices:
      - {name: Add a weight, cost: 0.2, does: [{kind: modifier, modifier: counterweight}]}
      - {name: Grease the rails, cost: 0.5, does: [{kind: modifier, modifier: spare_spin}]}
  fuse_box:
    name: The Fuse Box
    picture: spark_plug
    blurb: Someone has replaced the fuse with a nail.
    choices:
      - name: Reach in
        chance: 0.7
        wins: [{kind: modifier, modifier: live_wire}]
        loses: [{kind: modifier, modifier: flat_battery, floors: 1}]
      - {name: Wire the reels, cost: 0.2, does: [{kind: engrave, mark: charged, at: best, faces: 3}]}
  greenhouse:
    name: The Greenhouse
    picture: watering_can
    blurb: Things grow well down here. Do not ask on what.
    choices:
      - {name: Feed your charms, does: [{kind: feed, by: 5}, {kind: curse, at: random}]}
      - {name: Take cuttings, cost: 0.3, does: [{kind: duplicate, at: best, faces: 3}]}
  alchemist:
    name: The Alchemist
    picture: crucible
    blurb: One time in four, it is not gold.
    choices:
      - name: The whole reel
        chance: 0.75
        wins: [{kind: stamp, symbol: wild, at: hazard, faces: 2}]
        loses: [{kind: curse, at: random, faces: 2}]
      - {name: Just a drop, cost: 0.3, does: [{kind: stamp, symbol: wild, at: worst}]}
  filing_clerk:
    name: The Filing Clerk
    picture: receipt_spike
    blurb: He cannot bear to see things out of order.
    choices:
      - {name: Sort two reels, cost: 0.4, does: [{kind: sort, at: random, faces: 2}]}
      - {name: Misfile a debt, cost: 0.6, does: [{kind: modifier, modifier: grace, floors: 1}]}
  chapel:
    name: The Chapel
    picture: candle
    blurb: The candles are lit for those still playing.
    choices:
      - {name: Give all you have, does: [{kind: money, share: -1, of: money}, {kind: modifier, modifier: blessing, floors: 2}]}
      - {name: Rob the box, does: [{kind: money, share: 0.9}, {kind: modifier, modifier: sharp_teeth, floors: 2}]}
  night_porter:
    name: The Night Porter
    picture: alarm_clock
    blurb: He can stop the clock, but he must make up the time.
    choices:
      - name: Borrow time
        does: [{kind: modifier, modifier: overtime, floors: 1}, {kind: modifier, modifier: late_start, floors: 1, after: 1}]
      - {name: Buy time, cost: 0.5, does: [{kind: modifier, modifier: overtime, floors: 1}]}
  scrap_heap:
    name: The Scrap Heap
    picture: toolbox
    blurb: Other people's machines.
    choices:
      - {name: Dig deep, does: [{kind: gift, wares: tools, offers: 4, take: 2}, {kind: curse, at: random}]}
      - {name: Pick over the top, does: [{kind: gift, wares: tools, rarity: common, offers: 2}]}
  fortune_teller:
    name: The Fortune Teller
    picture: crystal_ball
    blurb: She has seen how it ends, and will take money not to say.
    choices:
      - {name: Cross her palm, cost: 0.7, does: [{kind: modifier, modifier: lucky_streak}]}
      - name: Cut the cards
        chance: 0.6
        wins: [{kind: modifier, modifier: blessing, floors: 1}]
        loses: [{kind: modifier, modifier: tarnish, floors: 1}]
  shoeshine:
    name: The Shoeshine
    picture: gilding_brush
    blurb: He does brass, too.
    choices:
      - {name: The full polish, cost: 0.9, does: [{kind: modifier, modifier: polish}]}
      - {name: Pay in kind, does: [{kind: lose_tool}, {kind: modifier, modifier: polish, floors: 3}]}
  last_player:
    name: The Last Player
    picture: ace
    blurb: She got this far, and has been thinking about the next door ever since.
    choices:
      - {name: Stake her, cost: 0.5, chance: 0.5, wins: [{kind: money, share: 2}]}
      - {name: Buy her charm, cost: 0.4, does: [{kind: gift, wares: charms, rarity: uncommon, offers: 2}]}
  # The Collector's deals, which bite later.
  advance:
    name: An Advance
    picture: gold_bar
    blurb: The Collector would hate to see you go short.
    choices:
      - {name: Take the money, does: [{kind: money, share: 2}, {kind: modifier, modifier: arrears, floors: 1, after: 2}]}
  consignment:
    name: On Consignment
    picture: strongbox
    blurb: The Collector has a few things that he is not using.
    choices:
      - name: Sign for one
        does: [{kind: gift, wares: charms, rarity: rare, offers: 3}, {kind: modifier, modifier: small_print, after: 1}]
  payment_holiday:
    name: A Payment Holiday
    picture: hourglass
    blurb: The Collector is in no hurry.
    choices:
      - name: Put it off
        does: [{kind: modifier, modifier: grace, floors: 2}, {kind: modifier, modifier: arrears, floors: 1, after: 2}]
  trade_account:
    name: A Trade Account
    picture: ledger
    blurb: The Collector owns the store, naturally.
    choices:
      - {name: Open an account, does: [{kind: modifier, modifier: trade_price}, {kind: modifier, modifier: tarnish, after: 2}]}
  collateral:
    name: Collateral
    picture: blood_contract
    blurb: The Collector admires your collection. One piece especially.
    choices:
      - {name: Hand it over, does: [{kind: lose_charm, which: best}, {kind: modifier, modifier: doubled}]}

# A deed opens the charms and machines that name it.
deeds:
  first_steps:    {name: First Steps,       feat: floors,          need: 2}
  halfway_down:   {name: Halfway Down,      feat: floors,          need: 4}
  warm_already:   {name: Warm Already,      feat: floors,          need: 6}
  way_out:        {name: The Way Out,       feat: stake_won,       need: 1}
  high_roller:    {name: High Roller,       feat: stake_won,       need: 2}
  silver_tongue:  {name: Silver Tongue,     feat: stake_won,       need: 3}
  no_way_back:    {name: No Way Back,       feat: floors,          need: 10}
  windfall:       {name: Windfall,          feat: best_pay,        need: 20000000}
  landslide:      {name: Landslide,         feat: best_pay,        need: 2000000000}
  full_house:     {name: Packed House,      feat: most_groups,     need: 18}
  mixed_company:  {name: Mixed Company,     feat: most_symbols,    need: 5}
  hot_hand:       {name: Hot Hand,          feat: win_streak,      need: 95}
  rock_bottom:    {name: Rock Bottom,       feat: loss_streak,     need: 5}
  green_fingers:  {name: Green Fingers,     feat: top_level,       need: 150}
  family_man:     {name: Family Ties,       feat: most_kin,        need: 4}
  regular:        {name: A Regular,         feat: spins,           need: 1000}
  light_fingers:  {name: Light Fingers,     feat: nudges,          need: 220}
  on_a_roll:      {name: On a Roll,         feat: rolls,           need: 25}
  hold_tight:     {name: Hold Tight,        feat: holds,           need: 25}
  once_bitten:    {name: Twice Shy,         feat: bites,           need: 25}
  colonnade:      {name: Colonnade,         feat: columns,         need: 600}
  sidelong:       {name: Sidelong,          feat: diagonals,       need: 700}
  high_five:      {name: High Five,         feat: fives,           need: 500}
  wild_life:      {name: Wild Life,         feat: wild_groups,     need: 850}
  marked_man:     {name: Marked,            feat: marked_groups,   need: 1400}
  early_bird:     {name: Early Bird,        feat: early_spins,     need: 100}
  nest_egg:       {name: Nest Egg,          feat: full_interest,   need: 35}
  good_customer:  {name: Good Customer,     feat: purchases,       need: 120}
  clear_out:      {name: Clear-Out,         feat: sales,           need: 90}
  hard_to_please: {name: Hard to Please,    feat: rerolls,         need: 160}
  close_shave:    {name: Close Shave,       feat: last_spin_saves, need: 6}
  second_night:   {name: Back for More,     feat: runs,            need: 2}
  habit:          {name: A Habit,           feat: runs,            need: 7}
  old_hand:       {name: An Old Hand,       feat: runs,            need: 14}
  fixture:        {name: A Fixture,         feat: runs,            need: 21}
  lifer:          {name: A Lifer,           feat: runs,            need: 30}
  wanderer:       {name: Wanderer,          feat: doors,           need: 20}
  doorman:        {name: Doorman,           feat: doors,           need: 80}
  hall_porter:    {name: Hall Porter,       feat: doors,           need: 170}
  tinkerer:       {name: Tinkerer,          feat: edits,           need: 60}
  mechanic:       {name: Mechanic,          feat: edits,           need: 240}
  machinist:      {name: Machinist,         feat: edits,           need: 450}
  apprentice:     {name: Apprentice,        feat: tools,           need: 45}
  journeyman:     {name: Journeyman,        feat: tools,           need: 150}
  master:         {name: Master Hand,       feat: tools,           need: 330}
  showman:        {name: Showman,           feat: plays,           need: 35}
  conjuror:       {name: Conjuror,          feat: plays,           need: 75}
  back_talk:      {name: Back Talk,         feat: answers,         need: 35}
  last_word:      {name: The Last Word,     feat: answers,         need: 115}
  greased_palm:   {name: A Greased Palm,    feat: bribes,          need: 5}
  bricklayer:     {name: Bricklayer,        feat: columns,         need: 1400}
  geometer:       {name: Geometer,          feat: diagonals,       need: 1700}
  long_runner:    {name: Long Runner,       feat: fives,           need: 1500}
  menagerie:      {name: Menagerie,         feat: wild_groups,     need: 2300}
  gilder:         {name: Gilder,            feat: marked_groups,   need: 2400}
  elbow_grease:   {name: Elbow Grease,      feat: nudges,          need: 1100}
  big_spender:    {name: Big Spender,       feat: purchases,       need: 500}
  night_shift:    {name: Night Shift,       feat: spins,           need: 1900}
  challenger:     {name: Challenger,        feat: challenges,      need: 1}
  champion:       {name: Champion,          feat: challenges,      need: 5}
  gold_standard:  {name: Gold Standard,     feat: stake_won,       need: 4}
  bare_bones:     {name: Bare Bones,        feat: stake_won,       need: 5}

charms:
  # One symbol, and more of it.
  cherry_pie:
    name: Cherry Pie
    family: symbol
    rarity: common
    effects: [{kind: add, amount: 55, each: {symbol: cherry}}]
  watering_can:
    name: Watering Can
    family: symbol
    rarity: common
    effects:
      - {kind: symbol_bonus, symbol: clover, amount: 2}
      - {kind: percent, amount: 0.8, each: {symbol: clover}}
      - {kind: do, trigger: floor, does: [{kind: feed, by: 2, whom: neighbours}]}
  fruit_bowl:
    name: Fruit Bowl
    family: symbol
    rarity: common
    effects: [{kind: percent, amount: 0.05, per: {count: faces, of: {symbol: cherry}}}]
  anvil:
    name: Anvil
    family: symbol
    rarity: uncommon
    effects: [{kind: repeat, again: 3, each: {symbol: horseshoe}}]
  branding_iron:
    name: Branding Iron
    family: symbol
    rarity: uncommon
    level: 3
    deed: first_steps
    effects:
      - {kind: ramp, step: 0.04, each: {symbol: horseshoe}, per: {count: level}}
      - {kind: grow, trigger: win, per: {count: groups, of: {symbol: horseshoe}}}
  nesting_doll:
    name: Nesting Doll
    family: symbol
    rarity: uncommon
    deed: family_man
    effects: [{kind: multiply, factor: 2.1, per: {count: kin_beside}}]
  crown:
    name: Crown
    family: symbol
    rarity: rare
    effects: [{kind: multiply, factor: 3.5, each: {symbol: seven}}]
  grafting_knife:
    name: Grafting Knife
    family: symbol
    rarity: rare
    deed: high_five
    effects:
      - {kind: play, does: [{kind: copy}]}
      - {kind: multiply, factor: 1.5}
  cherry_stone:
    name: Cherry Stone
    family: symbol
    rarity: common
    effects:
      - {kind: do, trigger: floor, does: [{kind: stamp, symbol: cherry, at: worst, faces: 2}]}
      - {kind: add, amount: 25, each: {symbol: cherry}}
  flower_press:
    name: Flower Press
    family: symbol
    rarity: uncommon
    deed: apprentice
    effects:
      - {kind: play, does: [{kind: stamp, symbol: clover, faces: 2}]}
      - {kind: percent, amount: 0.8, each: {symbol: clover}}
  bellows:
    name: Bellows
    family: symbol
    rarity: rare
    deed: habit
    effects: [{kind: convert, symbol: cherry, into: horseshoe}]
  dartboard:
    name: Dartboard
    family: symbol
    rarity: uncommon
    deed: mechanic
    effects:
      - {kind: play, does: [{kind: promote}]}
      - {kind: percent, amount: 0.07, per: {count: faces, of: {symbol: seven}}}
  family_portrait:
    name: Family Portrait
    family: symbol
    rarity: common
    deed: big_spender
    effects: [{kind: percent, amount: 0.45, per: {count: kin}}]

  # Many symbols, many groups.
  paint_palette:
    name: Paint Palette
    family: variety
    rarity: common
    effects:
      - {kind: play, does: [{kind: paint}], uses: 2}
      - {kind: percent, amount: 0.25, per: {count: symbols}}
  stool:
    name: Milking Stool
    family: variety
    rarity: common
    effects: [{kind: percent, amount: 0.7, per: {count: commons_beside}}]
  abacus:
    name: Abacus
    family: variety
    rarity: common
    effects: [{kind: percent, amount: 0.25, per: {count: to_left}}]
  cocktail:
    name: Cocktail
    family: variety
    rarity: uncommon
    effects: [{kind: multiply, factor: 2.4, when: {count: symbols, at_least: 2}}]
  quilt:
    name: Quilt
    family: variety
    rarity: uncommon
    deed: good_customer
    effects: [{kind: multiply, factor: 1.45, per: {count: strangers_beside}}]
  toolbox:
    name: Toolbox
    family: variety
    rarity: uncommon
    deed: full_house
    effects:
      - {kind: ramp, step: 0.3, per: {count: tools}}
      - {kind: do, trigger: floor, does: [{kind: find_tool}]}
      - {kind: adjust, stat: pocket, by: 1}
  postage_stamp:
    name: Postage Stamp
    family: variety
    rarity: uncommon
    deed: mixed_company
    effects: [{kind: ramp, step: 0.07, per: {count: edits}}]
  prism:
    name: Prism
    family: variety
    rarity: rare
    effects: [{kind: multiply, factor: 1.5, per: {count: symbols, most: 6}}]
  kaleidoscope:
    name: Kaleidoscope
    family: variety
    rarity: uncommon
    deed: geometer
    effects: [{kind: multiply, factor: 1.3, per: {count: shapes, most: 4}}]
  spice_rack:
    name: Spice Rack
    family: variety
    rarity: common
    deed: old_hand
    effects: [{kind: ramp, step: 0.16, per: {count: families}}]
  bookends:
    name: Bookends
    family: variety
    rarity: common
    deed: wanderer
    effects: [{kind: multiply, factor: 1.7, when: {count: to_right, at_most: 0}}]
  tool_belt:
    name: Tool Belt
    family: variety
    rarity: uncommon
    deed: journeyman
    effects:
      - {kind: do, trigger: payment, does: [{kind: find_tool, rarity: uncommon}]}
      - {kind: percent, amount: 0.3, per: {count: tools}}
  pinwheel:
    name: Pinwheel
    family: variety
    rarity: common
    effects:
      - {kind: play, does: [{kind: swap}], uses: 2}
      - {kind: percent, amount: 0.3}

  # Columns.
  plumb_bob:
    name: Plumb Bob
    family: columns
    rarity: common
    effects: [{kind: add, amount: 65, each: {shape: column}}]
  tuning_fork:
    name: Tuning Fork
    family: columns
    rarity: common
    effects:
      - {kind: percent, amount: 1.3, when: {count: groups, of: {shape: column}, at_least: 2}}
  brick:
    name: Brick
    family: columns
    rarity: common
    effects: [{kind: open, lines: [square]}]
  tap:
    name: Dripping Tap
    family: columns
    rarity: common
    deed: first_steps
    effects:
      - {kind: play, does: [{kind: flood}], uses: 3}
      - {kind: add, amount: 15, each: {shape: column}}
  pillar:
    name: Pillar
    family: columns
    rarity: uncommon
    effects: [{kind: multiply, factor: 4, each: {shape: column}}]
  totem:
    name: Totem
    family: columns
    rarity: uncommon
    deed: halfway_down
    effects: [{kind: ramp, step: 0.1, per: {count: stacks}}]
  portcullis:
    name: Portcullis
    family: columns
    rarity: uncommon
    deed: colonnade
    effects:
      - {kind: repeat, again: 4, each: {shape: column}}
      - {kind: shut, lines: [top, bottom]}
      - {kind: add, amount: 10, each: {shape: column}}
  organ_pipes:
    name: Organ Pipes
    family: columns
    rarity: rare
    deed: colonnade
    effects: [{kind: multiply, factor: 1.25, per: {count: groups, of: {shape: column}, most: 4}}]
  sandwich:
    name: Sandwich
    family: columns
    rarity: uncommon
    deed: bricklayer
    effects:
      - {kind: play, does: [{kind: gather}]}
      - {kind: add, amount: 70, each: {shape: column}}
  ladder:
    name: Ladder
    family: columns
    rarity: uncommon
    deed: mechanic
    effects:
      - {kind: do, trigger: floor, does: [{kind: spread, at: best}]}
      - {kind: percent, amount: 1.8, each: {shape: column}}
  pancakes:
    name: Pancakes
    family: columns
    rarity: common
    deed: tinkerer
    effects: [{kind: percent, amount: 0.1, per: {count: stacks}}]
  lighthouse:
    name: Lighthouse
    family: columns
    rarity: uncommon
    deed: night_shift
    effects:
      - {kind: multiply, factor: 2, when: {count: groups, of: {shape: column}, at_least: 2}}
      - {kind: grant, what: charges, amount: 1, trigger: win, when: {count: groups, of: {shape: column}, at_least: 2}}
  accordion:
    name: Accordion
    family: columns
    rarity: common
    effects:
      - {kind: play, does: [{kind: duplicate}]}
      - {kind: percent, amount: 0.2, per: {count: added_faces}}

  # Diagonals, long runs and new lines.
  lightning_bolt:
    name: Lightning Bolt
    family: lines
    rarity: common
    effects: [{kind: open, lines: [high_zag, low_zag]}]
  set_square:
    name: Set Square
    family: lines
    rarity: common
    effects: [{kind: percent, amount: 1.2, each: {shape: diagonal}}]
  spirit_level:
    name: Spirit Level
    family: lines
    rarity: common
    effects: [{kind: repeat, again: 2, each: {line: middle}}]
  kite:
    name: Kite
    family: lines
    rarity: uncommon
    effects: [{kind: open, lines: [rising, falling]}]
  picture_frame:
    name: Picture Frame
    family: lines
    rarity: uncommon
    deed: windfall
    effects: [{kind: open, lines: [corners]}, {kind: percent, amount: 0.4}]
  spider_web:
    name: Spider Web
    family: lines
    rarity: uncommon
    deed: full_house
    effects: [{kind: ramp, step: 0.14, per: {count: lines}}]
  crossed_swords:
    name: Crossed Swords
    family: lines
    rarity: uncommon
    deed: sidelong
    effects:
      - {kind: multiply, factor: 2.2, when: {count: groups, of: {shape: diagonal}, at_least: 2}}
      - {kind: play, does: [{kind: cut}], charges: 2}
  telescope:
    name: Telescope
    family: lines
    rarity: rare
    effects: [{kind: multiply, factor: 1.6, each: {}, per: {count: extra_cells, most: 2}}]
  tape_measure:
    name: Tape Measure
    family: lines
    rarity: common
    deed: long_runner
    effects:
      - {kind: pay_upgrade, length: 4, amount: 1.2}
      - {kind: pay_upgrade, length: 5, amount: 1.2}
  tricycle:
    name: Tricycle
    family: lines
    rarity: common
    deed: second_night
    effects: [{kind: pay_upgrade, length: 3, amount: 1.4}]
  compass:
    name: Compass
    family: lines
    rarity: uncommon
    deed: hall_porter
    effects:
      - {kind: open, lines: [rising, falling, square]}
      - {kind: shut, lines: [column]}
  tightrope:
    name: Tightrope
    family: lines
    rarity: rare
    deed: gold_standard
    effects:
      - {kind: multiply, factor: 6, each: {line: middle}}
      - {kind: shut, lines: [top, bottom]}
  zipper:
    name: Zipper
    family: lines
    rarity: common
    deed: apprentice
    effects:
      - {kind: play, does: [{kind: transplant}], uses: 2}
      - {kind: percent, amount: 0.5, each: {shape: row}}

  # Luck, which makes a symbol likelier to repeat along a row.
  rabbits_foot:
    name: Rabbit's Foot
    family: luck
    rarity: common
    effects: [{kind: luck, amount: 3}]
  fortune_cookie:
    name: Fortune Cookie
    family: luck
    rarity: common
    effects: [{kind: luck, amount: 12, when: {count: spins_used, at_most: 3}}]
  ladybird:
    name: Ladybird
    family: luck
    rarity: common
    effects: [{kind: luck, amount: 0.6, per: {count: charges}}]
  wishing_well:
    name: Wishing Well
    family: luck
    rarity: common
    deed: nest_egg
    effects: [{kind: play, does: [{kind: modifier, modifier: wish, spins: 4}], uses: 2}]
  wishbone:
    name: Wishbone
    family: luck
    rarity: uncommon
    effects:
      - {kind: play, does: [{kind: respin}], uses: 3}
      - {kind: luck, amount: 1.4, per: {count: wins, most: 5}}
  shooting_star:
    name: Shooting Star
    family: luck
    rarity: uncommon
    level: 4
    deed: warm_already
    effects:
      - {kind: luck, amount: 0.6, per: {count: level}}
      - {kind: grow, trigger: win, when: {count: groups, of: {shortest: 4}, at_least: 1}}
  crystal_ball:
    name: Crystal Ball
    family: luck
    rarity: uncommon
    effects:
      - {kind: multiply, factor: 2.2, when: {count: groups, of: {shortest: 4}, at_least: 1}}
  loaded_dice:
    name: Loaded Dice
    family: luck
    rarity: rare
    deed: hot_hand
    effects:
      - {kind: luck, amount: 2}
      - {kind: ramp, step: 0.08, per: {count: luck}}
  dandelion:
    name: Dandelion
    family: luck
    rarity: common
    effects: [{kind: luck, amount: 1.2, per: {count: to_right}}]
  lucky_cat:
    name: Lucky Cat
    family: luck
    rarity: uncommon
    deed: doorman
    effects:
      - {kind: luck, amount: 3, per: {count: strangers_beside}}
      - {kind: gain, what: money, share: 0.015, trigger: win}
  lucky_penny:
    name: Lucky Penny
    family: luck
    rarity: common
    deed: habit
    effects:
      - {kind: do, trigger: loss, does: [{kind: modifier, modifier: wish, spins: 3}]}
      - {kind: luck, amount: 2}
  weathervane:
    name: Weathervane
    family: luck
    rarity: uncommon
    deed: machinist
    effects: [{kind: luck, amount: 0.9, per: {count: edits}}]
  tarot_card:
    name: Tarot Card
    family: luck
    rarity: rare
    deed: long_runner
    effects:
      - {kind: luck, amount: 3}
      - {kind: repeat, each: {shortest: 5}}

  # Tricks, and the charges for them.
  battery:
    name: Battery
    family: tricks
    rarity: common
    effects: [{kind: adjust, stat: charges, by: 8}]
  white_glove:
    name: White Glove
    family: tricks
    rarity: common
    effects: [{kind: percent, amount: 1, when: {count: tricks, at_least: 1}}]
  rolling_pin:
    name: Rolling Pin
    family: tricks
    rarity: common
    deed: on_a_roll
    effects: [{kind: multiply, factor: 3.2, when: {count: rolls, at_least: 1}}]
  crowbar:
    name: Crowbar
    family: tricks
    rarity: uncommon
    effects:
      - {kind: play, does: [{kind: turn}]}
      - {kind: percent, amount: 0.5, per: {count: tricks, most: 4}}
  clothes_peg:
    name: Clothes Peg
    family: tricks
    rarity: uncommon
    deed: hold_tight
    effects: [{kind: ramp, step: 1.5, per: {count: held_reels}}]
  sealed_jar:
    name: Sealed Jar
    family: tricks
    rarity: uncommon
    effects: [{kind: ramp, step: 0.2, per: {count: charges}}]
  juggling_pins:
    name: Juggling Pins
    family: tricks
    rarity: rare
    deed: light_fingers
    effects:
      - {kind: play, does: [{kind: juggle}], uses: 2}
      - {kind: multiply, factor: 1.35, per: {count: tricks, most: 4}}
  ace:
    name: Ace Up the Sleeve
    family: tricks
    rarity: rare
    deed: high_roller
    effects:
      - {kind: adjust, stat: free_tricks, by: 1}
      - {kind: multiply, factor: 1.4, when: {count: tricks, at_least: 1}}
  top_hat:
    name: Top Hat
    family: tricks
    rarity: uncommon
    deed: conjuror
    effects:
      - {kind: play, does: [{kind: paint, at: hazard}], uses: 4}
      - {kind: percent, amount: 0.8, each: {}, per: {count: wilds}}
  dynamo:
    name: Dynamo
    family: tricks
    rarity: common
    deed: elbow_grease
    effects:
      - {kind: grant, what: charges, amount: 2, trigger: spin, when: {count: tricks, at_most: 0}}
      - {kind: percent, amount: 0.06, per: {count: charges}}
  roller_skate:
    name: Roller Skate
    family: tricks
    rarity: common
    deed: fixture
    effects:
      - {kind: percent, amount: 2.6, when: {count: rolls, at_least: 1}}
      - {kind: grant, what: charges, amount: 1, trigger: win, when: {count: rolls, at_least: 1}}
  vice:
    name: Vice
    family: tricks
    rarity: common
    deed: master
    effects:
      - {kind: adjust, stat: hold_cost, by: -1}
      - {kind: percent, amount: 0.5, per: {count: held_reels}}
  puppet:
    name: Puppet
    family: tricks
    rarity: uncommon
    deed: showman
    effects:
      - {kind: multiply, factor: 1.9, per: {count: played_beside}}
      - {kind: adjust, stat: charges, by: 2}

  # Losing, winning and leaving it late.
  broken_mirror:
    name: Broken Mirror
    family: streaks
    rarity: common
    effects: [{kind: percent, amount: 3, per: {count: losses}}]
  umbrella:
    name: Umbrella
    family: streaks
    rarity: common
    effects:
      - {kind: gain, what: money, share: 0.15, trigger: loss}
      - {kind: play, does: [{kind: ward}]}
  hourglass:
    name: Hourglass
    family: streaks
    rarity: common
    effects:
      - {kind: multiply, factor: 2.5, when: {count: spins_left, at_most: 2}}
      - {kind: play, does: [{kind: spins, amount: 1}], charges: 2}
  dominoes:
    name: Dominoes
    family: streaks
    rarity: uncommon
    effects: [{kind: ramp, step: 0.25, per: {count: to_right}}]
  tear_bottle:
    name: Tear Bottle
    family: streaks
    rarity: uncommon
    level: 1
    effects:
      - {kind: ramp, step: 0.2, per: {count: level}}
      - {kind: grow, trigger: loss}
  boomerang:
    name: Boomerang
    family: streaks
    rarity: uncommon
    deed: rock_bottom
    effects:
      - {kind: grant, what: spins, amount: 2, trigger: loss, when: {count: losses, at_most: 0}}
      - {kind: multiply, factor: 4, when: {count: losses, at_least: 1}}
  pressure_cooker:
    name: Pressure Cooker
    family: streaks
    rarity: rare
    deed: regular
    effects:
      - {kind: ramp, step: 0.6, per: {count: level}, when: {count: groups, at_least: 4}}
      - {kind: grow, trigger: spin}
      - {kind: reset, trigger: win, when: {count: groups, at_least: 4}}
  phoenix_feather:
    name: Phoenix Feather
    family: streaks
    rarity: rare
    deed: close_shave
    effects:
      - {kind: multiply, factor: 1.9}
      - {kind: grant, what: spins, amount: 6, trigger: shortfall}
      - {kind: shatter, trigger: shortfall}
  metronome:
    name: Metronome
    family: streaks
    rarity: common
    deed: old_hand
    effects:
      - {kind: percent, amount: 0.12, per: {count: wins, most: 8}}
      - {kind: grant, what: charges, amount: 1, trigger: win, when: {count: wins, at_least: 5}}
  bandage:
    name: Bandage
    family: streaks
    rarity: common
    effects: [{kind: do, trigger: loss, does: [{kind: cut, at: hazard}, {kind: money, share: 0.12}]}]
  trophy:
    name: Trophy
    family: streaks
    rarity: uncommon
    level: 2
    deed: back_talk
    effects:
      - {kind: grow, trigger: answer}
      - {kind: ramp, step: 0.22, per: {count: level}}
  bouquet:
    name: Bouquet
    family: streaks
    rarity: uncommon
    deed: night_shift
    effects:
      - {kind: percent, amount: 0.9, when: {count: groups, at_least: 5}}
      - {kind: grant, what: spins, amount: 1, trigger: win, when: {count: groups, at_least: 5}}
  shield:
    name: Shield
    family: streaks
    rarity: common
    deed: last_word
    effects:
      - {kind: adjust, stat: patience, by: 1}
      - {kind: gain, what: money, share: 0.15, trigger: answer}
      - {kind: multiply, factor: 1.3}

  # Savings, interest and prices.
  piggy_bank:
    name: Piggy Bank
    family: hoard
    rarity: common
    effects:
      - {kind: rate, of: interest, amount: 3}
      - {kind: rate, of: interest_cap, amount: 3}
      - {kind: rate, of: lift, amount: 1}
  coupon:
    name: Coupon
    family: hoard
    rarity: common
    effects: [{kind: rate, of: prices, amount: -0.4}, {kind: rate, of: toll, amount: -0.4}]
  begging_bowl:
    name: Begging Bowl
    family: hoard
    rarity: common
    effects: [{kind: percent, amount: 0.2, per: {count: shortfall}}]
  alarm_clock:
    name: Alarm Clock
    family: hoard
    rarity: common
    deed: early_bird
    effects:
      - {kind: rate, of: early_reward, amount: 1}
      - {kind: percent, amount: 0.8, when: {count: spins_used, at_most: 3}}
  gold_bar:
    name: Gold Bar
    family: hoard
    rarity: uncommon
    effects: [{kind: percent, amount: 0.12, per: {count: savings, most: 12}}]
  golden_egg:
    name: Golden Egg
    family: hoard
    rarity: uncommon
    deed: warm_already
    effects: [{kind: gain, what: money, share: 0.04, trigger: spin}]
  ledger:
    name: Ledger
    family: hoard
    rarity: uncommon
    level: 1
    deed: early_bird
    effects:
      - {kind: ramp, step: 0.1, per: {count: level}}
      - {kind: grow, trigger: payment, per: {count: spins_left}}
  strongbox:
    name: Strongbox
    family: hoard
    rarity: rare
    deed: nest_egg
    effects:
      - {kind: multiply, factor: 2.2, when: {count: savings, at_least: 4}}
      - {kind: rate, of: lift, amount: 0.6}
  brown_envelope:
    name: Brown Envelope
    family: hoard
    rarity: common
    deed: greased_palm
    effects:
      - {kind: rate, of: bribe, amount: -0.75}
      - {kind: rate, of: debt, amount: -0.25}
  season_ticket:
    name: Season Ticket
    family: hoard
    rarity: uncommon
    deed: doorman
    effects:
      - {kind: rate, of: toll, amount: -0.75}
      - {kind: gain, what: money, share: 0.4, trigger: payment}
      - {kind: multiply, factor: 1.25}
  tip_jar:
    name: Tip Jar
    family: hoard
    rarity: common
    effects: [{kind: gain, what: money, share: 0.045, trigger: win, when: {count: tricks, at_most: 0}}]
  cash_register:
    name: Cash Register
    family: hoard
    rarity: uncommon
    deed: big_spender
    effects:
      - {kind: gain, what: money, share: 0.15, trigger: purchase}
      - {kind: rate, of: prices, amount: -0.1}
  scales:
    name: Scales
    family: hoard
    rarity: rare
    deed: fixture
    effects:
      - {kind: rate, of: debt, amount: -0.3}
      - {kind: multiply, factor: 1.6, per: {count: rares_beside}}

  # Charms that grow.
  acorn:
    name: Acorn
    family: growth
    rarity: common
    level: 1
    effects:
      - {kind: percent, amount: 0.2, per: {count: level}}
      - {kind: grow, trigger: floor}
      - {kind: do, trigger: floor, does: [{kind: duplicate, at: best}]}
  candle:
    name: Candle
    family: growth
    rarity: common
    effects:
      - {kind: percent, amount: 0.1, per: {count: level}}
      - {kind: grow, trigger: spin}
      - {kind: reset, trigger: floor}
  ice_cube:
    name: Ice Cube
    family: growth
    rarity: common
    level: 24
    effects:
      - {kind: percent, amount: 0.09, per: {count: level}}
      - {kind: grow, by: -1, trigger: spin}
      - {kind: shatter, trigger: spin, when: {count: level, at_least: 1, at_most: 1}}
  snowball:
    name: Snowball
    family: growth
    rarity: uncommon
    level: 4
    effects:
      - {kind: add, amount: 1, each: {}, per: {count: level}}
      - {kind: grow, trigger: win}
      - {kind: add, amount: 1, each: {}, per: {count: levels_beside}}
  receipt_spike:
    name: Receipt Spike
    family: growth
    rarity: uncommon
    level: 1
    deed: hard_to_please
    effects:
      - {kind: ramp, step: 0.11, per: {count: level}}
      - {kind: grow, trigger: purchase}
  urn:
    name: Urn
    family: growth
    rarity: uncommon
    level: 3
    deed: clear_out
    effects:
      - {kind: ramp, step: 0.2, per: {count: level}}
      - {kind: grow, trigger: sale}
  dragon_egg:
    name: Dragon Egg
    family: growth
    rarity: rare
    deed: green_fingers
    effects:
      - {kind: multiply, factor: 3, when: {count: level, at_least: 18}}
      - {kind: grow, trigger: spin, when: {count: level, at_most: 17}}
  hand_mirror:
    name: Hand Mirror
    family: growth
    rarity: rare
    deed: no_way_back
    effects:
      - {kind: echo, side: right}
      - {kind: multiply, factor: 0.7}
  beanstalk:
    name: Beanstalk
    family: growth
    rarity: uncommon
    level: 3
    deed: journeyman
    effects:
      - {kind: grow, trigger: tool}
      - {kind: ramp, step: 0.12, per: {count: level}}
  beehive:
    name: Beehive
    family: growth
    rarity: uncommon
    deed: conjuror
    effects:
      - {kind: play, does: [{kind: feed, by: 2, whom: neighbours}]}
      - {kind: percent, amount: 0.08, per: {count: levels_beside}}
  mushroom:
    name: Mushroom
    family: growth
    rarity: common
    level: 3
    deed: wanderer
    effects:
      - {kind: percent, amount: 0.1, per: {count: level}}
      - {kind: grow, trigger: spin, when: {count: cells, of: {symbol: skull}, at_least: 2}}
  bonsai:
    name: Bonsai
    family: growth
    rarity: uncommon
    deed: master
    effects:
      - {kind: play, does: [{kind: cut, faces: 2}]}
      - {kind: ramp, step: 0.14, per: {count: cut_faces}}
  snail:
    name: Snail
    family: growth
    rarity: common
    effects:
      - {kind: adjust, stat: spins, by: 3}
      - {kind: percent, amount: 0.05, per: {count: spins_used}}

  # A large gain, at a price.
  voodoo_doll:
    name: Voodoo Doll
    family: curses
    rarity: common
    effects:
      - {kind: percent, amount: 0.18, per: {count: faces, of: {symbol: skull}}}
      - {kind: play, does: [{kind: curse}]}
  handcuffs:
    name: Handcuffs
    family: curses
    rarity: common
    effects:
      - {kind: multiply, factor: 1.8}
      - {kind: adjust, stat: charges, by: -4}
  blood_contract:
    name: Blood Contract
    family: curses
    rarity: uncommon
    effects:
      - {kind: multiply, factor: 2.6}
      - {kind: rate, of: debt, amount: 0.3}
  guillotine:
    name: Guillotine
    family: curses
    rarity: uncommon
    effects:
      - {kind: multiply, factor: 2.6}
      - {kind: adjust, stat: spins, by: -3}
  bone_flute:
    name: Bone Flute
    family: curses
    rarity: uncommon
    deed: once_bitten
    effects:
      - {kind: tame}
      - {kind: symbol_bonus, symbol: skull, amount: 4}
      - {kind: play, does: [{kind: curse, faces: 2}]}
      - {kind: multiply, factor: 4, each: {symbol: skull}}
      - {kind: rate, of: bite, amount: -1}
  gravestone:
    name: Gravestone
    family: curses
    rarity: uncommon
    level: 2
    deed: once_bitten
    effects:
      - {kind: ramp, step: 0.35, per: {count: level}}
      - {kind: grow, trigger: bite}
      - {kind: symbol_bonus, symbol: skull, amount: 0.4}
  monkeys_paw:
    name: Monkey's Paw
    family: curses
    rarity: rare
    deed: silver_tongue
    effects:
      - {kind: multiply, factor: 3.6}
      - {kind: adjust, stat: slots, by: -1}
  planchette:
    name: Planchette
    family: curses
    rarity: rare
    deed: way_out
    effects:
      - {kind: convert, symbol: skull, into: wild}
      - {kind: multiply, factor: 1.3}
      - {kind: gain, what: debt, share: 0.005, trigger: spin}
  black_cat:
    name: Black Cat
    family: curses
    rarity: uncommon
    deed: menagerie
    effects:
      - {kind: multiply, factor: 2.4}
      - {kind: luck, amount: -0.8}
  poison:
    name: Poison
    family: curses
    rarity: uncommon
    deed: last_word
    effects:
      - {kind: multiply, factor: 2.3}
      - {kind: do, trigger: floor, does: [{kind: curse, at: best}]}
  bear_trap:
    name: Bear Trap
    family: curses
    rarity: common
    deed: back_talk
    effects:
      - {kind: multiply, factor: 1.8}
      - {kind: jam, reels: [3]}
  vampire_teeth:
    name: Vampire Teeth
    family: curses
    rarity: rare
    deed: challenger
    effects:
      - {kind: multiply, factor: 4}
      - {kind: mute, slot: 1}

  # Wilds and marks.
  jester_hat:
    name: Jester Hat
    family: reels
    rarity: common
    effects: [{kind: symbol_bonus, symbol: wild, amount: 5}]
  gold_leaf:
    name: Gold Leaf
    family: reels
    rarity: common
    effects: [{kind: play, does: [{kind: engrave, mark: gilded, faces: 3}]}, {kind: percent, amount: 0.5, each: {mark: gilded}}]
  spark_plug:
    name: Spark Plug
    family: reels
    rarity: common
    effects:
      - {kind: mark, mark: charged, chance: 0.15}
      - {kind: grant, what: charges, amount: 1, trigger: loss}
  chisel:
    name: Chisel
    family: reels
    rarity: uncommon
    effects: [{kind: play, does: [{kind: engrave, mark: cracked, faces: 2}]}, {kind: mark, mark: cracked, chance: 0.08}]
  chameleon:
    name: Chameleon
    family: reels
    rarity: uncommon
    deed: wild_life
    effects: [{kind: multiply, factor: 2.2, each: {}, per: {count: wilds, most: 3}}]
  magnifying_glass:
    name: Magnifying Glass
    family: reels
    rarity: uncommon
    deed: marked_man
    effects:
      - {kind: ramp, step: 0.1, per: {count: marked_faces}}
      - {kind: do, trigger: payment, does: [{kind: engrave, mark: gilded, at: best}]}
  midas_hand:
    name: Midas Hand
    family: reels
    rarity: rare
    effects:
      - {kind: mark, mark: gilded, symbol: horseshoe, chance: 1}
      - {kind: multiply, factor: 2.2, each: {mark: gilded}}
  magic_lamp:
    name: Magic Lamp
    family: reels
    rarity: rare
    deed: landslide
    effects:
      - {kind: do, trigger: floor, does: [{kind: stamp, symbol: wild, at: worst}]}
      - {kind: symbol_bonus, symbol: wild, amount: 5}
      - {kind: multiply, factor: 1.3}
  sequin:
    name: Sequin
    family: reels
    rarity: common
    deed: gilder
    effects: [{kind: mark, mark: cracked, symbol: clover, chance: 0.5}]
  parrot:
    name: Parrot
    family: reels
    rarity: rare
    deed: machinist
    effects:
      - {kind: echo, side: left}
      - {kind: multiply, factor: 0.8}
      - {kind: adjust, stat: charges, by: -2}

  # In the style of the other cabinets. Each is opened by a feat there.
  picnic_basket:
    name: Picnic Basket
    family: symbol
    rarity: uncommon
    feat: fruit_feat_1
    effects:
      - {kind: ramp, step: 0.2, per: {count: added_faces}}
      - {kind: play, does: [{kind: insert, symbol: cherry, faces: 2}]}
  candy_floss:
    name: Candy Floss
    family: tricks
    rarity: uncommon
    feat: fruit_feat_2
    effects:
      - {kind: ramp, step: 0.4, per: {count: level}, when: {count: tricks, at_least: 1}}
      - {kind: grow, trigger: spin, when: {count: tricks, at_most: 0}}
      - {kind: reset, trigger: spin, when: {count: tricks, at_least: 1}}
  stopwatch:
    name: Stopwatch
    family: streaks
    rarity: common
    feat: bricks_feat_1
    effects: [{kind: multiply, factor: 2.2, when: {count: tricks, at_most: 0}}]
  toy_knight:
    name: Toy Knight
    family: columns
    rarity: uncommon
    feat: bricks_feat_2
    effects: [{kind: percent, amount: 7, each: {shape: column}, per: {count: tricks}}]
  geode:
    name: Geode
    family: variety
    rarity: uncommon
    feat: gems_feat_1
    effects:
      - {kind: ramp, step: 0.2, per: {count: cut_faces}}
      - {kind: do, trigger: floor, does: [{kind: cut, at: worst}]}
  tiara:
    name: Tiara
    family: symbol
    rarity: rare
    feat: gems_feat_2
    effects:
      - {kind: symbol_bonus, symbol: cherry, amount: -0.9}
      - {kind: do, trigger: floor, does: [{kind: promote, at: worst, faces: 2}]}
      - {kind: multiply, factor: 1.4}

  # Legends. Each breaks a rule of the game.
  skeleton_key:
    name: Skeleton Key
    family: hoard
    rarity: legendary
    deed: hall_porter
    effects:
      - {kind: rate, of: toll, amount: -1}
      - {kind: rate, of: lift, amount: 2}
      - {kind: multiply, factor: 1.8}
  joker:
    name: Joker
    family: reels
    rarity: legendary
    deed: menagerie
    effects:
      - {kind: adjust, stat: wilds, by: 2}
      - {kind: play, does: [{kind: stamp, symbol: wild, faces: 2}]}
      - {kind: symbol_bonus, symbol: wild, amount: 4}
      - {kind: multiply, factor: 1.5, each: {}, per: {count: wilds, most: 3}}
  perpetual_motion:
    name: Perpetual Motion
    family: tricks
    rarity: legendary
    deed: champion
    effects:
      - {kind: adjust, stat: free_tricks, by: 3}
      - {kind: adjust, stat: tricks, by: 2}
      - {kind: multiply, factor: 1.5, when: {count: tricks, at_least: 1}}
  sundial:
    name: Sundial
    family: streaks
    rarity: legendary
    deed: lifer
    effects:
      - {kind: adjust, stat: spins, by: 10}
      - {kind: adjust, stat: patience, by: 3}
  philosophers_stone:
    name: Philosopher's Stone
    family: symbol
    rarity: legendary
    deed: bare_bones
    effects:
      - {kind: convert, symbol: clover, into: seven}
      - {kind: convert, symbol: skull, into: seven}
