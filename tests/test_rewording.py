"""An edit to the narration or the Gazette compiles nothing again."""

from importlib import import_module
from pathlib import Path

import gunslick
from gunslick.core.rule import RULES
from gunslick.jit.sources import made_from

SOURCE = Path(gunslick.__file__).resolve().parent
WORDS = {"narration.py", "landmarks.py", "gazette"}


def test_no_rule_is_made_from_the_narration_or_the_gazette():
    for path in SOURCE.rglob("*.py"):
        if "\n@rule\n" in path.read_text(encoding="utf-8"):
            import_module(".".join(path.relative_to(SOURCE.parent).with_suffix("").parts))
    one_a_module = {rule.__module__: rule for rule in RULES}
    assert SOURCE / "showdown/rules/events.py" in made_from(
        one_a_module["gunslick.showdown.rules.turns"]
    )
    for module, rule in one_a_module.items():
        if module.startswith("gunslick."):
            words = [path for path in made_from(rule) if WORDS & set(path.parts[-2:])]
            assert not words, f"{module} imports {words}"
