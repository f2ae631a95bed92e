# yaml-language-server: $schema=crossing.schema.json
name: The heavy family
description: >
  A man and a woman each weigh as much as a loaded cart, and their two children half as much. The
  boat sinks under more than one cartload.

params: {adults: 2}

actors:
  parent: {count: adults, weight: 1, icon: 🧑}
  child: {count: 2, weight: 0.5, icon: 🧒}

boat: {max_weight: 1}

# Source: Alcuin, Propositiones ad acuendos juvenes, problem 19.
# Published: a plan of 9 crossings (planeta42.com, "River Crossing Puzzle"). The other figures are
# this program's.
expect:
  - {crossings: 9, plans: 1, states: 16}
  - {params: {adults: 1}, crossings: 5}
