symbols:
  bell: {name: Bell, weight: 6, pays: [60, 180, 700]}

store:
  items:
    bell_rope:
      name: Bell Rope
      price: 90
      picture: bell
      spins: 8
      effects:
        - {kind: symbol_bonus, symbol: bell, amount: 3}
