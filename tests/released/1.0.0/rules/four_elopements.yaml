# yaml-language-server: $schema=crossing.schema.json
name: The four elopements
description: >
  Four couples flee over the Thames in a boat for two. No bride may be with another man unless her
  own groom is there. That cannot be done between two banks, but there is an island in midstream.

params: {n: 4}

places: [lawn, island, lane]
goal: lane

actors:
  groom: {family: n, icon: 🤵}
  bride: {family: n, icon: 👰}

boat: {capacity: 2}

forbidden:
  - for: i in 1..n
    together: [bride(i), groom]
    unless: groom(i)
    because: her groom is jealous

# Source: after Dudeney, Amusements in Mathematics (1917), 376, with only the rule stated above.
# The figures are this program's.
expect: {crossings: 16, plans: 677376, states: 2625}
