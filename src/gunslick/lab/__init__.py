"""Studies: many games between bots, and what they show.

    plan        what is asked, checked: studies, each of one set-up and its seatings
    runner      deals a study's games out in chunks to an executor (threads, processes or Dask)
    adapter     what a game tells the lab: how it is played in bulk, counted and summed up
    totals      histograms of whole numbers, which add up alike however the games were dealt
    reports     figures with their intervals, as text, JSON, CSV and HTML

Game n of a study has dice of its own, keyed by the seed and n, and seating n modulo their number.
"""
