name: Church Bells
version: "1.0"
description: A fifth symbol and an item for Classic, and a bell for small wins.
