# One actor may end anywhere among four places.
places: [left, isle, rock, right]
goal: right
actors: {ann: 2, bob: 3, cat: 2, ferryman: {goal: any}}
boat: {capacity: 2}
expect: {crossings: 11, plans: 519206, states: 27680}
