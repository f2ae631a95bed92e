# Uneven costs, and rules on the banks that no bound sees.
params: {n: 18}
actors:
  person: {family: n, weight: 40 + 3 * i, fare: i * 7 % 11 + 1}
boat: {capacity: 3, max_weight: 120 + 4 * n, cost: max(fare) + all}
forbidden:
  - {when: sum(weight) % 7 == 3 and all > 2, where: banks}
  - {for: i in 1..n - 2, together: [person(i), person(i + 2)], unless: [person(i + 1), boat, all > 7]}
