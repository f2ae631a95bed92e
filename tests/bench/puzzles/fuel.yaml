# A counter with dozens of values, which runs down.
params: {n: 14}
actors:
  person: {family: n, weight: 40 + 3 * i}
boat: {capacity: 3, max_weight: 120 + 4 * n}
counters:
  fuel: {start: 31, next: fuel - all, max: 31}
forbidden:
  - {for: i in 1..n - 1, together: [person(i), person(i + 1)], where: boat}
