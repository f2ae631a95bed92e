# Everyone in one crossing is legal, and nothing else is. Shifted to its place in a word, `over` passes 64 bits.
actors:
  car: {count: 400, weight: 1500}
  bus: {count: 400, weight: 12000}
boat:
counters:
  fuel: {start: 1, next: fuel - 1, max: 10000000}
  over: {start: 0, next: sum(weight) - 5400000, max: 1000}
expect: {crossings: 1, plans: 1, states: 2}
