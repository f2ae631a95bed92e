# A handful of states can be reached, of 800 million.
actors: [ann, bob]
boat: {capacity: 2}
counters: {fuel: {start: 5, next: fuel - all, max: 100000000}}
forbidden: [{when: fuel == 1 and ann and not bob, where: banks}]
expect: {crossings: 1}
