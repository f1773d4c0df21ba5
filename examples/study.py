"""A study from Python: how much does the law gain from more cards for the She'ff?"""

import gunslick

report = gunslick.simulate("showdown", 500, sweep={"sheff.cards": [2, 6, 10]}, seed=1)
for study in report.as_json()["studies"]:
    law = study["figures"]["seats"]["law"]
    interval = f"{law['low']:.0%} to {law['high']:.0%}"
    print(f"With {study['value']:2} cards the law wins {law['value']:.0%} ({interval})")

longest = gunslick.load(report.record("longest"))
print(f"The longest game ended so: {longest.log()[-1]}")
