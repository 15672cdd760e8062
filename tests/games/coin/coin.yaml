tosses: 3
heads: 10
tails: 0
