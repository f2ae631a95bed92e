# The second rule never fires.
actors: {sheep: 3, lion: 3}
boat: {capacity: 2}
forbidden:
  - outnumber: [lion, sheep]
  - {when: to == left and all > 2, where: boat}
expect: {crossings: 11}
