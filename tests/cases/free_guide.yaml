# One actor may end anywhere, another on the island, and the boat may cross empty.
places: [left, isle, rock, right]
goal: right
actors: {ann: 1, bob: 3, cat: 1, guide: {goal: any}, cub: {goal: isle}}
boat: {capacity: 4, min_crew: 0}
expect: {crossings: 4, plans: 596, states: 20480}
