# yaml-language-server: $schema=crossing.schema.json
name: Cats and dogs
description: >
  A wanderer with five cats and seven dogs finds a boat that holds three animals beside himself. On a
  bank that he has left, the dogs attack any cats that they outnumber.

params: {cats: 5, dogs: 7, room: 3}

actors:  # the wanderer is wherever the boat is, so he needs no entry
  cat: {count: cats, icon: 🐈}
  dog: {count: dogs, icon: 🐕}

boat: {capacity: room, min_crew: 0}

forbidden:
  - {outnumber: [dog, cat], unless: boat, because: the dogs attack}

# Source: Emanuela Cerchez, problem "cd" at campion.edu.ro, the example.
# Published: the 9 crossings. The other figures are this program's.
expect: {crossings: 9, plans: 12, states: 56}
