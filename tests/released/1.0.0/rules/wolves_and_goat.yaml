# yaml-language-server: $schema=crossing.schema.json
name: Three wolves and a goat
description: >
  A farmer with room for one animal has a goat and three wolves. He can make a start, and with two
  wolves he would finish, but the third is one too many.

params: {wolves: 3}

actors:
  farmer: {icon: 👨}
  goat: {icon: 🐐}
  wolf: {count: wolves, icon: 🐺}

boat: {capacity: 2, rowers: farmer}

forbidden:
  - {together: [wolf, goat], unless: farmer, because: the goat is eaten}

# A variant of the wolf, goat and cabbage. The figures are this program's.
expect:
  - {solvable: false, states: 5}
  - {params: {wolves: 2}, crossings: 7}
